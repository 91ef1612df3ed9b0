import pytest

from pine_desktop.rules.tables.table import Table, listed_table
from pine_desktop.storage.document import Document
from pine_desktop.wording.story import ANSWER_TEXTS
from tests.campaigns import club


def reference(pdf_of, retired=(), **game):
    state = club().state
    return pdf_of(Document(state.replace(game=state.game.replace(**game), retired=retired)), "reference")


def test_the_guides_page_lists_the_nemeses_that_can_be_drawn(pdf_of):
    guide, solo, *_ = reference(pdf_of, retired=[2]).pages
    assert "Drawn by Mabel Quill and Otto Brandt · Animosity 3" in guide
    assert "Roll a d5" in guide and "2 Miss Thistle" in guide and "Plumley" not in guide
    assert "Guide’s call: get it" in guide and "nobody drew has animosity 1" in " ".join(guide.split())
    for page in (guide, solo):
        assert all(words in page for words in ("Unofficial", "Pine SRD", "Pine Shallows by Peter Eijk"))


def test_the_solo_page_is_the_games_own(pdf_of):
    oracle = club().state.game.oracle[::-1]
    _, solo, schemes, *tables = reference(
        pdf_of, oracle=oracle, plots=[f"{{Villain}} steals boat {n}." for n in range(5)]
    ).pages
    assert " ".join(ANSWER_TEXTS[answer] for answer in oracle) in solo
    assert "[Villain] steals boat 4." in solo and "Villain d66" in tables[0]
    assert all(words in schemes for words in ("the scene is a showdown", "Schemes d66", "Nemesis moves d66"))
    assert all(entry in solo for entry in ("11 Avoid", "43 Lose", "64 Water", "66 Wild"))
    assert "6 or less Failure 7–9 Success with a complication 10 or more Success" in solo


def test_the_guides_page_prints_alone(pdf_of):
    (page,) = pdf_of(club().document, "guide").pages
    assert "The Guide’s page" in page


def test_what_a_game_leaves_out_is_not_printed(pdf_of):
    no_sparks = club().state.game.roles.replace(action="")
    assert "SPARKS" not in reference(pdf_of, roles=no_sparks).text
    assert "PLOTS" not in reference(pdf_of, plots=()).text
    assert len(reference(pdf_of, plots=(), roles=no_sparks).pages) == 1


def test_the_clocks_show_their_bonuses(pdf_of):
    clocks = reference(pdf_of).pages[1].split("10 or more")[1]
    assert [clocks.count(bonus) for bonus in ("+0", "+1", "+2")] == [3, 6, 6]


@pytest.mark.parametrize("size", [0, 2, 37, 500])
def test_a_spark_table_of_any_size_is_printed_whole(pdf_of, size):
    words = [f"Verb{n}x" for n in range(1, size + 1)]
    action = listed_table("Action", words) if words else Table(name="Action", dice="d6", rows=())
    tables = [action if table.name == "Action" else table for table in club().state.game.tables]
    text = reference(pdf_of, tables=tables).text
    assert all(f"{n} {word}" in text for n, word in enumerate(words, 1))
    assert "66 Wild" in text and "STORY CLOCKS" in text
