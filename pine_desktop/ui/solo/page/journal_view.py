"""The journal on screen: one widget that paints the entries in view."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSlider, QFrame, QWidget

from pine_desktop.rules.entries import Entry
from pine_desktop.rules.wording.entries import describe
from pine_desktop.storage.journal import Journal
from pine_desktop.ui.solo.page.reel import Reel
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.notices import announce

_BAR_STEPS = 1000  # to an entry
_TYPE, _LARGE_TYPE = 16, 18
_MEASURE = 40  # the longest line, in type sizes: about 85 letters
_HELP = "Arrow keys move through the entries. Enter edits, Delete deletes, and the menu key has more."


def widest_column() -> int:
    return px(_LARGE_TYPE) * _MEASURE


class JournalView(QAbstractScrollArea):
    edit_wanted = Signal(object)  # these three carry an entry
    delete_wanted = Signal(object)
    copy_wanted = Signal(object)
    menu_wanted = Signal(object, QPoint)
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.reel = Reel()
        self.current: int | None = None
        self._hovered: int | None = None
        self._terms: Sequence[str] = ()
        self._column = QRect()
        self._is_fitted = False
        # Asking for Qt's own viewport makes PySide load every widget class, to find out which this one is.
        self.setViewport(QWidget())
        self.setAccessibleName("Journal")
        self.setAccessibleDescription(_HELP)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that lines never rewrap
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.verticalScrollBar().actionTriggered.connect(self._follow_bar)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), 0)

    def show_journal(self, journal: Journal) -> None:
        if journal is not self.reel.journal:
            entry = self.current_entry
            self.reel.load(journal)
            if entry and self.current is not None:
                index = journal.index_of(entry.id)
                self.current = min(self.current, len(journal) - 1) if index is None else index
            if not len(journal):
                self.current = None
            self._moved()

    @property
    def current_entry(self) -> Entry | None:
        return None if self.current is None else self.reel.journal[self.current]

    def mark(self, terms: Sequence[str]) -> None:
        self._terms = terms
        self.viewport().update()

    def go_to_end(self) -> None:
        self.current = None
        self.reel.go_to_end()
        self._moved()

    def go_to(self, index: int, share_above: float = 0) -> None:
        """Makes the entry current, with that share of the view above it."""
        self.reel.go_to(index, -round(self.reel.height * share_above))
        self.choose(index)

    def choose(self, index: int) -> None:
        if count := len(self.reel.journal):
            self.current = index = max(0, min(index, count - 1))
            self.reel.reveal(index)
            self._moved()
            spoken = f"{describe(self.reel.journal[index])}\nEntry {index + 1} of {count}."
            self.setAccessibleDescription(f"{spoken} {_HELP}")
            announce(self, spoken)

    def scroll_by(self, pixels: int) -> None:
        self.reel.scroll(pixels)
        self._moved()

    def fit(self) -> None:
        """Call when the text size may have changed. Nothing is laid out until the size has come to rest."""
        room = self.viewport().size()
        size = px(_LARGE_TYPE if room.width() > widest_column() + px(44) else _TYPE)
        width = max(px(80), min(room.width() - px(18) - px(26), widest_column()))
        self._column = QRect(max(px(18), (room.width() - width) // 2), 0, width, room.height())
        self.reel.fit(width, room.height(), size)
        self._is_fitted = False
        self.viewport().update()

    def _moved(self) -> None:
        if self._is_fitted:
            self._set_bar()
        self._hovered = None
        self.viewport().update()

    def _set_bar(self) -> None:
        reel, bar = self.reel, self.verticalScrollBar()
        end = reel.in_entries(reel.end)
        with QSignalBlocker(bar):
            bar.setRange(0, round(end * _BAR_STEPS))
            bar.setPageStep(round((len(reel.journal) - end) * _BAR_STEPS))
            bar.setSingleStep(_BAR_STEPS)
            bar.setValue(round(reel.in_entries(reel.top) * _BAR_STEPS))
        bar.setVisible(end > 0)

    def _follow_bar(self, action: int) -> None:
        bar, actions = self.verticalScrollBar(), QAbstractSlider.SliderAction
        pages = {actions.SliderPageStepAdd.value: 1, actions.SliderPageStepSub.value: -1}.get(action)
        index, part = divmod(bar.sliderPosition(), _BAR_STEPS)
        if pages:
            self.scroll_by(pages * (self.reel.height - px(40)))
        elif bar.sliderPosition() == bar.maximum():
            self.reel.go_to_end()
        else:
            self.reel.go_to(index, self.reel.block(index).height * part // _BAR_STEPS)

    def box_of(self, index: int | None) -> QRect:
        """Where the entry is in the viewport; null when it is out of view."""
        boxes = (
            QRect(self._column.left(), y, self._column.width(), block.height)
            for shown, y, block in self.reel.in_view()
            if shown == index
        )
        return next(boxes, QRect())

    def _index_at(self, y: float) -> int | None:
        return next((n for n, top, block in self.reel.in_view() if top <= y < top + block.height), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_fitted:
            self._is_fitted = True
            self._set_bar()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colors().card))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, y, block in self.reel.in_view():
                block.paint(painter, QPointF(self._column.left(), y), self._terms)
                box = QRectF(self._column.left(), y, self._column.width(), block.height)
                is_current = index == self.current and (self.hasFocus() or bool(self._terms))
                if is_current:
                    painter.setPen(QPen(QColor(colors().ink if self.hasFocus() else colors().amber), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(box.adjusted(-px(7), 1, px(5), -1), 9, 9)
                if is_current or index == self._hovered:
                    self._paint_handle(painter, box)

    def _paint_handle(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colors().dim))
        middle = max(0, box.top()) + min(box.height() / 2, px(28))
        for step in (-1, 0, 1):
            painter.drawEllipse(QPointF(box.right() + px(16), middle + step * px(6)), 1.8, 1.8)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroll_by(-(event.pixelDelta().y() or round(event.angleDelta().y() * px(72) / 120)))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        return super().viewportEvent(event)

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._index_at(event.position().y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.current = self._index_at(event.position().y())
        self.viewport().update()
        is_on_handle = 0 < event.position().x() - self._column.right() < px(30)
        if self.current is None:
            self.left.emit()
        elif is_on_handle and event.button() is Qt.MouseButton.LeftButton:
            self.menu_wanted.emit(self.current_entry, event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if entry := self.current_entry:
            self.edit_wanted.emit(entry)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QContextMenuEvent) and event.reason() is QContextMenuEvent.Reason.Keyboard:
            self._open_menu()
            return True
        return super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if entry := self.current_entry:
            self.menu_wanted.emit(entry, event.globalPos())

    def _open_menu(self) -> None:
        if self.current is not None:
            self.choose(self.current)
            corner = self.box_of(self.current).topLeft() + QPoint(px(40), px(24))
            self.menu_wanted.emit(self.current_entry, self.viewport().mapToGlobal(corner))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is not Qt.FocusReason.MouseFocusReason and self.box_of(self.current).isNull():
            shown = [index for index, _, _ in self.reel.in_view()]
            if shown:
                self.choose(shown[-1] if self.reel.is_at_end else shown[len(shown) // 2])
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def _step(self, by: int) -> None:
        """An entry taller than the view is read through before the next is chosen."""
        box = self.box_of(self.current)
        hidden = box.bottom() - self.reel.height if by > 0 else -box.top()
        if box.height() > self.reel.height and hidden > 0:
            self.scroll_by(by * min(hidden + 1, self.reel.height // 2))
        elif by > 0 and self.current == len(self.reel.journal) - 1:
            self.left.emit()
        else:
            self.choose(len(self.reel.journal) if self.current is None else self.current + by)

    def _page(self, by: int) -> None:
        self.scroll_by(by * (self.reel.height - px(40)))
        shown = [index for index, _, _ in self.reel.in_view()]
        if shown:
            self.current = shown[-1] if self.reel.is_at_end else shown[min(len(shown) - 1, bool(shown[0]))]
            announce(self, str(describe(self.reel.journal[self.current])))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, entry = Qt.Key(event.key()), self.current_entry
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(1 if key == Qt.Key.Key_Down else -1)
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._page(1 if key == Qt.Key.Key_PageDown else -1)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(0 if key == Qt.Key.Key_Home else len(self.reel.journal))
        elif key == Qt.Key.Key_Escape:
            self.left.emit()
        elif key == Qt.Key.Key_Space:
            self._open_menu()
        elif entry and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self.edit_wanted.emit(entry)
        elif entry and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not event.isAutoRepeat():
            self.delete_wanted.emit(entry)
        elif entry and event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit(entry)
        else:
            event.ignore()
