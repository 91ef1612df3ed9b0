"""What every reader gives: a grid of cells, and a first guess at what each column and line is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate

from pine_desktop.importing import limits
from pine_desktop.importing.headings import UNNAMED, Heading
from pine_desktop.importing.markup import COLUMN_GAP
from pine_desktop.rules.tables.table import Row, span_text
from pine_desktop.text import cut_short
from pine_desktop.translation import _

Cells = list[str]
Progress = Callable[[float], None]  # is told the share done so far, and may raise to cancel

JOINED = _("Check what was joined to the row above: {examples}")
DATED = _("Check the ranges that had become dates: {examples}")
_MOST_QUOTED = 3


class Column(Enum):
    ROLL = auto()
    WEIGHT = auto()
    RESULT = auto()
    OWN_TABLE = auto()
    GROUP = auto()
    LEFT_OUT = auto()


class Line(Enum):
    ROW = auto()
    HEADER = auto()  # a title, or the columns' labels
    CONTINUED = auto()
    NEW_TABLE = auto()  # its title, its header or its first row
    LEFT_OUT = auto()


Marked = tuple[Line, Cells]


@dataclass(frozen=True, eq=False)
class Grid:
    cells: Sequence[Cells]  # each line has a cell for every column
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]
    name: str  # for a table that nothing else names
    heading: Heading  # from outside the cells
    doubts: tuple[str, ...] = ()  # about the guess, so the player's first mark settles them
    gap: str = COLUMN_GAP  # joins the columns of a result
    is_exact: bool = False  # its format says that it is a table, and what each row's rolls are
    is_partial: bool = False  # it is meant to cover only a part of its dice

    @staticmethod
    def of(lines: Sequence[Marked], columns: list[Column], name: str, heading: Heading = UNNAMED) -> "Grid":
        """Columns past those given are results."""
        marks = tuple(mark for mark, _unused in lines)
        limits.ROWS.check(marks.count(Line.ROW))
        width = max(len(columns), *(len(cells) for _unused, cells in lines), 1)
        padded = [cells + [""] * (width - len(cells)) for _unused, cells in lines]
        every = (*columns, *[Column.RESULT] * (width - len(columns)))
        return Grid(padded, every, marks, name, heading)

    @classmethod
    def of_rows(cls, rows: Iterable[Row], name: str) -> "Grid":
        lines = [(Line.ROW, [span_text(row.min, row.max), row.text]) for row in rows]
        return replace(cls.of(lines, [Column.ROLL, Column.RESULT], name), is_exact=True)

    @property
    def number_columns(self) -> list[int]:
        return [at for at, mark in enumerate(self.columns) if mark in (Column.ROLL, Column.WEIGHT)]

    def lines_marked(self, *marks: Line) -> list[Cells]:
        return [cells for mark, cells in zip(self.lines, self.cells, strict=True) if mark in marks]

    def doubting(self, *doubts: str) -> "Grid":
        return replace(self, doubts=tuple(dict.fromkeys((*self.doubts, *filter(None, doubts)))))

    def with_column(self, at: int, mark: Column) -> "Grid":
        return replace(self, columns=(*self.columns[:at], mark, *self.columns[at + 1 :]), doubts=())

    def with_lines(self, places: Iterable[int], mark: Line) -> "Grid":
        chosen = set(places)
        lines = tuple(mark if at in chosen else old for at, old in enumerate(self.lines))
        return replace(self, lines=lines, doubts=())


def cell_at(row: Cells, column: int) -> str:
    return row[column] if 0 <= column < len(row) else ""


def filled(row: Cells) -> Cells:
    return [cell for cell in row if cell]


def carried_down(column: Iterable[str]) -> Cells:
    """Each blank cell filled from the one above."""
    cells: Iterable[str] = accumulate(column, lambda above, cell: cell or above)
    return list(cells)


def doubt_on(sentence: str, texts: Sequence[str]) -> tuple[str, ...]:
    """The sentence with the first few texts quoted in place of its braces; nothing if there are none."""
    shown = ", ".join(f"“{cut_short(text, 40)}”" for text in texts[:_MOST_QUOTED])
    return (sentence.format(examples=shown + ("…" if texts[_MOST_QUOTED:] else "")),) if texts else ()
