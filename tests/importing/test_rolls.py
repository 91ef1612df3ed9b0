"""Rolls and titles as people write them."""

import pytest

from pine_desktop.importing.tables import read_text
from pine_desktop.rules.tables.table import coverage, range_problems
from tests.importing.shorthand import built, clean, doubts, piped, taken

SHAPES = [
    lambda *rows: piped(*rows),
    lambda *rows: "\n".join(rows).replace("|", ","),
    lambda *rows: "\n".join(rows).replace("|", "\t"),
]
AND_AS_A_LIST = [*SHAPES, lambda *rows: "\n".join(rows).replace("|", " ")]


@pytest.mark.parametrize("shape", AND_AS_A_LIST)
@pytest.mark.parametrize("minus", "-−–")
def test_negative_rolls(shape, minus):
    text = shape(
        "d6-4|Mood", f"{minus}3 to {minus}2|Riot", f"{minus}1|Sulks", "0|Calm", "+1|Song", "+2|Feast"
    )
    assert clean(text) == ["Mood, d6-4: -3--2 Riot / -1 Sulks / 0 Calm / 1 Song / 2 Feast"]


def test_a_bonus_is_no_roll():
    assert clean("+1 sword\n+2 shield\n+3 axe") == ["T, d3: 1 +1 sword / 2 +2 shield / 3 +3 axe"]


@pytest.mark.parametrize("shape", AND_AS_A_LIST)
def test_fudge_dice_keep_their_odds(shape):
    text = shape("4dF|Luck", "-4 to -2|Bad", "-1|Poor", "0|Fair", "+1 to +4|Good")
    ((table, doubted),) = built(read_text(text))
    assert (table.name, table.dice, doubted) == ("Luck", "4dF", ())
    assert coverage(table).weights == [15, 16, 19, 31]


@pytest.mark.parametrize("title", ["Luck (4dF)", "4dF Luck", "Luck (4dF+1)", "Luck (2d6kh1)", "Luck (d6-d4)"])
def test_dice_of_every_kind_in_a_title(title):
    ((table, _),) = built(read_text(f"{title}\n1 Bad\n2 Fair\n3 Good"))
    assert (table.name, table.dice) == ("Luck", title.replace("Luck", "").strip(" ()"))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("low", "high"),
    [
        ("1 or less", "13+"),
        ("<2", ">12"),
        ("≤ 1", "13 and up"),
        ("1-", "13 +"),
        ("1 oder weniger", "13 oder mehr"),
        ("1 o menos", "13 o más"),
        ("1 и меньше", "13 и больше"),
        ("1以下", "13以上"),
    ],
)
def test_open_ends_beyond_the_dice_are_no_problem(shape, low, high):
    text = shape("2d6 + Wits|Reply", f"{low}|No", "2-7|Maybe", "8-12|Yes", f"{high}|Gladly")
    assert clean(text) == ["Reply, 2d6: ≤1 No / 2-7 Maybe / 8-12 Yes / 13+ Gladly"]
    table = built(read_text(text))[0].table
    assert (range_problems(table), table.row_for(15).text) == ([], "Gladly")


@pytest.mark.parametrize("shape", AND_AS_A_LIST)
def test_open_ends_in_another_language(shape):
    text = shape("2W6|Laune", "4 oder weniger|Zorn", "5-9|Ruhe", "10 oder mehr|Freude")
    assert clean(text) == ["Laune, 2d6: 2-4 Zorn / 5-9 Ruhe / 10-12 Freude"]


def test_words_beside_the_first_and_last_numbers_are_open_ends_in_any_language():
    text = piped("2d6|Mieli", "enintään 4|Viha", "5-9|Rauha", "10 tai enemmän|Ilo")
    assert clean(text) == ["Mieli, 2d6: 2-4 Viha / 5-9 Rauha / 10-12 Ilo"]


@pytest.mark.parametrize("shape", AND_AS_A_LIST)
@pytest.mark.parametrize("mark", ["*", "†", "‡", "¹"])
def test_a_footnote_mark_after_a_roll(shape, mark):
    assert clean(shape("d6|Find", f"1-2{mark}|Gem", "3-5|Mud", f"6{mark}|Key")) == [
        "Find, d6: 1-2 Gem / 3-5 Mud / 6 Key"
    ]


