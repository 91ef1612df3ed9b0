import pytest

from tests.importing.shorthand import clean, doubts, taken

FACES = range(1, 7)
GRID = "d66: " + " / ".join(f"{a}{b} W{a}{b}" for a in FACES for b in FACES)


def grid(gap, labelled=True):
    return "\n".join(gap.join(([str(a)] if labelled else []) + [f"W{a}{b}" for b in FACES]) for a in FACES)


@pytest.mark.parametrize(
    "text",
    [
        "1-2\tFog, thick\n3-4\tSun",
        "Roll\tResult\n1-2\tFog, thick\n3-4\tSun\n\t\n",
        'Roll,Result\n1-2,"Fog, thick"\n3-4,Sun',
        "1-2,Fog, thick\n3-4,Sun",
        '1-2, "Fog, thick"\n3-4, "Sun"',
        '1-2,"Fog,\nthick"\n3-4,Sun',
        "sep=;\n1-2;Fog, thick;;\n3-4;Sun;;",
        "1-2|Fog, thick\n3-4|Sun",
        ',,\n,1-2,"Fog, thick"\n,3-4,Sun',
        "Result\tRoll\nFog, thick\t1-2\nSun\t3-4",
        "Min;Max;Text\n1;2;Fog, thick\n3;4;Sun",
        "1-2\tFog, thick\t3-4\tSun",
        "1-2\tFog, thick\n3-4 Sun",
    ],
)
def test_cells_read_the_same_however_they_are_saved(text):
    assert clean(text) == ["T, d4: 1-2 Fog, thick / 3-4 Sun"]


def test_extra_columns_stay_in_the_text():
    assert taken("d2\tSky\tCost\n1\tFog\t3\n2\tSun\t4") == ["Sky, d2: 1 Fog — 3 / 2 Sun — 4"]
    assert taken("d2\tCount\tFoe\n1\t1\tOwl\n2\t2\tRats") == ["Foe, d2: 1 1 — Owl / 2 2 — Rats"]
    assert taken("Name\tJob\nAnn\tCop\nBob\tVet") == ["T, d2: 1 Ann — Cop / 2 Bob — Vet"]


def test_quotation_marks_in_pasted_text_are_kept():
    assert clean('1\t"Run!" she says\n2\t"Hi\n3\tSun') == ['T, d3: 1 "Run!" she says / 2 "Hi / 3 Sun']


def test_ranges_that_a_spreadsheet_made_into_dates():
    text = "Roll,Result\n02-Jan,Fog\nMar-04,Rain\n05/06/2025,Sun"
    assert taken(text) == ["T, d6: 1-2 Fog / 3-4 Rain / 5-6 Sun"]
    assert "dates" in doubts(text)[0]


@pytest.mark.parametrize("at", range(4))
def test_a_row_whose_roll_cannot_be_read_is_named(at):
    rows = ["1,Fog", "2,Rain", "3,Sun", "4,Hail"]
    rows[at] = "#REF!,Frogs"
    text = "\n".join(["d4,Sky", *rows])
    assert taken(text)[0].startswith("Sky, d4: ")
    assert doubts(text) == [
        "Check the lines that have no roll or weight, and so are not in the table: “Frogs”"
    ]


def test_a_longer_table_beside_a_shorter_one():
    text = "d2\tSky\t\td3\tFolk\n1\tFog\t\t1\tAnn\n2\tSun\t\t2\tBob\n\t\t\t3\tCy"
    assert clean(text) == ["Sky, d2: 1 Fog / 2 Sun", "Folk, d3: 1 Ann / 2 Bob / 3 Cy"]


@pytest.mark.parametrize(
    "text",
    [
        "\t1\t2\t3\t4\t5\t6\n" + grid("\t"),
        "1\t2\t3\t4\t5\t6\n" + grid("\t"),
        "d66,1,2,3,4,5,6\n" + grid(","),
        "1 2 3 4 5 6\n" + grid(" "),
        "| |1|2|3|4|5|6|\n" + "|-" * 7 + "|\n" + grid("|"),
    ],
)
def test_a_grid_is_a_d66(text):
    assert clean(text) == [f"T, {GRID}"]


@pytest.mark.parametrize("labelled", [True, False])
def test_six_by_six_cells_with_no_header_are_taken_as_a_grid(labelled):
    assert taken(grid("\t", labelled)) == [f"T, {GRID}"]


