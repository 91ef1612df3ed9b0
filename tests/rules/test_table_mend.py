import pytest
from hypothesis import given
from hypothesis import strategies as st

from pine_desktop.rules.tables.mending import mend
from pine_desktop.rules.tables.table import LARGEST_ROLL, Row, Table, range_problems


def table(dice, spans):
    rows = (Row(min=min(span), max=max(span), text=f"Row {at}") for at, span in enumerate(spans))
    return Table(name="Sky", dice=dice, yields="clue", rows=tuple(rows))


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        (("d21", [(1, 19), (20, 20)]), ("d20", [(1, 19), (20, 20)])),
        (("d6", [(1, 6), (7, 8)]), ("d8", [(1, 6), (7, 8)])),
        (("d4", [(1, 1), (2, 2), (3, 3)]), ("d3", [(1, 1), (2, 2), (3, 3)])),
        (("d100", [(1, 55), (55, 100)]), ("d100", [(1, 55), (56, 100)])),
        (("d100", [(3, 40), (51, 98)]), ("d100", [(1, 50), (51, 100)])),
        (("d66", [(11, 16), (31, 66)]), ("d66", [(11, 26), (31, 66)])),
        (("2d6", [(1, 6), (7, 13)]), ("2d6", [(2, 6), (7, 12)])),
        (("d4", [(1, 1), (2, 2), (2, 2), (4, 4)]), ("d4", [(1, 1), (2, 2), (3, 3), (4, 4)])),
        (("d2", [(1, 1), (2, 2), (2, 2)]), ("d3", [(1, 1), (2, 2), (3, 3)])),
    ],
)
def test_mending(broken, mended):
    assert mend(table(*broken)) == table(*mended)


@given(
    st.sampled_from(["d1", "d6", "d21", "2d6", "d6+3", "d66", "d100"]),
    st.lists(st.tuples(st.integers(-3, 70), st.integers(-3, 70)), max_size=15),
)
def test_a_mended_table_has_no_problems_and_every_text(dice, spans):
    broken = table(dice, spans)
    mended = mend(broken)
    assert range_problems(mended) == []
    assert {row.text for row in broken.rows} <= {row.text for row in mended.rows}
    assert (mended.name, mended.yields) == ("Sky", "clue")
    assert mend(mended) == mended


def test_rows_for_modified_rolls_outlast_a_mend():
    mended = mend(table("2d6", [(-LARGEST_ROLL, 1), (2, 6), (8, 12), (13, LARGEST_ROLL)]))
    spans = [(row.min, row.max) for row in mended.rows]
    assert (spans, range_problems(mended)) == ([(-LARGEST_ROLL, 1), (2, 7), (8, 12), (13, LARGEST_ROLL)], [])
