"""The Roll button in its two sizes. Each names the roll's target, so that nobody is hit by accident."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter

from pine_desktop.drawing.fonts import sans
from pine_desktop.translation import pgettext
from pine_desktop.ui.controller.roll_keys import ROLL_KEYS
from pine_desktop.ui.rolling.key_button import KeyButton
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.text import one_line


class RollButton(KeyButton):
    def __init__(self, on_click: Callable[[], object], role: str = "primary") -> None:
        super().__init__(pgettext("verb", "Roll"), on_click, ROLL_KEYS[0], role)

    def show_roll(self, dice: str, against: str = "") -> None:
        self.set_text(f"{dice} {against}")


class BigRollButton(RollButton):
    """The dice on one line, and under them the target or else the key."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__(on_click, "big")
        self._dice = self._against = ""

    def show_roll(self, dice: str, against: str = "") -> None:
        super().show_roll(dice, against)
        self._dice, self._against, self.label = dice, one_line(against), ""  # both lines are painted here

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(50))

    def _paint_mark(self, painter: QPainter) -> None:
        box, across = self.rect().adjusted(10, px(7), -10, -px(7)), Qt.AlignmentFlag.AlignHCenter
        below = self._against or (self.keys if self.isEnabled() else "")
        painter.setFont(sans(px(16), bold=True))
        painter.drawText(box, across if below else Qt.AlignmentFlag.AlignCenter, self._dice)
        painter.setFont(sans(px(13 if self._against else 11), bold=bool(self._against)))
        below = painter.fontMetrics().elidedText(below, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, across | Qt.AlignmentFlag.AlignBottom, below)
