"""The two pages inside a folded sheet, for a game that is small enough."""

from collections.abc import Iterator
from itertools import chain, islice

from pine_desktop.printing.block import Block
from pine_desktop.printing.book_chapters import CREDITS, chapters, credit_lines
from pine_desktop.printing.book_style import Column
from pine_desktop.printing.flow import paginate, whole
from pine_desktop.printing.page_parts import room_for_notes
from pine_desktop.rules.game import Game

_GAP = 8


def _blocks(game: Game, column: Column, height: float, *, splits_chapters: bool) -> Iterator[Block]:
    for chapter in chapters(game, column, height):
        blocks = chain([column.title(chapter.bookmark)], chapter.blocks)
        yield from blocks if splits_chapters else whole(blocks, height)[1]
        yield Block(_GAP)


def leaflet_bodies(game: Game, width: float, height: float) -> list[Block] | None:
    """Set as generously as the game allows. None if it cannot be made to fit."""
    credit = Block(5).line(0, 0, width).put(CREDITS).add(*credit_lines(game, width))
    foot = height - credit.height + _GAP
    for has_examples, splits_chapters in ((True, False), (False, False), (False, True)):
        column = Column(width, is_leaflet=True, has_examples=has_examples)
        bodies = list(
            islice(paginate(_blocks(game, column, height, splits_chapters=splits_chapters), height), 3)
        )
        if len(bodies) == 2 and (room := foot - bodies[1].height) >= 0:
            bodies[1].add(room_for_notes(width, room - 20)).put(credit, 0, foot)
            return bodies
    return None
