"""A widget that stands in the page's flow, under an entry, and scrolls with the text."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QFrame

from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import px

_OUT_OF_SIGHT = -10_000  # hidden instead, it would lose the keyboard on being scrolled away


class Inset(QFrame):
    """The next paragraph's top margin makes room for it, so it is no part of the text."""

    gap = 12  # from the entry's text

    def __init__(self, view: EditorView) -> None:
        super().__init__(view.viewport())
        self.view = view
        self.entry_id: int | None = None
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.hide()
        view.settled.connect(self._place)
        view.fitted.connect(self.fit)

    def stand_under(self, entry_id: int | None) -> None:
        """None takes it off the page."""
        self.entry_id = entry_id
        self.setVisible(entry_id is not None)
        self.fit()

    def fit(self) -> None:
        if self.entry_id is None or self.view.column.isNull():
            self.view.keep_room(self, None)
            return
        width = round(self.view.column.width())
        self.resize(width, max(self.heightForWidth(width), 0) or self.sizeHint().height())
        self.view.keep_room(self, (self.entry_id, self.height() + px(self.gap) + px(4)))
        self._place()

    def _place(self) -> None:
        if self.entry_id is None:
            return
        view, top = self.view, _OUT_OF_SIGHT
        index = view.journal.index_of(self.entry_id)
        if index is not None and view.loaded.holds(index) and not view.loaded.hides_cards:
            top = round(view.box(view.loaded.slot_near(index)).bottom()) + px(self.gap)
        self.move(round(view.column.left()), top)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent | QContextMenuEvent):
            event.accept()  # or the text behind would take it
            return True
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        return super().event(event)
