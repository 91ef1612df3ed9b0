"""A list whose rows have a name and a quieter detail, beside it or beneath."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from pine_desktop.drawing.fonts import sans
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.text import one_line, tip, write_line

_DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole
_LONGEST = 400


class _Rows(QStyledItemDelegate):
    def __init__(self, view: QListWidget, is_stacked: bool) -> None:
        super().__init__(view)
        self._view = view
        self._is_stacked = is_stacked

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(px(60), px(44 if self._is_stacked else 30))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        c, box = colors(), QRectF(option.rect).adjusted(1, 1, -1, -1)
        is_chosen = self._view.selectionModel().isSelected(index)
        is_lit = is_chosen and not self._is_stacked
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_chosen:
            painter.setPen(QPen(QColor(c.ink), 2) if self._view.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.accent if is_lit else c.soft))
            painter.drawRoundedRect(box, 6, 6)
        box.adjust(px(9), 0, -px(9), 0)
        name, detail, bold = index.data(), index.data(_DETAIL), sans(px(14), bold=True)
        if self._is_stacked:
            write_line(painter, box.adjusted(0, px(3), 0, -px(19)), name, bold, c.ink)
            write_line(painter, box.adjusted(0, px(21), 0, -px(3)), detail, sans(px(12)), c.dim)
        else:
            font = bold if is_lit else sans(px(14))
            taken = min(QFontMetrics(bold).horizontalAdvance(name) + 2, box.width() * (0.66 if detail else 1))
            write_line(
                painter,
                box.adjusted(0, 0, taken - box.width(), 0),
                name,
                font,
                c.on_accent if is_lit else c.ink,
            )
            rest = box.adjusted(taken + px(14), 0, 0, 0)
            write_line(painter, rest, detail, sans(px(13)), c.on_accent if is_lit else c.dim, right=True)
        painter.restore()


class TwoPartList(QListWidget):
    def __init__(self, name: str, *, stacked: bool) -> None:
        super().__init__()
        self._has_tips = stacked
        self.setAccessibleName(name)
        self.setItemDelegate(_Rows(self, stacked))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { border: none; background: transparent; }")

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(30))

    def show_rows(self, rows: Iterable[tuple[str, str]]) -> None:
        self.clear()
        for name, detail in rows:
            item = QListWidgetItem(one_line(name[:_LONGEST]), self)
            item.setData(_DETAIL, one_line(detail[:_LONGEST]))
            if self._has_tips:
                item.setToolTip(tip(f"{name}\n{detail[:_LONGEST]}"))
