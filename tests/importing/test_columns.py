import pytest

from pine_desktop.importing.tables import read_text
from tests.importing.shorthand import built, clean, piped, taken

FIRSTS = ["Laughing", "Crooked", "Silver", "Drowned", "Idle", "Blind"]
SECONDS = ["Otter", "Kettle", "Bishop", "Plough", "Goose", "Anvil"]


def two_columns(header, count, seconds=SECONDS):
    return [header, *(f"{at + 1}|{FIRSTS[at]}|{seconds[at]}" for at in range(count))]


def sizes(text):
    return [(table.dice, table.rows[1].text) for table, _ in built(read_text(text))]


@pytest.mark.parametrize(
    "text",
    [
        "Roll once for each column.\n\n" + piped(*two_columns("d4|Mood|Thing", 4)),
        piped(*two_columns("d4|Mood|Thing", 4)) + "\nRoll the columns separately.",
        piped(*two_columns("d4|Adjective|Noun", 4)),
        piped(*two_columns("2d4|Mood|Thing", 4)),
        "\n".join(two_columns("d4|Summer|Winter", 4)).replace("|", "\t"),
        "Roll on both columns\n" + "\n".join(two_columns("d4|Mood|Thing", 4)).replace("|", ","),
        "Roll once per column.\n" + "\n".join(two_columns("d4|Mood|Thing", 4)).replace("|", " "),
        "\n".join("{:6}{:12}{}".format(*row.split("|")) for row in two_columns("d4|Prefix|Suffix", 4)),
        piped("First name|Surname", *map("|".join, zip(FIRSTS[:4], SECONDS, strict=False))),
    ],
)
def test_columns_are_tables_when_the_text_or_the_header_says_so(text):
    assert sizes(text) == [("d4", "Crooked"), ("d4", "Kettle")]


def test_columns_of_single_words_are_tables_named_by_their_headers():
    (found,) = read_text("## Inns\n" + piped(*two_columns("d6|Mood|Thing", 6)))
    assert [table.name for table, _ in found.tables] == ["Inns: Mood", "Inns: Thing"]
    assert found.tables[0].doubts == ("Check whether each column is a table of its own",)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("d6|Name|Description", SECONDS),
        (
            "d6|Inn|Known for",
            [f"Its {word} pie, its beds, and a landlord who never sleeps" for word in SECONDS],
        ),
        ("d6|Inn|Beds", list("235799")),
        ("d6|Inn|Size", ["Big", "Small"] * 3),
    ],
)
def test_a_name_with_what_describes_it_stays_one_row(header, seconds):
    (table,) = clean(piped(*two_columns(header, 6, seconds)))
    assert f"/ 2 Crooked — {seconds[1]} /" in table


def test_columns_of_a_list_may_differ_in_length():
    assert taken("Male\tFemale\nAl\tAnn\nBo\tBea\n\tCat") == [
        "T: Male, d2: 1 Al / 2 Bo",
        "T: Female, d3: 1 Ann / 2 Bea / 3 Cat",
    ]


@pytest.mark.parametrize(
    ("rows", "table"),
    [
        (
            ["d2|d2|What", "1|1|Keep", "|2|Moat", "2|1|Barn", "|2|Mill"],
            "d4: 1 Keep / 2 Moat / 3 Barn / 4 Mill",
        ),
        (
            ["d2|d2|What", "1|1|Keep", "1|2|Moat", "2|1|Barn", "2|2|Mill"],
            "d4: 1 Keep / 2 Moat / 3 Barn / 4 Mill",
        ),
        (["d3|What", "1-2|Keep", "3|Barn", "|Mill"], "d6: 1-4 Keep / 5 Barn / 6 Mill"),
        (
            ["d2|Which|d4|What", "1|Beast|1-3|Rat", "||4|Bear", "2|Bird|1-4|Owl"],
            "d8: 1-3 Beast — Rat / 4 Beast — Bear / 5-8 Bird — Owl",
        ),
    ],
)
def test_rows_under_one_roll_share_its_chance(rows, table):
    for text in (piped(*rows), "\n".join(rows).replace("|", "\t")):
        assert taken(text) == [f"What, {table}"]


def test_a_cell_that_runs_on_is_joined_to_its_row():
    assert taken("d2\tWhat\n1\tA keep\n\twith a moat\n2\tBarn") == ["What, d2: 1 A keep with a moat / 2 Barn"]


@pytest.mark.parametrize("levels", [("None", "1–2", "3–4"), ("1–2", "3–4", "5–6"), ("3", "1", "2")])
def test_an_inner_column_with_a_header_of_its_own_is_not_the_rolls(levels):
    rows = [f"{kit}|{level}" for kit, level in zip(("Pupil", "Clerk", "Master"), levels, strict=True)]
    assert taken(piped("Kit|Level", *rows)) == [
        "T, d3: 1 Pupil — {} / 2 Clerk — {} / 3 Master — {}".format(*levels)
    ]


def test_a_header_that_is_no_name_is_no_row():
    text = "## Hats\n" + piped("d2|Headwear", "1|Hen", "2|Moss")
    assert clean(text) == ["Hats, d2: 1 Hen / 2 Moss"]


def test_a_group_that_is_named_once_goes_with_each_of_its_rows():
    rows = "1 Tools — Saw / 2 Tools — Awl / 3 Food — Pie / 4 Food — Ham"
    assert taken(piped("Group|Item", "Tools|Saw", "|Awl", "Food|Pie", "|Ham")) == [f"T, d4: {rows}"]
    assert taken("Kind,d4,Result\nTools,1,Saw\n,2,Awl\nFood,3,Pie\n,4,Ham") == [f"T, d4: {rows}"]


def test_a_weapon_s_range_and_hit_points_in_a_printed_table_are_not_rolls():
    assert taken("Name,Range\nBow,10-60\nSling,5-30") == ["T, d2: 1 Bow — 10-60 / 2 Sling — 5-30"]
    text = "d3   Foe   HP   Note\n1    Rat   2    Bites\n2    Dog   3    Barks\n3    Cat   4    Claws"
    assert taken(text) == ["Foe, d3: 1 Rat — 2 — Bites / 2 Dog — 3 — Barks / 3 Cat — 4 — Claws"]
