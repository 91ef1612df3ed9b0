"""The small buttons above a page, whose signs are drawn because the typeface's are tiny."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button

Sign = Sequence[Sequence[tuple[float, float]]]  # strokes

BACK: Sign = [[(0.6, -1.2), (-0.6, 0), (0.6, 1.2)]]
FORWARD: Sign = [[(-0.6, -1.2), (0.6, 0), (-0.6, 1.2)]]
CLOSE: Sign = [[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]


class SignButton(Button):
    def __init__(self, sign: Sign, name: str, run: Callable[[], object], keys: str) -> None:
        super().__init__("", run, "link", hint=f"{name} ({keys})")
        self._sign = sign
        self.setAccessibleName(name)

    def sizeHint(self) -> QSize:
        return QSize(px(24), super().sizeHint().height())

    def _paint_mark(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        for stroke in self._sign:
            self._stroke(painter, self.width() / 2, stroke)
