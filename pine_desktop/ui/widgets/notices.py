"""Telling the player something without stopping them."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.rules.text import cut_short
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.text import Label

_LONGEST = 600


def announce(widget: QWidget, text: str) -> None:
    """For screen readers."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Toast(Label):
    def __init__(self, window: QWidget) -> None:
        super().__init__(role="toast", wrap=True)
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str) -> None:
        self.setText(cut_short(text, _LONGEST))
        self.ensurePolished()
        room = self.window().size()
        width = min(self.fontMetrics().horizontalAdvance(self.text()) + 56, px(560), room.width() - 32)
        height = self.heightForWidth(width)
        # At the top, clear of the writing box and of a roll's choices.
        self.setGeometry((room.width() - width) // 2, px(28), width, height)
        self.show()
        self.raise_()
        self._timer.start(3000 + 45 * len(self.text()))


def toast(widget: QWidget, text: str, *, spoken: bool = True) -> None:
    """A line that shows for a few seconds over whichever window the player is in. No text takes it down."""
    window = QApplication.activeModalWidget() or widget.window()
    shown = window.findChild(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if text:
        (shown or Toast(window)).say(text)
        if spoken:
            announce(window, text)
    elif shown:
        shown.hide()
