from collections import Counter

import pytest
from pydantic import ValidationError

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.rolling import MOST_CALLS, followed_by, picked_text, roll_tables
from pine_desktop.rules.tables.table import coverage, listed_table
from pine_desktop.rules.values import ROW_LIMIT
from tests.scripted import ScriptedRoller
from tests.tables import game_with, ranged


def rolled(table, *others, faces=()):
    return roll_tables(game_with(table, *others), ScriptedRoller(faces), table)[0]


def test_a_gap_is_rolled_again_and_the_dice_that_count_are_kept():
    result = rolled(ranged("d6", (1, 2), (5, 6)), faces=[3, 4, 5])
    assert (result.text, result.throw.faces) == ("1", (5,))


def test_in_an_overlap_the_first_row_wins():
    assert rolled(ranged("d6", (3, 6), (1, 4)), faces=[4]).text == "0"


def test_a_table_that_is_nearly_all_gap_keeps_its_chances():
    table = ranged("d20000", (1, 3), (9, 9))
    game, roller = game_with(table), ScriptedRoller()
    counts = Counter(roll_tables(game, roller, table)[0].text for _ in range(200))
    assert 130 < counts["0"] < 170
    assert counts["0"] + counts["1"] == 200


def test_a_table_out_of_reach_is_refused():
    with pytest.raises(Refusal, match="no result that a d6 can reach"):
        rolled(ranged("d6", (7, 9)))


def test_calls_are_rolled_however_they_are_typed_and_other_braces_stay():
    note = listed_table("Note", ["From { ship's  LOG } to {nobody} {}"])
    assert rolled(note, listed_table("Ship’s log", ["a", "b"]), faces=[1, 2]).text == "From b to {nobody} {}"


@pytest.mark.parametrize(
    "row", ["x{Loop}", "{Loop}x{Loop}{Loop}", "{Loop}" * 1600, "x" * 9000 + "{Loop}"], ids=len
)
def test_a_loop_is_cut_short(row):
    text = rolled(listed_table("Loop", [row])).text
    assert "{Loop}" in text
    assert len(text) <= min(3 * ROW_LIMIT, (MOST_CALLS + 1) * len(row))


@pytest.mark.parametrize(
    ("before", "words", "joined"),
    [
        ("saw a ", "owl", "saw an owl"),
        ("An ", "gull", "A gull"),
        ("a ", "unicorn", "a unicorn"),
        ("a ", "uninvited guest", "an uninvited guest"),
        ("a ", "honest gull", "an honest gull"),
        ("a ", "one-eyed cat", "a one-eyed cat"),
        ("banana ", "ice", "banana ice"),
        ("the man ", "Bob", "the man Bob"),
    ],
)
def test_a_and_an_agree_with_the_result(before, words, joined):
    assert followed_by(before, words) == joined


def test_dice_in_braces_are_rolled_and_may_repeat():
    loot = listed_table("Loot", ["{2d6} gulls, {2d6} eels, a {d20+1}-foot pole and {2d}"])
    assert rolled(loot, faces=[1, 3, 4, 3, 4, 7]).text == "7 gulls, 7 eels, an 8-foot pole and {2d}"


def test_a_table_comes_before_dice_of_the_same_name():
    assert rolled(listed_table("Loot", ["{d6}"]), listed_table("D6", ["a die"])).text == "a die"


def test_a_table_called_again_gives_another_row_while_it_has_one():
    junk = listed_table("Junk", ["moth", "moth", "button", "key"])
    pocket = listed_table("Pocket", ["{Junk},{Junk},{junk},{Junk}"])
    game, roller = game_with(pocket, junk), ScriptedRoller()
    results = [roll_tables(game, roller, pocket)[0].text.split(",") for _ in range(200)]
    assert all(sorted(found[:3]) == ["button", "key", "moth"] for found in results)
    assert 80 < sum(found[0] == "moth" for found in results) < 120


def test_a_table_rolled_twice_at_once_gives_two_rows():
    junk = listed_table("Junk", ["moth", "button"])
    first, second = roll_tables(game_with(junk), ScriptedRoller([1, 1]), junk, junk)
    assert (first.text, second.text, second.throw) == ("moth", "button", None)


def test_a_picked_row_has_its_calls_rolled():
    loot = listed_table("Loot", ["Nothing", "{d6} eels"])
    assert picked_text(game_with(loot), ScriptedRoller([5]), loot, 1) == "5 eels"
    with pytest.raises(Refusal, match="no such row"):
        picked_text(game_with(loot), ScriptedRoller(), loot, 2)


def test_a_row_has_bounds():
    with pytest.raises(ValidationError, match="2000000"):
        ranged("d6", (1, 10**30))


def test_a_blank_row_is_rolled_again_and_the_chances_say_so():
    table = listed_table("Sky", ["Fog", "", " ", "Sun"])
    result = rolled(table, faces=[2, 3, 4])
    assert (result.text, result.throw.faces) == ("Sun", (4,))
    assert [coverage(table).chance(row) for row in range(4)] == [0.5, 0, 0, 0.5]
    assert rolled(listed_table("Day", ["{Sky} all day"]), table, faces=[1, 2, 1]).text == "Fog all day"
    with pytest.raises(Refusal, match="still blank"):
        picked_text(game_with(table), ScriptedRoller(), table, 1)


def test_a_table_with_no_results_is_refused_and_a_call_to_it_stays_as_written():
    blank = listed_table("Sky", ["", ""])
    with pytest.raises(Refusal, match="no results yet"):
        rolled(blank)
    assert rolled(listed_table("Day", ["{Sky} all day"]), blank).text == "{Sky} all day"
