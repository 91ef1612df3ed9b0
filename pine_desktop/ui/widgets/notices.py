"""Telling the player something without stopping them."""

import sys
from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar, QTextEdit, QWidget

from pine_desktop.text import cut_short
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import set_role
from pine_desktop.ui.widgets.text import Label

_LONGEST = 600
_WATCH_MS = 200
_NOTIFICATION_MS = 30_000  # the screen reader comes back for the text in its own time


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it, wherever the focus is."""
    if not text or not QAccessible.isActive():
        return
    if sys.platform == "linux":
        # Orca 43 ignores announcements, but speaks a notification as it appears.
        notification = QWidget(widget.window())
        notification.hide()
        set_role(notification, QAccessible.Role.Notification, text)
        QAccessible.updateAccessibility(QAccessibleEvent(notification, QAccessible.Event.ObjectShow))
        QTimer.singleShot(_NOTIFICATION_MS, notification, notification.deleteLater)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def _place_of(widget: QWidget) -> QRect:
    return widget.visibleRegion().boundingRect().translated(widget.mapTo(widget.window(), QPoint()))


def _in_use(window: QWidget) -> list[QRect]:
    """The tabs, the buttons that wait for a choice, and the line being typed."""
    buttons = (b for b in window.findChildren(QAbstractButton) if b.property("role") in ("primary", "big"))
    widgets: list[QWidget] = [*window.findChildren(QTabBar), *buttons]
    places = [_place_of(widget) for widget in widgets if widget.isVisible() and widget.window() is window]
    focus = window.focusWidget()
    if focus and focus.isVisible():
        place = _place_of(focus)
        if focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            caret = focus.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle)
            top = focus.mapTo(window, QPoint(0, round(caret.top()))).y()
            places.append(QRect(place.left(), top - px(8), place.width(), round(caret.height()) + px(16)))
        elif isinstance(focus, QAbstractButton):
            places.append(place)
    return places


def _prose(window: QWidget) -> list[QRect]:
    pages = (page for page in window.findChildren(QTextEdit) if page.isVisible() and page.window() is window)
    return [_place_of(page.viewport()) for page in pages]


def _overlap(place: QRect, others: list[QRect]) -> int:
    return sum(part.width() * part.height() for part in map(place.intersected, others))


class Toast(Label):
    """Sits at the foot of the window, or else wherever it hides the least. It keeps off prose above all."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(role="toast", wrap=True)
        self.setParent(window)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self._watch = QTimer(self, interval=_WATCH_MS)  # the caret moves, and choices appear
        self._watch.timeout.connect(self.keep_clear)

    def say(self, text: str) -> None:
        self.setText(cut_short(text, _LONGEST))
        self.ensurePolished()
        self._place()
        self.show()
        self.raise_()
        self._timer.start(3000 + 45 * len(self.text()))
        self._watch.start()
        QTimer.singleShot(0, self, self.keep_clear)  # once the move that it tells of has been laid out

    def dismiss(self) -> None:
        self._watch.stop()
        self.hide()

    def keep_clear(self) -> None:
        window = self.window()
        if _overlap(self.geometry(), _in_use(window) + _prose(window)) or not window.rect().contains(
            self.geometry()
        ):
            self._place()

    def _place(self) -> None:
        window = self.window()
        in_use, prose = _in_use(window), _prose(window)
        buttons = [_place_of(button) for button in window.findChildren(QAbstractButton) if button.isVisible()]

        def harm(place: QRect) -> tuple[int, int, bool]:
            return _overlap(place, prose), _overlap(place, in_use), _overlap(place, buttons) > 0

        best: QRect | None = None
        for place in self._places():
            if best is None or harm(place) < harm(best):
                best = place
                if not any(harm(best)):
                    break
        self.setGeometry(best or self.geometry())

    def _places(self) -> Iterator[QRect]:
        """The likeliest first: in the middle, then as one wide line, then narrow and to either side."""
        room, whole = self.window().rect(), self.fontMetrics().horizontalAdvance(self.text()) + 56
        for widest, sides in ((px(560), (0.5,)), (room.width(), (0.5,)), (px(290), (1, 0))):
            width = min(whole, widest, room.width() - 32)
            height = self.heightForWidth(width)
            lowest = max(0, room.height() - height - px(8))
            for side, top in product(sides, (lowest, *range(px(28), lowest, px(20)))):
                yield QRect(8 + round((room.width() - width - 16) * side), top, width, height)


def toast(widget: QWidget, text: str, *, spoken: bool = True) -> None:
    """Shows a line for a few seconds over the player's present window. Empty text dismisses it."""
    window = QApplication.activeModalWidget() or widget.window()
    shown = window.findChild(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if text:
        (shown or Toast(window)).say(text)
        if spoken:
            announce(window, text)
    elif shown:
        shown.dismiss()
