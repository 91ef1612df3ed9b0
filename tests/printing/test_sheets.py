import json
import re
from itertools import islice

import pytest
from PySide6.QtCore import QLocale

from pine_desktop.journal.notebook import BLANK
from pine_desktop.moves import party
from pine_desktop.printing.compose import What
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.style import ACCENT, TINT
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import TIER_EFFECT, TIER_WHEN, Difficulty
from pine_desktop.rules.game.game import Ability
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import NemesisRecord, State
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.game_file import read_game
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing, club
from tests.pages import with_private_notes
from tests.printing.pages import with_mabel


@pytest.mark.parametrize("halves", [False, True])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_sheet_is_one_small_page_with_all_that_play_needs(pdf_of, paper, size, halves):
    typed = {"concept": "Editor", "pronouns": "she/her", "player": "Sam", "notes": "Owes Otto a bicycle."}
    pdf = pdf_of(with_mabel(**typed), paper=paper, character_id=MABEL, halves=halves)
    assert (len(pdf.pages), pdf.sizes, pdf.title) == (1, {size}, "Mabel Quill")
    assert pdf.images() == (0 if halves else 1)  # the cover
    assert pdf.path.stat().st_size < 150_000
    for words in (
        *typed.values(),
        *("Mabel Quill", "d10 Charm", "d8 Action", "d6 Smarts", "Grappling umbrella"),
        *("STRESS", "DAMAGE", "Boon", "Recovery", "Harbourmaster", "Animosity 3"),
        *(f"d{difficulty.sides} {difficulty.title()}" for difficulty in Difficulty),
        *TIER_WHEN.values(),
        *TIER_EFFECT.values(),
    ):
        assert words in pdf.text


@pytest.mark.parametrize("halves", [False, True])
def test_every_condition_shows_on_the_page(pdf_of, halves):
    changes = [{}, {"boon": True}, {"helped": True}]
    changes += [{field: level} for field in ("stress", "damage") for level in (1, 2, 3)]
    assert len({pdf_of(with_mabel(**change), halves=halves).pixels() for change in changes}) == len(changes)


@pytest.mark.parametrize(("damage", "struck"), [(0, []), (1, ["Triumph"]), (2, ["Triumph", "Success"])])
def test_damage_strikes_out_rows(pdf_of, damage, struck):
    pdf = pdf_of(with_mabel(damage=damage), character_id=MABEL)
    (letters,), pixels = pdf.letters(), pdf.pixels(2)
    text = "".join(letter for letter, _ in letters)

    def is_struck(tier):
        _, bottom, _, top = letters[text.index(tier.title() + TIER_WHEN[tier].split()[0])][1]
        rows = range(round(2 * (842 - top)), round(2 * (842 - bottom)))
        return any(max(pixels[y * 1190 + 100 : y * 1190 + 900]) < 128 for y in rows)

    assert [tier.title() for tier in TIER_WHEN if is_struck(tier)] == struck


def test_animosity_is_as_it_stands(pdf_of):
    state = club().state.with_record(NemesisRecord(nemesis=HARBOURMASTER, scored=3))
    assert "Animosity 0 Beaten" in pdf_of(Document(state)).text


def test_the_party_leaves_out_those_sitting_out_unless_asked_for(pdf_of):
    playing = club()
    assert ["Mabel" in page for page in pdf_of(playing.document).pages] == [True, False]
    playing.roll(party.sit_out, OTTO, True)
    pdf = pdf_of(playing.document)
    assert "Otto" not in pdf.text and b"Otto" not in pdf.attachments[0]
    assert "Otto" in pdf_of(playing.document, character_id=OTTO).text
    playing.roll(party.sit_out, MABEL, True)
    with pytest.raises(Refusal, match="sitting out"):
        pdf_of(playing.document)
    with pytest.raises(Refusal, match="no characters"):
        pdf_of(Playing().document)


def test_half_sheets_go_two_to_a_page(pdf_of):
    playing = club()
    playing.roll(party.duplicate_character, MABEL, BLANK)
    first, second = pdf_of(playing.document, halves=True).pages
    assert "Mabel Quill" in first and "Otto Brandt" in first and "(copy)" in second


