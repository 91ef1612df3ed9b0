"""Edits to one table's rows and die, the same on the Tables tab and in the import preview."""

from collections.abc import Collection, Sequence

from pine_desktop.rules.dice.formula import parse_formula, ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import MOST_ROWS, Row, Span, Table, gaps, listed_table, row_spans
from pine_desktop.translation import _, number

_MOST_BLANK_ROWS = 216
_LONG_LIST = 1_000  # from here on, one row more or less does not renumber the rest


def _is_list(table: Table) -> bool:
    """Whether each total has a row to itself, in order."""
    totals = ways(table.formula)
    return len(totals) == len(table.rows) and row_spans(table) == tuple(zip(totals, totals, strict=True))


def _texts(table: Table) -> list[str]:
    return [row.text for row in table.rows]


def _listing(table: Table, texts: Sequence[str], dice: str = "") -> Table:
    if len(texts) > MOST_ROWS:
        raise Refusal(_("A campaign holds up to {most} table rows.", most=number(MOST_ROWS)))
    listing = listed_table(table.name, texts, dice)
    return table.replace(dice=listing.dice, rows=listing.rows)


def _spliced(table: Table, start: int, end: int, *rows: Row) -> Table:
    return table.replace(rows=(*table.rows[:start], *rows, *table.rows[end:]))


def with_text(table: Table, index: int, text: str) -> Table:
    return _spliced(table, index, index + 1, table.rows[index].replace(text=text))


def with_span(table: Table, index: int, span: Span) -> Table:
    return _spliced(table, index, index + 1, table.rows[index].replace(min=span[0], max=span[1]))


def with_dice(table: Table, dice: str) -> Table:
    """Rows keep their rolls, unless the table is blank or its rows fit the new dice one each."""
    totals = ways(parse_formula(dice))
    if table.is_blank and len(totals) <= _MOST_BLANK_ROWS:
        return _listing(table, [""] * len(totals), dice)
    if len(totals) == len(table.rows) and _is_list(table):
        return _listing(table, _texts(table), dice)
    return table.replace(dice=dice)


def shared_evenly(table: Table) -> Table:
    """The rows in their order, each with as near the same number of totals as can be."""
    totals, count = list(ways(table.formula)), len(table.rows)
    if count > len(totals):
        return _listing(table, _texts(table))
    rows = (
        row.replace(min=totals[len(totals) * n // count], max=totals[len(totals) * (n + 1) // count - 1])
        for n, row in enumerate(table.rows)
    )
    return table.replace(rows=tuple(rows))


def with_new_row(table: Table, after: int) -> tuple[Table, int]:
    """Adds a blank row, and says where: in a gap, as one more side of a list's die, or cut from a range."""
    if holes := gaps(table):
        total = holes[0][0]
        index = next((n for n, row in enumerate(table.rows) if row.min > total), len(table.rows))
        return _spliced(table, index, index, Row(min=total, max=total, text="")), index
    formula, totals = table.formula, list(ways(table.formula))
    if _is_list(table) and (formula.digits or formula.is_one_die):
        if _LONG_LIST <= (count := len(table.rows)) < MOST_ROWS:
            last = Row(min=count + 1, max=count + 1, text="")
            return table.replace(dice=f"d{count + 1}", rows=(*table.rows, last)), count
        texts = _texts(table)
        return _listing(table, [*texts[: after + 1], "", *texts[after + 1 :]]), after + 1
    places = {total: place for place, total in enumerate(totals)}
    for index in (*range(after, -1, -1), *range(after + 1, len(table.rows))):
        row = table.rows[index]
        if row.min < row.max and row.min in places and row.max in places:
            shortened = row.replace(max=totals[places[row.max] - 1])
            return _spliced(
                table, index, index + 1, shortened, Row(min=row.max, max=row.max, text="")
            ), index + 1
    raise Refusal(
        _("Every roll of a {dice} has a row already. Change the dice to make room.", dice=table.dice)
    )


def without_rows(table: Table, indexes: Collection[int]) -> Table:
    """A short list on one die closes up, on a smaller die; any other table is left with a gap."""
    rows = tuple(row for index, row in enumerate(table.rows) if index not in indexes)
    if not rows:
        raise Refusal(_("A table needs at least one row."))
    if len(table.rows) < _LONG_LIST and table.formula.is_one_die and _is_list(table):
        return _listing(table, [row.text for row in rows])
    return table.replace(rows=rows)
