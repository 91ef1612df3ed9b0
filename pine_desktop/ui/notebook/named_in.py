"""The scenes and pages that name a subject, each with its sentence. Choosing one goes there."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent

from pine_desktop.journal.appearances import Appearance
from pine_desktop.journal.names import name_index
from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _, number
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.names.appearance_search import AppearanceSearch
from pine_desktop.ui.names.wording import heading_text, title_of
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.layout import column, rule
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList
from pine_desktop.wording.story import quoted

_FIRST_ROWS = 100  # the rest are listed once the player scrolls
_ROW = 30
_PAUSE_MS = 700  # before a long campaign is searched again, so that typing goes first


class NamedIn(View):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._subject: Subject | None = None
        self._drawn: tuple[object, ...] = ()
        self._found: list[Appearance] = []
        self._caption = Label(role="caption")
        self._caption.setContentsMargins(px(10), px(4), 0, 0)
        self.rows = TwoPartList(_("Named in"), stacked=False)
        self.rows.itemClicked.connect(self._go)
        self.rows.verticalScrollBar().valueChanged.connect(
            self._list_the_rest, Qt.ConnectionType.QueuedConnection
        )
        self.setLayout(column(rule(), self._caption, self.rows, gap=3))
        self._search = AppearanceSearch(controller, self, with_pages=True)
        self._search.finished.connect(self._show_found)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._look)

    def show_subject(self, subject: Subject) -> None:
        self._subject, self._found = subject, []
        self.rows.clear()
        self._caption.setText("NAMED IN…")
        self.redraw()

    def redraw(self) -> None:
        document, subject = self.controller.document, self._subject
        # Typing on the subject's own page changes nothing here.
        others = document.notebook.with_pages({subject: None}) if subject else None
        drawn = (subject, document.journal.chunks, others, name_index(document.state))
        if drawn != self._drawn:
            is_new, self._drawn = drawn[:1] != self._drawn[:1], drawn
            if is_new or self._search.is_quick:
                self._look()
            else:
                self._search.stop()
                self._pause.start()

    def _look(self) -> None:
        self._pause.stop()
        if self._subject:
            self._search.start(self._subject)

    def _show_found(self) -> None:
        self._found = self._search.found
        caption = (
            _("Named in · {total}", total=number(len(self._found)))
            if self._found
            else _("Not named anywhere yet")
        )
        self._caption.setText(caption.upper())
        self._list(_FIRST_ROWS)
        self.rows.setVisible(bool(self._found))
        self._fit()

    def _fit(self) -> None:
        self.rows.setFixedHeight(
            px(_ROW) * min(len(self._found), 3 if self.window().height() > px(600) else 2)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _title(self, found: Appearance) -> str:
        state = self.controller.state
        if found.page:
            return title_of(state, found.page) if found.page in name_index(state).named else ""
        return heading_text(self._search.journal, found.heading)

    def _list(self, count: int) -> None:
        self.rows.show_rows(
            (self._title(each), quoted(each.excerpt.strip("“”"))) for each in self._found[:count]
        )

    def _list_the_rest(self, scrolled_to: int) -> None:
        if scrolled_to and self.rows.count() < len(self._found) and self._found is self._search.found:
            row = self.rows.currentRow()
            self._list(len(self._found))
            self.rows.setCurrentRow(row)
            self.rows.verticalScrollBar().setValue(scrolled_to)

    def _go(self) -> None:
        if (row := self.rows.currentRow()) >= 0:
            found = self._found[row]
            if found.page:
                self.controller.open_page(found.page, found.entry_id)
            else:
                self.controller.show_entry(found.entry_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go()
        else:
            super().keyPressEvent(event)
