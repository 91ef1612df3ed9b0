import json
import random
from contextlib import suppress

import pytest

from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_encoding import Encoder
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.recovery.salvage import salvage
from pine_desktop.wording.entries import describe
from tests.campaigns import Playing, add_prose
from tests.fixtures import VERSION_1, VERSION_2

WHOLE = read_campaign(VERSION_1)
DATA = b"".join(Encoder().encode(WHOLE))
SPARE = Playing().state.replace(title="Spare")


def told(document):
    return [str(describe(entry)) for entry in document.journal]


def test_a_file_cut_short_keeps_all_before_the_cut_even_half_a_sentence():
    salvaged = salvage(DATA[: DATA.index(b"whistling")], SPARE)
    assert (salvaged.state.party, salvaged.state.game) == (WHOLE.state.party, WHOLE.state.game)
    assert told(salvaged)[:-1] == told(WHOLE)[: len(salvaged.journal) - 1]
    assert salvaged.journal[-1].text == "Fog sits on the slipway, and somebody inside is "


def test_a_damaged_line_costs_one_entry():
    salvaged = salvage(DATA.replace(b'"kind":"spark"', b'"kind:[{'), SPARE)
    assert list(salvaged.journal) == [entry for entry in WHOLE.journal if entry.kind != "spark"]
    assert salvaged.state.last_roll == WHOLE.state.last_roll


@pytest.mark.parametrize(
    "data", [DATA, json.dumps(json.loads(DATA), indent=1).encode()], ids=["ours", "indented"]
)
def test_a_slip_in_the_state_costs_next_to_nothing(data):
    salvaged = salvage(data.replace(b'"scene": 1,', b'"scene": 1', 1), SPARE)
    assert salvaged.journal == WHOLE.journal
    assert salvaged.state.replace(next_id=WHOLE.state.next_id) == WHOLE.state


def test_a_version_1_file_is_salvaged_into_the_present_version():
    salvaged = salvage(VERSION_1.read_bytes()[:-3], SPARE)
    assert salvaged.journal == WHOLE.journal


def test_with_a_slip_in_its_state_a_version_2_file_keeps_threads_notes_and_the_rest():
    whole = read_campaign(VERSION_2)
    salvaged = salvage(VERSION_2.read_bytes().replace(b'"scene": 1,', b'"scene": 1', 1), SPARE)
    assert (salvaged.state.replace(next_id=whole.state.next_id), salvaged.journal) == (
        whole.state,
        whole.journal,
    )


def test_entries_keep_their_order_and_ids_and_empty_paragraphs_stay():
    journal = WHOLE.journal.spliced(1, 1, [ProseEntry(id=900), ProseEntry(id=800, text="Put in later.")])
    data = b"".join(Encoder().encode(Document(WHOLE.state.replace(next_id=901), journal)))
    assert salvage(data[:-3], SPARE).journal == journal


def test_an_illegal_character_keeps_all_that_is_legal():
    salvaged = salvage(DATA.replace(b"          10,\n", b"          20,\n", 1), SPARE)
    assert salvaged.state.party[0] == WHOLE.state.party[0].replace(dice=(8, 8, 8))


def test_a_zeroed_beginning_takes_the_state_from_the_spare():
    lost = DATA.index(b'"journal"')
    salvaged = salvage(bytes(lost) + DATA[lost:], WHOLE.state.replace(title="From the backup"))
    assert (salvaged.state.title, salvaged.state.party) == ("From the backup", WHOLE.state.party)
    assert salvaged.journal == WHOLE.journal


def test_entries_that_damage_has_joined_to_the_last_table_are_found():
    start, end = DATA.rindex(b'"}]}', 0, DATA.index(b'"journal"')), DATA.index(b'"},\n{"id":11')
    salvaged = salvage(DATA[:start] + bytes(99) + DATA[end:], SPARE)
    assert (list(salvaged.journal), salvaged.state.party) == (list(WHOLE.journal)[2:], WHOLE.state.party)


def test_entries_with_the_same_id_are_both_kept():
    line = WHOLE.journal.line(2) + b",\n"
    assert told(salvage(DATA.replace(line, line * 2), SPARE)) == [*told(WHOLE)[:3], *told(WHOLE)[2:]]


@pytest.mark.parametrize("data", [b"", bytes(500), b"%PDF-1.7", b'{"name": "some other program"}'], ids=len)
def test_nothing_is_offered_when_nothing_is_legible(data):
    assert salvage(data, SPARE) is None


def mangled(chance):
    data = bytearray(DATA)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data))
        junk = chance.choice([b"", b"0", b"-1", b"null", b'"', b"[", b"}", b",", b"\xff", b"\\", bytes(99)])
        data[at : at + chance.choice([0, 1, 1, 2, 9, 300])] = junk
    return bytes(data)


def test_any_damage_is_read_or_refused_and_what_is_salvaged_can_be_played_and_saved(tmp_path):
    chance, path = random.Random(0), tmp_path / "Club.pinecampaign"
    for _ in range(120):
        path.write_bytes(data := mangled(chance))
        with suppress(Refusal):
            told(read_campaign(path))
        playing = Playing(salvage(data, SPARE))
        before = told(playing.document)
        assert len(before) > len(WHOLE.journal) // 2
        playing.do(add_prose, "On we go.")
        write_campaign(path, playing.document)
        assert told(read_campaign(path)) == [*before, "On we go."]
