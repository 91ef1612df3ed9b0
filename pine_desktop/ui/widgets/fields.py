"""Text fields that refuse overlong text whole, and leave undo to the campaign."""

from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QLineEdit, QTextEdit

from pine_desktop.journal.keystroke import Keystroke
from pine_desktop.rules.values import LINE_LIMIT, PROSE_LIMIT, ROW_LIMIT, storable
from pine_desktop.text import to_units
from pine_desktop.ui.widgets.length_limit import LineLimit, tell_too_long

LONGEST_WORD = 2_000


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
        self.is_bound = bound
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        # Text that is used on Enter may run over its own limit meanwhile, so that it can be shortened.
        self._limit = LINE_LIMIT if bound else ROW_LIMIT
        self._length = LineLimit(self, self._limit)
        if role:
            self.setProperty("role", role)
        self.textEdited.connect(self.typed)

    def setText(self, text: str | None) -> None:
        """Text that the app itself puts in is never refused, and can be shortened."""
        self._length.limit = max(self._limit, len(text or ""))
        super().setText(text)

    def show_text(self, text: str) -> None:
        """Leaves the caret alone unless the text differs."""
        if text != storable(self.text()):
            change = Keystroke.between(self.text(), text)
            self.setText(text)
            self.setCursorPosition(
                to_units(text, change.start + len(change.inserted)) if self.hasFocus() else 0
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A held Enter acts once."""
        if not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if is_undo_key(event) and (self.is_bound or not self.text()):
            event.ignore()
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


def wrap_to_suit(document: QTextDocument, text: str, *, may_relax: bool = False) -> None:
    """Call before inserting the text. Qt takes quadratic time to word-wrap a very long word."""
    is_vast = len(text) > LONGEST_WORD and max(map(len, text.split()), default=0) > LONGEST_WORD
    if is_vast or may_relax:
        option, modes = document.defaultTextOption(), QTextOption.WrapMode
        mode = modes.WrapAnywhere if is_vast else modes.WrapAtWordBoundaryOrAnywhere
        if option.wrapMode() is not mode:
            option.setWrapMode(mode)
            document.setDefaultTextOption(option)


class ProseField(QTextEdit):
    """Several lines in the reading typeface. `bound` is as for LineField."""

    typed = Signal(str)
    left = Signal()

    def __init__(self, name: str, placeholder: str = "", *, bound: bool = False) -> None:
        self.is_bound = bound
        self._prompt = placeholder
        self._is_composing = False
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(placeholder)
        self.setProperty("role", "prose")
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(not bound)
        self.textChanged.connect(self._changed)

    def text(self) -> str:
        # toPlainText would turn no-break spaces and line separators into something else.
        return self.document().toRawText().replace("\u2029", "\n")

    def show_text(self, text: str) -> None:
        if text != storable(self.text()):
            change = Keystroke.between(self.text(), text)
            with QSignalBlocker(self):
                self.clear()
                wrap_to_suit(self.document(), text, may_relax=True)
                self.setPlainText(text)
            if self.hasFocus():  # after an undo, the caret goes to what changed
                cursor = self.textCursor()
                cursor.setPosition(to_units(text, change.start + len(change.inserted)))
                self.setTextCursor(cursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own placeholder would be cut off rather than wrapped."""
        super().paintEvent(event)
        if self.document().isEmpty() and not self._is_composing:
            margin = round(self.document().documentMargin())
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                room = self.viewport().rect().adjusted(margin, margin, -margin, 0)
                painter.drawText(room, Qt.TextFlag.TextWordWrap, self._prompt)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._is_composing = bool(event.preeditString())
        super().inputMethodEvent(event)
        self.viewport().update()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Pastes and drops both come here."""
        text = source.text().replace("\r\n", "\n")
        length = len(self.text()) - len(self.textCursor().selectedText()) + len(text)
        if length > PROSE_LIMIT:
            tell_too_long(self, length, PROSE_LIMIT)
            return
        wrap_to_suit(self.document(), text)
        super().insertFromMimeData(source)

    def _changed(self) -> None:
        self.viewport().update()  # the prompt may be longer than the text
        self.typed.emit(self.text())

    def event(self, event: QEvent) -> bool:
        if is_undo_key(event) and (self.is_bound or self.document().isEmpty()):
            event.ignore()
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()
