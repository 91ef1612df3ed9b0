"""A prose field in which Enter sends."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from pine_desktop.ui.widgets.fields import ProseField


class WritingBox(ProseField):
    """`first_refusal` is offered each key first, and answers whether it took it."""

    sent = Signal()

    def __init__(self, name: str, first_refusal: Callable[[QKeyEvent], bool] | None = None) -> None:
        self._first_refusal = first_refusal
        self._is_composing = False
        super().__init__(name)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._is_composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        # Here rather than in keyPressEvent, which never sees Tab.
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return super().event(event)
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self._is_composing:
            return is_enter or super().event(event)  # that Enter belongs to the input method
        if self._first_refusal and self._first_refusal(event):
            return True
        if not is_enter:
            return super().event(event)
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        elif not event.isAutoRepeat():
            self.sent.emit()
        return True
