import pytest

from tests.importing.shorthand import clean, doubts, left_out, taken, unticked

WEATHER = "T, d3: 1 Fog / 2 Rain / 3 Sun"
SIX = "T, d6: 1 Ant / 2 Bee / 3 Cat / 4 Dog / 5 Eel / 6 Fox"


@pytest.mark.parametrize(
    "text",
    [
        "Fog\nRain\n\nSun\n",
        "• Fog\n• Rain\n• Sun",
        "•\tFog\n•\tRain\n•\tSun",
        "- [ ] Fog\n- [x] Rain\n- [ ] Sun",
        "a) Fog\nb) Rain\nc) Sun",
        "1) Fog\r2) Rain\r3) Sun",
        "(1) Fog\n(2) Rain\n(3) Sun",
        "1.\tFog\n2.\tRain\n3.\tSun",
        "1. Fog\n1. Rain\n1. Sun",
        "1: Fog\n2: Rain\n3: Sun",
        "1 – Fog\n2 – Rain\n3 – Sun",
        "**1.** Fog\n**2.** Rain\n**3.** Sun",
        "- 1 Fog\n- 2 Rain\n- 3 Sun",
        "1\nFog\n2\nRain\n3\nSun",
        "-Fog\n-Rain\n-Sun",
        "1\n2\n3\nFog\nRain\nSun",
        "1 Fog, 2 Rain, 3 Sun",
        "T: 1) Fog 2) Rain 3) Sun",
        "1\t2\t3\nFog\tRain\tSun",
        "1Fog\n2Rain\n3Sun",
        "1. Fog 2. Rain 3. Sun",
        "1. Fog 3. Sun\n2. Rain",
        "\ufeff1\u00a0Fog\u200b\n\n2\u00a0Rain\n\n3\u00a0Sun",
        "```text\n1 Fog\n2 Rain\n3 Sun\n```",
    ],
)
def test_a_list_reads_the_same_however_it_is_marked(text):
    assert clean(text) == [WEATHER]


@pytest.mark.parametrize(
    "text",
    [
        "1 Ant 3 Cat 5 Eel\n2 Bee 4 Dog 6 Fox",
        "1. Ant 2. Bee\n3. Cat 4. Dog\n5. Eel 6. Fox",
        "1. Ant\t4. Dog\n2. Bee\t5. Eel\n3. Cat\t6. Fox",
        "1. Ant\n4. Dog\n2. Bee\n5. Eel\n3. Cat\n6. Fox",
    ],
)
def test_printed_columns_come_out_in_order(text):
    assert clean(text) == [SIX]


