"""A random table: its rows, their chances, and its gaps and overlaps."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, Self

from pydantic import field_validator, model_validator

from pine_desktop.rules.formula import Formula, parse_formula, ways
from pine_desktop.rules.values import Line, Refusal, RowText, Value

MOST_ROWS = 20_000

CastKind = Literal["person", "place", "clue"]
Span = tuple[int, int]


class Row(Value):
    min: int
    max: int
    text: RowText

    @model_validator(mode="after")
    def _runs_upward(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"A row cannot run from {self.min} down to {self.max}.")
        return self


class Table(Value):
    name: Line
    dice: Line
    yields: CastKind | None = None  # what its results are, when they belong in the cast
    rows: tuple[Row, ...]

    @field_validator("name")
    @classmethod
    def _can_be_called(cls, name: str) -> str:
        if not name.strip() or "{" in name or "}" in name:
            raise ValueError("A table needs a name, with no braces in it.")
        return name.strip()

    @field_validator("dice")
    @classmethod
    def _spelled_our_way(cls, dice: str) -> str:
        try:
            return str(parse_formula(dice))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    @property
    def formula(self) -> Formula:
        return parse_formula(self.dice)

    def row_for(self, total: int) -> Row | None:
        """In an overlap the first row wins."""
        return next((row for row in self.rows if row.min <= total <= row.max), None)


def listed_table(name: str, texts: Sequence[str], dice: str = "", yields: CastKind | None = None) -> Table:
    """A table with one result for each total of the dice, by default a die as large as the list."""
    formula = parse_formula(dice) if dice else Formula((len(texts),))
    rows = (Row(min=total, max=total, text=text) for total, text in zip(ways(formula), texts, strict=True))
    return Table(name=name, dice=str(formula), yields=yields, rows=tuple(rows))


def span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _deal_totals(table: Table) -> tuple[list[list[int]], list[int]]:
    """The totals that each row wins, and those left over."""
    free = list(ways(table.formula))
    won = []
    for row in table.rows:
        taken = slice(bisect_left(free, row.min), bisect_right(free, row.max))
        won.append(free[taken])
        del free[taken]
    return won, free


def row_weights(table: Table) -> list[int]:
    """How many throws land on each row."""
    counts = ways(table.formula)
    return [sum(counts[total] for total in totals) for totals in _deal_totals(table)[0]]


def row_chances(table: Table) -> list[Fraction]:
    """Each row's chance, given that a roll into a gap is rolled again."""
    weights = row_weights(table)
    whole = sum(weights) or 1
    return [Fraction(weight, whole) for weight in weights]


def _spans(table: Table, totals: Iterable[int]) -> list[Span]:
    """Neighbouring totals joined; on a d66, 16 neighbours 21."""
    order = {total: place for place, total in enumerate(ways(table.formula))}
    spans: list[Span] = []
    for total in totals:
        if spans and order[total] == order[spans[-1][1]] + 1:
            spans[-1] = (spans[-1][0], total)
        else:
            spans.append((total, total))
    return spans


def gaps(table: Table) -> list[Span]:
    return _spans(table, _deal_totals(table)[1])


def overlaps(table: Table) -> list[Span]:
    starts = sorted(row.min for row in table.rows)
    ends = sorted(row.max for row in table.rows)
    shared = (t for t in ways(table.formula) if bisect_right(starts, t) - bisect_left(ends, t) > 1)
    return _spans(table, shared)


def range_problems(table: Table) -> list[str]:
    totals = list(ways(table.formula))
    outside = [
        row
        for row in table.rows
        if row.min < totals[0]
        or row.max > totals[-1]
        or bisect_left(totals, row.min) == bisect_right(totals, row.max)
    ]
    return [
        *(f"Nothing for {span_text(*span)}" for span in gaps(table)),
        *(f"Two rows for {span_text(*span)}" for span in overlaps(table)),
        *(f"Row {span_text(row.min, row.max)} goes beyond a {table.dice}" for row in outside),
    ]
