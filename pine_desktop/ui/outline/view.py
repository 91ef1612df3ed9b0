"""The list of stories and scenes: going to one, and moving one by pointer or by key."""

from bisect import bisect_right
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy, QStyleOptionViewItem, QTreeView

from pine_desktop.journal.outline import group_of, sections
from pine_desktop.moves.text import scenes
from pine_desktop.rules.entries import HeadingEntry, SceneEntry
from pine_desktop.text import isolated
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.editor.synopsis import ask_for_synopsis
from pine_desktop.ui.outline.rows import INDENT, ROW_HEIGHT, Index, OutlineModel, OutlineRows
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import key_text
from pine_desktop.wording.outline import heading_title

_SCROLLING_MS = 60
_COUNT_AFTER_MS = 100  # so that the window is painted first
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Outline(QTreeView):
    """Its model is flat. It is a tree view because a list view measures every row, in view or not."""

    left = Signal()  # by Esc

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(headerHidden=True, rootIsDecorated=False, itemsExpandable=False, indentation=0)
        self._controller = controller
        self._open: set[int | None] = set()
        self._caret_id: int | None = -1  # of the heading that the caret was last under
        self._drawn: tuple[object, ...] = ()
        self._pressed: tuple[int, QPoint] | None = None  # a row, and where
        self._pointer = QPoint()
        self._drop_row: int | None = None  # the dragged scene would go above it
        self._scrolling = QTimer(self, interval=_SCROLLING_MS)
        self._scrolling.timeout.connect(self._follow_drag)
        self._counting = SlicedJob(self)
        self.rows = OutlineModel(self, controller.words)
        self.setModel(self.rows)
        self.setItemDelegate(OutlineRows(self, self.rows))
        self.setAccessibleName(_("Outline"))
        up, down = key_text("Alt+Up"), key_text("Alt+Down")
        self.setAccessibleDescription(
            _("Enter goes to a scene, F2 edits its synopsis, and {up} or {down} moves it.", up=up, down=down)
        )
        self.setStyleSheet("QTreeView { border: none; background: transparent; }")
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        controller.changed.connect(self.redraw)
        controller.caret_scene_changed.connect(self.redraw)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()  # synopses wrap anew
        if not self.hasFocus():
            self._show_row(self._row_of(self.rows.caret))

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Without the style's own highlight."""
        self.itemDelegate().paint(painter, option, index)

    def verticalOffset(self) -> int:
        """Roughly. Qt asks at each paint, and would measure every row above the view."""
        return self.verticalScrollBar().value() * px(ROW_HEIGHT)

    def _row_of(self, index: int) -> int:
        return max(0, bisect_right(self.rows.sections, index, key=lambda section: section.start) - 1)

    def _show_row(self, row: int) -> None:
        """With the next, so that "New scene" shows under the last."""
        for each in (row + 1, row):
            self.scrollTo(self.rows.index(each))

    def redraw(self) -> None:
        if not self.isVisible():
            return
        rows, journal, wanted = self.rows, self._controller.journal, self._controller.caret_entry
        caret = None if wanted is None else journal.index_of(wanted)
        caret = journal.last_of(HeadingEntry) if caret is None else caret
        caret_id = None if caret is None else journal[caret].id
        has_moved, self._caret_id = caret_id != self._caret_id, caret_id
        if has_moved and caret is not None:
            self._open.add(group_of(journal, caret))
        drawn = (id(journal), caret, set(self._open), px(100))  # the model keeps that journal alive
        if drawn == self._drawn:
            return
        self._drawn, current = drawn, rows.heading(self.currentIndex().row())
        rows.caret = -1 if caret is None else caret
        rows.show_sections(journal, sections(journal, self._open))
        self.doItemsLayout()
        if self.hasFocus():
            if current and (index := journal.index_of(current.id)) is not None:
                self.setCurrentIndex(rows.index(self._row_of(index)))
        elif has_moved:
            self._show_row(self._row_of(rows.caret))
        if not rows.is_counted:
            self._counting.start(self._count_words(), after_ms=_COUNT_AFTER_MS)

    def _count_words(self) -> Job:
        for _unused in self._controller.words.counts(self.rows.journal):
            yield "", None
        self.rows.is_counted = True
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.setCurrentIndex(self.rows.index(self._row_of(self.rows.caret)))
        super().focusInEvent(event)

    def _set_open(self, row: int, is_open: bool) -> None:
        if heading := self.rows.heading(row):
            (self._open.add if is_open else self._open.discard)(heading.id)
            self.redraw()
            announce(
                self,
                pgettext("part of the outline", "Open")
                if is_open
                else pgettext("part of the outline", "Closed"),
            )

    def _go_to(self, row: int) -> None:
        if heading := self.rows.heading(row):
            self._open.add(heading.id)
            self._controller.show_entry(heading.id)
            self.redraw()
        else:
            self._controller.show_tab(TabKey.JOURNAL)
            self._controller.begin_scene()

    def _step(self, scene: SceneEntry, by: int) -> None:
        self._controller.gate.skip()
        journal = self._controller.journal
        if (index := journal.index_of(scene.id)) is not None and self._controller.do(
            scenes.step_scene, journal, index, by
        ):
            self._follow_moved(scene)

    def _follow_moved(self, scene: SceneEntry) -> None:
        journal = self._controller.journal
        index = journal.index_of(scene.id) or 0
        self._open.add(group_of(journal, index))
        self.redraw()
        self.setCurrentIndex(self.rows.index(self._row_of(index)))
        if (above := journal.last_of(HeadingEntry, before=index)) is not None:
            announce(self, _("Moved below {title}.", title=isolated(heading_title(journal[above]))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self.currentIndex().row(), event.key()
        section, heading = self.rows.section(row), self.rows.heading(row)
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go_to(row)
        elif key == Qt.Key.Key_Escape:
            self.left.emit()
        elif key in _STEPS and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            if isinstance(heading, SceneEntry):
                self._step(heading, _STEPS[key])
            elif heading:
                self._controller.tell(scenes.ONLY_SCENES_MOVE)
        elif key == Qt.Key.Key_F2 and isinstance(heading, SceneEntry):
            ask_for_synopsis(self._controller, heading)
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and section:
            if section.can_open:
                self._set_open(row, key == Qt.Key.Key_Right)
            elif key == Qt.Key.Key_Left:
                groups = (above for above in range(row, -1, -1) if self.rows.sections[above].is_group)
                self.setCurrentIndex(self.rows.index(next(groups, 0)))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_by_key = event.reason() is QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if is_by_key else self.indexAt(event.pos())
        if isinstance(scene := self.rows.heading(index.row()), SceneEntry):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            add_item(menu, _("Synopsis…"), partial(ask_for_synopsis, self._controller, scene))
            add_item(menu, _("Move up"), partial(self._step, scene, -1))
            add_item(menu, _("Move down"), partial(self._step, scene, 1))
            menu.popup(
                self.viewport().mapToGlobal(self.visualRect(index).center())
                if is_by_key
                else event.globalPos()
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._controller.gate.skip()
        index = self.indexAt(at := event.position().toPoint())
        self._end_drag()  # so another button gives up a drag
        if event.button() is Qt.MouseButton.LeftButton and index.isValid():
            self._pressed = index.row(), at

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The rows have shifted since the first click, so a second would land on another."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position().toPoint()
        if self._pressed and isinstance(self.rows.heading(self._pressed[0]), SceneEntry):
            is_far = (self._pointer - self._pressed[1]).manhattanLength() >= QApplication.startDragDistance()
            if is_far and not self._scrolling.isActive():
                self._scrolling.start()
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            if self._scrolling.isActive():
                self._aim_drop()

    def _follow_drag(self) -> None:
        bar, y, edge = self.verticalScrollBar(), self._pointer.y(), px(ROW_HEIGHT / 2)
        beyond = min(0, y - edge) + max(0, y + edge - self.viewport().height())
        bar.setValue(bar.value() + round(beyond / px(12)))
        self._aim_drop()

    def _aim_drop(self) -> None:
        """Let go to one side of the list, the scene stays where it was."""
        y, last = max(0, min(self._pointer.y(), self.viewport().height() - 1)), len(self.rows.sections)
        index = self.indexAt(QPoint(1, y))
        row = min(index.row() + (y > self.visualRect(index).center().y()), last) if index.isValid() else last
        self._drop_row = row if 0 <= self._pointer.x() < self.width() else None
        self.viewport().update()

    def _end_drag(self) -> None:
        self._scrolling.stop()
        self._pressed = self._drop_row = None
        self.viewport().unsetCursor()
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, drop_row, was_dragged = self._pressed, self._drop_row, self._scrolling.isActive()
        self._end_drag()
        if pressed is None:
            return
        row, at = pressed
        section, heading, journal = self.rows.section(row), self.rows.heading(row), self.rows.journal
        if was_dragged:
            if (
                section
                and isinstance(heading, SceneEntry)
                and drop_row is not None
                and journal is self._controller.journal
            ):
                below = self.rows.section(drop_row)
                if self._controller.do(
                    scenes.move_scene, journal, section.start, below.start if below else len(journal)
                ):
                    self._follow_moved(heading)
        elif self.indexAt(event.position().toPoint()).row() == row:
            self._click(row, at - self.visualRect(self.rows.index(row)).topLeft())

    def _click(self, row: int, at: QPoint) -> None:
        section, heading = self.rows.section(row), self.rows.heading(row)
        if section and section.can_open and at.x() < px(INDENT):
            self._set_open(row, not section.is_open)
        elif (
            section
            and isinstance(heading, SceneEntry)
            and self.rows.has_caret(section)
            and at.y() > px(ROW_HEIGHT)
        ):
            ask_for_synopsis(self._controller, heading)
        else:
            self._go_to(row)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_row is not None:
            top = max(0, self.visualRect(self.rows.index(self._drop_row)).top() - 1)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(
                    QRect(px(INDENT - 8), top, self.viewport().width(), 3), QColor(colors().accent)
                )
