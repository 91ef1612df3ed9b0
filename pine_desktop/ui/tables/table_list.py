"""A list of tables, each with its dice and a note: the game's, or those found by an import."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, QEvent, QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pine_desktop.drawing.fonts import sans
from pine_desktop.text import dotted
from pine_desktop.ui.tables.rows import ROOT, Index
from pine_desktop.ui.tables.search import ENTER_KEYS
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.text import one_line, tip

_TICK = ((0.22, 0.52), (0.43, 0.73), (0.8, 0.28))
_BOX_ROOM = 32
_HEADING_ROOM = 32


@dataclass(frozen=True)
class ListItem:
    name: str
    note: str
    is_ticked: bool | None = None  # None where there is nothing to tick
    warns: bool = False


class _ItemModel(QAbstractListModel):
    def __init__(self, parent: QObject, item_at: Callable[[int], ListItem]) -> None:
        super().__init__(parent)
        self.item_at = item_at
        self.count = 0
        self.heading = (-1, "")  # the place of the item that it stands over, and its text

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.item_at(index.row()).name
        if role == Qt.ItemDataRole.ToolTipRole:
            item = self.item_at(index.row())
            return tip(f"{item.name}\n{item.note}" if item.warns else item.name)
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            is_under = 0 <= self.heading[0] <= index.row()
            note = self.item_at(index.row()).note
            return dotted(self.heading[1], note) if is_under else note
        if (
            role == Qt.ItemDataRole.CheckStateRole
            and (ticked := self.item_at(index.row()).is_ticked) is not None
        ):
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return None


class _ItemDelegate(QStyledItemDelegate):
    def __init__(self, parent: QObject, items: _ItemModel) -> None:
        super().__init__(parent)
        self._items = items

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(60), px(43) + (px(_HEADING_ROOM) if index.row() == self._items.heading[0] else 0))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, item, box = colors(), self._items.item_at(index.row()), QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        if index.row() == self._items.heading[0]:
            box.setTop(box.top() + px(_HEADING_ROOM))
            painter.setFont(sans(px(11), bold=True))
            painter.setPen(QColor(c.dim))
            painter.drawText(box.topLeft() + QPointF(px(8), -px(6)), self._items.heading[1].upper())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            has_focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(QColor(c.ink), 2) if has_focus else QPen(QColor(c.accent), 1))
            painter.setBrush(QColor(c.soft))
            painter.drawRoundedRect(box, 7, 7)
        if item.is_ticked is not None:
            self._paint_box(painter, QRectF(box.x() + px(8), box.center().y() - px(8), px(16), px(16)), item)
        box.adjust(px(9 if item.is_ticked is None else _BOX_ROOM), px(3), -px(6), -px(4))
        for text, font, ink, side in (
            (item.name, sans(px(14), bold=True), c.ink, Qt.AlignmentFlag.AlignTop),
            (item.note, sans(px(12)), c.amber if item.warns else c.dim, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            shown = QFontMetrics(font).elidedText(
                one_line(text), Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.drawText(box, side, shown)
        painter.restore()

    def _paint_box(self, painter: QPainter, box: QRectF, item: ListItem) -> None:
        c = colors()
        painter.setPen(QPen(QColor(c.accent if item.is_ticked else c.dim), 1.5))
        painter.setBrush(QColor(c.accent if item.is_ticked else c.card))
        painter.drawRoundedRect(box, 4, 4)
        if item.is_ticked:
            painter.setPen(QPen(QColor(c.on_accent), 2))
            painter.drawPolyline([box.topLeft() + QPointF(x, y) * box.width() for x, y in _TICK])


class TableList(QListView):
    """Asks `item_at` only about the tables in view."""

    chosen = Signal(int)  # by the player
    ticked = Signal(int)
    entered = Signal()

    def __init__(self, name: str, item_at: Callable[[int], ListItem]) -> None:
        super().__init__()
        self._items = _ItemModel(self, item_at)
        self._is_following = False
        self._text_size = px(43)
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setModel(self._items)
        self.setItemDelegate(_ItemDelegate(self, self._items))
        self.doubleClicked.connect(self.entered)

    def show_tables(self, count: int, current: int, heading: tuple[int, str] = (-1, "")) -> None:
        self._is_following = True
        if (count, px(43), heading) != (self._items.count, self._text_size, self._items.heading):
            self.setUniformItemSizes(not 0 <= heading[0] < count)
            self._items.beginResetModel()
            self._items.count, self._text_size, self._items.heading = count, px(43), heading
            self._items.endResetModel()
        if current != self.currentIndex().row():
            self.setCurrentIndex(self._items.index(current))
        self._is_following = False
        self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._is_following:
            self.chosen.emit(current.row())

    def showEvent(self, event: QEvent) -> None:
        self.scrollTo(self.currentIndex())

    def _is_on_a_box(self, event: QMouseEvent) -> bool:
        index = self.indexAt(event.position().toPoint())
        is_tickable = index.isValid() and self._items.item_at(index.row()).is_ticked is not None
        return is_tickable and event.position().x() < px(_BOX_ROOM)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and self._is_on_a_box(event):
            self.ticked.emit(self.indexAt(event.position().toPoint()).row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self.ticked.emit(self.currentIndex().row())
        elif event.matches(QKeySequence.StandardKey.Paste) or event.key() in (*ENTER_KEYS, Qt.Key.Key_Delete):
            event.ignore()  # for the tab or the dialog
        else:
            super().keyPressEvent(event)
