"""Pages ordered so that, printed on both sides, stacked and folded, they make a booklet."""

from collections.abc import Iterable, Iterator

from pine_desktop.printing.layout.block import Block, Clipped
from pine_desktop.printing.layout.ornaments import rounded
from pine_desktop.printing.layout.paper import Paper


def folded_pages(pages: Iterable[Block], paper: Paper) -> Iterator[Block]:
    """The count must be a multiple of four. The sides are empty until the last has been taken."""
    taken: list[Block] = []
    sides: list[Block] = []
    for page in pages:
        taken.append(page)
        if len(taken) % 2 == 0:
            sides.append(Block())
            yield sides[-1]
    # Clipping also hides their bookmarks and links, which would be out of order.
    fold = paper.height / 2
    outline = rounded(fold, paper.width)
    for place, side in enumerate(sides):
        early, late = taken[place], taken[-1 - place]
        left, right = (early, late) if place % 2 else (late, early)
        side.put(Clipped(left, outline)).put(Clipped(right, outline), fold)