@pytest.mark.parametrize(
    "entries",
    [
        ["Rope", "2 goblins", "10-foot pole", "Foghorn"],
        ["2 goblins", "3 wolves", "Rope", "Foghorn"],
        ["1d6 Goblins", "2d4 Wolves", "A bear"],
        ["Rope", "A bear", "1d6 Goblins", "A rat", "Tar"],
        ["Dagger (d4)", "Sword (d8)", "Axe (d6)"],
        ["Fog, thick", "Rain, cold", "Sun, hot"],
        ["1,000 coins", "2,500 gems", "3,000 rats"],
        ["1984", "2001", "1066"],
        ["{Villain} laughs", "[Redacted] cries"],
        ['"Run!"', '"Hide", she says'],
    ],
)
def test_entries_that_look_like_structure_stay_whole(entries):
    rows = " / ".join(f"{at} {entry}" for at, entry in enumerate(entries, 1))
    assert clean("\n".join(entries)) == [f"T, d{len(entries)}: {rows}"]


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("1 3 goblins\n2 1d6 owls", "T, d2: 1 3 goblins / 2 1d6 owls"),
        ("1 - Fog\n2 - 3 goblins\n3 - Sun", "T, d3: 1 Fog / 2 3 goblins / 3 Sun"),
        ("1 Gain 1 gold\n2 Gain 2 gold", "T, d2: 1 Gain 1 gold / 2 Gain 2 gold"),
        ("1-3 Rats, 2d6 gold\n4-6 Orcs, 1", "T, d6: 1-3 Rats, 2d6 gold / 4-6 Orcs, 1"),
        ("1,2 Fog\n3,4 Rain", "T, d4: 1-2 Fog / 3-4 Rain"),
        ("01—50 Fog\n51−99 Rain\n00 Sun", "T, d100: 1-50 Fog / 51-99 Rain / 100 Sun"),
        ("d100\n00-49 Fog\n50-99 Rain", "T, d100-1: 0-49 Fog / 50-99 Rain"),
        ("1-8 Fog\n9 Rain\n0 Sun", "T, d10: 1-8 Fog / 9 Rain / 10 Sun"),
        ("1. Wood: 1. Elk 2. Owl 3. Bat\n2. Sea", "T, d2: 1 Wood: 1. Elk 2. Owl 3. Bat / 2 Sea"),
        ("1. Wood\n   1. Elk\n   2. Owl\n2. Sea\n   1. Cod", "T, d2: 1 Wood 1. Elk 2. Owl / 2 Sea 1. Cod"),
        ("1 Owls: 2 Big\n2 nothing\n3 Sun", "T, d3: 1 Owls: 2 Big / 2 nothing / 3 Sun"),
        ("1 to 8 Fog\n9-0 Rain", "T, d10: 1-8 Fog / 9-10 Rain"),
        ("2d6\n6 or less Miss\n7-9 Weak\n10+ Hit", "T, 2d6: 2-6 Miss / 7-9 Weak / 10-12 Hit"),
        ("2 Things\n1 Fog\n2 Rain", "2 Things, d2: 1 Fog / 2 Rain"),
        ("Sky (d2)\nFog\nRain", "Sky, d2: 1 Fog / 2 Rain"),
        ("d2 Sky\n### What it does today\n1 Fog\n2 Rain", "Sky, d2: 1 Fog / 2 Rain"),
        ("{Sky}:\n1 Fog\n2 Rain", "(Sky), d2: 1 Fog / 2 Rain"),
        ("1 A half-\nelf with a ﬂute\n2 A lan\u00ad\ntern", "T, d2: 1 A half-elf with a flute / 2 A lantern"),
        ("d4 Sky\n1 Fog\n2 Rain\n\nd4 Sky\n3 Sun\n4 Hail", "Sky, d4: 1 Fog / 2 Rain / 3 Sun / 4 Hail"),
    ],
)
def test_rolls_titles_and_wrapping(text, table):
    assert clean(text) == [table]


@pytest.mark.parametrize(
    "text",
    [
        "d2 Sky\n1 Fog\n2 Rain\nd2 Folk\n1 Ann\n2 Bob",
        "Sky\n1. Fog\n2. Rain\nFolk\n1. Ann\n2. Bob",
        "Sky\n1. Fog\n2. Rain\n\nFolk\n\n1. Ann\n2. Bob",
        "Sky\n- Fog\n- Rain\n\nFolk\n- Ann\n- Bob",
        "Sky:\nFog\nRain\nFolk:\nAnn\nBob",
        "## Sky\n* Fog\n* Rain\n## Folk\n- Ann\n- Bob",
        "d2\tSky\n1\tFog\n2\tRain\n\nd2\tFolk\n1\tAnn\n2\tBob",
        "d2\tSky\t\td2\tFolk\n1\tFog\t\t1\tAnn\n2\tRain\t\t2\tBob",
    ],
)
def test_several_tables_in_one_paste(text):
    assert clean(text) == ["Sky, d2: 1 Fog / 2 Rain", "Folk, d2: 1 Ann / 2 Bob"]


def test_tables_printed_side_by_side_are_parted_with_a_note():
    text = "d2 Sky d2 Folk\n1 Fog 1 Ann\n2 Rain 2 Bob"
    assert taken(text) == ["Sky, d2: 1 Fog / 2 Rain", "Folk, d2: 1 Ann / 2 Bob"]
    assert "side by side" in doubts(text)[0]


