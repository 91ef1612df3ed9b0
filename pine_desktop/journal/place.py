"""Places in the journal."""

from typing import NamedTuple


class Place(NamedTuple):
    entry: int  # an index; one past the last is the fresh paragraph at the end
    offset: int = 0  # in code points of its text on the page


class Selection(NamedTuple):
    anchor: Place
    caret: Place

    @classmethod
    def at(cls, place: Place) -> "Selection":
        return cls(place, place)

    @classmethod
    def within(cls, entry: int, start: int, end: int) -> "Selection":
        return cls(Place(entry, start), Place(entry, end))

    @property
    def start(self) -> Place:
        return min(self.anchor, self.caret)

    @property
    def end(self) -> Place:
        return max(self.anchor, self.caret)

    @property
    def is_empty(self) -> bool:
        return self.anchor == self.caret
