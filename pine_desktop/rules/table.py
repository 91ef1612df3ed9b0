"""A random table: its rows, their chances, and its gaps and overlaps."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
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

    @property
    def is_blank(self) -> bool:
        return not any(row.text.strip() for row in self.rows)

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


def row_spans(table: Table) -> tuple[Span, ...]:
    return tuple([(row.min, row.max) for row in table.rows])


@dataclass(frozen=True)
class Coverage:
    """How a table's rows share out the totals of its dice."""

    winners: dict[int, int]  # for each total that has a row, the place of the first
    weights: list[int]  # for each row, how many throws land on it
    shared: set[int]  # totals with more than one row
    beyond: list[int]  # places of the rows that reach past the dice


@lru_cache(maxsize=8)
def _coverage(formula: Formula, spans: tuple[Span, ...]) -> Coverage:
    counts = ways(formula)
    totals = list(counts)
    places = {total: place for place, total in enumerate(totals)}
    free, single = bytearray(b"\1" * len(totals)), bytearray(len(totals))
    found = Coverage({}, [0] * len(spans), set(), [])
    for index, (low, high) in enumerate(spans):
        first = places[low] if low in places else bisect_left(totals, low)
        end = places[high] + 1 if high in places else bisect_right(totals, high)
        if first == end or low < totals[0] or high > totals[-1]:
            found.beyond.append(index)
        # Each total is visited twice at most, however many rows lie over it.
        place = first
        while (place := single.find(1, place, end)) >= 0:
            single[place] = 0
            found.shared.add(totals[place])
        while (first := free.find(1, first, end)) >= 0:
            free[first], single[first] = 0, 1
            found.winners[totals[first]] = index
            found.weights[index] += counts[totals[first]]
    return found


def coverage(table: Table) -> Coverage:
    return _coverage(table.formula, row_spans(table))


def row_weights(table: Table) -> list[int]:
    """How many throws land on each row."""
    return list(coverage(table).weights)


def row_chances(table: Table) -> list[Fraction]:
    """Each row's chance, given that a roll into a gap is rolled again."""
    weights = row_weights(table)
    whole = sum(weights) or 1
    return [Fraction(weight, whole) for weight in weights]


def _spans(table: Table, chosen: Collection[int]) -> list[Span]:
    """Neighbouring totals joined; on a d66, 16 neighbours 21."""
    if not chosen:
        return []
    runs = (list(run) for is_chosen, run in groupby(ways(table.formula), chosen.__contains__) if is_chosen)
    return [(run[0], run[-1]) for run in runs]


def gaps(table: Table) -> list[Span]:
    return _spans(table, ways(table.formula).keys() - coverage(table).winners.keys())


def overlaps(table: Table) -> list[Span]:
    return _spans(table, coverage(table).shared)


def range_problems(table: Table) -> list[str]:
    beyond = (table.rows[index] for index in coverage(table).beyond)
    return [
        *(f"Nothing for {span_text(*span)}" for span in gaps(table)),
        *(f"Two rows for {span_text(*span)}" for span in overlaps(table)),
        *(f"Row {span_text(row.min, row.max)} goes beyond a {table.dice}" for row in beyond),
    ]
