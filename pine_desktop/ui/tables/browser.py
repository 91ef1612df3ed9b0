"""The game's tables down the side of the tab, under a search field."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from pine_desktop.rules.tables.table import Table
from pine_desktop.text import dotted
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.tables.search import SearchField
from pine_desktop.ui.tables.table_list import ListItem, TableList
from pine_desktop.ui.widgets.layout import Part, card, column, panel
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label

_NOTHING_FOUND = _("No table or row has that. Try fewer letters, or press Escape.")


class TableBrowser(QFrame):
    chosen = Signal(str)  # a table's name

    def __init__(self, *below: Part) -> None:
        super().__init__()
        self.search = SearchField()
        self.list = TableList(_("Tables"), self._list_item)
        self._tables: tuple[Table, ...] = ()
        self._listed: list[Table] = []
        self._current: Table | None = None
        self._nothing = Label(role="dim", wrap=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._nothing.setMargin(8)
        listing = card(column(self.list, self._nothing, margins=(4, 4, 2, 4)))
        self.buttons = panel(column(*below, gap=6))
        self.setLayout(column(self.search, (listing, 1), self.buttons, gap=6))
        self.search.changed.connect(self._follow_search)
        self.search.stepped.connect(self._step)
        self.list.chosen.connect(self._choose)

    def show_tables(self, tables: tuple[Table, ...], current: Table | None) -> None:
        self._current = current
        if tables is not self._tables:
            self._tables, self._listed = tables, self.search.among(tables)
            if current and not any(table is current for table in self._listed):
                self._listed.append(current)  # it must not vanish while its last match is being edited
        self._show()

    def _show(self) -> None:
        place = next((place for place, table in enumerate(self._listed) if table is self._current), -1)
        self.list.show_tables(len(self._listed), place)
        self.list.setVisible(bool(self._listed))
        self._nothing.setVisible(not self._listed)
        self._nothing.setText(_NOTHING_FOUND if self._tables else _("The game’s tables will be listed here."))

    def _list_item(self, place: int) -> ListItem:
        table = self._listed[place]
        found = self.search.rows_found(table)
        rows = (
            ngettext("{count} row found", "{count} rows found", found)
            if found
            else ngettext("{count} row", "{count} rows", len(table.rows))
        )
        return ListItem(table.name, dotted(table.dice, rows, "" if table.is_shared else _("not shared")))

    def _choose(self, place: int) -> None:
        self.chosen.emit(self._listed[place].name)

    def _step(self, by: int) -> None:
        if 0 <= (place := self.list.currentIndex().row() + by) < len(self._listed):
            self._choose(place)
            self._say_found(place)

    def _follow_search(self) -> None:
        self._listed = self.search.among(self._tables)
        self._show()
        if self._listed and self.search.query:
            self._choose(0)
            self._say_found(0)
        elif self.search.query:
            announce(self, _NOTHING_FOUND)

    def _say_found(self, place: int) -> None:
        """The focus stays in the search field, so a screen reader would not follow the list."""
        item = self._list_item(place)
        announce(
            self,
            dotted(item.name, item.note, _("{number} of {total}", number=place + 1, total=len(self._listed))),
        )

    def take_focus(self) -> None:
        (self.list if self._listed else self.search).setFocus(Qt.FocusReason.OtherFocusReason)
