"""An ability's die, drawn as its shape."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.drawing.shapes import die_outline
from pine_desktop.translation import _
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button, draw_focus_ring, set_reason


class DieButton(Button):
    def __init__(self, size: int, *, named: bool = False) -> None:
        super().__init__()
        self._size = size
        self._named = named
        self._sides = 8
        self._ability = ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_die(self, ability: str, sides: int) -> None:
        if (ability, sides) != (self._ability, self._sides):
            self._ability, self._sides = ability, sides
            self.setAccessibleName(_("Roll {ability}, d{sides}", ability=ability, sides=sides))
            set_reason(self, "", _("Set up a roll of {ability}", ability=ability))
            self.update()

    def set_size(self, size: int) -> None:
        self._size = size
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size) + 6, px(self._size + 18 if self._named else self._size) + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, side = colors(), px(self._size)
        box = QRectF((self.width() - side) / 2, 3, side, side)
        is_lit = self.underMouse() and self.isEnabled()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = QPen(QColor(c.accent), max(2, side / 27))
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush(QColor(c.accent if is_lit else c.soft))
            painter.drawPolygon(die_outline(self._sides, box.adjusted(1, 1, -1, -1)))
            painter.setPen(QColor(c.on_accent if is_lit else c.ink))
            painter.setFont(serif(side * 0.33, bold=True))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"d{self._sides}")
            if self._named:
                painter.setPen(QColor(c.ink))
                painter.setFont(sans(px(13)))
                name = painter.fontMetrics().elidedText(
                    self._ability, Qt.TextElideMode.ElideRight, self.width()
                )
                painter.drawText(
                    QRectF(0, box.bottom(), self.width(), px(18)), Qt.AlignmentFlag.AlignCenter, name
                )
            draw_focus_ring(painter, self)
