"""A small game's chapters, tightly spaced and with no page breaks, to fit a few pages."""

from itertools import chain, product

from pine_desktop.printing.book.chapters import CREDITS, WELCOME, Chapter, chapters, credit_lines
from pine_desktop.printing.book.style import Column
from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.layout.flow import paginate, whole
from pine_desktop.printing.layout.page_parts import room_for_notes
from pine_desktop.rules.game.game import Game

MOST_PAGES = 4  # between the cover and the sheet

_GAP = 6


def _set_chapters(game: Game, column: Column, height: float, premise: str) -> list[list[Block]]:
    """Lays out each chapter as blocks. Gives up, with nothing, as soon as they are too long."""
    found: list[list[Block]] = []
    room = MOST_PAGES * height
    opening = [Chapter(WELCOME, column.prose(premise))] if premise else []
    for chapter in chain(opening, chapters(game, column, height)):
        found.append([])
        for block in chain([column.title(chapter.bookmark)], chapter.blocks, [Block(_GAP)]):
            found[-1].append(block)
            if (room := room - block.height) < 0:
                return []
    return found


class Leaflet:
    def __init__(self, game: Game, width: float, height: float, premise: str) -> None:
        """`premise` is empty if the cover has it."""
        self._width, self._height = width, height
        self._credit = Block(5).line(0, 0, width).put(CREDITS).add(*credit_lines(game, width))
        brief = _set_chapters(game, Column(width, is_leaflet=True, has_examples=False), height, premise)
        full = _set_chapters(game, Column(width, is_leaflet=True), height, premise) if brief else []
        self._settings = [each for each in (full, brief) if each]

    def bodies(self, count: int, head: Block) -> list[Block] | None:
        """That many page bodies, `head` first, with the widest spacing that fits. None if none does."""
        foot = self._height - self._credit.height + _GAP
        for setting, splits_chapters in product(self._settings, (False, True)):
            parts = (each if splits_chapters else whole(each, self._height)[1] for each in setting)
            bodies = list(paginate(chain([head], *parts), self._height))
            bodies += [Block() for _ in range(count - len(bodies))]
            if len(bodies) == count and (room := foot - bodies[-1].height) >= 0:
                bodies[-1].add(room_for_notes(self._width, room - 20)).put(self._credit, 0, foot)
                return bodies
        return None
