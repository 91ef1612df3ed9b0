"""What is painted behind the page's text: cards, margin labels, prompts and handles."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pine_desktop.drawing.fonts import serif
from pine_desktop.journal.page_text import style_of
from pine_desktop.journal.place import Place
from pine_desktop.rules.entries import (
    Entry,
    PlotEntry,
    ProseEntry,
    SceneEntry,
    SessionEntry,
)
from pine_desktop.translation import _
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.painting.block_painter import BlockPainter
from pine_desktop.ui.editor.painting.formats import spaced_capitals
from pine_desktop.ui.editor.painting.marks import Marks
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import px
from pine_desktop.wording.terms import STEP_TEXTS

_SMOOTH = QPainter.RenderHint.Antialiasing
_FIELD_PROMPTS = {
    "question": "",
    "note": _("Add a note…"),
    "title": _("Add a title…"),
    "text": _("What is it about?"),
    "caption": _("Add a caption…"),
}


def _margin_label(entry: Entry) -> str:
    if isinstance(entry, ProseEntry):
        return _("Aside") if entry.style == "aside" else STEP_TEXTS[entry.step] if entry.step else ""
    if isinstance(entry, SceneEntry):
        return _("Scene {scene}", scene=entry.number)
    return _("Story") if isinstance(entry, PlotEntry) else ""


class Decorations:
    """Its public fields say what to show; whoever changes one repaints the view."""

    def __init__(self, view: EditorView, editing: Editing) -> None:
        self.marks = Marks(view)
        self.blocks = BlockPainter(view, editing.source)
        self.outlined: int | None = None  # these three are indexes
        self.with_handle: int | None = None
        self.drop_line: int | None = None
        self.is_composing = False
        self.shows_steps = False
        self.paint_spelling: Callable[[QPainter, int], None] = lambda painter, slot: None
        self._view, self._viewport = view, view.viewport()
        self._editing = editing

    def paint(self, dirty: QRect) -> None:
        view, loaded = self._view, self._view.loaded
        with QPainter(self._viewport) as painter:
            painter.fillRect(dirty, loaded.formats.paper)
            painter.setRenderHint(_SMOOTH)
            reach = loaded.formats.size  # what is painted for an entry goes a little way beyond its text
            for slot in range(view.slot_at(dirty.top() - reach), len(loaded.indexes)):
                box = view.box(slot)
                if self.blocks.outer_box(slot, box).top() - reach > dirty.bottom():
                    break
                if box.bottom() + reach > dirty.top():
                    self._paint_entry(painter, slot, box)

    def _paint_entry(self, painter: QPainter, slot: int, box: QRectF) -> None:
        loaded = self._view.loaded
        index, (entry, _unused, card), c = loaded.indexes[slot], loaded.shown[slot], loaded.formats.colors
        has_caret = index == self._view.selection.caret.entry
        outer = self.blocks.outer_box(slot, box)
        self.blocks.paint(painter, slot, box)
        if card:
            padded = box.adjusted(0, -loaded.formats.card_padding, 0, loaded.formats.card_padding)
            loaded.cards.paint(painter, entry, card, padded, loaded.formats)
        elif isinstance(entry, SessionEntry) and index:
            painter.fillRect(QRectF(box.left(), round(box.top() - px(13)), box.width(), 1), QColor(c.line))
        if label := self._label(index, entry, has_caret):
            self._paint_label(painter, entry, box, label, c.accent if has_caret else c.dim)
        if not (self.is_composing and has_caret):  # an input method's unfinished text shifts all the rest
            self.marks.paint(painter, slot)
            self.paint_spelling(painter, slot)
            self._paint_prompts(painter, slot, box, has_caret)
        if index == self.outlined:
            painter.setPen(QPen(QColor(c.ink), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(outer.adjusted(-4, -2, 4, 2), 8, 8)
        if index == self.with_handle:
            self._paint_handle(painter, outer)
        if index == self.drop_line:
            painter.fillRect(QRectF(box.left(), outer.top() - px(6), box.width(), 3), QColor(c.accent))

    def _label(self, index: int, entry: Entry, has_caret: bool) -> str:
        if self._view.loaded.hides_cards or (style_of(entry) not in (None, "aside") and not self.shows_steps):
            return ""
        if index == len(self._view.journal):
            step = self._editing.fresh_paragraph()[0] if has_caret else None
            return STEP_TEXTS[step] if step else ""
        return _margin_label(entry)

    def _paint_label(self, painter: QPainter, entry: Entry, box: QRectF, label: str, color: str) -> None:
        painter.setFont(spaced_capitals(px(10)))
        painter.setPen(QColor(color))
        left = box.left() - px(14) - painter.fontMetrics().horizontalAdvance(label.upper())
        painter.drawText(QPointF(left, box.top() + self._view.loaded.formats.first_ascent(entry) - 1), label)

    def _paint_handle(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._view.loaded.formats.colors.dim))
        middle = max(0, box.top()) + min(box.height() / 2, px(14))
        for across in (11, 16):
            for down in (-5, 0, 5):
                painter.drawEllipse(QPointF(box.right() + px(across), middle + px(down)), 1.3, 1.3)

    def _paint_prompts(self, painter: QPainter, slot: int, box: QRectF, has_caret: bool) -> None:
        """Faint words where the player may write, and has not."""
        view, loaded = self._view, self._view.loaded
        index, (entry, text, _unused) = loaded.indexes[slot], loaded.shown[slot]
        for field in text.fields:
            if field.start < field.end or loaded.hides_cards:
                continue
            font = serif(
                loaded.formats.size * (1 if isinstance(entry, ProseEntry | PlotEntry) else 0.85), italic=True
            )
            if index == len(loaded.journal):
                prompt = self._editing.fresh_paragraph()[1] if has_caret or not index else ""
            elif isinstance(entry, SceneEntry | PlotEntry) and field.name == "title":
                prompt, font = _("Untitled"), loaded.formats.when_empty(entry).font()
            else:
                prompt = _FIELD_PROMPTS[field.name] if has_caret and not isinstance(entry, ProseEntry) else ""
            if prompt:
                line = view.line_at(Place(index, field.start))
                room = QRectF(
                    QPointF(line.left() + 3, line.top()), QPointF(box.right() - px(30), line.bottom())
                )
                painter.setFont(font)
                painter.setPen(QColor(loaded.formats.colors.dim))
                prompt = painter.fontMetrics().elidedText(
                    prompt, Qt.TextElideMode.ElideRight, int(room.width())
                )
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, prompt)
