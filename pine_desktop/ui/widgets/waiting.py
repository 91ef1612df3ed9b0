"""Shows that the app is at work during a calculation that cannot be cut into slices, and is seldom long."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from time import monotonic
from typing import ParamSpec, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.translation import _
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label

P = ParamSpec("P")
T = TypeVar("T")

_UNNOTICED, _FRAME = 0.08, 0.04  # seconds


class WaitNotice(Label):
    """A stripe runs along its foot, once a second."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(_("One moment…"), "toast")
        self.setParent(window)
        self.adjustSize()
        self.move(window.rect().center() - self.rect().center())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        track = QRectF(px(8), self.height() - px(6), self.width() - px(16), px(2))
        length = track.width() / 3
        left = track.left() - length + (track.width() + length) * (monotonic() % 1)
        with QPainter(self) as painter:
            painter.fillRect(track & QRectF(left, track.top(), length, track.height()), QColor(colors().page))


def waiting_for(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls `work` on another thread, so it must touch no widget.

    No event is handled meanwhile: the campaign cannot change under it, and keys wait their turn.
    """
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(work, *args, **kwargs)
        window = QApplication.activeModalWidget() or QApplication.activeWindow()
        if wait([result], _UNNOTICED).not_done and window:
            notice = WaitNotice(window)
            notice.show()
            announce(window, notice.text())
            while not result.done():
                notice.repaint()
                wait([result], _FRAME)
            notice.hide()
            notice.deleteLater()
        return result.result()
