"""A button that shows its shortcut."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from pine_desktop.drawing.fonts import sans
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.text import key_text


class KeyButton(Button):
    def __init__(self, text: str, on_click: Callable[[], object], keys: str, role: str = "") -> None:
        super().__init__(text, on_click, role)
        self.keys = key_text(keys)
        self.show_keys(True)
        self.set_reason("")

    def show_keys(self, are_working: bool) -> None:
        self._hint = self.keys if are_working else ""
        self._room_after = QFontMetrics(sans(11)).horizontalAdvance(self.keys) + 15 if are_working else 0
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(self._room_after + 90), 999))

    def _paint_mark(self, painter: QPainter) -> None:
        if not self._room_after:
            return
        width, height = px(self._room_after - 6), px(17)
        box = QRectF(self.width() - width - 7.5, (self.height() - height) // 2 + 0.5, width, height)
        painter.setFont(sans(px(11)))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.keys)
        painter.setOpacity(0.5)
        painter.setPen(painter.pen().color())
        painter.drawRoundedRect(box, 4, 4)
