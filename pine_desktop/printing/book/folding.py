"""Pages ordered so that, printed on both sides, stacked and folded, they make a booklet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pine_desktop.printing.layout.block import Block, Bookmark, Clipped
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
    # Clipping also hides their links and bookmarks, so the bookmarks are put back in the reading order.
    fold = paper.height / 2
    outline = rounded(fold, paper.width)
    for place, side in enumerate(sides):
        late = len(taken) - 1 - place
        for number, x in zip((place, late) if place % 2 else (late, place), (0, fold), strict=True):
            side.put(Clipped(taken[number], outline), x)
            for bookmark, _, y in taken[number].placed(Bookmark):
                side.put(replace(bookmark, page=number), x, y)
