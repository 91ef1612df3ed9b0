"""Every scene in which a name appears. Choosing one goes there."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from pine_desktop.journal.names import Subject, name_index
from pine_desktop.text import counted
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.names.appearance_search import AppearanceSearch
from pine_desktop.ui.names.wording import heading_text
from pine_desktop.ui.widgets.layout import column
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList

_FIRST_ROWS = 100  # the rest are listed once the player scrolls


class SceneList(View):
    def __init__(self, controller: CampaignController, subject: Subject, leave: Callable[[], None]) -> None:
        super().__init__(controller)
        self._subject = subject
        self._leave = leave
        self._drawn: tuple[object, ...] = ()
        self._count = Label("Looking for their scenes…", "caption")
        self._rows = TwoPartList("Scenes", stacked=True)
        self._rows.itemClicked.connect(self._go)
        self._rows.verticalScrollBar().valueChanged.connect(
            self._list_the_rest, Qt.ConnectionType.QueuedConnection
        )
        self.setLayout(column(self._count, (self._rows, 1), gap=4))
        self._search = AppearanceSearch(controller, self)
        self._search.finished.connect(self._show_found)

    def redraw(self) -> None:
        drawn = (self.controller.journal.chunks, name_index(self.controller.state))
        if drawn != self._drawn:
            self._drawn = drawn
            self._rows.clear()
            self._search.start(self._subject)

    def _show_found(self) -> None:
        found = self._search.found
        self._count.setText((f"In {counted(len(found), 'scene')}" if found else "In no scene yet").upper())
        self._list(_FIRST_ROWS)

    def _list(self, count: int) -> None:
        found, journal = self._search.found[:count], self._search.journal
        self._rows.show_rows((heading_text(journal, each.heading), each.excerpt) for each in found)

    def _list_the_rest(self, scrolled_to: int) -> None:
        if scrolled_to and self._rows.count() < len(self._search.found):
            row = self._rows.currentRow()
            self._list(len(self._search.found))
            self._rows.setCurrentRow(row)
            self._rows.verticalScrollBar().setValue(scrolled_to)

    def _go(self) -> None:
        if (row := self._rows.currentRow()) >= 0:
            entry_id = self._search.found[row].entry_id
            self._leave()
            self.controller.show_entry(entry_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go()
        else:
            super().keyPressEvent(event)
