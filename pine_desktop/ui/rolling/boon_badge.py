"""Says that the next roll will spend a boon."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from pine_desktop.drawing.fonts import sans
from pine_desktop.translation import _
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.text import Label, tip

_MEANING = _("A boon makes every die one step bigger, and this roll spends it.")


class BoonBadge(Label):
    def __init__(self) -> None:
        super().__init__(_("Boon"))
        self.setToolTip(tip(_MEANING))
        self.setAccessibleDescription(_MEANING)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(50), self.fontMetrics().height() + 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(0.5, (self.height() - px(21)) / 2, self.width() - 1, px(21))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors().amber))
            painter.setBrush(QColor(colors().lit))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            painter.setFont(sans(px(12), bold=True))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())
