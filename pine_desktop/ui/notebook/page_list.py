"""The notebook in the left column: one field that finds or makes a page, above the list of pages."""

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from pine_desktop.drawing.fonts import sans
from pine_desktop.journal.appearances import subjects_in_scene
from pine_desktop.journal.names import name_index
from pine_desktop.moves.story import cast
from pine_desktop.rules.story.cast import PageKind, Subject
from pine_desktop.text import dotted
from pine_desktop.translation import _, number, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import FIND_PAGE_KEY
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.editor.painting.formats import spaced_capitals
from pine_desktop.ui.names.adding import present_mystery
from pine_desktop.ui.notebook.page_rows import Group, Row, found_rows, grouped_rows
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import column
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import key_text, one_line, tip, write_line

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_ROW = 26
_ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class _Model(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return (
                _("Closed, with {total}", total=number(row.hidden))
                if row.hidden
                else pgettext("a group of pages", "Open")
                if row.group
                else _("Secret")
                if row.is_secret
                else ""
            )
        if role == Qt.ItemDataRole.ToolTipRole:
            return "" if row.group else tip(row.text)
        return row.text if role == Qt.ItemDataRole.DisplayRole else None

    def show_rows(self, rows: list[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()


class _Rows(QStyledItemDelegate):
    def __init__(self, owner: "PageList") -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(60), px(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        owner, c, box = self._owner, colors(), QRectF(option.rect).adjusted(1, 1, -1, -1)
        row = owner.model.rows[index.row()]
        is_open = row.subject is not None and row.subject == owner.controller.open_subject
        is_current = index == owner.list.currentIndex() and (owner.list.hasFocus() or owner.field.hasFocus())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_open or is_current:
            painter.setPen(QPen(QColor(c.ink), 1.5) if is_current else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.soft))
            painter.drawRoundedRect(box, 6, 6)
        box.adjust(px(7), 0, -px(7), 0)
        if row.group:
            text = f"› {row.text}  {number(row.hidden)}" if row.hidden else row.text
            write_line(painter, box.adjusted(0, px(4), 0, 0), text, spaced_capitals(px(10)), c.dim)
        else:
            if row.is_secret:
                box.setRight(
                    box.right()
                    - px(6)
                    - write_line(painter, box, _("Secret"), spaced_capitals(px(9)), c.violet, right=True)
                )
            write_line(
                painter, box, one_line(row.text), sans(px(14), bold=is_open), c.accent if row.makes else c.ink
            )
        painter.restore()


class PageList(View):
    """It asks for little height, and fills whatever more it is given."""

    left = Signal()  # by Esc

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        name_group(self, _("Notebook"))
        self._open_groups: set[Group] = {"scene", "note", "person", "place", "clue"}
        self._drawn: tuple[object, ...] = ()
        self.field = LineField(_("Find or make a page"), _("Find or make a page"))
        self.field.setToolTip(key_text(FIND_PAGE_KEY))
        self.field.textChanged.connect(self._follow_query)
        self.model = _Model(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(_("Pages"))
        self.list.setModel(self.model)
        self.list.setItemDelegate(_Rows(self))
        self.list.setStyleSheet("QListView { border: none; background: transparent; }")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.list.clicked.connect(self._choose)
        self.setLayout(
            column(column(self.field, margins=(6, 0, 6, 0)), (self.list, 1), gap=2, margins=(6, 6, 6, 0))
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        controller.caret_scene_changed.connect(self._follow_change)

    def redraw(self) -> None:
        state, journal, caret = self.controller.state, self.controller.journal, self.controller.caret_entry
        place, query = None if caret is None else journal.index_of(caret), one_line(self.field.text())
        in_scene = subjects_in_scene(journal, name_index(state), len(journal) - 1 if place is None else place)
        drawn = (
            state.cast,
            name_index(state),
            state.page_secrecy,
            state.seat,
            in_scene,
            query,
            set(self._open_groups),
        )
        if drawn != self._drawn:
            self._drawn, current, scrolled = (
                drawn,
                self.list.currentIndex().row(),
                self.list.verticalScrollBar().value(),
            )
            self.model.show_rows(
                found_rows(state, query) if query else grouped_rows(state, in_scene, self._open_groups)
            )
            self.list.setCurrentIndex(self.model.index(min(current, len(self.model.rows) - 1)))
            self.list.verticalScrollBar().setValue(scrolled)
        self.list.setMinimumHeight(px(_ROW) * (5 if query else 1))
        self.list.viewport().update()

    def _follow_query(self) -> None:
        self.redraw()
        self.list.setCurrentIndex(self.model.index(0 if self.field.text().strip() else -1))
        self._say_current()

    def _say_current(self) -> None:
        if (index := self.list.currentIndex()).isValid() and self.field.hasFocus():
            announce(self, dotted(index.data(), index.data(Qt.ItemDataRole.AccessibleDescriptionRole)))

    def _choose(self, index: Index) -> None:
        row, controller = self.model.rows[index.row()], self.controller
        subject = row.subject
        if row.group:
            self._open_groups ^= {row.group}
            self.redraw()
        elif row.makes:
            subject = self._make(row.makes)
        if subject:
            controller.open_page(subject)
            self.field.clear()
            self._follow_query()

    def _make(self, kind: PageKind) -> Subject | None:
        name, mystery = self.field.text(), present_mystery(self.controller)
        with QSignalBlocker(self.field):
            self.field.clear()  # or the redraw would look through every page for it again
        if made := self.controller.do(cast.add_member, kind, one_line(name), "", mystery):
            return made.state.cast[-1].subject
        self.field.setText(name)
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.list.currentIndex().isValid():
                self._choose(self.list.currentIndex())
        elif event.key() in _ARROWS and self.field.hasFocus():
            self.list.keyPressEvent(event)
            self._say_current()
        elif event.key() == Qt.Key.Key_Escape:
            self.field.clear()
            self.left.emit()
        else:
            super().keyPressEvent(event)
