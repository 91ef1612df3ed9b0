"""Every release must open the frozen files of every earlier one, whole."""

import json
from copy import deepcopy

import pytest

from pine_desktop.moves import rolling
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.cast import Subject
from pine_desktop.rules.values import PROSE_LIMIT
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.format.file_format import CAMPAIGN
from pine_desktop.storage.format.game_file import read_game
from pine_desktop.wording.entries import describe
from tests.campaigns import Playing, add_prose
from tests.fixtures import VERSION_1, VERSION_1_GAME, VERSION_2, VERSION_2_GAME, VERSION_2_GUIDE
from tests.pages import notes_of


def assert_holds(read, written):
    """A later version may add fields, but loses and changes none."""
    if isinstance(written, dict):
        for name, value in written.items():
            assert_holds(read[name], value)
    elif isinstance(written, list):
        for pair in zip(read, written, strict=True):
            assert_holds(*pair)
    else:
        assert read == written


def with_advice(game):
    """Advice has become a chapter."""
    advice = "\n".join(block.text for chapter in game.chapters for block in chapter.blocks)
    return game.model_dump(mode="json") | {"rules_text": advice}


def assert_state_holds(document, written):
    """Notes have become pages, and the Guide's have taken an id."""
    read, written = document.state.model_dump(mode="json"), dict(written)
    for name, kind in (("party", "character"), ("cast", "member")):
        for item in read[name]:
            item["notes"] = notes_of(document, Subject(kind, item["id"]))
    if written.get("guide_notes"):
        page = read["cast"].pop()
        assert (page["name"], page["is_secret"], page["id"]) == ("Private notes", True, written["next_id"])
        read |= {"guide_notes": page["notes"], "next_id": page["id"]}
    written.pop("has_declined_tables", None)
    assert_holds({"guide_notes": ""} | read | {"game": with_advice(document.state.game)}, written)
    blocks = [block for page in document.notebook for block in document.notebook[page]]
    assert not any(block.style != "plain" or block.italic or block.bold for block in blocks)


def as_json(entry):
    return entry.model_dump(mode="json") | {"is_quote": getattr(entry, "style", "") == "quote"}


@pytest.fixture
def old():
    return json.loads(VERSION_1.read_bytes()) | {"draft": ""}


@pytest.fixture
def opened(old, tmp_path):
    """Opens the version-1 campaign with more entries."""

    def opened(*entries):
        old["journal"] += [{"id": 100 + n, **entry} for n, entry in enumerate(entries)]
        (path := tmp_path / "Old.pinecampaign").write_text(json.dumps(old))
        return read_campaign(path)

    return opened


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_version_1_opens_whole_and_saves_as_the_present_version(tmp_path, line_end):
    (path := tmp_path / "Old.pinecampaign").write_bytes(VERSION_1.read_bytes().replace(b"\n", line_end))
    document, written = read_campaign(path), json.loads(VERSION_1.read_bytes())
    *entries, draft = document.journal
    del written["state"]["next_id"]
    assert_state_holds(document, written["state"])
    assert_holds([as_json(entry) for entry in entries], written["journal"])
    assert (draft.kind, draft.text, document.state.seat) == ("prose", "Otto reaches for the", "solo")
    assert all(str(describe(entry)) for entry in document.journal)
    write_campaign(path, document)
    assert (read_campaign(path), json.loads(path.read_bytes())["version"]) == (document, CAMPAIGN.version)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"], ids=["by checksum", "validated"])
def test_version_2_opens_whole(tmp_path, line_end):
    (path := tmp_path / "Two.pinecampaign").write_bytes(VERSION_2.read_bytes().replace(b"\n", line_end))
    document, written = read_campaign(path), json.loads(VERSION_2.read_bytes())
    assert_state_holds(document, written["state"])
    assert_holds([as_json(entry) for entry in document.journal], written["journal"])
    assert len({entry.kind for entry in document.journal}) == 16
    assert all(str(describe(entry)) for entry in document.journal)


def test_a_guides_version_2_campaign_opens_whole():
    document, written = read_campaign(VERSION_2_GUIDE), json.loads(VERSION_2_GUIDE.read_bytes())
    assert_state_holds(document, written["state"])
    assert_holds([as_json(entry) for entry in document.journal], written["journal"])


