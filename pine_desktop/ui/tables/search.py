"""Searching tables by name and by row."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from pine_desktop.rules.tables.table import Table
from pine_desktop.text import folded
from pine_desktop.translation import _
from pine_desktop.ui.widgets.fields import LineField

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LONGEST = 200


class Query:
    """Letter case, accents, spacing and the kind of apostrophe make no difference."""

    def __init__(self, words: list[str]) -> None:
        self._pattern = re.compile(r"\s+".join(map(re.escape, words)))

    def is_in(self, text: str) -> bool:
        return bool(self._pattern.search(folded(text)))

    def spans_in(self, text: str) -> Iterator[tuple[int, int]]:
        # Folding changes the length: “ß” becomes two letters, and a combining accent none.
        letters = list(map(folded, text))
        places = [at for at, letter in enumerate(letters) for _unused in letter]
        for match in self._pattern.finditer("".join(letters)):
            yield places[match.start()], places[match.end() - 1] + 1


class SearchField(LineField):
    changed = Signal()
    stepped = Signal(int)  # up or down the list of tables

    def __init__(self) -> None:
        super().__init__(_("Search the tables"), _("Search the tables"))
        self.query: Query | None = None
        self._counts: dict[str, tuple[Table, int]] = {}
        self.textChanged.connect(self._read)

    def _read(self, text: str) -> None:
        words = folded(text[:_LONGEST]).split()
        self.query = Query(words) if words else None
        self._counts.clear()
        self.changed.emit()

    def rows_found(self, table: Table) -> int:
        if self.query is None:
            return 0
        if table.name not in self._counts or self._counts[table.name][0] is not table:
            self._counts[table.name] = (table, sum(self.query.is_in(row.text) for row in table.rows))
        return self._counts[table.name][1]

    def among(self, tables: tuple[Table, ...]) -> list[Table]:
        """The tables found: first by name, then by row."""
        if self.query is None:
            return list(tables)
        named = [table for table in tables if self.query.is_in(table.name)]
        return named + [t for t in tables if not self.query.is_in(t.name) and self.rows_found(t)]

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
