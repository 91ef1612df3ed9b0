"""Pages ordered so that, printed on both sides, stacked and folded, they make a booklet."""

from collections.abc import Iterable, Iterator

from pine_desktop.printing.layout.block import Block, Clipped
from pine_desktop.printing.layout.ornaments import rounded
from pine_desktop.printing.layout.paper import Paper


def folded_pages(pages: Iterable[Block], paper: Paper) -> Iterator[Block]:
    """Needs a multiple of four pages. The sides that it yields are filled in after the last one."""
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
