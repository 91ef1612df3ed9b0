"""A game's tables on the page, and text that calls them."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from math import ceil

from pine_desktop.printing.block import CENTRE, RIGHT, Block, Bookmark
from pine_desktop.printing.flow import beside, together
from pine_desktop.printing.ornaments import wash
from pine_desktop.printing.style import ACCENT, SMALL, WHITE, Style
from pine_desktop.printing.typesetting import Piece, paragraph, rich_paragraph
from pine_desktop.rules.game import table_key
from pine_desktop.rules.table import Row, Table, gaps, span_text
from pine_desktop.rules.table_roll import CALL

_NAME = Style("serif", 13, 17, bold=True)
_DICE = Style("sans", 8, 12, WHITE, bold=True)
_ROW = Style("sans", 8.4, 10.4)
_NUMBER = Style("sans", 8, 10.4, ACCENT, bold=True)
_PADDING = 0.7
_LEAST_COLUMN = 78
_LINES_READ_DOWNWARD = 36  # before the next column starts
_ROWS_MEASURED = 200
_MOST_LINES_KEPT_TOGETHER = 8
_GAP = 13


def with_calls(text: str, style: Style, keys: Collection[str]) -> list[Piece]:
    """The names of the tables in `keys` stand out. Any other call is plain words."""
    called = style.emphasised(bold=True).colored(ACCENT)
    return [
        (words, called if place % 2 and table_key(words) in keys else style)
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


def _column_count(rows: Sequence[Row], indent: float, width: float) -> int:
    """Whichever takes least room, where a row that runs over counts against it."""
    widths = [_ROW.width(row.text[:300]) for row in rows[:_ROWS_MEASURED]]

    def cost(columns: int) -> float:
        room, down = width / columns - indent - 3, ceil(len(widths) / columns)
        if room < indent:
            return float("inf")
        lines = sum(max(1, ceil(max(widths[start::down]) / room)) for start in range(down))
        return lines + (lines - down) * 0.7 + columns

    return min(range(1, max(1, int(width // _LEAST_COLUMN)) + 1), key=cost)


def _cell(row: Row, keys: Collection[str], indent: float, width: float) -> Iterator[Block]:
    number = Block(_NUMBER.leading).write(
        span_text(row.min, row.max), _NUMBER, indent - 5, _ROW.baseline, RIGHT
    )
    return beside(
        (0, [number]), (indent, rich_paragraph(with_calls(row.text, _ROW, keys), width - indent - 3))
    )


def _striped(lines: Iterator[Block], width: float, *, is_tinted: bool) -> Iterator[Block]:
    """A line of cells, whole unless it is long."""
    text = Block(_PADDING).add(*islice(lines, _MOST_LINES_KEPT_TOGETHER), Block(_PADDING))
    ground = Block(text.height).put(wash(width, text.height)) if is_tinted else Block(text.height)
    yield ground.put(text)
    yield from lines


def _rows(table: Table, keys: Collection[str], width: float) -> Iterator[Block]:
    if not table.rows:
        yield from paragraph("This table is empty.", SMALL, width)
        return
    longest = max((span_text(row.min, row.max) for row in table.rows), key=len)
    indent = min(_NUMBER.width("0" * len(longest)) + 8, width / 2)
    columns = _column_count(table.rows, indent, width)
    cell = partial(_cell, keys=keys, indent=indent, width=width / columns)
    for start in range(0, len(table.rows), _LINES_READ_DOWNWARD * columns):
        rows = table.rows[start : start + _LINES_READ_DOWNWARD * columns]
        down = ceil(len(rows) / columns)
        if start and columns > 1:
            yield Block(8).line(0, 4, width, color=ACCENT)
        for line in range(down):
            cells = ((place * width / columns, cell(row)) for place, row in enumerate(rows[line::down]))
            yield from _striped(beside(*cells), width, is_tinted=line % 2 == 1)
    yield Block().line(0, 0, width)
    if gaps(table):
        yield from paragraph("Roll again for a number that has no row.", SMALL, width)


def table_blocks(table: Table, keys: Collection[str], width: float, height: float) -> Iterator[Block]:
    """One block if it is no taller than `height`, so that it stays on one page."""
    blocks = chain(together(_heading(table, width), with_next=True), _rows(table, keys, width))
    taken, tall = [], 0.0
    for block in blocks:
        taken.append(block)
        if (tall := tall + block.height) > height:
            yield from chain(taken, blocks)
            break
    else:
        yield Block().add(*taken)
    yield Block(_GAP)
