import json
import re

import pytest

from pine_desktop.exporting.lonelog_lines import notation
from pine_desktop.exporting.text_export import Format
from pine_desktop.rules import entries as e
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.rules.story.oracle import OracleResult
from tests.campaigns import default_game, long_campaign
from tests.exporting.journals import document_of, scene, shown, two_stories, written
from tests.moves import test_schemes as schemes


def dice(sides, *faces):
    return Throw(sides=(sides,) * len(faces), faces=faces)


def clock(event, **fields):
    return e.ClockEntry(
        event=event, clock="story clock", title="Who drained the bay?", size=8, before=4, after=5, **fields
    )


STRESS = e.Change(name="Mabel", what="stress", before=0, after=1)
MIXED = e.RollEntry(
    who="Mabel",
    ability="Action",
    difficulty="hard",
    player=dice(8, 3, 5),
    guide=dice(10, 7),
    tier="mixed",
    choice="get it",
    changes=(STRESS,),
)
YES_BUT = OracleResult(likelihood="likely", throw=dice(6, 2, 4), kept=4, answer="Yes, but")
TRACK = "[Track:Who drained the bay? 5/8]"


@pytest.mark.parametrize(
    ("entry", "lines"),
    [
        (
            MIXED,
            "@(Mabel) Action\nd: 2d8=3,5 vs Hard d10=7 -> Mixed\n=> Gets it, at a cost [PC:Mabel|Stress+1]",
        ),
        (
            MIXED.replace(
                gear="Rope",
                player=dice(12, 12),
                player_plus=1,
                tier="success",
                lowered_from="triumph",
                choice=None,
                target="Big Gull",
                changes=(e.Change(name="Big Gull", what="animosity", before=2, after=1),),
            ),
            "@(Mabel) Action against Big Gull\n"
            "d: d12+1=12 [Rope] vs Hard d10=7 -> Success (Triumph, lowered by damage)\n"
            "=> Gets it [N:Big Gull|Animosity-1]",
        ),
        (
            e.OracleEntry(question="Is anyone on guard?", omen=YES_BUT),
            "? Is anyone on guard? (Likely)\nd: 2d6=2,4 -> Yes, but...",
        ),
        (e.TableEntry(table="Danger", text="goats", throw=dice(6, 3, 4)), "tbl: Danger d66=34 -> goats"),
        (e.TableEntry(table="Gone", text="goats", throw=dice(6, 3, 4)), "tbl: Gone 2d6=3,4 -> goats"),
        (
            e.RollEntry(who="Otto", ability="Charm", player=dice(8, 6).replace(unreported=2)),
            "@(Otto) Charm\nd: 3d8=6 (the highest)",
        ),
        (
            e.TableEntry(table="Danger", text="goats", chosen_by="hand"),
            "tbl: Danger -> goats\n(note: picked by hand)",
        ),
        (e.SparkEntry(action="Lose", subject="Water", throws=()), "gen: Spark -> Lose / Water"),
        (e.TwistEntry(text="Fog.", involves="Ida"), "gen: Twist -> Fog. / Ida"),
        (e.PlotEntry(title="Mud", text="Help."), "(note: a story begins: Mud)\ngen: Plot -> Help."),
        (clock("moved"), TRACK),
        (clock("moved", note="A ledger"), f"=> A ledger {TRACK}"),
        (clock("ended", throw=dice(6, 4, 5), bonus=1, ending="success"), f"{TRACK}\nd: 2d6+1=4,5 -> Success"),
        (e.ThreadEntry(event="opened", text="Get a key"), "[Thread:Get a key|Open]"),
        (e.ThreadEntry(event="closed", text="Get a key"), "[Thread:Get a key|Closed]"),
        (e.DiceEntry(formula="2d6+1", throw=dice(6, 1, 2), modifier=1, total=4), "d: 2d6+1=1,2 -> 4"),
        (e.NemesisEntry(event="beaten", nemesis="Big Gull"), "[N:Big Gull|beaten]"),
        (e.RestEntry(), "(note: a full rest)"),
    ],
)
def test_each_kind_of_entry(entry, lines):
    assert "\n".join(notation(entry, default_game())) == lines


