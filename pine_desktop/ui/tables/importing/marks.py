"""What was given, as a grid in which the player marks what each column and line is."""

from functools import partial

from PySide6.QtCore import QAbstractTableModel, QEvent, QObject, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from pine_desktop.drawing.fonts import sans
from pine_desktop.importing.grid import Column, Grid, Line, filled
from pine_desktop.text import cut_short
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.tables.rows import ROOT, Index
from pine_desktop.ui.tables.search import ENTER_KEYS
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Picker, add_item
from pine_desktop.ui.widgets.text import one_line, set_look, tip

COLUMN_MARKS = {
    Column.ROLL: _("Roll"),
    Column.WEIGHT: _("Weight"),
    Column.RESULT: _("Result"),
    Column.OWN_TABLE: _("A table of its own"),
    Column.GROUP: _("Group"),
    Column.LEFT_OUT: _("Leave out"),
}
LINE_MARKS = {
    Line.ROW: _("Row"),
    Line.HEADER: _("Header"),
    Line.CONTINUED: _("Part of the row above"),
    Line.NEW_TABLE: _("A new table"),
    Line.LEFT_OUT: _("Leave out"),
}
_SIDE = 7
_LINES_MEASURED = 60
_CHEVRON = ((-3, -1.5), (0, 1.5), (3, -1.5))
_TINTED = "QPushButton:!focus {{ background: {}; border-color: {}; }}"
_Role = Qt.ItemDataRole


class _GridModel(QAbstractTableModel):
    """Its first column holds each line's mark."""

    def __init__(self, parent: QObject, grid: Grid) -> None:
        super().__init__(parent)
        self.grid = grid

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.grid.columns) + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is Qt.Orientation.Horizontal and role == _Role.AccessibleTextRole:
            return COLUMN_MARKS[self.grid.columns[section - 1]] if section else _("Line")
        return None

    def data(self, index: Index, role: int = 0) -> object:
        mark, cells = LINE_MARKS[self.grid.lines[index.row()]], self.grid.cells[index.row()]
        text = cells[index.column() - 1] if index.column() else mark
        if role == _Role.AccessibleTextRole and not index.column():
            return _("{label}: {value}", label=mark, value=cut_short(", ".join(filled(cells)), 200))
        if role == _Role.ToolTipRole:
            return tip(cut_short(text, 500))
        return text if role in (_Role.DisplayRole, _Role.AccessibleTextRole) else None


class _GridDelegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: _GridModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, box, grid, at = colors(), option.rect, self._model.grid, index.column() - 1
        line, cells = grid.lines[index.row()], grid.cells[index.row()]
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(c.soft))
        starts_table = line is Line.NEW_TABLE
        if line is not Line.CONTINUED:
            edge = QRect(box.left(), box.top(), box.width(), 1 + starts_table)
            painter.fillRect(edge, QColor(c.accent if starts_table else c.line))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if at < 0:
            self._paint_mark(painter, box.adjusted(_SIDE, 0, -px(16), 0), line)
        elif line is not Line.ROW and not any(cells[1:]):  # a title or a note runs across the columns
            painter.setClipRect(box)
            whole = QRect(box)
            whole.setLeft(self._view.columnViewportPosition(1))
            whole.setRight(max(box.right() if at == len(cells) - 1 else 0, self._view.viewport().width()))
            self._paint_text(painter, whole, cells[0], line, is_out=line is Line.LEFT_OUT)
        else:
            is_out = line is Line.LEFT_OUT or grid.columns[at] is Column.LEFT_OUT
            self._paint_text(painter, box, cells[at], line, is_out=is_out)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(c.ink), 2))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5)
        painter.restore()

    def _paint_mark(self, painter: QPainter, box: QRect, line: Line) -> None:
        painter.setFont(sans(px(12)))
        painter.setPen(QPen(QColor(colors().dim), 1.2))
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, LINE_MARKS[line])
        width = painter.fontMetrics().horizontalAdvance(LINE_MARKS[line])
        centre = QPointF(box.left() + width + px(8), box.center().y() + 1.5)
        painter.drawPolyline([centre + QPointF(x, y) * px(10) / 10 for x, y in _CHEVRON])

    def _paint_text(self, painter: QPainter, box: QRect, text: str, line: Line, *, is_out: bool) -> None:
        font = sans(px(14), bold=line in (Line.HEADER, Line.NEW_TABLE))
        painter.setFont(font)
        painter.setPen(QColor(colors().dim if is_out else colors().ink))
        box = box.adjusted(_SIDE, 0, -_SIDE, 0)
        shown = painter.fontMetrics().elidedText(
            one_line(text[:300]), Qt.TextElideMode.ElideRight, box.width()
        )
        drawn = painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
        if is_out and shown:
            painter.fillRect(
                QRect(drawn.left(), box.center().y() + 1, drawn.width(), 1), QColor(colors().dim)
            )