@pytest.mark.parametrize("mark", ["**", "[^1]", " [a]", "<sup>1</sup>", "\\*"])
def test_a_footnote_in_markup(mark):
    assert clean(piped("d6|Find", f"1-5{mark}|Gem", f"6{mark}|Key")) == ["Find, d6: 1-5 Gem / 6 Key"]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_remark_after_a_roll_goes_with_its_result(shape):
    text = shape("d6|Fish", "1-4 (common)|Roach", "5|Pike", "6 [by night]|Eel")
    assert clean(text) == ["Fish, d6: 1-4 Roach (common) / 5 Pike / 6 Eel [by night]"]


@pytest.mark.parametrize(
    "title", ["#Sky", "## Sky ##", "== Sky ==", "Sky¶", "## Sky §", "// Sky", "## Sky {#sky}", "## Sky[edit]"]
)
def test_marks_around_a_title_are_no_part_of_the_name(title):
    for rows in ("d2\tResult\n1\tFog\n2\tSun", "1. Fog\n2. Sun", piped("d2|Result", "1|Fog", "2|Sun")):
        assert clean(f"{title}\n{rows}") == ["Sky, d2: 1 Fog / 2 Sun"]


@pytest.mark.parametrize("inner", ["1-3: pins\n4-6: pans", "1-2 Pins\n3-6 Pans", "2-5 pans", "4-6) pans"])
def test_a_range_that_starts_a_wrapped_line_starts_no_row(inner):
    sold = inner.replace("\n", " ")
    for mark in (".", ""):
        text = f"d4 Road\n1{mark} Mud\n2{mark} Cart\n3{mark} A tinker with\n{inner}\n4{mark} Sheep"
        assert taken(text) == [f"Road, d4: 1 Mud / 2 Cart / 3 A tinker with {sold} / 4 Sheep"]
        text = f"d4 Road\n1{mark} Mud\n2{mark} Cart\n3{mark} Sheep\n4{mark} A tinker with\n{inner}"
        assert taken(text) == [f"Road, d4: 1 Mud / 2 Cart / 3 Sheep / 4 A tinker with {sold}"]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("label", ["Number", "No.", "#", "Amount"])
def test_a_column_of_amounts_holds_no_rolls(shape, label):
    text = shape(f"d3|Pest|{label}|Notes", "1|Rats|4-6|Bold", "2|Mice|7-8|Shy", "3|Ants|9-20|Busy")
    assert clean(text) == ["Pest, d3: 1 Rats — 4-6 — Bold / 2 Mice — 7-8 — Shy / 3 Ants — 9-20 — Busy"]


@pytest.mark.parametrize("shape", SHAPES)
def test_two_ways_to_roll_the_same_results_are_two_tables_with_a_doubt(shape):
    text = shape("Beast|Summer|Winter", "Hare|1-4|1", "Wolf|5|2-6", "Adder|6|—")
    assert taken(text) == [
        "Beast: Summer, d6: 1-4 Hare / 5 Wolf / 6 Adder",
        "Beast: Winter, d6: 1 Hare / 2-6 Wolf",
    ]
    assert set(doubts(text)) == {"Check which column is rolled"}


@pytest.mark.parametrize("between", ["", "\n"])
@pytest.mark.parametrize(
    "rows",
    [
        "Chance;Ore\n3;Tin\n1;Gold\n%sChance;Gem\n1;Jet\n2;Opal",
        "Ore,Weight\nTin,3\nGold,1\n%sGem,Weight\nJet,1\nOpal,2",
    ],
)
def test_stacked_weighted_lists(rows, between):
    assert clean(rows % between) == ["Ore, d4: 1-3 Tin / 4 Gold", "Gem, d3: 1 Jet / 2-3 Opal"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "lists",
    [
        {"Trees": ["Oak", "Ash", "Elm"], "Birds": ["Wren", "Rook", "Owl"]},
        {
            "In town": ["A dog steals a pie", "The bell rings twice"],
            "At sea": ["The wind drops at noon", "A gull lands on you"],
        },
    ],
)
def test_bare_lists_under_titles(lists, gap):
    text = "\n\n".join(title + gap + "\n".join(items) for title, items in lists.items())
    assert {t.name: [row.text for row in t.rows] for t, _ in built(read_text(text))} == lists
    assert doubts(text) == []


def test_one_list_in_blocks_stays_one_with_a_doubt():
    text = "Oak\nAsh\nElm\n\nYew\nFir\nBox"
    assert (len(taken(text)), doubts(text)) == (1, ["Check whether each block is a new table"])