def test_guessed_wraps_and_lines_left_out_are_named():
    text = "1 A buoy for\n10 hours\n2 Nothing\n47\n3 The mayor\n\nAll rights reserved"
    assert taken(text) == ["T, d3: 1 A buoy for 10 hours / 2 Nothing / 3 The mayor"]
    assert doubts(text) == ["Check what was joined to the row above: “10 hours”"]
    assert left_out(text) == ["47", "All rights reserved"]


@pytest.mark.parametrize("spelling", ["{}{} ", "{}-{} ", "{}.{} ", "{} {} ", "{},{},", "{}-{}\t", "{}\t{}\t"])
def test_a_d66_written_as_two_dice(spelling):
    pairs = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    text = "\n".join(spelling.format(a, b) + f"W{a}{b}" for a, b in pairs)
    assert clean(text) == ["T, d66: " + " / ".join(f"{a}{b} W{a}{b}" for a, b in pairs)]


@pytest.mark.parametrize(("first", "later"), [("{} {} ", "{1} "), ("{}\t{}\t", "\t{1}\t")])
def test_a_d66_whose_first_digit_is_printed_once(first, later):
    pairs = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    text = "\n".join((later if b > 1 else first).format(a, b) + f"W{a}{b}" for a, b in pairs)
    assert clean(text) == ["T, d66: " + " / ".join(f"{a}{b} W{a}{b}" for a, b in pairs)]


@pytest.mark.parametrize("title", ["[Sky]", ":: Sky", "★ Sky ★", "🌧️ Sky", "Sky\uf0c1", "Sky Permalink"])
def test_ornaments_are_no_part_of_a_name(title):
    assert clean(f"{title}\n1. Fog\n2. Sun") == ["Sky, d2: 1 Fog / 2 Sun"]


def test_a_first_row_may_say_up_to():
    assert clean("Sky (2d6)\nUp to 4: Fog\n5-8: Rain\n9 and up: Sun") == [
        "Sky, 2d6: 2-4 Fog / 5-8 Rain / 9-12 Sun"
    ]


def test_a_footnote_under_the_last_row_is_left_out():
    assert clean("Sky (d2)\n1 Fog\n2† Frogs\n† Only once.") == ["Sky, d2: 1 Fog / 2 Frogs"]


def test_a_header_copied_after_the_rolls_is_no_row():
    assert clean("d3\n1\n2\n3\nSky\nFog\nRain\nSun") == ["Sky, d3: 1 Fog / 2 Rain / 3 Sun"]


def test_a_book_s_title_and_introduction_are_no_lists():
    assert unticked("The Long Road\nFor travellers\n\nd2 Sky\n1 Fog\n2 Sun") == []
    paragraph = "The road is long, and whoever walks it should know what the sky may do to them on the way."
    assert clean(f"About:\n{paragraph}\n{paragraph}\n\nSky:\nFog\nSun") == ["Sky, d2: 1 Fog / 2 Sun"]


def test_percentages_are_weights_unless_they_read_as_sentences():
    assert clean("60% rain\n40% sun") == ["T, d100: 1-60 rain / 61-100 sun"]
    assert taken("10% off at the baker\n20% of the crew desert") == [
        "T, d2: 1 10% off at the baker / 2 20% of the crew desert"
    ]
    assert clean("Sky:\n20% Fog\n10% Sun\n\nSea:\n30% Calm\n10% Swell") == [
        "Sky, d3: 1-2 Fog / 3 Sun",
        "Sea, d4: 1-3 Calm / 4 Swell",
    ]


def test_marks_in_a_call_or_a_sum_are_not_emphasis():
    assert clean("1. *Big* {my_own_table} {2*3}\n2. 2*3*4") == ["T, d2: 1 Big {my_own_table} {2*3} / 2 2*3*4"]


def test_up_to_in_a_result_is_no_roll():
    assert taken("1 A bow that shoots\nup to 30 feet\n2 A sling") == [
        "T, d2: 1 A bow that shoots up to 30 feet / 2 A sling"
    ]
    assert taken("Up to 3 owls\nA troll\nUp to 6 rats") == [
        "T, d3: 1 Up to 3 owls / 2 A troll / 3 Up to 6 rats"
    ]