def test_the_file_has_front_matter_sessions_and_scenes(tmp_path):
    text = written(tmp_path, two_stories(), Format.LONELOG, with_cast=True)
    assert text.startswith(
        '---\ntitle: "The Low Tide Club"\nruleset: "The Gullwick Mysteries (Pine)"\n'
        'pcs: "Mabel Quill, Otto Brandt"\n---\n\n# The Low Tide Club\n\n## Session 1\n'
    )
    assert re.findall("^###.*", text, re.M) == [
        "### S1 *Low tide*",
        "### S1 *Only dice*",
        "### S2",
        "### S3 *Gnomes*",
    ]
    assert "[N:Ida Pruitt|Owes us crabs]" in text and "[L:The pier|Creaks]" in text


def test_people_and_places_are_tagged_where_they_are_first_named(tmp_path):
    document = document_of("Ida waves.", "Ida’s on the pier.", cast=two_stories().state.cast[:3])
    assert written(tmp_path, document, Format.LONELOG).endswith(
        "Ida waves.\n\n```lonelog\n[N:Ida Pruitt]\n```\n\n"
        "Ida’s on the pier.\n\n```lonelog\n[L:The pier]\n```\n"
    )


def test_notation_is_inside_fences_and_prose_outside(tmp_path):
    page = shown(tmp_path, long_campaign(100), Format.LONELOG)
    lines = [line for fence in page.select("code.language-lonelog") for line in fence.get_text().splitlines()]
    assert len(lines) > 100 and all(
        re.match(r"$|@\(|\? |d: |=> |gen: |\[\w+:|\(note: ", line) for line in lines
    )
    assert {paragraph.get_text()[:8] for paragraph in page("p")} == {"Fog sits"}


def test_a_players_text_ends_no_fence_or_tag_and_makes_none(tmp_path):
    text = 'a]|[N:b] -> c)\n```\n---\n" => d'
    entries = (
        *(scene(1, text), text, MIXED.replace(who=text), clock("moved", note=text).replace(title=text)),
        *(e.ThreadEntry(event="opened", text=text), e.OracleEntry(question=text, omen=YES_BUT)),
    )
    document = document_of(*entries, title=text, cast=(CastMember(id=50, kind="person", name=text),))
    whole = written(tmp_path, document, Format.LONELOG, with_cast=True)
    assert json.loads(whole.splitlines()[1].removeprefix("title: ")) == " ".join(text.split())
    fences = "".join(fence.get_text() for fence in shown(tmp_path, document, Format.LONELOG)("code"))
    assert "`" not in fences and fences.count("->") == 2 and fences.count("=>") == 2
    assert "[Thread:a)/(N:b) → c) ''' --- \" ⇒ d|Open]" in fences


def test_a_scheme_is_a_clock_with_its_interruptions_and_its_showdown():
    playing = schemes.scheming(4, story=5)
    (interruption,) = schemes.scene(playing, 2, 1, 1)
    assert notation(interruption, default_game()) == [
        "[Clock:Scheme 4/6]",
        "d: d6=2 vs 4 -> Harbourmaster interrupts.",
        "tbl: Nemesis moves -> Is already here, with a form for you to sign.",
    ]
    schemes.roll(playing, "disaster")
    assert notation(playing.journal[-1], default_game())[-1] == "=> [Clock:Scheme 6/6]"
    assert notation(*schemes.scene(playing), default_game())[0].startswith(
        "=> A showdown with Harbourmaster!"
    )
    schemes.roll(playing, "miss")
    lost = notation(playing.journal[-1], default_game())[-2:]
    assert lost == ["=> [Clock:Scheme 0/6]", "(note: the story clock loses 2)"]