class MarkedGrid(QTableView):
    """A button over each column sets its mark. A line's is set from its first cell, or with Space."""

    marked = Signal(object, str)  # the grid with its new mark, and that change in words

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self._model = _GridModel(self, grid)
        self._pickers: list[Picker] = []
        self._wanted: list[int] = []  # the width of each column's text
        self.line_menu = QMenu(self)
        self.setAccessibleName(_("What you gave"))
        self.setAccessibleDescription(_("Space marks the chosen lines. Tab goes on to the columns’ marks."))
        self.setProperty("role", "bare")
        self.setModel(self._model)
        self.setItemDelegate(_GridDelegate(self, self._model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(31))
        heading = self.horizontalHeader()
        heading.setSectionsClickable(False)
        heading.setHighlightSections(False)
        heading.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        heading.setFixedHeight(px(40))
        self.horizontalScrollBar().valueChanged.connect(self._place_pickers)

    def show_grid(self, grid: Grid) -> None:
        if self._pickers and grid is self._model.grid:
            return
        if self._pickers and grid.cells is self._model.grid.cells:  # only marks changed, so the view stays
            self._model.grid = grid
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self._model.grid = grid
            self._model.endResetModel()
            self._make_pickers()
            self.scrollToTop()
        heads = (cells for line, cells in zip(grid.lines[:20], grid.cells, strict=False) if any(cells[1:]))
        top = next(heads, grid.cells[0])
        for at, (picker, mark) in enumerate(zip(self._pickers, grid.columns, strict=True)):
            picker.set_text(COLUMN_MARKS[mark])
            picker.setAccessibleName(_("Column {number}: {mark}", number=at + 1, mark=COLUMN_MARKS[mark]))
            picker.setAccessibleDescription(
                _("It starts with “{text}”.", text=cut_short(top[at], 60)) if top[at] else ""
            )
            set_look(picker, "role", "primary" if at in grid.number_columns else "")
            c, is_text = colors(), mark is not Column.LEFT_OUT and at not in grid.number_columns
            picker.setStyleSheet(_TINTED.format(c.soft, c.accent) if is_text else "")
        self._fit_columns()

    def _make_pickers(self) -> None:
        grid, metrics = self._model.grid, QFontMetrics(sans(px(14), bold=True))
        for picker in self._pickers:
            picker.hide()
            picker.deleteLater()
        self._pickers = [Picker("", partial(self._fill_column_menu, at)) for at in range(len(grid.columns))]
        for picker in self._pickers:
            picker.setParent(self.horizontalHeader().viewport())
            picker.installEventFilter(self)
            picker.show()
        lines = [cells for cells in grid.cells[:_LINES_MEASURED] if any(cells[1:])] or grid.cells[:1]
        texts = zip(*lines, strict=True)
        self._wanted = [metrics.horizontalAdvance(max(each, key=len)[:60]) + 2 * _SIDE + 2 for each in texts]

    def _fit_columns(self) -> None:
        """Each column has room for its button, and long texts share what is left."""
        metrics = QFontMetrics(sans(px(12)))
        marks = (LINE_MARKS[line] for line in Line if line is Line.LEFT_OUT or line in self._model.grid.lines)
        self.setColumnWidth(0, max(map(metrics.horizontalAdvance, marks)) + _SIDE + px(18))
        least = [picker.sizeHint().width() + 6 for picker in self._pickers]
        more = [max(0, wanted - width) for wanted, width in zip(self._wanted, least, strict=True)]
        spare = max(0, self.viewport().width() - self.columnWidth(0) - sum(least))
        widths = [
            width + min(extra, extra * spare // (sum(more) or 1))
            for width, extra in zip(least, more, strict=True)
        ]
        for at, width in enumerate(widths, 1):
            self.setColumnWidth(at, width + (spare + sum(least) - sum(widths) if at == len(widths) else 0))
        self._place_pickers()

    def _place_pickers(self) -> None:
        for at, picker in enumerate(self._pickers, 1):
            picker.setGeometry(QRect(QPoint(self.columnViewportPosition(at), 1), picker.sizeHint()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, Picker) and watched in self._pickers:
            self.scrollTo(self._model.index(max(0, self.rowAt(0)), self._pickers.index(watched) + 1))
        return super().eventFilter(watched, event)

    def _fill_column_menu(self, at: int, menu: QMenu) -> None:
        for mark, text in COLUMN_MARKS.items():
            add_item(
                menu, text, partial(self._mark_column, at, mark), checked=mark is self._model.grid.columns[at]
            )

    def _mark_column(self, at: int, mark: Column) -> None:
        said = _("Column {number} is marked “{mark}”.", number=at + 1, mark=COLUMN_MARKS[mark])
        self.marked.emit(self._model.grid.with_column(at, mark), said)

    def _chosen_lines(self) -> list[int]:
        spans = self.selectionModel().selection()
        ranges = (range(spans.at(n).top(), spans.at(n).bottom() + 1) for n in range(spans.count()))
        return sorted({line for each in ranges for line in each}) or [max(0, self.currentIndex().row())]

    def _mark_lines(self, mark: Line) -> None:
        lines, text = self._chosen_lines(), LINE_MARKS[mark]
        said = (
            ngettext(
                "{count} line is marked “{mark}”.",
                "{count} lines are marked “{mark}”.",
                len(lines),
                mark=text,
            )
            if lines[1:]
            else _("Line {number} is marked “{mark}”.", number=lines[0] + 1, mark=text)
        )
        self.marked.emit(self._model.grid.with_lines(lines, mark), said)

    def _open_line_menu(self) -> None:
        marks = {self._model.grid.lines[line] for line in self._chosen_lines()}
        self.line_menu.clear()
        for mark, text in LINE_MARKS.items():
            action = add_item(self.line_menu, text, partial(self._mark_lines, mark), checked=marks == {mark})
            if action.isChecked():
                self.line_menu.setActiveAction(action)
        below = self.visualRect(self._model.index(max(0, self.currentIndex().row()), 0)).bottomLeft()
        self.line_menu.popup(self.viewport().mapToGlobal(QPoint(max(0, below.x()), below.y())))

    def _is_on_a_mark(self, event: QMouseEvent) -> bool:
        is_plain = event.button() is Qt.MouseButton.LeftButton and not event.modifiers()
        return is_plain and self.indexAt(event.position().toPoint()).column() == 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if not (self._is_on_a_mark(event) and self.selectionModel().isSelected(index)):
            super().mousePressEvent(event)  # otherwise the mark is for all the chosen lines

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_on_a_mark(event):
            self.setState(QAbstractItemView.State.NoState)
            self._open_line_menu()
        else:
            super().mouseReleaseEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._open_line_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._open_line_menu()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._mark_lines(Line.LEFT_OUT)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.currentIndex().isValid() and event.reason() is not Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self._model.index(max(0, self.rowAt(0)), 0))
        super().focusInEvent(event)