def test_the_file_carries_only_what_is_printed(pdf_of):
    (attachment,) = pdf_of(club().document, character_id=MABEL).attachments
    (mabel,) = json.loads(attachment)["characters"]
    assert [nemesis["name"] for nemesis in json.loads(attachment)["nemeses"]] == ["Harbourmaster"]
    assert set(Character.model_fields) - set(mabel) == {"id", "sent_at", "sitting_out"}
    assert [pdf_of(club().document, what).attachments for what in ("blank", "reference", "journal")] == [
        []
    ] * 3


@pytest.mark.parametrize(("halves", "copies"), [(False, 1), (True, 2)])
def test_a_blank_sheet_has_both_builds_and_the_games_own_abilities(pdf_of, halves, copies):
    state = club().state
    game = state.game.replace(abilities=[Ability(name=name) for name in ("Cheek", "Legs", "Wits")])
    (page,) = pdf_of(Document(state.replace(game=game)), "blank", halves=halves).pages
    for words in ("All-rounder: d8, d8, d8 and 4", "Specialist: d10, d8, d6 and 3", "Cheek", "Legs", "Wits"):
        assert page.count(words) == copies
    assert not any(words in page for words in ("Charm", "Mabel", "Harbourmaster"))


@pytest.mark.parametrize("path", game_paths(), ids=lambda path: path.stem)
def test_the_longest_that_a_built_in_game_rolls_fits_the_shorter_paper(pdf_of, path):
    game, paper = read_game(path), Paper.LETTER
    tables = {"name": game.roles.names, "concept": game.roles.concepts, "equipment": game.roles.equipment}
    longest = {key: max((row.text for row in game.table(name).rows), key=len) for key, name in tables.items()}
    everyone = [Character(id=each.id, nemesis=each.id, **longest) for each in game.nemeses]
    document = Document(State(title=game.title, session=12, game=game, party=everyone, next_id=999))
    for what in ("sheets", "blank"):
        for halves in (False, True):
            assert "IN FULL" not in pdf_of(document, what, paper, halves=halves).text
    guide, solo, *_ = pdf_of(document, "reference", paper).pages
    assert game.nemeses[-1].motive in guide and "STORY CLOCKS" in solo


@pytest.mark.parametrize("what", [what for what in What if what is not What.REFERENCE])
def test_pages_are_in_the_games_colour_and_never_have_the_guides_notes(pdf_of, what):
    playing = club()
    game = playing.state.game.replace(color="#a01830", cover="")
    pdf = pdf_of(
        with_private_notes(Document(playing.state.replace(game=game), playing.journal), "Zyzzyva did it"),
        what,
    )
    for colors in islice(pdf.colors(), 4):
        assert ACCENT not in colors and TINT not in colors
    assert "#a01830" in next(pdf.colors())
    assert "Zyzzyva" not in pdf.text and b"Zyzzyva" not in b"".join([pdf.path.read_bytes(), *pdf.attachments])


@pytest.mark.parametrize("what", ["sheets", "blank", "game"])
def test_a_long_hint_is_printed_whole_on_its_card(pdf_of, what):
    state, hint = club().state, "Talk, haggle, grovel, forge a signature or pass for an inspector"
    game = state.game.replace(abilities=[Ability(name=name, hint=hint) for name in "ABC"])
    pages = pdf_of(Document(state.replace(game=game)), what, character_id=MABEL).pages
    (sheet,) = (page for page in pages if "SIGNATURE EQUIPMENT" in page)
    assert sheet.count(hint) == 3 and "…" not in sheet


def test_a_players_own_sheet_makes_up_no_animosity(pdf_of):
    text = pdf_of(Document(club().state.replace(seat=Seat.PLAYER)), character_id=MABEL).text
    assert "Harbourmaster" in text and not re.search(r"Animosity \d", text)


@pytest.mark.parametrize(
    ("locale", "asked", "paper"),
    [
        ("en_US", None, "letter"),
        ("fr_CA", "", "letter"),
        ("en_GB", None, "a4"),
        ("C", None, "a4"),
        ("en_US", "a4", "a4"),
    ],
)
def test_paper_follows_the_locale_until_chosen(locale, asked, paper):
    QLocale.setDefault(QLocale(locale))
    try:
        assert Paper.chosen(asked) == paper
    finally:
        QLocale.setDefault(QLocale.system())
