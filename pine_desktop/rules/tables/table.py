"""A random table: its rows, their chances, and its gaps and overlaps."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import Field, field_validator

from pine_desktop.rules.dice.formula import Formula, parse_formula, ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import Line, RowText, Value
from pine_desktop.translation import _

MOST_ROWS = 20_000
LARGEST_ROLL = 2_000_000  # beyond the reach of any dice and modifier, so it stands for an open end

CastKind = Literal["person", "place", "clue"]
Span = tuple[int, int]
_Total = Annotated[int, Field(ge=-LARGEST_ROLL, le=LARGEST_ROLL)]

_NONE, _ONE, _SEVERAL = b"0", b"1", b"2"


class Row(Value):
    min: _Total
    max: _Total
    text: RowText

    # Not a validator, which would run again for every row whenever its table is copied.
    def model_post_init(self, context: object, /) -> None:
        if self.min > self.max:
            raise ValueError(_("A row cannot run from {low} down to {high}.", low=self.min, high=self.max))


class Table(Value):
    name: Line
    dice: Line
    yields: CastKind | None = None  # what its results are, when they belong in the cast
    is_shared: bool = True  # otherwise it stays out of the game's book and file
    rows: Annotated[tuple[Row, ...], Field(max_length=MOST_ROWS)]

    @field_validator("name")
    @classmethod
    def _can_be_called(cls, name: str) -> str:
        if not name.strip() or "{" in name or "}" in name:
            raise ValueError(_("A table needs a name, with no braces in it."))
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
        """In an overlap the first row wins. It may be blank."""
        return next((row for row in self.rows if row.min <= total <= row.max), None)


def listed_table(name: str, texts: Sequence[str], dice: str = "", yields: CastKind | None = None) -> Table:
    """A table with one result for each total of the dice, by default a die as large as the list."""
    formula = parse_formula(dice) if dice else Formula((len(texts),))
    rows = (Row(min=total, max=total, text=text) for total, text in zip(ways(formula), texts, strict=True))
    return Table(name=name, dice=str(formula), yields=yields, rows=tuple(rows))


def span_text(low: int, high: int) -> str:
    if low < high == LARGEST_ROLL:
        return f"{low}+"
    if high > low == -LARGEST_ROLL:
        return f"≤{high}"
    return str(low) if low == high else f"{low}–{high}"


def row_spans(table: Table) -> tuple[Span, ...]:
    return tuple(map(attrgetter("min", "max"), table.rows))


@dataclass(frozen=True)
class Coverage:
    """How a table's rows share out the totals of its dice."""

    lows: tuple[int, ...]
    highs: tuple[int, ...]
    winners: dict[int, int]  # for each total that gives a result, the place of its row
    weights: list[
        int
    ]  # for each row, how many throws land on it; none for a blank row, which is rolled again
    gaps: list[Span]
    overlaps: list[Span]
    beyond: list[Span]  # the rows that reach past the dice

    @cached_property
    def _throws(self) -> int:
        return sum(self.weights)

    def chance(self, row: int) -> Fraction:
        """Given that a roll into a gap or on a blank row is rolled again."""
        return Fraction(self.weights[row], self._throws or 1)

    def problems(self, dice: str) -> list[str]:
        return [
            *(_("Nothing for {span}", span=span_text(*span)) for span in self.gaps),
            *(_("Two rows for {span}", span=span_text(*span)) for span in self.overlaps),
            *(_("Row {span} goes beyond a {dice}", span=span_text(*span), dice=dice) for span in self.beyond),
        ]


def _runs(totals: list[int], marks: bytearray, mark: bytes) -> list[Span]:
    """Neighbouring totals that have the mark, joined; on a d66, 16 neighbours 21."""
    return [(totals[run.start()], totals[run.end() - 1]) for run in re.finditer(mark + b"+", marks)]


@lru_cache(maxsize=4)
def _coverage(
    formula: Formula, lows: tuple[int, ...], highs: tuple[int, ...], blanks: frozenset[int]
) -> Coverage:
    counts = ways(formula)
    totals = list(counts)
    rows_over = bytearray(_NONE * len(totals))
    winners, weights, beyond = {}, [0] * len(lows), []
    start, size, none, one = totals[0], len(totals), _NONE[0], _ONE[0]
    is_unbroken = totals[-1] - start + 1 == size
    for index, (low, high) in enumerate(zip(lows, highs, strict=True)):
        # Nearly every row of a long table has one total to itself, and needs no searching.
        if low == high and is_unbroken and 0 <= low - start < size and rows_over[low - start] == none:
            rows_over[low - start], winners[low], weights[index] = one, index, counts[low]
            continue
        first, end = bisect_left(totals, low), bisect_right(totals, high)
        if first == end or low < totals[0] or high > totals[-1]:
            beyond.append((low, high))
        # Each total is visited twice at most, however many rows lie over it.
        place = first
        while (place := rows_over.find(_ONE, place, end)) >= 0:
            rows_over[place] = _SEVERAL[0]
        while (first := rows_over.find(_NONE, first, end)) >= 0:
            rows_over[first] = one
            winners[totals[first]] = index
            weights[index] += counts[totals[first]]
    if -LARGEST_ROLL in lows or LARGEST_ROLL in highs:
        beyond = []  # the table is meant for modified rolls
    if blanks:
        winners = {total: index for total, index in winners.items() if index not in blanks}
        weights = [0 if index in blanks else weight for index, weight in enumerate(weights)]
    holes, overlaps = _runs(totals, rows_over, _NONE), _runs(totals, rows_over, _SEVERAL)
    return Coverage(lows, highs, winners, weights, holes, overlaps, beyond)


def coverage(table: Table) -> Coverage:
    lows, highs = (tuple(map(attrgetter(end), table.rows)) for end in ("min", "max"))
    texts = list(map(str.strip, map(attrgetter("text"), table.rows)))
    blanks = frozenset(() if all(texts) else (index for index, text in enumerate(texts) if not text))
    return _coverage(table.formula, lows, highs, blanks)


def gaps(table: Table) -> list[Span]:
    return list(coverage(table).gaps)


def range_problems(table: Table) -> list[str]:
    return coverage(table).problems(table.dice)
