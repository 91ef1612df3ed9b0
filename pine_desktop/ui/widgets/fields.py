"""Text fields that never cut what is pasted, and leave undo to the campaign."""

from PySide6.QtCore import QEvent, QSignalBlocker, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from pine_desktop.rules.values import storable

_NO_LIMIT = 2**31 - 1  # the rules refuse overlong text; Qt would cut it without a word


def is_undo_key(event: QEvent) -> bool:
    """Whether a field is being offered Undo or Redo ahead of the window's shortcuts."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
    )


class LineField(QLineEdit):
    """With `bound`, its text is part of the campaign, and Undo is the campaign's.

    Otherwise Undo is the field's own for as long as it holds text.
    """

    typed = Signal(str)
    left = Signal()

    def __init__(self, name: str, placeholder: str = "", role: str = "", *, bound: bool = False) -> None:
        super().__init__()
        self._bound = bound
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(_NO_LIMIT)
        if role:
            self.setProperty("role", role)
        self.textEdited.connect(self.typed)

    def show_text(self, text: str) -> None:
        """Leaves the caret alone unless the text differs."""
        if text != storable(self.text()):
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        if is_undo_key(event) and (self._bound or not self.text()):
            event.ignore()
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class ProseField(QPlainTextEdit):
    """Several lines in the reading typeface. `bound` is as for LineField."""

    typed = Signal(str)
    left = Signal()

    def __init__(self, name: str, placeholder: str = "", *, bound: bool = False) -> None:
        self._bound = bound
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setProperty("role", "prose")
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(not bound)
        self.textChanged.connect(self._changed)

    def text(self) -> str:
        # toPlainText would turn no-break spaces and line separators into something else.
        return self.document().toRawText().replace("\u2029", "\n")

    def show_text(self, text: str) -> None:
        if text != storable(self.text()):
            with QSignalBlocker(self):
                self.setPlainText(text)
            if self.hasFocus():
                self.moveCursor(QTextCursor.MoveOperation.End)

    def _changed(self) -> None:
        self.typed.emit(self.text())

    def event(self, event: QEvent) -> bool:
        if is_undo_key(event) and (self._bound or self.document().isEmpty()):
            event.ignore()
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()
