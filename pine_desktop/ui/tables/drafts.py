"""Imported tables while they are in the preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pine_desktop.importing.found import Found, Reading
from pine_desktop.moves.tables import ImportedTable
from pine_desktop.rules.game.game import table_key
from pine_desktop.rules.tables.table import Table


@dataclass(frozen=True)
class Draft:
    table: Table  # with the edits made to it
    found: Found
    reading: Reading
    known_as: str
    is_taken: bool = True
    replaces: str = ""

    @property
    def imported(self) -> ImportedTable:
        return ImportedTable(self.table, self.replaces, self.known_as)


def _drafts_of(found: Found, reading: Reading) -> tuple[Draft, ...]:
    return tuple(Draft(table, found, reading, table.name) for table in reading.tables)


@dataclass(frozen=True)
class Drafts:
    """All that the preview holds. Each change makes another, which gives the preview its undo."""

    shown: tuple[Draft, ...]
    place: int = 0
    set_aside: tuple[Draft, ...] = ()  # of readings no longer taken, so that going back loses no edit

    @classmethod
    def of(cls, found: Sequence[Found], replacing: str) -> "Drafts":
        """With a table to replace, one draft is set to: its namesake, or else the first."""
        drafts = cls(tuple(draft for each in found for draft in _drafts_of(each, each.taken)))
        if not replacing:
            return drafts
        keys = [table_key(draft.known_as) for draft in drafts.shown]
        drafts = drafts.at(keys.index(table_key(replacing)) if table_key(replacing) in keys else 0)
        return drafts.with_draft(replace(drafts.current, replaces=replacing))

    @property
    def current(self) -> Draft:
        return self.shown[self.place]

    @property
    def taken(self) -> list[Draft]:
        return [draft for draft in self.shown if draft.is_taken]

    def at(self, place: int) -> "Drafts":
        return replace(self, place=place)

    def with_draft(self, draft: Draft, place: int | None = None) -> "Drafts":
        place = self.place if place is None else place
        return replace(self, shown=(*self.shown[:place], draft, *self.shown[place + 1 :]))

    def with_all_taken(self, is_taken: bool) -> "Drafts":
        return replace(self, shown=tuple(replace(draft, is_taken=is_taken) for draft in self.shown))

    def read_as(self, reading: Reading) -> "Drafts":
        """Swaps the current table, and any read with it, for those of another reading of the same text."""
        old = self.current
        if reading is old.reading:
            return self
        leaving = tuple(draft for draft in self.shown if draft.found is old.found)
        kept = tuple(draft for draft in self.set_aside if draft.reading is reading)
        first, *rest = kept or _drafts_of(old.found, reading)
        if len(leaving) == 1 and not rest and old.table.name != old.known_as:
            first = replace(first, table=first.table.replace(name=old.table.name))
        coming = (
            replace(first, replaces=leaving[0].replaces),
            *(replace(each, replaces="") for each in rest),
        )
        start = next(at for at, draft in enumerate(self.shown) if draft.found is old.found)
        return Drafts(
            (*self.shown[:start], *coming, *self.shown[start + len(leaving) :]),
            start,
            (*(draft for draft in self.set_aside if draft.reading is not reading), *leaving),
        )
