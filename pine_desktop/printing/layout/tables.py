"""A game's tables on the page, and text that calls them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import islice
from math import ceil

from pine_desktop.printing.layout.block import CENTRE, RIGHT, Block, Bookmark
from pine_desktop.printing.layout.flow import beside, together
from pine_desktop.printing.layout.ornaments import wash
from pine_desktop.printing.layout.style import ACCENT, SMALL, WHITE, Style
from pine_desktop.printing.layout.typesetting import Piece, paragraph, rich_paragraph
from pine_desktop.rules.game.game import table_key
from pine_desktop.rules.tables.rolling import CALL
from pine_desktop.rules.tables.table import Row, Table, gaps, span_text
from pine_desktop.translation import _

_NAME = Style("serif", 13, 17, bold=True)
_DICE = Style("sans", 8, 12, WHITE, bold=True)
_ROW = Style("sans", 8.4, 10.4)
_NUMBER = Style("sans", 8, 10.4, ACCENT, bold=True)
_PADDING, _MOST_PADDING = 0.5, 2.6
_TABLES_TRIED = 24  # for each page
_LEAST_COLUMN = 78
_LINES_READ_DOWNWARD = 36  # before the next column starts
_ROWS_MEASURED = 200
_MOST_LINES_KEPT_TOGETHER = 8
_GAP = 13


def with_calls(text: str, style: Style, keys: Collection[str]) -> list[Piece]:
    """Highlights calls to the tables in `keys`. Any other call is set as plain words."""
    called = style.emphasised(bold=True).colored(ACCENT)
    return [
        (f"[{words}]", called) if place % 2 and table_key(words) in keys else (words, style)
        for place, words in enumerate(CALL.split(text.strip()))
    ]


def bookmark_of(table: Table) -> Bookmark:
    return Bookmark(table.name, 1)


def _heading(table: Table, width: float) -> Iterator[Block]:
    dice_width = _DICE.width(table.dice) + 12
    dice = Block().put(wash(dice_width, 12, ACCENT, 6)).write(table.dice, _DICE, dice_width / 2, 8.7, CENTRE)
    first, *rest = paragraph(table.name, _NAME, max(60, width - dice_width - 8))
    yield first.put(dice, width - dice_width, 2.5).put(bookmark_of(table))
    yield from rest
    yield Block(2.5).line(0, 2, width, color=ACCENT, weight=1)


def _column_count(table: Table, indent: float, width: float) -> int:
    """The number of columns that takes least room, with a penalty for each row that wraps."""
    widths = [_ROW.width(row.text[:300]) for row in table.rows[:_ROWS_MEASURED]]

    def cost(columns: int) -> float:
        room, down = width / columns - indent - 3, ceil(len(widths) / columns)
        if room < indent:
            return float("inf")
        lines = sum(max(1, ceil(max(widths[start::down]) / room)) for start in range(down))
        return lines + (lines - down) * 0.7 + columns

    most = min(int(width // _LEAST_COLUMN), 3 if table.formula.digits else 6)  # a d66 reads best in sixes
    return min(range(1, max(1, most) + 1), key=cost)


def _cell(row: Row, keys: Collection[str], indent: float, width: float) -> Iterator[Block]:
    number = Block(_NUMBER.leading).write(
        span_text(row.min, row.max), _NUMBER, indent - 5, _ROW.baseline, RIGHT
    )
    return beside(
        (0, [number]), (indent, rich_paragraph(with_calls(row.text, _ROW, keys), width - indent - 3))
    )


def _grid(table: Table, keys: Collection[str], width: float) -> Iterator[Iterator[Block]]:
    """For each line of cells, its lines of text."""
    longest = max((span_text(row.min, row.max) for row in table.rows), key=len, default="")
    indent = min(_NUMBER.width("0" * len(longest)) + 8, width / 2)
    columns = _column_count(table, indent, width) if table.rows else 1
    cell = partial(_cell, keys=keys, indent=indent, width=width / columns)
    for start in range(0, len(table.rows), _LINES_READ_DOWNWARD * columns):
        rows = table.rows[start : start + _LINES_READ_DOWNWARD * columns]
        down = ceil(len(rows) / columns)
        if start and columns > 1:
            yield iter([Block(8).line(0, 4, width, color=ACCENT)])
        for line in range(down):
            yield beside(
                *((place * width / columns, cell(row)) for place, row in enumerate(rows[line::down]))
            )


def _framed(table: Table, grid: Iterable[Iterable[Block]], width: float, padding: float) -> Iterator[Block]:
    """The heading and the stripes. A page can end within a row only if it is long."""
    yield from together(_heading(table, width), with_next=True)
    for place, lines in enumerate(map(iter, grid)):
        text = Block(padding).add(*islice(lines, _MOST_LINES_KEPT_TOGETHER), Block(padding))
        ground = Block(text.height).put(wash(width, text.height)) if place % 2 else Block(text.height)
        yield ground.put(text)
        yield from lines
    yield Block().line(0, 0, width)
    if not table.rows:
        yield from paragraph(_("This table is empty."), SMALL, width)
    elif gaps(table):
        yield from paragraph(_("Roll again for a number that has no row."), SMALL, width)
    elif not table.is_blank and not all(row.text.strip() for row in table.rows):
        yield from paragraph(_("Roll again for a row that is blank."), SMALL, width)


@dataclass(frozen=True, eq=False)
class _ShortTable:
    """A table that fits on one page."""

    table: Table
    grid: list[list[Block]]
    width: float

    def drawn(self, padding: float = _PADDING) -> Block:
        return Block().add(*_framed(self.table, self.grid, self.width, padding))

    @cached_property
    def height(self) -> float:
        return self.drawn().height


@lru_cache(maxsize=64)  # the game editor lays the book out again after every change
def _short_table(table: Table, keys: frozenset[str], width: float, height: float) -> _ShortTable | None:
    grid, lines_left = [], int(height // _ROW.leading)
    for lines in _grid(table, keys, width):
        grid.append(list(islice(lines, lines_left + 1)))
        if (lines_left := lines_left - len(grid[-1])) < 0:
            return None
    short = _ShortTable(table, grid, width)
    return short if short.height <= height else None


def table_blocks(table: Table, keys: frozenset[str], width: float, height: float) -> Iterator[Block]:
    """One block if it is no taller than `height`, so that it stays on one page."""
    if short := _short_table(table, keys, width, height):
        yield short.drawn()
    else:
        yield from _framed(table, _grid(table, keys, width), width, _PADDING)
    yield Block(_GAP)


def _page_of(tables: list[_ShortTable], room: float) -> Block:
    """A page of those tables, with the spare room divided among their rows."""
    lines = max(1, sum(len(each.grid) for each in tables))
    padding = min(_MOST_PADDING, _PADDING + (room - 0.1) / lines / 2)
    first, *rest = (each.drawn(padding) for each in tables)
    for drawn in rest:
        first.add(Block(_GAP), drawn)
    return first


def packed_tables(
    tables: Sequence[Table], keys: frozenset[str], width: float, height: float, room: float
) -> Iterator[Block]:
    """Packs tables into pages in order, but a later one may fill a gap. The first page has `room` left."""
    waiting = list(tables)
    while waiting:
        page: list[_ShortTable] = []
        for table in waiting[:_TABLES_TRIED]:
            short = _short_table(table, keys, width, height)
            if short and (needed := short.height + (_GAP if page else 0)) <= room:
                page.append(short)
                waiting.remove(table)
                room -= needed
        if page:
            yield _page_of(page, room)
            yield Block(_GAP)
        else:
            yield from table_blocks(waiting.pop(0), keys, width, room)
        room = height
