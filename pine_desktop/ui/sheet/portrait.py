"""The character's portrait, or their initials."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from pine_desktop.drawing.fonts import serif
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.view import View


class Portrait(View):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)

    def redraw(self) -> None:
        self.setFixedSize(px(88), px(88))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors().soft))
            painter.drawRoundedRect(QRectF(self.rect()), 12, 12)
            painter.setPen(QColor(colors().accent))
            painter.setFont(serif(px(34), bold=True))
            who = self.stage.selected
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, who.initials if who else "")