def test_grids_are_named_by_their_titles():
    body = "\t1\t2\t3\t4\t5\t6\n" + grid("\t")
    assert clean(f"Verbs\n{body}\n\nNouns\n{body}") == [f"Verbs, {GRID}", f"Nouns, {GRID}"]


def test_a_grid_with_ranges_along_its_edges():
    assert clean("\t1-3\t4-6\n1-5\tA\tB\n6\tC\tD")[0].endswith("51-53 A / 54-56 B / 61-63 C / 64-66 D")


def test_notes_about_the_file_do_not_name_its_table():
    assert clean("# Exported: 2020-03-14\n# Source: Ann\nd2,Sky\n1,Fog\n2,Sun") == ["Sky, d2: 1 Fog / 2 Sun"]


def test_one_stray_cell_stays_with_its_row():
    text = "2d6\tMood\n4 or less\tSour\tRare\n5-6\tFlat\n7-9\tFair\n10+\tGlad"
    assert clean(text) == ["Mood, 2d6: 2-4 Sour — Rare / 5-6 Flat / 7-9 Fair / 10-12 Glad"]


@pytest.mark.parametrize(
    "top", ["Strangers,\n,\nBy Ann,\n,", "Strangers,\n,\nValues,", "Strangers,\nRoll when ashore,"]
)
def test_the_first_line_names_a_sheet_s_only_table(top):
    assert clean(f"{top}\nd2,Who\n1,Ann\n2,Bob") == ["Strangers, d2: 1 Ann / 2 Bob"]


@pytest.mark.parametrize(
    ("nearest", "header"),
    [("Strangers", "d2,Result"), ("Strangers", "d2,Stranger"), ("Strangers:", "d2,Who")],
)
def test_a_title_that_plainly_goes_with_the_header_beats_the_first_line(nearest, header):
    assert clean(f"My tables,\n,\n{nearest},\n{header}\n1,Ann\n2,Bob") == ["Strangers, d2: 1 Ann / 2 Bob"]


def test_each_of_several_tables_takes_the_nearest_title():
    text = "My tables,\nStrangers,\nd2,Who\n1,Ann\n2,Bob\n,\nInns,\nd2,Where\n1,Swan\n2,Bell"
    assert clean(text) == ["Strangers, d2: 1 Ann / 2 Bob", "Inns, d2: 1 Swan / 2 Bell"]


@pytest.mark.parametrize(
    ("label", "cells", "rows"),
    [
        ("Source", ("core", "core"), "1 Fog / 2 Sun"),
        ("Source", ("core", "mine"), "1 Fog — core / 2 Sun — mine"),
        ("Lasts", ("a day", "a day"), "1 Fog — a day / 2 Sun — a day"),
    ],
)
def test_only_a_source_or_remark_that_never_changes_is_left_out(label, cells, rows):
    assert clean("d2;Sky;{}\n1;Fog;{}\n2;Sun;{}".format(label, *cells)) == [f"Sky, d2: {rows}"]


def test_a_remark_filled_down_past_the_last_row_is_no_doubt():
    assert clean("d2;Sky;Status\n1;Fog;done\n2;Sun;done\n;;done") == ["Sky, d2: 1 Fog / 2 Sun"]


def test_amounts_beside_a_named_die_raise_no_doubt_and_name_nothing():
    assert clean("d2,Qty,Goods\n1,1-2,Kegs\n2,3-4,Sacks") == ["Goods, d2: 1 1-2 — Kegs / 2 3-4 — Sacks"]


@pytest.mark.parametrize(
    "text",
    [
        "Trees,\n60,Ash\n30,Elm\n10,Yew\nBeasts,\n70,Hare\n20,Deer\n10,Lynx",
        "Trees\n60% Ash\n30% Elm\n10% Yew\n\nBeasts\n70% Hare\n20% Deer\n10% Lynx",
    ],
)
def test_weighted_lists_under_titles_are_tables_of_their_own(text):
    assert taken(text) == [
        "Trees, d100: 1-60 Ash / 61-90 Elm / 91-100 Yew",
        "Beasts, d100: 1-70 Hare / 71-90 Deer / 91-100 Lynx",
    ]


def test_a_column_with_only_its_first_roll_filled_in_is_a_doubt():
    assert "Check whether a column holds the rolls" in doubts("Roll,Coin\n1,Tin\n,Brass\n,Gold")


def test_amounts_name_a_table_that_has_nothing_else():
    assert clean("d2,Coins\n1,5\n2,20") == ["Coins, d2: 1 5 / 2 20"]