@pytest.mark.parametrize("path", [VERSION_1_GAME, VERSION_2_GAME], ids=lambda path: path.stem)
def test_a_game_opens_whole(path):
    assert_holds(with_advice(read_game(path)), json.loads(path.read_bytes())["game"])


def test_its_open_roll_can_be_finished_and_its_draft_stays():
    playing = Playing(read_campaign(VERSION_1))
    playing.do(rolling.choose, playing.state.open_roll.choices[0])
    playing.do(add_prose, "door.")
    assert playing.otto.stress == 1
    assert [entry.text for entry in playing.journal.latest(2)] == ["door.", "Otto reaches for the"]


def test_a_step_leaves_what_it_is_given_alone(old):
    old["draft"] = "And then"
    before = deepcopy(old)
    assert CAMPAIGN.migrated(old, 1) != before
    assert old == before


@pytest.mark.parametrize("draft", ["*so*\n\n  > and **then**\n", "ab\n" * PROSE_LIMIT], ids=len)
def test_a_draft_is_kept_to_the_letter(old, opened, draft):
    old["draft"] = draft
    paragraphs = list(opened().journal)[len(old["journal"]) :]
    assert "".join(each.text for each in paragraphs) == draft
    assert not any(each.italic or each.bold or each.is_quote for each in paragraphs)


def test_plots_and_clock_entries_find_their_clocks(opened):
    document = opened()
    plot = next(entry for entry in document.journal if entry.kind == "plot")
    assert (plot.title, plot.clock_id) == ("The deputy head", document.state.clocks[0].id)
    for entry in document.journal:
        if entry.kind == "clock":
            assert document.state.clock(entry.clock_id).title == entry.title


def test_a_plot_whose_clock_was_deleted_keeps_its_title(old, opened):
    del old["state"]["clocks"][0]
    plot = next(entry for entry in opened().journal if entry.kind == "plot")
    assert (plot.title, plot.clock_id) == ("The deputy head", None)


def test_of_two_clocks_with_one_title_neither_is_guessed(opened):
    card = {"kind": "clock", "clock": "progress clock", "title": "Progress clock", "size": 4, "before": 0}
    events = ("moved", "started", "moved")
    journal = opened(*({**card, "event": event, "after": 1} for event in events)).journal
    assert [entry.clock_id for entry in journal.latest(3)] == [None, None, 34]


def test_an_epilogue_is_marked(opened):
    scenes = ({"kind": "scene", "session": 1, "number": 2, "title": title} for title in ("Fog", "Epilogue"))
    assert [entry.is_epilogue for entry in opened(*scenes).journal.latest(2)] == [True, False]


def test_a_random_difficulty_is_told_from_a_roll_on_the_players_own_table(old, opened):
    rows = [{"min": 1, "max": 2, "text": "Easy"}, {"min": 3, "max": 6, "text": "Awful"}]
    old["state"]["game"]["tables"].append({"name": "Difficulty", "dice": "d6", "rows": rows})
    rolls = (
        {"kind": "table", "table": "Difficulty", "text": text, "throw": {"sides": [6], "faces": [face]}}
        for face, text in ((2, "Easy"), (5, "Awful"), (5, "Hard"))
    )
    random, *own = opened(*rolls).journal.latest(3)
    assert (random.kind, random.difficulty, random.throw.faces) == ("difficulty", "hard", (5,))
    assert [entry.kind for entry in own] == ["table", "table"]


def test_a_mistake_in_an_old_file_is_named_with_its_line(tmp_path):
    data = VERSION_1.read_bytes()
    (path := tmp_path / "Old.pinecampaign").write_bytes(data.replace(b'"size":6', b'"size":[6]', 1))
    line = data.count(b"\n", 0, data.index(b'"size":6')) + 1
    with pytest.raises(Refusal, match=f"line {line}. “size” is wrong"):
        read_campaign(path)


def test_a_story_takes_the_title_that_its_clock_has_now(old, opened):
    old["state"]["clocks"][0]["title"] = "Gulls"
    assert [entry.title for entry in opened().journal if entry.kind == "plot"] == ["Gulls"]


def test_an_earlier_story_does_not_come_back_when_the_latest_has_lost_its_clock(opened):
    state = opened({"kind": "plot", "text": "Gulls again.", "throw": {"sides": [6], "faces": [1]}}).state
    assert (state.story_clock, state.story_start) == (None, 99)
