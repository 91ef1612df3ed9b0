"""Pages ordered so that, printed on both sides, stacked and folded, they make a booklet."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QSize

from pine_desktop.printing.block import Block


def folded_pages(pages: Iterable[Block], size: QSize) -> Iterator[Block]:
    """The count must be a multiple of four. The sides are empty until the last has been taken."""
    taken: list[Block] = []
    sides: list[Block] = []
    for page in pages:
        taken.append(page)
        if len(taken) % 2 == 0:
            sides.append(Block())
            yield sides[-1]
    for place, side in enumerate(sides):
        early, late = taken[place], taken[-1 - place]
        left, right = (early, late) if place % 2 else (late, early)
        side.put(left).put(right, size.width())
