import pytest

from pine_desktop.importing.tables import read_text
from pine_desktop.rules.tables.table import range_problems
from tests.importing.shorthand import clean, doubts, taken


@pytest.mark.parametrize(
    ("text", "table", "doubt"),
    [
        ("10,A\n50,B\n100,C", "d100: 1-10 A / 11-50 B / 51-100 C", "highest"),
        ("3,A\n1,B\n2,C\n3,D", "d9: 1-3 A / 4 B / 5-6 C / 7-9 D", "weights"),
        ("20,A\n30,B\n50,C", "d100: 1-20 A / 21-50 B / 51-100 C", "weights"),
        ("d20\n1 A\n6 B\n15 C", "d20: 1-5 A / 6-14 B / 15-20 C", "lowest"),
        ("16 A\n36 B\n66 C", "d66: 11-16 A / 21-36 B / 41-66 C", "highest"),
        ("3 owls\n2 rats", "d2: 1 3 owls / 2 2 rats", "part of the results"),
    ],
)
def test_a_column_that_could_mean_several_things_gets_a_doubt(text, table, doubt):
    assert taken(text) == [f"T, {table}"]
    assert [doubt in each for each in doubts(text)] == [True]


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("Weight,Result\n1,A\n2,B\n3,C", "d6: 1 A / 2-3 B / 4-6 C"),
        ("25%\tA\n75%\tB", "d100: 1-25 A / 26-100 B"),
        ("Chance;Result\n0,125;A\n0,875;B", "d8: 1 A / 2-8 B"),
        ("1 A\n2 B\n2 C\n4 D", "d4: 1 A / 2 B / 2 C / 4 D"),
        ("d20\n5 A\n15 B\n20 C", "d20: 1-5 A / 6-15 B / 16-20 C"),
        ("2-6 A\n7 B\n8-12 C", "2d6: 2-6 A / 7 B / 8-12 C"),
        ("3-10 A\n11-18 B", "3d6: 3-10 A / 11-18 B"),
        ("11-36 A\n41-66 B", "d66: 11-36 A / 41-66 B"),
        ("111-366 A\n411-666 B", "d666: 111-366 A / 411-666 B"),
        ("1-30 A\n31-66 B", "d066: 1-30 A / 31-66 B"),
    ],
)
def test_a_clear_column_gets_no_doubt(text, table):
    assert clean(text) == [f"T, {table}"]


def test_gaps_and_overlaps_are_kept_for_the_preview_to_name():
    (found,) = read_text("d20 Sky\n1-5 Fog\n5-10 Rain\n14-20 Sun")
    assert range_problems(found.tables[0].table) == ["Nothing for 11–13", "Two rows for 5"]


def test_a_list_shorter_than_its_heading_says_so():
    assert doubts("d6 Sky\nFog\nRain\nSun") == ["The heading says d6, but the list has 3 rows"]


def test_a_d66_numbered_to_36_is_renumbered():
    assert taken("d66\n1-18 A\n19-36 B") == ["T, d66: 11-36 A / 41-66 B"]


def test_a_first_line_set_apart_is_the_name():
    assert clean("Sky\n\nFog\nRain") == ["Sky, d2: 1 Fog / 2 Rain"]


def test_numbers_too_large_for_any_die_lose_no_row():
    text = "30001. Fog\n30002. Sun"
    assert taken(text) == ["T, d2: 1 Fog / 2 Sun"]
    assert doubts(text) == ["The numbers fit no die, so the rows were renumbered"]
