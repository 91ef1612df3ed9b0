"""Searching tables by name and by row."""

import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from pine_desktop.rules.table import Table
from pine_desktop.ui.tables.cells import ENTER_KEYS
from pine_desktop.ui.widgets.fields import LineField

_LONGEST = 200


class Search(LineField):
    """Letter case, spacing and the kind of apostrophe make no difference."""

    changed = Signal()
    stepped = Signal(int)  # up or down the list of tables

    def __init__(self) -> None:
        super().__init__("Search the tables", "Search the tables")
        self.pattern: re.Pattern[str] | None = None
        self._counts: dict[str, tuple[Table, int]] = {}
        self.textChanged.connect(self._read)

    def _read(self, text: str) -> None:
        words = (re.sub("['’‘]", "['’‘]", re.escape(word)) for word in text[:_LONGEST].split())
        self.pattern = re.compile(r"\s+".join(words), re.IGNORECASE) if text[:_LONGEST].strip() else None
        self._counts.clear()
        self.changed.emit()

    def rows_found(self, table: Table) -> int:
        if self.pattern is None:
            return 0
        if table.name not in self._counts or self._counts[table.name][0] is not table:
            finds = self.pattern.search
            self._counts[table.name] = (table, len([row for row in table.rows if finds(row.text)]))
        return self._counts[table.name][1]

    def among(self, tables: tuple[Table, ...]) -> list[Table]:
        """The tables found: first by name, then by row."""
        if self.pattern is None:
            return list(tables)
        named = [table for table in tables if self.pattern.search(table.name)]
        return named + [t for t in tables if not self.pattern.search(t.name) and self.rows_found(t)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.matches(QKeySequence.StandardKey.Paste)
            and "\n" in QGuiApplication.clipboard().text().strip()
        ):
            event.ignore()  # a table, for the tab to import
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() in ENTER_KEYS:
            self.returnPressed.emit()
        else:
            super().keyPressEvent(event)
