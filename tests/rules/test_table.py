from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from pine_desktop.rules.dice.formula import ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables import edits as table_edit
from pine_desktop.rules.tables.table import (
    coverage,
    gaps,
    listed_table,
    range_problems,
    row_spans,
)
from tests.tables import ranged, texts

RANGES = st.tuples(st.integers(-2, 70), st.integers(-2, 70)).map(sorted)
SPANS = st.lists(RANGES | st.integers(-3, 18).map(lambda total: (total, total)), min_size=1, max_size=8)
TABLES = st.builds(
    lambda dice, spans: ranged(dice, *spans), st.sampled_from(["d6", "2d6", "d66", "d20-3"]), SPANS
)


def row_chances(table):
    return list(map(coverage(table).chance, range(len(table.rows))))


def test_chances_follow_the_dice():
    assert row_chances(ranged("2d6", (2, 6), (7, 7), (8, 12))) == [Fraction(n, 36) for n in (15, 6, 15)]
    assert row_chances(ranged("d66", (11, 26), (31, 66))) == [Fraction(1, 3), Fraction(2, 3)]


def test_a_gap_is_shared_out_and_an_overlap_goes_to_the_first_row():
    table = ranged("d6", (1, 3), (3, 4), (6, 8))
    assert row_chances(table) == [Fraction(3, 5), Fraction(1, 5), Fraction(1, 5)]
    assert range_problems(table) == ["Nothing for 5", "Two rows for 3", "Row 6–8 goes beyond a d6"]


def test_on_a_d66_16_neighbours_21():
    assert gaps(ranged("d66", (11, 14), (23, 66))) == [(15, 22)]
    assert range_problems(ranged("d66", (11, 16), (17, 20), (21, 66))) == ["Row 17–20 goes beyond a d66"]


@given(TABLES)
def test_coverage_agrees_with_trying_every_total(table):
    counts = ways(table.formula)
    owners = {t: [n for n, row in enumerate(table.rows) if row.min <= t <= row.max] for t in counts}

    def totals_in(spans):
        return [total for total in counts if any(low <= total <= high for low, high in spans)]

    assert coverage(table).winners == {total: rows[0] for total, rows in owners.items() if rows}
    assert coverage(table).weights == [
        sum(counts[total] for total, rows in owners.items() if rows[:1] == [n])
        for n in range(len(table.rows))
    ]
    assert totals_in(gaps(table)) == [total for total, rows in owners.items() if not rows]
    assert totals_in(coverage(table).overlaps) == [total for total, rows in owners.items() if rows[1:]]


@pytest.mark.parametrize("changes", [{"name": " "}, {"name": "A {b}"}, {"dice": "six"}])
def test_an_illegal_table_cannot_be_built(changes):
    with pytest.raises(ValidationError):
        ranged("d6", (1, 6)).replace(**changes)


def test_a_list_on_one_die_grows_and_shrinks_with_its_rows():
    grown, index = table_edit.with_new_row(listed_table("Pets", "abc", yields="person"), after=0)
    assert (grown.dice, texts(grown), index, grown.yields) == ("d4", ["a", "", "b", "c"], 1, "person")
    assert table_edit.without_rows(grown, {1}) == listed_table("Pets", "abc", yields="person")


def test_a_long_list_keeps_its_numbers():
    grown, index = table_edit.with_new_row(listed_table("Long", "x" * 1000), after=3)
    assert (grown.dice, index, range_problems(grown)) == ("d1001", 1000, [])
    assert gaps(table_edit.without_rows(grown, {3})) == [(4, 4)]


def test_a_row_cannot_run_downward():
    with pytest.raises(ValidationError, match="from 4 down to 2"):
        ranged("d6", (4, 2))


def test_a_list_of_66_is_not_taken_for_a_d66():
    grown, _ = table_edit.with_new_row(listed_table("Pets", "x" * 65), after=64)
    assert (grown.dice, range_problems(grown)) == ("d066", [])


def test_a_row_taken_from_a_d66_leaves_a_gap_for_the_next():
    table = table_edit.without_rows(listed_table("Pets", "x" * 36, "d66"), {6})
    assert gaps(table) == [(21, 21)]
    table, index = table_edit.with_new_row(table, after=30)
    assert (index, table.dice, range_problems(table)) == (6, "d66", [])


def test_a_new_row_is_cut_from_a_range():
    table, index = table_edit.with_new_row(ranged("d66", (11, 21), (22, 66)), after=0)
    assert (row_spans(table), index) == (((11, 16), (21, 21), (22, 66)), 1)


def test_a_full_bell_curve_takes_no_more_rows_and_no_table_loses_its_last():
    with pytest.raises(Refusal, match="Change the dice"):
        table_edit.with_new_row(listed_table("Bell", "x" * 11, "2d6"), after=0)
    with pytest.raises(Refusal, match="at least one row"):
        table_edit.without_rows(ranged("d6", (1, 6)), {0})


def test_new_dice_renumber_only_a_blank_table_or_a_list_that_fits():
    assert len(table_edit.with_dice(listed_table("New", [""] * 6), "d66").rows) == 36
    assert table_edit.with_dice(listed_table("List", "x" * 36), "d66") == listed_table(
        "List", "x" * 36, "d66"
    )
    assert row_spans(table_edit.with_dice(ranged("d12", (2, 7), (8, 12)), "2d6")) == ((2, 7), (8, 12))


@given(TABLES)
def test_sharing_evenly_keeps_the_rows_and_leaves_no_problem(table):
    shared = table_edit.shared_evenly(table)
    assert (texts(shared), range_problems(shared)) == (texts(table), [])
