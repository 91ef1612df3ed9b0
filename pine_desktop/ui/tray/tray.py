"""The dice tray widget."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.display import Display
from pine_desktop.ui.tray.sound import DiceSound


class Tray(QWidget):
    settled = Signal()
    clicked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.sound: DiceSound | None = None
        self._display: Display | None = None
        self._hint = ""
        self._timer = QTimer(self, interval=900)
        self._timer.timeout.connect(self.skip)
        self.setAccessibleName("Dice tray")
        self.setMinimumSize(200, 96)

    @property
    def is_moving(self) -> bool:
        return self._timer.isActive()

    def throw(self, display: Display) -> None:
        self._display = display
        self._timer.start()
        self.update()

    def lay(self, display: Display | None) -> None:
        self._display = display
        self.update()
        self.skip()

    def skip(self) -> None:
        if self.is_moving:
            self._timer.stop()
            self.update()
            self.settled.emit()

    def set_hint(self, text: str) -> None:
        self._hint = text
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.is_moving:
            self.skip()
        else:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self._hint
        if self._display:
            text = "" if self.is_moving else "   ".join(str(group.faces) for group in self._display.groups)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#1d5c48"))
            painter.setPen(QColor("#f3e7c0"))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)
