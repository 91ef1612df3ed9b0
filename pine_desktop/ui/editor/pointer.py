"""The pointer on the page, apart from selecting: entries' handles, names and tooltips."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from pine_desktop.journal.names import name_index
from pine_desktop.journal.place import Place, Selection
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _
from pine_desktop.ui.editor.block_editing import BlockEditing
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.menus.entry_menu import EntryMenu
from pine_desktop.ui.editor.painting.decorations import Decorations
from pine_desktop.ui.editor.painting.marks import mentions_in
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.names.name_card import NameCard
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.text import tip

_HANDLE = 7, 26  # from the text's edge; a click nearer than that is meant for the end of the line
_POINTING_MS = 350
_SCROLLING_MS = 16
_LEAVING = {QEvent.Type.Leave, QEvent.Type.Hide}


class Pointer(QObject):
    def __init__(
        self,
        page: EditorView,
        editing: Editing,
        decorations: Decorations,
        blocks: BlockEditing,
        menu: EntryMenu,
    ) -> None:
        super().__init__(page)
        self._controller = editing.source.controller
        self._editing, self._decorations, self._menu = editing, decorations, menu
        self._page, self._blocks = page, blocks
        self._card: NameCard | None = None
        self._shown: Subject | None = None
        self._at = QPointF()
        self._pressed: tuple[int, QPointF] | None = None  # an entry's index, and where its handle was taken
        self._pointing = QTimer(self, singleShot=True, interval=_POINTING_MS)
        self._pointing.timeout.connect(self._show_pointed_name)
        self._scrolling = QTimer(self, interval=_SCROLLING_MS)
        self._scrolling.timeout.connect(self._follow_drag)
        page.viewport().setMouseTracking(True)
        page.selection_moved.connect(self.put_away)
        page.scrolled.connect(self.put_away)

    def take(self, event: QEvent) -> bool:
        """True if Qt is not to handle the event too."""
        page, kind = self._page, event.type()
        if isinstance(event, QContextMenuEvent):
            return self._open_menu(event)
        if kind in _LEAVING:
            self.put_away()
        elif isinstance(event, QHelpEvent) and kind == QEvent.Type.ToolTip:
            card = page.loaded.shown[page.slot_at(event.y())].card
            QToolTip.showText(event.globalPos(), tip(str(card)) if card else "", page)
            return True
        elif isinstance(event, QMouseEvent):
            self._at = event.position()
            if kind == QEvent.Type.MouseMove:
                return self._move(event)
            if event.button() is Qt.MouseButton.LeftButton:
                return self._release() if kind == QEvent.Type.MouseButtonRelease else self._press(event)
        return False

    def _index_under(self) -> int | None:
        page = self._page
        index = page.loaded.indexes[page.slot_at(self._at.y())]
        return index if index < len(page.journal) and not page.loaded.hides_cards else None

    def _is_on_handle(self) -> bool:
        near, far = map(px, _HANDLE)
        return near < self._at.x() - self._page.column.right() < far and self._index_under() is not None

    def _show_handle(self, index: int | None) -> None:
        if index != self._decorations.with_handle:
            self._decorations.with_handle = index
            self._page.viewport().update()

    def _move(self, event: QMouseEvent) -> bool:
        if self._pressed:
            if (self._at - self._pressed[1]).manhattanLength() >= QApplication.startDragDistance():
                self._scrolling.start()
                self._follow_drag()
            return True
        if not event.buttons():
            self._show_handle(self._index_under())
            is_link = self._click_action() or (
                event.modifiers() & Qt.KeyboardModifier.ControlModifier and self._name_under()
            )
            shape = Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.IBeamCursor
            self._page.viewport().setCursor(Qt.CursorShape.OpenHandCursor if self._is_on_handle() else shape)
            if self._shown is not None and self._name_under() is None:
                self._hide_name()
            self._pointing.start()
        return False

    def _click_action(self) -> Callable[[], object] | None:
        """Revealing a secret or opening a picture, if the pointer is over one."""
        page, blocks, near = self._page, self._decorations.blocks, self._page.slot_at(self._at.y())
        for slot in range(
            near, min(near + 2, len(page.loaded.indexes))
        ):  # both are in the margin above a block
            box, index = page.box(slot), page.loaded.indexes[slot]
            if blocks.reveal_box(slot, box).contains(self._at):
                return partial(self._blocks.reveal_frame, index)
            if blocks.picture_box(slot, box).contains(self._at):
                return partial(self._blocks.open_picture, index)
        return None

    def _press(self, event: QMouseEvent) -> bool:
        self._editing.pick(None)
        if action := self._click_action():
            if event.type() == QEvent.Type.MouseButtonPress:
                action()
            return True
        if self._is_on_handle() and (index := self._index_under()) is not None:
            self._pressed = index, self._at
            return True
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and (named := self._name_under()):
            self._hide_name()
            self._controller.open_page(named[0])
            return True
        return False

    def _follow_drag(self) -> None:
        page, y = self._page, self._at.y()
        bar, edge = page.verticalScrollBar(), px(30)
        bar.setValue(bar.value() + round(min(0, y - edge) + max(0, y + edge - page.viewport().height())) // 3)
        slot = page.slot_at(y)
        before = page.loaded.indexes[slot] + (y > page.box(slot).center().y())
        self._decorations.drop_line = min(before, len(page.journal))
        self._decorations.outlined = self._pressed[0] if self._pressed else None
        page.viewport().update()

    def _release(self) -> bool:
        page, pressed, before = self._page, self._pressed, self._decorations.drop_line
        if pressed is None:
            return False
        self._scrolling.stop()
        self._pressed = self._decorations.drop_line = self._decorations.outlined = None
        page.viewport().update()
        page.setFocus()
        if pressed[0] < len(page.journal) and before is not None:
            self._editing.move_entries(range(pressed[0], pressed[0] + 1), before)
        elif pressed[0] < len(page.journal):
            page.select(Selection.at(page.end_of(pressed[0])), reveal=False)
            self._menu.open(page.viewport().mapToGlobal(self._at.toPoint()))
        return True

    def _open_menu(self, event: QContextMenuEvent) -> bool:
        page, at = self._page, event.globalPos()
        self._controller.gate.skip()
        place = page.place_at(page.viewport().mapFromGlobal(at))
        if not page.selection.start <= place <= page.selection.end:
            page.select(Selection.at(place), reveal=False)
        self._menu.open(at)
        return True

    def _name_at(self, place: Place) -> tuple[Subject, Selection] | None:
        page = self._page
        slot = page.loaded.slot_near(place.entry)
        if not isinstance(page.loaded.shown[slot].entry, ProseEntry):
            return None
        offset, text = self._decorations.marks.part_in_view(slot)
        for start, end, subject in mentions_in(name_index(self._controller.state), text):
            if start <= place.offset - offset <= end:
                return subject, Selection.within(place.entry, offset + start, offset + end)
        return None

    def _name_under(self) -> tuple[Subject, Selection] | None:
        page = self._page
        if named := self._name_at(page.place_at(self._at.toPoint())):
            start, end = named[1]
            stretches = self._decorations.marks.stretches(
                page.loaded.slot_near(start.entry), start.offset, end.offset
            )
            return named if any(stretch.contains(self._at) for stretch in stretches) else None
        return None

    def _show_pointed_name(self) -> None:
        if named := self._name_under():
            self._show_name(*named)

    def _show_name(self, subject: Subject, where: Selection) -> None:
        self._card = self._card or NameCard(self._controller, self._page)
        self._card.show_for(subject, self._page.point_below(where.start))
        self._shown = subject

    def _hide_name(self) -> None:
        self._pointing.stop()
        if self._card and self._shown is not None:
            self._card.hide()
        self._shown = None

    def put_away(self) -> None:
        self._hide_name()
        if not self._pressed:
            self._show_handle(None)

    def open_name_at_caret(self) -> None:
        """Opens its page. Other selected words get the menu, which can make them a name."""
        page = self._page
        page.reveal(page.selection.caret)
        named = self._name_at(page.selection.start)
        if named and page.selection.end <= named[1].end:
            self._controller.open_page(named[0])
        elif not page.selection.is_empty:
            self._menu.open_at_caret()
        else:
            self._controller.tell(
                _("Put the caret on a marked name to open its page, or select words to make them one.")
            )
