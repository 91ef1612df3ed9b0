"""What is painted behind the page's text: cards, margin labels, prompts and handles."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from pine_desktop.drawing.fonts import serif
from pine_desktop.journal.page_text import is_quotation
from pine_desktop.journal.place import Place
from pine_desktop.rules.entries import (
    ClockEntry,
    Entry,
    PlotEntry,
    ProseEntry,
    SceneEntry,
    SessionEntry,
    Step,
)
from pine_desktop.ui.editor.card_dice import dice_picture
from pine_desktop.ui.editor.formats import spaced_capitals
from pine_desktop.ui.editor.marks import Marks
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.emblems import paint_dial
from pine_desktop.wording.description import Description
from pine_desktop.wording.entries import is_bookkeeping

_SMOOTH = QPainter.RenderHint.Antialiasing
_FIELD_PROMPTS = {"question": "", "note": "Add a note…", "title": "Add a title…", "text": "What is it about?"}


@lru_cache(maxsize=64)
def _label_picture(label: str, pixels: int, color: str, ratio: float) -> QPixmap:
    """Its foot is a pixel below its baseline."""
    font = spaced_capitals(pixels)
    metrics = QFontMetricsF(font)
    picture = QPixmap((QSizeF(metrics.horizontalAdvance(label) + 1, pixels + 2) * ratio).toSize())
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.setPen(QColor(color))
        painter.drawText(0, pixels + 1, label)
    return picture


def _margin_label(entry: Entry) -> str:
    if isinstance(entry, ProseEntry):
        return entry.step or ""
    if isinstance(entry, SceneEntry):
        return f"Scene {entry.number}"
    return "Story" if isinstance(entry, PlotEntry) else ""


class Decorations:
    """Its public fields say what to show; whoever changes one repaints the view."""

    def __init__(self, view: EditorView, fresh_paragraph: Callable[[], tuple[Step | None, str]]) -> None:
        self.marks = Marks(view)
        self.outlined: int | None = None  # these three are indexes
        self.with_handle: int | None = None
        self.drop_line: int | None = None
        self.is_composing = False
        self.shows_steps = True
        self._view, self._viewport = view, view.viewport()
        self._fresh_paragraph = fresh_paragraph  # the label that it would get, and its prompt

    def paint(self, dirty: QRect) -> None:
        view, loaded = self._view, self._view.loaded
        with QPainter(self._viewport) as painter:
            painter.fillRect(dirty, loaded.formats.paper)
            if (typed := view.typed) and typed.repainted == dirty:
                self._paint_quote_bar(painter, typed.slot, typed.box)
                self.marks.paint(painter, typed.slot, typed.box)
                return
            painter.setRenderHint(_SMOOTH)
            reach = loaded.formats.size  # what is painted for an entry goes a little way beyond its text
            for slot in range(view.slot_at(dirty.top() - reach), len(loaded.indexes)):
                box = view.box(slot)
                if box.top() - reach > dirty.bottom():
                    break
                if box.bottom() + reach > dirty.top():
                    self._paint_entry(painter, slot, box)

    def _paint_entry(self, painter: QPainter, slot: int, box: QRectF) -> None:
        loaded = self._view.loaded
        index, (entry, _, card), c = loaded.indexes[slot], loaded.shown[slot], loaded.formats.colors
        has_caret = index == self._view.selection.caret.entry
        if card:
            box = box.adjusted(0, -loaded.formats.card_padding, 0, loaded.formats.card_padding)
            self._paint_card(painter, entry, card, box)
        elif isinstance(entry, SessionEntry) and index:
            painter.fillRect(QRectF(box.left(), round(box.top() - px(13)), box.width(), 1), QColor(c.line))
        if label := self._label(index, entry, has_caret):
            self._paint_label(painter, entry, box, label, c.accent if has_caret else c.dim)
        self._paint_quote_bar(painter, slot, box)
        if not (self.is_composing and has_caret):  # an input method's unfinished text shifts all the rest
            self.marks.paint(painter, slot, box)
            self._paint_prompts(painter, slot, box, has_caret)
        if index == self.outlined:
            painter.setPen(QPen(QColor(c.ink), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(-4, -2, 4, 2), 8, 8)
        if index == self.with_handle:
            self._paint_handle(painter, box)
        if index == self.drop_line:
            painter.fillRect(QRectF(box.left(), box.top() - px(6), box.width(), 3), QColor(c.accent))

    def _paint_quote_bar(self, painter: QPainter, slot: int, box: QRectF) -> None:
        loaded = self._view.loaded
        if is_quotation(loaded.shown[slot].entry):
            is_mirrored = loaded.block(slot).textDirection() is Qt.LayoutDirection.RightToLeft
            x = box.right() - px(12) if is_mirrored else box.left() + px(10)
            painter.fillRect(
                QRectF(x, box.top(), 2, box.height()).toRect(), QColor(loaded.formats.colors.edge)
            )

    def _label(self, index: int, entry: Entry, has_caret: bool) -> str:
        if self._view.loaded.hides_cards or (isinstance(entry, ProseEntry) and not self.shows_steps):
            return ""
        if index == len(self._view.journal):
            return (has_caret and self._fresh_paragraph()[0]) or ""
        return _margin_label(entry)

    def _paint_card(self, painter: QPainter, entry: Entry, card: Description, box: QRectF) -> None:
        loaded = self._view.loaded
        c, side, is_quiet = loaded.formats.colors, loaded.die_side, is_bookkeeping(entry, card)
        wash = QColor(c.page) if is_quiet else c.wash(card.tone)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawRoundedRect(box, 7, 7)
        painter.fillRect(QRectF(box.left(), box.top(), 8, box.height()), wash)
        edge = QColor(c.edge) if is_quiet else c.strong(card.tone)
        painter.fillRect(QRectF(box.left(), box.top(), 3, box.height()), edge)
        right, top = box.right() - px(7), round(box.center().y() - side / 2)
        if card.dice and card.dice.groups:
            picture = dice_picture(card.dice.groups, side, card.tone, c, self._view.devicePixelRatioF())
            painter.drawPixmap(QPointF(right - picture.deviceIndependentSize().width(), top - 1), picture)
        elif isinstance(entry, ClockEntry):
            face = QRectF(right - side, top, side, side).adjusted(1, 1, -1, -1)
            paint_dial(painter, face, entry.size, entry.after, card.tone, wash)

    def _paint_label(self, painter: QPainter, entry: Entry, box: QRectF, label: str, color: str) -> None:
        formats = self._view.loaded.formats
        picture = _label_picture(label, px(10), color, self._view.devicePixelRatioF())
        size = picture.deviceIndependentSize()
        baseline = box.top() + formats.first_ascent(entry)
        painter.drawPixmap(
            round(box.left() - px(13) - size.width()), round(baseline - size.height()), picture
        )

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
        index, (entry, text, _) = loaded.indexes[slot], loaded.shown[slot]
        for field in text.fields:
            if field.start < field.end or loaded.hides_cards:
                continue
            font = serif(
                loaded.formats.size * (1 if isinstance(entry, ProseEntry | PlotEntry) else 0.85), italic=True
            )
            if index == len(loaded.journal):
                prompt = self._fresh_paragraph()[1] if has_caret else ""
            elif isinstance(entry, SceneEntry | PlotEntry) and field.name == "title":
                prompt, font = "Untitled", loaded.formats.when_empty(entry).font()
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
