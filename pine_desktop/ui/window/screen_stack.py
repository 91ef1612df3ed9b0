"""A stack that shows one of the window's screens at a time."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from pine_desktop.ui.widgets.menu_focus import MenuFocus


class _SecondClickFilter(QObject):
    """When a double-click's first click has changed the screen, its second must not land on the new one."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonRelease:
            watched.removeEventFilter(self)
        return event.type() is QEvent.Type.MouseButtonDblClick


class ScreenStack(QStackedWidget):
    changed = Signal()  # another screen is in front

    def __init__(self) -> None:
        super().__init__()
        MenuFocus(self)
        self._second_click = _SecondClickFilter(self)

    def bring_forward(self, screen: QWidget) -> None:
        if self.indexOf(screen) < 0:
            self.addWidget(screen)
        self.setCurrentWidget(screen)
        if self.isVisible():
            self.window().windowHandle().installEventFilter(self._second_click)
        self.changed.emit()

    def discard(self, screen: QWidget | None) -> None:
        if screen:
            screen.hide()  # removeWidget would leak its Python side; the stack drops it once it is deleted
            screen.deleteLater()
