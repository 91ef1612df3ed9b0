"""Imported tables while they are in the preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pine_desktop.importing.build import Found, tables_of
from pine_desktop.importing.grid import Grid
from pine_desktop.importing.numbering import Built
from pine_desktop.moves.tables import ImportedTable
from pine_desktop.rules.game.game import table_key
from pine_desktop.rules.tables.table import Table, range_problems


@dataclass(frozen=True)
class Draft:
    table: Table  # with the edits made to it
    built: Built  # as the marks gave it
    grid: Grid
    is_likely: bool
    is_taken: bool
    replaces: str = ""

    @property
    def imported(self) -> ImportedTable:
        return ImportedTable(self.table, self.replaces, self.built.table.name)

    @cached_property
    def doubts(self) -> list[str]:
        return [*([] if self.grid.is_partial else range_problems(self.table)), *self.built.doubts]

    def rebuilt(self, built: Built, grid: Grid) -> "Draft":
        """The name and dice that the player typed outlast a mark."""
        typed = {
            key: value
            for key in ("name", "dice")
            if (value := getattr(self.table, key)) != getattr(self.built.table, key)
            and (
                key == "name" or self.table.rows == self.built.table.rows
            )  # else the dice came with the rows
        }
        return replace(
            self, table=built.table.replace(**typed) if typed else built.table, built=built, grid=grid
        )


@dataclass(frozen=True)
class Drafts:
    """All that the preview holds. Each change makes another, which gives the preview its undo."""

    shown: tuple[Draft, ...]  # the likely tables first
    place: int = 0

    @classmethod
    def of(cls, found: Sequence[Found], replacing: str) -> "Drafts":
        """With a table to replace, one draft is set to: its namesake, or else the first."""
        drafts = cls(
            tuple(
                Draft(built.table, built, each.grid, each.is_likely, each.is_likely)
                for each in found
                for built in each.tables
            )
        )
        if not replacing:
            return drafts
        keys = [table_key(draft.table.name) for draft in drafts.shown]
        drafts = drafts.at(keys.index(table_key(replacing)) if table_key(replacing) in keys else 0)
        return drafts.with_draft(replace(drafts.current, replaces=replacing, is_taken=True))

    @property
    def current(self) -> Draft:
        return self.shown[self.place]

    @property
    def taken(self) -> list[Draft]:
        return [draft for draft in self.shown if draft.is_taken]

    @property
    def siblings(self) -> list[int]:
        """The places of the tables that come from the current one's grid."""
        return [at for at, draft in enumerate(self.shown) if draft.grid is self.current.grid]

    def at(self, place: int) -> "Drafts":
        return replace(self, place=place)

    def with_draft(self, draft: Draft, place: int | None = None) -> "Drafts":
        place = self.place if place is None else place
        return replace(self, shown=(*self.shown[:place], draft, *self.shown[place + 1 :]))

    def with_all_taken(self, is_taken: bool) -> "Drafts":
        return replace(self, shown=tuple(replace(draft, is_taken=is_taken) for draft in self.shown))

    def marked(self, grid: Grid) -> "Drafts":
        """Builds the current grid's tables again. One that the mark leaves as it was keeps its edits."""
        places, tables = self.siblings, tables_of(grid)
        old = [self.shown[at] for at in places]
        by_name = {draft.built.table.name: draft for draft in old}
        is_taken = any(draft.is_taken for draft in old)
        new = []
        for at, built in enumerate(tables):
            before = old[at] if len(old) == len(tables) else by_name.pop(built.table.name, None)
            if before and before.built.table == built.table:
                new.append(replace(before, built=built, grid=grid))
            elif before:
                new.append(before.rebuilt(built, grid))
            else:
                new.append(Draft(built.table, built, grid, old[0].is_likely, is_taken))
        if not any(draft.replaces for draft in new):
            new[0] = replace(new[0], replaces=next((draft.replaces for draft in old if draft.replaces), ""))
        shown = (*self.shown[: places[0]], *new, *self.shown[places[-1] + 1 :])
        return Drafts(shown, min(self.place, places[0] + len(new) - 1))

    @property
    def edited_count(self) -> int:
        """How many tables have rows that the player changed."""
        return sum(draft.table.rows is not draft.built.table.rows != draft.table.rows for draft in self.shown)
