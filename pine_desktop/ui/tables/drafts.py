"""Imported tables while they are in the preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pine_desktop.importing.found import Found, Reading
from pine_desktop.rules.game import table_key
from pine_desktop.rules.moves.tables import Arrival
from pine_desktop.rules.table import Table


@dataclass(frozen=True)
class Draft:
    readings: tuple[Reading, ...]  # each with the edits made to it, so that switching loses none
    known_as: str
    reading: int = 0
    is_taken: bool = True
    replaces: str = ""

    @property
    def table(self) -> Table:
        return self.readings[self.reading].table

    @property
    def notes(self) -> tuple[str, ...]:
        return self.readings[self.reading].notes

    @property
    def arrival(self) -> Arrival:
        return Arrival(self.table, self.replaces, self.known_as)

    def holding(self, table: Table) -> "Draft":
        """A new name goes to every reading; the rows belong to the one in view."""
        readings = list(self.readings)
        if table.name != self.table.name:
            readings = [replace(each, table=each.table.replace(name=table.name)) for each in readings]
        readings[self.reading] = replace(readings[self.reading], table=table)
        return replace(self, readings=tuple(readings))


def drafts_of(found: Sequence[Found], replacing: str) -> list[Draft]:
    """With a table to replace, one draft is aimed at it: its namesake, or else the first."""
    drafts = [Draft(each.readings, each.readings[0].table.name) for each in found]
    if replacing:
        keys = [table_key(draft.known_as) for draft in drafts]
        place = keys.index(table_key(replacing)) if table_key(replacing) in keys else 0
        drafts[place] = replace(drafts[place], replaces=replacing)
    return drafts
