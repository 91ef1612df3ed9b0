"""Small numbers set by click or arrow key: a row of pips, and a stepper."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from pine_desktop.drawing.fonts import sans
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import draw_focus_ring
from pine_desktop.wording.description import Tone


class _Counter(QSlider):
    """A repainted slider, so that screen readers know it. Only the player triggers `valueChanged`."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_value(self, value: int, most: int) -> None:
        if (value, most) != (self.value(), self.maximum()):
            with QSignalBlocker(self):
                self.setMaximum(most)
                self.setValue(value)
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past must not change the sheet

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()


class Pips(_Counter):
    """Click a pip to fill up to it, or the last filled one to clear it."""

    def __init__(self, name: str, tone: Tone, size: int = 17, *, square: bool = False) -> None:
        super().__init__(name)
        self.setMaximum(0)
        self._tone = tone
        self._size = size
        self._square = square

    def _pitch(self) -> float:
        return px(self._size) * 1.22

    def sizeHint(self) -> QSize:
        return QSize(round(self._pitch() * self.maximum()) + 4, round(self._pitch()) + 4)

    def pip(self, index: int) -> QRectF:
        side = px(self._size) - 2
        return QRectF(2 + self._pitch() * (index + 0.5) - side / 2, (self.height() - side) / 2, side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            count = min(self.maximum(), int(max(0, event.position().x() - 2) / self._pitch()) + 1)
            self.setValue(count - 1 if count == self.value() else count)

    def paintEvent(self, event: QPaintEvent) -> None:
        strong = colors().strong(self._tone)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self.maximum()):
                is_filled, box = index < self.value(), self.pip(index)
                painter.setPen(QPen(strong if is_filled else QColor(colors().dim), 1.7))
                painter.setBrush(strong if is_filled else Qt.BrushStyle.NoBrush)
                radius = box.width() * (0.2 if self._square else 0.5)
                painter.drawRoundedRect(box, radius, radius)
            draw_focus_ring(painter, self)


class Stepper(_Counter):
    """− 1 +"""

    def __init__(self, name: str, most: int) -> None:
        super().__init__(name)
        self.setMaximum(most)

    def sizeHint(self) -> QSize:
        return QSize(px(72), self.fontMetrics().height() + 14)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.setValue(self.value() + (1 if event.position().x() >= self.width() / 2 else -1))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, box = colors(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        is_set = self.value() > self.minimum()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(c.accent if is_set else c.edge))
            painter.setBrush(QColor(c.soft if is_set else c.card))
            painter.drawRoundedRect(box, 7, 7)
            third = box.width() / 3
            for place, text in enumerate(("−", str(self.value()), "+")):
                painter.setFont(sans(px(14 if place == 1 else 16), bold=place == 1))
                painter.setPen(QColor(c.ink if place == 1 and self.isEnabled() else c.dim))
                cell = QRectF(box.left() + third * place, box.top(), third, box.height())
                painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)
            draw_focus_ring(painter, self)
