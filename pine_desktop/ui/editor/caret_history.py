"""Where the caret was in each version of the journal, so that Undo and Redo can put it back."""

import weakref
from dataclasses import dataclass
from functools import partial
from itertools import count

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Selection


@dataclass(slots=True)
class _Version:
    number: int
    on_arriving: Selection
    on_leaving: Selection
    watch: weakref.ref[Journal]  # kept for its callback


class CaretHistory:
    """A version is forgotten once the undo history lets go of it."""

    def __init__(self) -> None:
        self._versions: dict[int, _Version] = {}
        self._numbers = count()

    def _version(self, journal: Journal, selection: Selection) -> _Version:
        key = id(journal)
        if key not in self._versions:
            watch = weakref.ref(journal, partial(self._versions.pop, key))
            self._versions[key] = _Version(next(self._numbers), selection, selection, watch)
        return self._versions[key]

    def note_change(self, old: Journal, before: Selection, new: Journal, after: Selection) -> None:
        """Going back to a version that is known changes nothing."""
        left = self._version(old, before)
        if id(new) not in self._versions:
            left.on_leaving = before
            self._version(new, after)

    def note_arrival(self, journal: Journal, selection: Selection) -> None:
        self._version(journal, selection).on_arriving = selection

    def after_travel(self, old: Journal, new: Journal) -> Selection | None:
        """As it was just before the change that is undone, or just after the one that is redone."""
        was, now = self._versions.get(id(old)), self._versions.get(id(new))
        if was is None or now is None:
            return None
        return now.on_leaving if now.number < was.number else now.on_arriving
