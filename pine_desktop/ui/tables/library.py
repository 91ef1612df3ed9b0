"""The game's tables down the side of the tab, under a search field."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from pine_desktop.rules.table import Table
from pine_desktop.rules.text import counted, dotted
from pine_desktop.ui.tables.search import Search
from pine_desktop.ui.tables.shelf import Shelf, Spine
from pine_desktop.ui.widgets.layout import Part, card, column
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label


class Library(QFrame):
    chosen = Signal(str)  # a table's name

    def __init__(self, *below: Part) -> None:
        super().__init__()
        self.search = Search()
        self.shelf = Shelf("Tables", self._spine)
        self._tables: tuple[Table, ...] = ()
        self._listed: list[Table] = []
        self._current: Table | None = None
        self._nothing = Label(
            "No table or row has that. Try fewer letters, or press Escape.", "dim", wrap=True
        )
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._nothing.setMargin(8)
        shelves = card(column(self.shelf, self._nothing, margins=(4, 4, 2, 4)))
        self.setLayout(column(self.search, (shelves, 1), *below, gap=6))
        self.search.changed.connect(self._follow_search)
        self.search.stepped.connect(self._step)
        self.shelf.chosen.connect(self._choose)

    def show_tables(self, tables: tuple[Table, ...], current: Table) -> None:
        self._current = current
        if tables is not self._tables:
            self._tables, self._listed = tables, self.search.among(tables)
            if not any(table is current for table in self._listed):
                self._listed.append(current)  # it must not vanish while its last match is being edited
        self._show()

    def _show(self) -> None:
        place = next((place for place, table in enumerate(self._listed) if table is self._current), -1)
        self.shelf.show_tables(len(self._listed), place)
        self.shelf.setVisible(bool(self._listed))
        self._nothing.setVisible(not self._listed)

    def _spine(self, place: int) -> Spine:
        table = self._listed[place]
        found = self.search.rows_found(table)
        rows = f"{counted(found, 'row')} found" if found else counted(len(table.rows), "row")
        return Spine(table.name, dotted(table.dice, rows))

    def _choose(self, place: int) -> None:
        self.chosen.emit(self._listed[place].name)

    def _step(self, by: int) -> None:
        if 0 <= (place := self.shelf.currentIndex().row() + by) < len(self._listed):
            self._choose(place)
            self._say_found(place)

    def _follow_search(self) -> None:
        self._listed = self.search.among(self._tables)
        self._show()
        if self._listed and self.search.pattern:
            self._choose(0)
            self._say_found(0)
        elif self.search.pattern:
            announce(self, self._nothing.text())

    def _say_found(self, place: int) -> None:
        """The focus stays in the search field, so a screen reader would not follow the list."""
        spine = self._spine(place)
        announce(self, dotted(spine.name, spine.note, f"{place + 1} of {len(self._listed)}"))

    def take_focus(self) -> None:
        (self.shelf if self._listed else self.search).setFocus(Qt.FocusReason.OtherFocusReason)
