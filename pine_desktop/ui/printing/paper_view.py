"""The pages of a printout, in a column that scrolls. Only those in view are painted."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from pine_desktop.printing.layout.block import Block, paint_page
from pine_desktop.translation import _
from pine_desktop.ui.theme import colors
from pine_desktop.ui.widgets.accessibility import name_picture
from pine_desktop.ui.widgets.buttons import draw_focus_ring

_GAP = 14


class PaperView(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        name_picture(self, _("Preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self._pages: Sequence[Block] = ()
        self._size = QSize(1, 1)
        self._is_zoomed = False

    def show_pages(self, pages: Sequence[Block], size: QSize) -> None:
        """Call it again when the same list has grown."""
        bar = self.verticalScrollBar()
        if pages is not self._pages:
            bar.setValue(0)
        if pages is not self._pages or bar.value() == bar.maximum():  # or no new page can be in view
            self.viewport().update()
        self._pages, self._size = pages, size
        self._measure()

    def set_zoomed(self, is_zoomed: bool) -> None:
        """Zoomed, a page fills the view's width. Otherwise the whole page is in view."""
        place = self.verticalScrollBar().value() / self._pitch
        self._is_zoomed = is_zoomed
        self._measure()
        self.verticalScrollBar().setValue(round(place * self._pitch))
        self.viewport().update()

    @property
    def _scale(self) -> float:
        room = self.viewport().size()
        wide, tall = (
            (room.width() - 2 * _GAP) / self._size.width(),
            (room.height() - 2 * _GAP) / self._size.height(),
        )
        return max(0.1, wide if self._is_zoomed else min(wide, tall))

    @property
    def _pitch(self) -> int:
        return round(self._size.height() * self._scale) + _GAP

    def _measure(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, len(self._pages) * self._pitch + _GAP - height))
        bar.setPageStep(min(height, self._pitch))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.viewport().update()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        room, top, pitch = self.viewport().rect(), self.verticalScrollBar().value(), self._pitch
        sheet = QRectF(0, 0, round(self._size.width() * self._scale), pitch - _GAP)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors().line))
            painter.drawRoundedRect(room, 7, 7)
            for index in range(len(self._pages))[top // pitch : (top + room.height()) // pitch + 1]:
                painter.save()
                painter.translate((room.width() - sheet.width()) // 2, _GAP + index * pitch - top)
                painter.fillRect(sheet.translated(1, 2), QColor(0, 0, 0, 40))
                painter.fillRect(sheet, Qt.GlobalColor.white)
                painter.setClipRect(sheet)
                paint_page(painter, self._pages[index], self._scale)
                painter.restore()
            painter.scale(room.width() / self.width(), 1)  # the ring is drawn for the whole widget
            draw_focus_ring(painter, self)
