"""A clock's face, and the bar that shows its odds."""

from collections.abc import Mapping
from fractions import Fraction
from math import atan2, tau

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pine_desktop.drawing.fonts import serif
from pine_desktop.rules.story.clock import Clock, Ending
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import draw_focus_ring
from pine_desktop.ui.widgets.counters import Pips
from pine_desktop.ui.widgets.emblems import paint_dial
from pine_desktop.wording.description import Tone
from pine_desktop.wording.story import ENDING_TONES


class Dial(Pips):
    """Pips in a ring: click a segment to fill up to it, or the last filled one to clear it."""

    def __init__(self, side: int) -> None:
        super().__init__("", "plain")
        self._side = side
        self._ending: Ending | None = None
        self._progress = 0

    def show_clock(self, clock: Clock, progress: int) -> None:
        self._ending = clock.ending
        tone = ENDING_TONES[clock.ending] if clock.ending else "plain"
        self.show_segments(clock.title, progress, clock.size, tone)

    def show_segments(self, name: str, progress: int, size: int, tone: Tone) -> None:
        self._progress, self._tone = progress, tone
        self.setAccessibleName(name)
        self.show_value(min(progress, size), size)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            out = event.position() - QRectF(self.rect()).center()
            count = int(atan2(out.x(), -out.y()) % tau / tau * self.maximum()) + 1
            if (out.x() ** 2 + out.y() ** 2) ** 0.5 < self.width() / 5:
                count = self.value() + 1  # the middle fills one more
            self.setValue(count - (count == self.value()))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, box = colors(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_dial(painter, box, self.maximum(), self.value(), self._tone, QColor(c.card), hole=0.44)
            if not self._ending:
                painter.setPen(QColor(c.ink))
                painter.setFont(serif(px(max(12, self._side * 0.23)), bold=True))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(self._progress))
            draw_focus_ring(painter, self)


class OddsBar(QWidget):
    """A picture of the figures that stand beneath it."""

    def __init__(self) -> None:
        super().__init__()
        self._odds: Mapping[Ending, Fraction] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(6))

    def show_odds(self, odds: Mapping[Ending, Fraction]) -> None:
        self._odds = odds
        self.setVisible(bool(odds))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            left = 0.0
            for ending, chance in self._odds.items():
                if width := float(chance) * (self.width() + 2):
                    painter.setBrush(colors().strong(ENDING_TONES[ending]))
                    painter.drawRoundedRect(QRectF(left, 0, max(1, width - 2), self.height()), 3, 3)
                    left += width
