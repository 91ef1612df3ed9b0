"""Divides blocks among pages."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, zip_longest

from pine_desktop.printing.layout.block import Block

_TALLEST_KEPT_TOGETHER = 170


def beside(*columns: tuple[float, Iterable[Block]]) -> Iterator[Block]:
    """Columns of lines, each at its own x, joined line by line so that a page may end between any two."""
    for cells in zip_longest(*(lines for _, lines in columns)):
        row = Block(max(cell.height for cell in cells if cell))
        for (x, _), cell in zip(columns, cells, strict=True):
            if cell:
                row.put(cell, x)
        yield row


def together(blocks: Iterable[Block], *, with_next: bool = False) -> Iterator[Block]:
    """Keeps them on one page, unless they are too tall for that to be worth the gap."""
    held = None
    for block in blocks:
        if held:
            yield held
        held, block.keep = block, True
    if held:
        held.keep = with_next
        yield held


def whole(blocks: Iterable[Block], height: float) -> tuple[bool, Iterator[Block]]:
    """Returns whether the blocks fit that height, and the blocks, joined into one if they do."""
    rest, taken, tall = iter(blocks), [], 0.0
    for block in rest:
        taken.append(block)
        if (tall := tall + block.height) > height:
            return False, chain(taken, rest)
    return True, iter([Block().add(*taken)])


def without_strays(lines: Iterable[Block]) -> Iterator[Block]:
    """A paragraph's first two lines stay on one page, and so do its last two."""
    held: list[Block] = []
    for place, line in enumerate(lines):
        line.keep = place == 0
        held.append(line)
        if len(held) > 2:
            yield held.pop(0)
    yield from together(held)


def _groups(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    group: list[Block] = []
    height = 0.0
    for block in blocks:
        group.append(block)
        height += block.height
        if not block.keep or height > _TALLEST_KEPT_TOGETHER:
            yield group
            group, height = [], height if block.keep else 0
    if group:
        yield group


def paginate(
    blocks: Iterable[Block],
    height: float,
    *,
    head: Block | None = None,
    fill: Callable[[float], Block] | None = None,
) -> Iterator[Block]:
    """Page bodies no taller than `height`.

    `head` tops each page after the first, and `fill` is given the room left on the last.
    """
    body = Block()
    for group in _groups(blocks):
        if body.marks and body.height + sum(block.height for block in group) > height:
            while group and not group[0].marks:
                del group[0]  # no gap is needed at the top of a page
            if not group:
                body.height = height
                continue
            yield body
            body = Block().add(head) if head else Block()
        body.add(*group)
    yield body.add(fill(height - body.height)) if fill else body
