"""Draws a table's cells, and makes the fields that edit them."""

from collections.abc import Iterable, Mapping
from itertools import islice

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.drawing.text import format_range
from pine_desktop.rules.tables.rolling import CALL, called_table
from pine_desktop.rules.tables.table import Table
from pine_desktop.translation import _
from pine_desktop.ui.tables.rows import CHANCE, RESULT, ROLL, Index, RowsModel
from pine_desktop.ui.tables.search import ENTER_KEYS, Query
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.fields import LineField, ProseField

_SIDE = 8
_SPARE = 8  # the field that edits a result must wrap no sooner than the cell does
_MOST_MARKS = 200
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def _marks(
    text: str, spans: Iterable[tuple[int, int]], look: QTextCharFormat
) -> list[QTextLayout.FormatRange]:
    return [format_range(text, *span, look) for span in islice(spans, _MOST_MARKS)]


class CellDelegate(QStyledItemDelegate):
    """A result is saved as it is typed; a roll, which means nothing half-typed, when it is finished."""

    entered = Signal()  # Enter finished a result
    list_pasted = Signal(str)  # several lines, into a table that is still blank

    def __init__(self, parent: QWidget, model: RowsModel) -> None:
        super().__init__(parent)
        self.query: Query | None = None
        self.tables: Mapping[str, Table] = {}  # those that a row can call, by key
        self.field: LineField | ProseField | None = None
        self._model = model
        self._before = ""

    def _laid_out(self, text: str, width: int, *, marked: bool = False) -> QTextLayout:
        layout = QTextLayout(text.replace("\n", "\u2028"), serif(px(16)))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        if marked:
            call, found = QTextCharFormat(), QTextCharFormat()
            call.setForeground(QColor(colors().accent))
            found.setBackground(QColor(colors().lit))
            found.setFontUnderline(True)
            calls = (match.span() for match in CALL.finditer(text) if called_table(self.tables, match[1]))
            layout.setFormats(
                _marks(text, calls, call)
                + _marks(text, self.query.spans_in(text) if self.query else (), found)
            )
        layout.beginLayout()
        top = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(max(px(40), width - 2 * _SIDE - _SPARE))
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout

    def height_for(self, row: int, width: int) -> int:
        text_height = self._laid_out(self._model.text(row, RESULT), width).boundingRect().height()
        return max(px(31), round(text_height) + px(10))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, box, row, column = colors(), option.rect, index.row(), index.column()
        is_lit, text = row == self._model.lit, self._model.text(row, column)
        painter.save()
        if is_lit or option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(c.lit if is_lit else c.soft))
        painter.fillRect(QRect(box.left(), box.bottom(), box.width(), 1), QColor(c.page))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        first_line = QRectF(box.left() + _SIDE, box.top(), box.width() - 2 * _SIDE, px(31))
        if column == RESULT and text:
            painter.setPen(QColor(c.ink))
            self._laid_out(text, box.width(), marked=True).draw(
                painter, first_line.topLeft() + QPointF(0, px(5))
            )
        elif column == RESULT:
            painter.setPen(QColor(c.dim))
            painter.setFont(serif(px(15), italic=True))
            painter.drawText(first_line, Qt.AlignmentFlag.AlignVCenter, _("Type a result"))
        else:
            painter.setPen(QColor(c.ink if is_lit else c.dim))
            painter.setFont(sans(px(14), bold=True) if column == ROLL else sans(px(13)))
            painter.drawText(first_line, _RIGHT, text)
            painter.setPen(Qt.PenStyle.NoPen)
            if column == CHANCE:
                self._paint_bar(painter, first_line, row)
            elif is_lit:
                tip = QPointF(box.left() + px(13), first_line.center().y())
                painter.setBrush(QColor(c.amber))
                painter.drawPolygon([tip, tip + QPointF(-px(8), -px(5)), tip + QPointF(-px(8), px(5))])
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(c.ink), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(box).adjusted(1, 1, -1, -1), 5, 5)
        painter.restore()

    def _paint_bar(self, painter: QPainter, line: QRectF, row: int) -> None:
        if (share := self._model.share(row)) and line.width() > px(60):
            painter.setBrush(QColor(colors().amber if row == self._model.lit else colors().edge))
            length = max(3, (line.width() - px(48)) * share)
            painter.drawRoundedRect(QRectF(line.left(), line.center().y() - 3, length, 6), 3, 3)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self._before, self._model.visit = index.data(), object()
        if index.column() == ROLL:
            self.field = LineField(_("Roll"))
            self.field.setAlignment(_RIGHT)
        else:
            self.field = ProseField(_("Result"), bound=True)
            self.field.setStyleSheet(f"QTextEdit {{ padding: {px(5) - 2}px 0 0 {_SIDE - 2}px; }}")
            self.field.document().setDocumentMargin(0)
            self.field.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.field.typed.connect(self._save)
        self.field.setParent(parent)
        self.field.show_text(self._before)
        self.field.selectAll()
        return self.field

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        if editor is self.field:
            self.field = self._model.visit = None
        super().destroyEditor(editor, index)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, ProseField):
            editor.show_text(index.data())

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, LineField | ProseField) and not model.setData(index, editor.text()):
            self.setEditorData(editor, index)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        box, view = option.rect, editor.parentWidget()
        if index.column() == ROLL:
            box = QRect(box.x(), box.y(), box.width() + px(30), px(31))
        elif view and box.height() > view.height():
            box = box.intersected(view.rect())  # so that it scrolls to its caret
        editor.setGeometry(box)

    def _save(self) -> None:
        if self.field:
            self.commitData.emit(self.field)

    def finish(self) -> None:
        """Saves and closes the cell being edited, if there is one."""
        self._save()
        if self.field:
            self.closeEditor.emit(self.field, QStyledItemDelegate.EndEditHint.NoHint)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and watched is self.field:
            is_result = isinstance(watched, ProseField)
            is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if (
                event.matches(QKeySequence.StandardKey.Paste)
                and self._model.table
                and self._model.table.is_blank
            ):
                text = QGuiApplication.clipboard().text()
                if "\n" in text.strip():
                    self.list_pasted.emit(text)
                    return True
            if event.key() in ENTER_KEYS and is_shifted and isinstance(watched, ProseField):
                watched.insertPlainText("\n")
                return True
            if event.key() in ENTER_KEYS:
                self.finish()
                if is_result:
                    self.entered.emit()
                return True
            if event.key() == Qt.Key.Key_Escape:
                self.field.show_text(self._before)
                self.finish()
                return True
        return super().eventFilter(watched, event)
