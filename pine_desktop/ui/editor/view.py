"""Entries as one scrolling text. Only entries near the view are loaded, so length costs nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF, QRectF, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent, QTextCursor, QTextFrameFormat
from PySide6.QtWidgets import QApplication, QFrame, QTextEdit

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.page_text import entry_at, page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.rules.entries import Entry, PictureEntry
from pine_desktop.rules.language import ENGLISH
from pine_desktop.ui.editor.loaded_entries import LoadedEntries
from pine_desktop.ui.editor.painting.formats import PageFormats, frame_of, spaced_capitals
from pine_desktop.ui.theme import colors, px
from pine_desktop.wording.terms import STEP_TEXTS

_TYPE, _LARGE_TYPE = 17, 19
_MEASURE = 36  # the longest line, in type sizes: about 75 letters
_LABEL_MARGIN, _BARE_MARGIN, _HANDLE_MARGIN = 80, 16, 26

# In screens beyond the view. Page Up and Page Down need one.
_LOADED_BEYOND, _DROPPED_BEYOND = 1.1, 3


def _carried_over(place: Place, old: Journal, new: Journal) -> Place:
    """The place in the same entry, wherever that now stands."""
    index = len(new) if place.entry >= len(old) else new.index_of(old[place.entry].id)
    if index is None:
        return Place(min(old.difference(new)[0], len(new)))
    return Place(index, min(place.offset, len(page_text(entry_at(new, index)).text)))


class EditorView(QTextEdit):
    """`selection` is the truth, and may reach beyond what is loaded; Qt's cursor shows as much as it can."""

    entry_entered = Signal()  # the caret is in another entry than before
    selection_moved = Signal()
    scrolled = Signal()
    settled = Signal()  # what is loaded, or where the view stands in it, may have changed
    fitted = Signal()

    def __init__(self, has_margin_labels: bool) -> None:
        self.is_updating = True  # the document or the cursor is being changed by us, not by Qt
        super().__init__()
        self._left_margin = _LABEL_MARGIN if has_margin_labels else _BARE_MARGIN
        self.selection = Selection.at(Place(0))
        self.language = ENGLISH  # which chooses the typeface
        self.column = QRectF()  # where the text stands, across the viewport
        self.loaded = LoadedEntries(self.document(), PageFormats(px(_TYPE)))

        self._bar = self.verticalScrollBar()
        self._known_cursor = (0, 0)  # the anchor and position that stand for `selection`
        self._follows_caret = True
        self._caret_id = -1
        self.lowest_line: float | None = None  # the share of the height that the caret's line keeps above
        self.is_line_fixed = False  # it does not rise above that either
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(
            "QTextEdit, QTextEdit:focus { border: none; border-radius: 0; padding: 0; background: none; }"
        )
        self.setUndoRedoEnabled(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCursorWidth(2)
        self.loaded.load(Journal(), 0)
        self._bar.valueChanged.connect(self._follow_scrolling)
        self.cursorPositionChanged.connect(self._follow_cursor)
        self.selectionChanged.connect(self._follow_cursor)
        self.is_updating = False

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(50))

    @property
    def journal(self) -> Journal:
        return self.loaded.journal

    @property
    def _is_laid_out(self) -> bool:
        """Nothing has a height until the page has a width."""
        return not self.column.isNull() and self.document().textWidth() > 0

    @property
    def _is_at_top(self) -> bool:
        return not (self._bar.value() or self.loaded.indexes[0])

    @property
    def caret_entry(self) -> Entry:
        return entry_at(self.journal, self.selection.caret.entry)

    def end_of(self, index: int) -> Place:
        return Place(index, len(page_text(entry_at(self.journal, index)).text))

    def nearest(self, place: Place) -> Place:
        """For a place that may no longer exist."""
        return min(place, self.end_of(min(place.entry, len(self.journal))))

    def _tell_selection_moved(self) -> None:
        if (entry_id := self.caret_entry.id) != self._caret_id:
            self._caret_id = entry_id
            self.entry_entered.emit()
        self.selection_moved.emit()

    @contextmanager
    def updating(self) -> Iterator[None]:
        was, self.is_updating = self.is_updating, True
        try:
            yield
        finally:
            self.is_updating = was

    def show_journal(self, journal: Journal, selection: Selection | None = None) -> None:
        """Without a selection, the caret and the view stay with the entries that they were at."""
        old, (top, offset), was_at_top = self.journal, self.top(), self._is_at_top
        self.selection = selection or Selection(*(_carried_over(end, old, journal) for end in self.selection))
        if len(old) != len(journal) and top > old.difference(journal)[0]:
            top = _carried_over(Place(top), old, journal).entry
        with self.updating():
            if not self.loaded.follow(journal):
                self.loaded.load(journal, top)
            self._settle(min(top, len(journal)), offset)
            self._stay_at_top(was_at_top)
        if selection or (self._follows_caret and not self.isVisible()):
            self.reveal(self.selection.caret)
            self.setTextCursor(self.textCursor())  # lights a caret that has blinked off
        self._tell_selection_moved()

    def _stay_at_top(self, was_at_top: bool) -> None:
        """The first entry may have gained room above it, as for a picture."""
        if was_at_top and not self.loaded.indexes[0]:
            self._bar.setValue(0)

    def reload(self) -> None:
        top, offset = self.top()
        with self.updating():
            self.loaded.load(self.journal, top)
            self._settle(top, offset)

    def select(self, selection: Selection, *, reveal: bool = True) -> None:
        self.selection = selection
        with self.updating():
            self._settle(*self.top())
        if reveal:
            self.reveal(selection.caret)
        self._tell_selection_moved()

    def reveal(self, place: Place) -> None:
        """Scrolls as little as shows that line with room around it. A far one comes to mid-page."""
        height = self.viewport().height()
        if not self.loaded.holds(place.entry):
            self.scroll_to(place.entry, -height // 2)
        if not self._is_laid_out:
            return
        line, room = self.line_at(place), min(px(64), height // 4)
        lowest = height * self.lowest_line if self.lowest_line else height - room
        by = min(0, line.top() - room) or max(0, line.bottom() - lowest)
        if self.is_line_fixed and place == self.selection.caret:
            by = line.center().y() - lowest
        if round(by):
            self._bar.setValue(self._bar.value() + round(by))
        self._follows_caret = place == self.selection.caret

    def keep_room(self, inset: object, room: tuple[int, int] | None) -> None:
        """Leaves a gap under an entry: `room` has its id and the gap's height."""
        rooms = self.loaded.rooms
        if rooms.get(inset) == room:
            return
        top, ids = self.top(), [each[0] for each in (rooms.get(inset), room) if each]
        if room:
            rooms[inset] = room
        else:
            del rooms[inset]
        with self.updating():
            above = (index for index in map(self.journal.index_of, ids) if index is not None)
            self.loaded.set_formats({self.loaded.slot_near(index + 1) for index in above})
            self._settle(*top)
        if self._follows_caret:
            self.reveal(self.selection.caret)

    def scroll_to(self, index: int, offset: float = 0) -> None:
        """Puts the entry at the top of the view, with that many of its pixels above the edge."""
        with self.updating():
            self._settle(index, offset)
        self._follows_caret = not self._is_laid_out
        self.scrolled.emit()

    def show_start(self) -> None:
        """Scrolls to the very top, and stays there as the view is laid out, wherever the caret is."""
        self.scroll_to(0, -self.viewport().height())
        self._follows_caret = False

    def line_at(self, place: Place) -> QRectF:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.loaded.position(place))
        return QRectF(self.cursorRect(cursor))

    def point_below(self, place: Place) -> QPoint:
        """On the screen."""
        return self.viewport().mapToGlobal(self.line_at(place).bottomLeft().toPoint())

    def box(self, slot: int) -> QRectF:
        """Where that block is in the viewport."""
        box = self.loaded.layout.blockBoundingRect(self.loaded.block(slot))
        box.setRect(self.column.left(), box.top() - self._bar.value(), self.column.width(), box.height())
        return box

    def slot_at(self, y: float) -> int:
        point = QPointF(self.column.left(), y + self._bar.value())
        position = self.loaded.layout.hitTest(point, Qt.HitTestAccuracy.FuzzyHit)
        return max(0, self.document().findBlock(position).blockNumber())

    def place_at(self, point: QPoint) -> Place:
        return self.loaded.place(self.cursorForPosition(point).position())

    def top(self) -> tuple[int, float]:
        """The entry at the top of the view, and how many of its pixels are above the edge."""
        slot = self.slot_at(0)
        return self.loaded.indexes[slot], -self.box(slot).top()

    def _settle(self, top: int, offset: float) -> None:
        """Loads what lies near that place, drops what lies far, and scrolls there."""
        loaded, bar, height = self.loaded, self._bar, max(self.viewport().height(), 200)
        if not loaded.holds(top):
            loaded.load(self.journal, top)
        if not self._is_laid_out:
            return
        self._keep_room_at_top()

        def above() -> float:
            return self.box(loaded.slot_near(top)).top() + bar.value() + offset

        def below() -> float:
            return self.box(len(loaded.indexes) - 1).bottom() + bar.value() - above() - height

        while below() < height * _LOADED_BEYOND and loaded.extend(1):
            pass
        while above() + min(0, below()) < height * _LOADED_BEYOND and loaded.extend(-1):
            pass
        if below() > height * _DROPPED_BEYOND:
            loaded.drop(self.slot_at(above() - bar.value() + height * 3) + 2, len(loaded.indexes))
        if above() > height * _DROPPED_BEYOND:
            loaded.drop(0, self.slot_at(above() - bar.value() - height * 2) - 1)
        self._show_selection()
        bar.setMaximum(max(0, round(self.document().size().height()) - self.viewport().height()))
        bar.setValue(round(above()))
        self.settled.emit()

    def _keep_room_at_top(self) -> None:
        """Qt ignores the first block's top margin, which may have a picture in it."""
        frame, first = self.document().rootFrame(), entry_at(self.journal, 0)
        margins = frame.frameFormat()
        room = px(18 if self._left_margin == _LABEL_MARGIN else 8) + self.loaded.formats.room_above(
            first, frame_of(self.journal, 0)
        )
        if self.is_line_fixed:
            room += self.viewport().height() // 2
        if margins.topMargin() != room:
            margins.setTopMargin(room)
            self._set_margins(margins)

    def _set_margins(self, margins: QTextFrameFormat) -> None:
        with QSignalBlocker(self.document()):  # or a screen reader takes the whole text to be new
            self.document().rootFrame().setFrameFormat(margins)
        self.document().markContentsDirty(0, 1)  # or an empty page is not laid out again

    def _show_selection(self) -> None:
        caret = self.loaded.position(self.selection.caret)
        anchor = caret if self.selection.is_empty else self.loaded.position(self.selection.anchor)
        cursor, self._known_cursor = self.textCursor(), (anchor, caret)
        if (cursor.anchor(), cursor.position()) != (anchor, caret):
            cursor.setPosition(anchor)
            cursor.setPosition(caret, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def _follow_cursor(self) -> None:
        if self.is_updating or not self.loaded.is_in_step:
            return
        cursor = self.textCursor()
        known, self._known_cursor = self._known_cursor, (cursor.anchor(), cursor.position())
        if known == self._known_cursor:
            return
        is_extended = cursor.hasSelection() and cursor.anchor() == known[0]
        anchor = self.selection.anchor if is_extended else self.loaded.place(cursor.anchor())
        selection = Selection(anchor, self.loaded.place(cursor.position()))
        if selection != self.selection:
            self.selection, self._follows_caret = selection, True
            self._tell_selection_moved()
            if self.is_line_fixed and not QApplication.mouseButtons():
                QTimer.singleShot(0, self, self._reveal_caret)  # once Qt has finished moving it

    def _reveal_caret(self) -> None:
        self.reveal(self.selection.caret)

    def _follow_scrolling(self) -> None:
        if not self.is_updating:
            self._follow_cursor()  # Qt may scroll to a new cursor before it tells of it
            self.scroll_to(*self.top())

    def fit(self) -> None:
        """Call when the size, the theme or the size of text may have changed."""
        room, old = self.viewport().size(), self.loaded.formats
        (top, offset), was_at_top = self.top(), self._is_at_top
        left = px(self._left_margin)
        if self._left_margin == _LABEL_MARGIN:  # some languages need more
            metrics = QFontMetrics(spaced_capitals(px(10)))
            left = max(left, px(20) + max(map(metrics.horizontalAdvance, STEP_TEXTS.values())))
        spare = room.width() - left - px(_HANDLE_MARGIN)
        size = px(_LARGE_TYPE) if spare >= px(_LARGE_TYPE) * _MEASURE else px(_TYPE)
        width = max(px(80), min(spare, size * _MEASURE))
        self.column = QRectF(max(left, (room.width() - width) // 2), 0, width, room.height())
        frame = self.document().rootFrame()
        margins = frame.frameFormat()
        margins.setLeftMargin(self.column.left())
        margins.setRightMargin(room.width() - self.column.right())
        # So that the last line is never at the very foot.
        margins.setBottomMargin(round(room.height() * (1 - (self.lowest_line or 0.75))))
        with self.updating():
            if (size, colors(), self.language) != (old.size, old.colors, old.language):
                self.loaded.formats = PageFormats(size, self.language)
                self.loaded.formats.width = width
                self.loaded.load(self.journal, top)
            elif width != old.width:
                old.width = width
                self.loaded.set_formats(
                    n for n, each in enumerate(self.loaded.shown) if isinstance(each.entry, PictureEntry)
                )
            if margins != frame.frameFormat():
                self._set_margins(margins)
            self._settle(top, offset)
            self._stay_at_top(was_at_top)
        if self._follows_caret:
            self.reveal(self.selection.caret)
        self.fitted.emit()

    def showEvent(self, event: QShowEvent) -> None:
        """Qt scrolls to the caret, though a page that is opened to be read should show its start."""
        top, follows_caret = self.top(), self._follows_caret
        super().showEvent(event)
        if not follows_caret:
            self.scroll_to(*top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        top, was_at_top = self.top(), self._is_at_top
        with self.updating():
            super().resizeEvent(event)
            self._settle(*top)
            self._stay_at_top(was_at_top)
        self.fit()
