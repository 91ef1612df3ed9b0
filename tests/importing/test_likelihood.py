import pytest

from tests.importing.shorthand import clean, piped, taken, unticked

SKY = "Sky, d4: 1 Fog / 2 Rain / 3 Hail / 4 Sun"
ROWS = ("1|Fog", "2|Rain", "3|Hail", "4|Sun")
TABLES = [
    "## Sky\n\n" + piped("d4|Result", *ROWS),
    "## Sky\n\n" + piped("Roll|Result", *ROWS),
    "## Sky (d4)\n\n1. Fog\n2. Rain\n3. Hail\n4. Sun\n",
    "## Sky\n\n1. Fog\n2. Rain\n3. Hail\n4. Sun\n",
]
OTHERS = {
    "prices": piped("Ware|Price|Weight", "Rope|2 sp|10", "Tar|1 sp|5", "Oar|3 sp|8", "Net|9 sp|3"),
    "weapons": piped("Weapon|Damage", "Knife|d4", "Club|d6", "Axe|d8"),
    "statistics": piped("AC|HP|Move|Morale", "12|9|30|7"),
    "levels": piped("Level|Title", "1|Pupil", "2|Clerk", "3|Master", "4|Dean"),
    "tiers": piped("Levels|Bonus", "1-4|+2", "5-8|+3", "9-12|+4", "13-20|+5"),
    "foreign levels": piped("Stufe|Titel", "1|Lehrling", "2|Geselle", "3|Meister", "4|Ratsherr"),
    "steps": "1. Pick a boat.\n2. Then name it.\n3. Write down its cargo.\n4. Cast off.\n",
    "contents": "1. [Sky](#sky)\n2. [Other](#other)\n",
    "pages": "1. The coast, p. 2\n2. The hills, p. 5\n3. Boats, p. 9\n4. Maps, p. 12\n",
    "table of pages": piped("No.|Section|Page", "1|Coast|2", "2|Hills|5", "3|Boats|9", "4|Maps|11"),
    "rules": "- Boats are slow.\n- Nets tear on a 1.\n- Nobody swims.\n",
}


@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize("table", TABLES, ids=["die", "roll", "titled list", "list"])
def test_what_is_printed_beside_a_table_starts_unticked(table, other):
    for text in (f"{table}\n## Other\n\n{OTHERS[other]}", f"## Other\n\n{OTHERS[other]}\n{table}"):
        assert (clean(text), unticked(text)) == ([SKY], ["Other"])


def test_numbered_sentences_are_tables_unless_others_name_their_dice():
    rumours = "## Rumours\n1. The mill is haunted.\n2. It is not.\n3. Eels talk.\n4. The mayor is two boys.\n"
    assert unticked(f"{rumours}\n{TABLES[3]}") == []
    assert unticked(f"{rumours}\n{TABLES[0]}") == ["Rumours"]
    assert unticked(f"Fording\n1. Find the ford\n2. Test the depth\n3. Rope up\n4. Wade\n\n{TABLES[0]}") == [
        "Fording"
    ]


def test_a_list_that_runs_through_a_die_is_ticked_beside_one_that_names_its_die():
    assert unticked(f"{TABLES[0]}\n## Folk\n1. Ann\n2. Bob\n3. Cy\n4. Di") == []


@pytest.mark.parametrize("other", OTHERS)
def test_a_lone_list_is_a_table(other):
    assert len(taken(OTHERS[other])) == 1


def test_a_price_list_above_a_table_in_one_sheet():
    text = "Prices,\nWare,Cost\nRope,2 sp\nTar,1 sp\n,\nd4,Sky\n" + "\n".join(ROWS).replace("|", ",")
    assert (clean(text), unticked(text)) == ([SKY], ["Prices"])


def test_a_level_table_copied_as_plain_text_starts_unticked():
    text = (
        "Level XP HD\n1 0 1d8\n2 2000 2d8\n3 4000 3d8\n4 8000 4d8\n\nSky (d4)\n1 Fog\n2 Rain\n3 Hail\n4 Sun"
    )
    assert (clean(text), unticked(text)) == ([SKY], ["Level XP HD"])
