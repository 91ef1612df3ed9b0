"""Lights the row that the latest result came from."""

from PySide6.QtWidgets import QAbstractItemView

from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.tables.table import Table, coverage
from pine_desktop.ui.tables.grid import Grid
from pine_desktop.ui.tables.rows import RESULT


def _row_of(table: Table, entry: TableEntry) -> int | None:
    if entry.throw is None:
        return next((index for index, row in enumerate(table.rows) if row.text == entry.text), None)
    return coverage(table).winners.get(table.formula.total(entry.throw.faces))


class ResultHighlight:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._lit: tuple[TableEntry, Table, int | None] | None = None

    def follow(self, outcome: Outcome) -> None:
        """For a move that has just been shown."""
        grid, table = self._grid, self._grid.rows.table
        for entry in outcome.entries:
            if grid.isVisible() and table and isinstance(entry, TableEntry) and entry.table == table.name:
                is_picked = entry.chosen_by == "hand"
                index = min(grid.chosen_rows(), default=None) if is_picked else _row_of(table, entry)
                self._lit = (entry, table, index)
                grid.light(index)
                if index is not None and not is_picked:
                    place = grid.rows.index(index, RESULT)
                    grid.scrollTo(place, QAbstractItemView.ScrollHint.PositionAtCenter)

    def show(self, latest: list[TableEntry]) -> None:
        """The light stays for as long as that result is the latest, and its table is shown unchanged."""
        lit = self._lit
        self._grid.light(
            lit[2] if lit and lit[1] is self._grid.rows.table and latest[:1] == [lit[0]] else None
        )
