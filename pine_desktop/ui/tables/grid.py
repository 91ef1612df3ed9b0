"""The grid of a table's rows, edited in place."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from pine_desktop.drawing.fonts import sans
from pine_desktop.importing.copied_rows import as_html, as_text
from pine_desktop.rules.tables.table import LARGEST_ROLL, Coverage, Table
from pine_desktop.translation import _
from pine_desktop.ui.tables.cells import CellDelegate
from pine_desktop.ui.tables.rows import CHANCE, RESULT, ROLL, Apply, Index, RowsModel
from pine_desktop.ui.tables.search import ENTER_KEYS, Query
from pine_desktop.ui.theme import px

_Trigger = QAbstractItemView.EditTrigger
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def _first_change(old: Table, new: Table) -> int | None:
    for index, (was, now) in enumerate(zip(old.rows, new.rows, strict=False)):
        if was is not now and vars(was) != vars(now):
            return index
    return None if len(old.rows) == len(new.rows) else min(len(old.rows), len(new.rows) - 1)


def _widest_roll(covered: Coverage) -> str:
    ends = {*covered.lows, *covered.highs} - {LARGEST_ROLL, -LARGEST_ROLL}
    number = "0" * max(len(str(min(ends, default=0))), len(str(max(ends, default=0))))
    return number if covered.lows == covered.highs else f"{number}–{number}"


class Grid(QTableView):
    """Rows grow to fit their text. Only those near the view are measured, so length costs nothing."""

    row_wanted = Signal()
    removal_wanted = Signal()

    def __init__(self, apply: Apply) -> None:
        super().__init__()
        self.rows = RowsModel(self, apply)
        self.cells = CellDelegate(self, self.rows)
        self._measured: set[int] = set()
        self._sized_for = (0, 0)
        self._widest = ""
        self.setAccessibleName(_("Rows"))
        self.setProperty("role", "bare")
        self.setModel(self.rows)
        self.setItemDelegate(self.cells)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setEditTriggers(_Trigger.DoubleClicked | _Trigger.EditKeyPressed | _Trigger.AnyKeyPressed)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        heading = self.horizontalHeader()
        heading.setSectionsClickable(False)
        heading.setHighlightSections(False)
        heading.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalScrollBar().valueChanged.connect(self._fit_view)
        self.cells.entered.connect(self._go_on)

    @property
    def current_row(self) -> int:
        return self.currentIndex().row()

    def chosen_rows(self) -> set[int]:
        spans = self.selectionModel().selection()
        return {
            row for n in range(spans.count()) for row in range(spans.at(n).top(), spans.at(n).bottom() + 1)
        }

    def show_table(self, table: Table, *, afresh: bool) -> None:
        """Goes to the first row that changed, so that an edit or its undoing is in view."""
        old, scrolled = self.rows.table, self.verticalScrollBar().value()
        self.rows.show_table(table, afresh=afresh)
        self._widest = _widest_roll(self.rows.covered)
        self._measured.clear()
        self.fit_columns()
        if afresh or old is None:
            self.scrollToTop()
        elif self.cells.field is None and (row := _first_change(old, table)) is not None:
            self.verticalScrollBar().setValue(scrolled)
            self.go_to(row)
        self._fit_view()
        if self.cells.field:
            if self.rowHeight(self.current_row) < self.viewport().height():
                self.scrollTo(self.currentIndex())
            self.updateEditorGeometries()

    def light(self, row: int | None) -> None:
        if row != self.rows.lit:
            self.rows.lit = row
            self.viewport().update()

    def find_next(self, query: Query | None, after: int = -1) -> None:
        """Marks what the query finds, and goes to the next row that has it."""
        self.cells.query = query
        self.viewport().update()
        if query and self.rows.table:
            rows = self.rows.table.rows
            order = (*range(after + 1, len(rows)), *range(after + 1))
            self.go_to(next((n for n in order if query.is_in(rows[n].text)), -1))

    def go_to(self, row: int) -> None:
        if row >= 0:
            self.setCurrentIndex(self.rows.index(row, RESULT))
            self.scrollTo(self.currentIndex())

    def write_in(self, row: int) -> None:
        self.setFocus()
        self.go_to(row)
        self.edit(self.currentIndex())

    def _go_on(self) -> None:
        row = self.current_row + 1
        if row < self.rows.rowCount():
            if self.rows.text(row, RESULT):
                self.go_to(row)
            else:
                self.write_in(row)

    def fit_columns(self) -> None:
        room = self.viewport().width()
        roll = max(px(48), QFontMetrics(sans(px(14), bold=True)).horizontalAdvance(self._widest) + px(30))
        chance = px(92 if room >= px(420) else 64)  # with its bar, or without
        self.setColumnHidden(CHANCE, self.rows.has_equal_chances)
        result = max(px(60), room - roll - (0 if self.rows.has_equal_chances else chance))
        for column, width in ((ROLL, roll), (RESULT, result), (CHANCE, chance)):
            self.setColumnWidth(column, width)
        if self._sized_for != (result, px(31)):
            if self._sized_for[1] != px(31):
                self.verticalHeader().setDefaultSectionSize(px(31))
            self._sized_for = (result, px(31))
            self._measured.clear()
            self._fit_view()

    def _fit_rows(self, start: int, step: int) -> None:
        """Measures a view's height of rows, down or up from that one."""
        room, row = self.viewport().height(), start
        while room > 0 and 0 <= row < self.rows.rowCount():
            if row not in self._measured:
                self._measured.add(row)
                self.setRowHeight(row, self.cells.height_for(row, self.columnWidth(RESULT)))
            room -= self.rowHeight(row) if row != start else 0
            row += step

    def _fit_view(self) -> None:
        bar = self.verticalScrollBar()
        if bar.value() and bar.value() == bar.maximum():
            self._fit_rows(self.rows.rowCount() - 1, -1)
        self._fit_rows(max(0, self.rowAt(0)), 1)

    def scrollTo(
        self, index: Index, hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible
    ) -> None:
        self._fit_rows(index.row(), -1)
        self._fit_rows(index.row(), 1)
        self.updateGeometries()
        super().scrollTo(index, hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()
        self._fit_view()

    def event(self, event: QEvent) -> bool:
        # A digit starts an edit here, and does not choose a character.
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.text().isdigit()
        ):
            event.setAccepted(not event.modifiers() & _COMMAND_KEYS)
            return True
        return super().event(event)

    def _copy(self) -> None:
        if self.rows.table and (chosen := sorted(self.chosen_rows())):
            rows = [self.rows.table.rows[index] for index in chosen]
            # Made by Qt: one made in Python crashes the exit if the clipboard outlives the interpreter.
            data = self.rows.mimeData([self.rows.index(0, ROLL)])
            data.clear()
            data.setText(as_text(rows))
            data.setHtml(as_html(rows))
            QGuiApplication.clipboard().setMimeData(data)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        opens = event.key() in (*ENTER_KEYS, Qt.Key.Key_Space)  # Qt would type a space over the whole cell
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if (event.key() == Qt.Key.Key_Insert and not event.modifiers()) or (
            event.key() in ENTER_KEYS and is_shifted
        ):
            self.row_wanted.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_wanted.emit()
        elif opens and self.currentIndex().column() == ROLL:
            self.edit(self.currentIndex())
        elif opens and self.rows.rowCount():
            self.write_in(max(0, self.current_row))
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.matches(QKeySequence.StandardKey.Paste):
            event.ignore()  # for the tab, which imports it
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.currentIndex().isValid() and event.reason() is not Qt.FocusReason.MouseFocusReason:
            self.go_to(self.rowAt(0))
        super().focusInEvent(event)
