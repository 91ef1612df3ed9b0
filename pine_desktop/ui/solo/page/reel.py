"""Where a window on the journal stands, worked out from the entries near it alone."""

from collections.abc import Iterator

from pine_desktop.storage.journal import Journal
from pine_desktop.ui.solo.page.blocks import Block, lay_out

_BLOCKS_KEPT = 240
_FOOT = 8

Place = tuple[int, int]  # an entry's index, and how many of its pixels are above the top edge


class Reel:
    """Entries differ in height and only those in view are measured, so there is no total height."""

    def __init__(self) -> None:
        self.journal = Journal()
        self.height = _FOOT + 1
        self._look = (1, 1)
        self._blocks: dict[bytes, Block] = {}
        self._top: Place | None = None  # None keeps to the end, as the story grows

    def fit(self, width: int, height: int, type_size: int) -> None:
        self.height = max(height, _FOOT + 1)  # so that the top is always on an entry
        if (width, type_size) != self._look:
            self._look = width, type_size
            self._blocks.clear()

    def load(self, journal: Journal) -> None:
        """Stays on the entry at the top, wherever it now is."""
        if self._top and self._top[0] < len(self.journal):
            index = journal.index_of(self.journal[self._top[0]].id)
            self._top = (self._top[0], 0) if index is None else (index, self._top[1])
        self.journal = journal

    def block(self, index: int) -> Block:
        line = self.journal.line(index)
        block = self._blocks.pop(line, None) or lay_out(self.journal[index], *self._look)
        self._blocks[line] = block
        if len(self._blocks) > _BLOCKS_KEPT:
            del self._blocks[next(iter(self._blocks))]
        return block

    def _settled(self, index: int, offset: int) -> Place:
        while offset < 0 and index > 0:
            index -= 1
            offset += self.block(index).height
        while index < len(self.journal) and offset >= (height := self.block(index).height):
            index, offset = index + 1, offset - height
        return index, max(0, offset)

    @property
    def end(self) -> Place:
        """The top when the last entry is at the foot."""
        return self._settled(len(self.journal), _FOOT - self.height)

    @property
    def top(self) -> Place:
        return self.end if self._top is None else min(self._settled(*self._top), self.end)

    @property
    def is_at_end(self) -> bool:
        return self.top == self.end

    def go_to(self, index: int, offset: int = 0) -> None:
        place = self._settled(index, offset)
        self._top = place if place < self.end else None

    def go_to_end(self) -> None:
        self._top = None

    def scroll(self, pixels: int) -> None:
        index, offset = self.top
        self.go_to(index, offset + pixels)

    def reveal(self, index: int) -> None:
        """Scrolls as little as brings the entry into view."""
        height = self.block(index).height
        if (index, 0) < self.top or height > self.height:
            self.go_to(index)
        elif self._settled(index, height + _FOOT - self.height) > self.top:
            self.go_to(index, height + _FOOT - self.height)

    def in_view(self) -> Iterator[tuple[int, int, Block]]:
        """Each entry's index, the height on screen at which it starts, and its block."""
        index, offset = self.top
        y = -offset
        while index < len(self.journal) and y < self.height:
            block = self.block(index)
            yield index, y, block
            index, y = index + 1, y + block.height

    def in_entries(self, place: Place) -> float:
        """A place as a number of entries, for the scroll bar."""
        index, offset = place
        return index + (offset / self.block(index).height if offset else 0)
