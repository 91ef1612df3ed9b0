"""The one-click mend: every roll gets one row, and every row at least one roll."""

from bisect import bisect_left, bisect_right

from pine_desktop.rules.dice.formula import MOST_SIDES, Formula, ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import LARGEST_ROLL, MOST_ROWS, Row, Table, range_problems
from pine_desktop.translation import _, number

COMMON_DICE = (4, 6, 8, 10, 12, 20, 100)


def _fitting_die(table: Table) -> Formula:
    """A single die is resized to the rows, unless a wide last row can keep a common die."""
    formula = table.formula
    top = max(row.max for row in table.rows)
    if not formula.is_one_die or not 1 <= top <= MOST_SIDES:
        return formula
    size = formula.sides[0]
    keeps_die = (
        size in COMMON_DICE
        and top not in COMMON_DICE
        and any(row.min < row.max for row in table.rows)
        and all(row.min <= size for row in table.rows)
    )
    return formula if keeps_die else Formula((top,))


def _claims(rows: tuple[Row, ...], totals: list[int]) -> list[tuple[int, int]]:
    """Where among the totals each row would start, in order, as (place, row index)."""
    free = list(range(len(totals)))
    owners: dict[int, int] = {}
    unreachable = []
    for index, row in enumerate(rows):
        first, last = bisect_left(totals, row.min), bisect_right(totals, row.max)
        won = slice(bisect_left(free, first), bisect_left(free, last))
        if not free[won]:
            unreachable.append((last - 1, index))
        owners.update(dict.fromkeys(free[won], index))
        del free[won]
    starts = [(place, index) for place, index in owners.items() if owners.get(place - 1) != index]
    return sorted(starts + unreachable, key=lambda claim: claim[0])


def mend(table: Table) -> Table:
    """An overlap goes to the first row and a gap to the row before; a hidden row gets one roll."""
    if not range_problems(table):
        return table
    if len(table.rows) > MOST_ROWS:
        raise Refusal(_("A table holds up to {most} rows.", most=number(MOST_ROWS)))
    if not table.rows:
        totals = list(ways(table.formula))
        return table.replace(rows=(Row(min=totals[0], max=totals[-1], text=""),))
    if any(row.min == -LARGEST_ROLL or row.max == LARGEST_ROLL for row in table.rows):
        totals = list(ways(table.formula))  # the rows for modified rolls stay as they are
        below = tuple(row for row in table.rows if row.max < totals[0])
        above = tuple(row for row in table.rows if row.min > totals[-1])
        if below or above:
            within = tuple(row for row in table.rows if row.max >= totals[0] and row.min <= totals[-1])
            mended = mend(table.replace(rows=within))
            return mended.replace(rows=(*below, *mended.rows, *above))
    formula = _fitting_die(table)
    totals = list(ways(formula))
    claims = _claims(table.rows, totals)
    if len(claims) > len(totals):
        claims = list(enumerate(dict.fromkeys(index for _unused, index in claims)))
        formula = Formula((len(claims),))
        totals = list(ways(formula))
    starts = [0]
    for place, _unused in claims[1:]:
        latest = len(totals) - (len(claims) - len(starts))
        starts.append(min(max(place, starts[-1] + 1), latest))
    rows = (
        Row(min=totals[start], max=totals[end - 1], text=table.rows[index].text)
        for start, end, (_unused, index) in zip(starts, [*starts[1:], len(totals)], claims, strict=True)
    )
    return table.replace(dice=str(formula), rows=tuple(rows))
