"""Searching the journal, a slice at a time so that the window never waits."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.storage.journal_search import SearchIndex, search_terms
from pine_desktop.ui.solo.page.journal_view import JournalView
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label

_SLICE_SECONDS = 0.008


class SearchBar(QWidget):
    closed = Signal()

    def __init__(self, view: JournalView) -> None:
        super().__init__()
        self._view = view
        self._index = SearchIndex()
        self._journal = view.reel.journal
        self._found: list[int] = []  # newest first
        self._at = 0
        self._may_jump = False
        self._pending: Iterator[list[int]] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._search_on)
        self.field = LineField("Search the journal", "Search the journal")
        self.field.textChanged.connect(self._ask)
        self._count = Label(role="small")
        self._earlier = Button("Earlier", self.earlier, "link", hint="Enter or Up")
        self._later = Button("Later", self.later, "link", hint="Shift+Enter or Down")
        close = Button("Close", self.dismiss, "link")
        close.setAccessibleName("Close the search")
        self.setLayout(row((self.field, 1), 8, self._count, 4, self._earlier, self._later, close, gap=0))
        self._show_count()

    @property
    def is_searching(self) -> bool:
        return self._timer.isActive()

    def follow_journal(self) -> None:
        """Counts again after a change, without taking the reader anywhere."""
        if self._view.reel.journal is not self._journal and self.field.text():
            self._start(may_jump=False)

    def earlier(self) -> None:
        self._go(1)

    def later(self) -> None:
        self._go(-1)

    def dismiss(self) -> None:
        self.field.clear()
        self.closed.emit()

    def _ask(self) -> None:
        self._at = 0
        self._start(may_jump=True)

    def _start(self, *, may_jump: bool) -> None:
        terms = search_terms(self.field.text())
        self._journal, self._found, self._may_jump = self._view.reel.journal, [], may_jump
        self._pending = self._index.search(self._journal, terms) if terms else iter(())
        self._view.mark(terms)
        self._timer.start()
        self._search_on()

    def _search_on(self) -> None:
        until = perf_counter() + _SLICE_SECONDS
        for batch in self._pending:
            self._found += batch
            if perf_counter() > until:
                break
        else:
            self._timer.stop()
        if self._may_jump and self._found:
            self._may_jump = False
            self._go(0)
        self._show_count()
        if not self.is_searching and self.field.hasFocus():
            announce(self, self._count.text())

    def _go(self, by: int) -> None:
        if self._found:
            self._at = (self._at + by) % len(self._found)
            self._view.go_to(self._found[self._at], 1 / 3)
            self._show_count()

    def _show_count(self) -> None:
        if self._found:
            text = f"{min(self._at + 1, len(self._found)):,} of {len(self._found):,}"
        else:
            text = "Searching…" if self.is_searching else "No match"
        self._count.setText(text if self.field.text().strip() else "")
        for button in (self._earlier, self._later):
            button.set_reason("" if self._found else "Nothing is found yet.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() == Qt.Key.Key_Down or (is_enter and is_shifted):
            self.later()
        elif event.key() == Qt.Key.Key_Up or is_enter:
            self.earlier()
        else:
            super().keyPressEvent(event)
