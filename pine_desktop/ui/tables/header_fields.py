"""The fields for a table's name and its dice."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.values import storable
from pine_desktop.translation import _
from pine_desktop.ui.tables.search import ENTER_KEYS
from pine_desktop.ui.widgets.fields import LineField, is_undo_key


class CommitField(LineField):
    """A value that means nothing half-typed, so it is used on Enter or on leaving. Escape puts it back."""

    def __init__(self, name: str, role: str, use: Callable[[str], bool], then: QWidget) -> None:
        super().__init__(name, name, role)
        self._use, self._then = use, then
        self._value = ""
        self.left.connect(self.commit)

    def show_value(self, value: str) -> None:
        if value != self._value or not self.isModified():
            self._value = value
            self.show_text(value)
            self.setModified(False)

    def commit(self, *, keep_refused: bool = False) -> bool:
        if not self.isModified():
            return True
        self.setModified(False)
        typed = self.text()
        is_used = storable(typed) == self._value or self._use(typed)
        self.show_text(typed if keep_refused and not is_used else self._value)
        self.setModified(keep_refused and not is_used)
        return is_used

    def event(self, event: QEvent) -> bool:
        if is_undo_key(event) and not self.isModified():
            event.ignore()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if self.commit(keep_refused=True):
                self._then.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setText(self._value)
        else:
            super().keyPressEvent(event)


class NameField(CommitField):
    """Renames at each key, so that a crash loses nothing. Only a name that `is_free` refuses has to wait."""

    def __init__(self, use: Callable[[str], bool], is_free: Callable[[str], bool], then: QWidget) -> None:
        super().__init__(_("Table name"), "heading", use, then)
        self._is_free = is_free
        self._on_entering = ""
        self.typed.connect(self._rename)

    def _rename(self, text: str) -> None:
        if self._is_free(text) and text.strip() != self._value:
            self._value = storable(text).strip()  # so that showing it leaves a trailing space alone
            self._use(text)

    def show_value(self, value: str) -> None:
        if value != self._value:
            self._on_entering = value  # another table, or an undo
        super().show_value(value)

    def commit(self, *, keep_refused: bool = False) -> bool:
        if not (is_used := super().commit(keep_refused=keep_refused)) and not keep_refused:
            self._restore()  # not the name as it was one key short of the refused one
        if not self.isModified():
            self._on_entering = self._value
        return is_used

    def _restore(self) -> None:
        self.setText(self._on_entering)
        self._rename(self._on_entering)

    def event(self, event: QEvent) -> bool:
        if is_undo_key(event) and storable(self.text()).strip() == self._value:
            self.setModified(False)  # all of it is in the campaign's history
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._on_entering = self._value
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text() != self._on_entering:
            self._restore()
        else:
            super().keyPressEvent(event)
