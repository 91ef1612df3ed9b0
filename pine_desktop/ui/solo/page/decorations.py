"""What is painted behind the page's text: cards, margin labels, prompts, and marks on names and matches."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from pine_desktop.drawing.fonts import serif
from pine_desktop.rules.entries import ClockEntry, Entry, ProseEntry, SceneEntry, Step
from pine_desktop.rules.names import Mention, NameIndex
from pine_desktop.rules.place import Place
from pine_desktop.rules.text import matched_spans
from pine_desktop.rules.wording.description import Description
from pine_desktop.rules.wording.entries import is_bookkeeping
from pine_desktop.ui.solo.page.card_dice import dice_picture
from pine_desktop.ui.solo.page.formats import spaced_capitals
from pine_desktop.ui.solo.page.view import PageView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.emblems import paint_dial

_LONG_PARAGRAPH = 4_000  # only the part of it in view is searched
_MOST_MARKS = 300
_LONGEST_LINE = 200
_SENTENCE_END = re.compile(r"(?<=[a-z]{5}\. )")  # not after "Dr." or "Capt.", which may be part of a name
_FIELD_PROMPTS = {"question": "", "note": "Add a note…", "title": "Add a title…", "text": "What is it about?"}


@lru_cache(maxsize=1024)
def _mentions_in_sentence(names: NameIndex, sentence: str) -> tuple[Mention, ...]:
    return tuple(names.find(sentence))


def mentions_in(names: NameIndex, text: str) -> Iterator[Mention]:
    """A sentence at a time, so that a key costs only its own."""
    at = 0
    for sentence in _SENTENCE_END.split(text):
        for start, end, subject in _mentions_in_sentence(names, sentence):
            yield Mention(at + start, at + end, subject)
        at += len(sentence)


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
    return "Story" if entry.kind == "plot" else ""


class Decorations:
    """Its public fields say what to show; whoever changes one repaints the view."""

    def __init__(self, view: PageView, fresh_paragraph: Callable[[], tuple[Step | None, str]]) -> None:
        self.names: NameIndex | None = None
        self.terms: Sequence[str] = ()
        self.outlined: int | None = None  # these three are indexes
        self.with_handle: int | None = None
        self.drop_line: int | None = None
        self.is_composing = False
        self.shows_steps = True
        self._view = view
        self._underlines: dict[object, list[QLineF]] = {}
        self._fresh_paragraph = fresh_paragraph  # the label that it would get, and its prompt

    def paint(self, dirty: QRect) -> None:
        view, loaded = self._view, self._view.loaded
        with QPainter(view.viewport()) as painter:
            painter.fillRect(dirty, loaded.formats.paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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
        elif isinstance(entry, ProseEntry) and entry.is_quote:
            is_mirrored = loaded.block(slot).textDirection() is Qt.LayoutDirection.RightToLeft
            x = box.right() - px(12) if is_mirrored else box.left() + px(10)
            painter.fillRect(QRectF(x, box.top(), 2, box.height()), QColor(c.edge))
        elif entry.kind == "session" and index:
            painter.fillRect(QRectF(box.left(), round(box.top() - px(13)), box.width(), 1), QColor(c.line))
        is_fresh = index == len(loaded.journal)
        is_step = entry.kind == "prose"
        if not loaded.hides_cards and (self.shows_steps or not is_step) and (has_caret or not is_fresh):
            label = (self._fresh_paragraph()[0] or "") if is_fresh else _margin_label(entry)
            if label:
                self._paint_label(painter, entry, box, label, c.accent if has_caret else c.dim)
        if not (self.is_composing and has_caret):  # an input method's unfinished text shifts all the rest
            self._paint_marks(painter, slot, box)
            self._paint_prompts(painter, slot, box, has_caret)
        if index == self.outlined:
            painter.setPen(QPen(QColor(c.ink), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(-4, -2, 4, 2), 8, 8)
        if index == self.with_handle:
            self._paint_handle(painter, box)
        if index == self.drop_line:
            painter.fillRect(QRectF(box.left(), box.top() - px(6), box.width(), 3), QColor(c.accent))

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
            font = serif(loaded.formats.size * (1 if entry.kind in ("prose", "plot") else 0.85), italic=True)
            if index == len(loaded.journal):
                prompt = self._fresh_paragraph()[1] if has_caret else ""
            elif entry.kind in ("scene", "plot") and field.name == "title":
                prompt, font = "Untitled", loaded.formats.when_empty(entry).font()
            else:
                prompt = _FIELD_PROMPTS[field.name] if has_caret and entry.kind != "prose" else ""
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

    def part_in_view(self, slot: int) -> tuple[int, str]:
        """An offset, and the text from there that is worth searching."""
        view = self._view
        index, text = view.loaded.indexes[slot], view.loaded.shown[slot].text.text
        if len(text) < _LONG_PARAGRAPH:
            return 0, text
        corners = view.viewport().rect().topLeft(), view.viewport().rect().bottomRight()
        first, last = map(view.place_at, corners)
        start = max(0, first.offset - 200) if first.entry == index else 0
        return start, text[start : last.offset + 200 if last.entry == index else len(text)]

    def _paint_marks(self, painter: QPainter, slot: int, box: QRectF) -> None:
        loaded = self._view.loaded
        c, marks_names = (
            loaded.formats.colors,
            loaded.shown[slot].entry.kind == "prose" and not loaded.hides_cards,
        )
        if not (self.terms or marks_names):
            return
        offset, text = self.part_in_view(slot)
        for start, end in matched_spans(text, self.terms)[:_MOST_MARKS] if self.terms else ():
            for stretch in self.stretches(slot, offset + start, offset + end):
                painter.setPen(QPen(QColor(c.amber), 1))
                painter.setBrush(QColor(c.lit))
                painter.drawRoundedRect(stretch, 3, 3)
        if self.names and marks_names:
            mentions = islice(mentions_in(self.names, text), _MOST_MARKS)
            lines = [
                line
                for start, end, _ in mentions
                for line in self._underline(slot, box, offset + start, offset + end)
            ]
            if lines:
                painter.setPen(QPen(QColor(c.accent), 1.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
                painter.drawLines([line.translated(box.topLeft()) for line in lines])

    def _underline(self, slot: int, box: QRectF, start: int, end: int) -> list[QLineF]:
        """From the corner of the box. Remembered while the text up to the end of its line stays the same."""
        loaded = self._view.loaded
        entry, text, _ = loaded.shown[slot]
        reach, is_quote = end + _LONGEST_LINE, isinstance(entry, ProseEntry) and entry.is_quote
        key = hash(
            (text.text[:reach], text.styles[:reach], start, end, is_quote, box.width(), loaded.formats.size)
        )
        if key not in self._underlines:
            if len(self._underlines) > 10 * _MOST_MARKS:
                self._underlines.clear()
            stretches = (each.translated(-box.topLeft()) for each in self.stretches(slot, start, end))
            self._underlines[key] = [
                QLineF(each.left() + 1, y := round(each.bottom()) - 1.5, each.right(), y)
                for each in stretches
            ]
        return self._underlines[key]

    def stretches(self, slot: int, start: int, end: int) -> Iterator[QRectF]:
        """Where that text stands, on each of its lines."""
        view, index = self._view, self._view.loaded.indexes[slot]
        first, last = view.line_at(Place(index, start)), view.line_at(Place(index, end))
        if first.top() == last.top():
            yield first.united(last).adjusted(0, 0, -last.width(), 0)
        elif end - start > 1:  # it wraps
            yield from self.stretches(slot, start, (start + end) // 2)
            yield from self.stretches(slot, (start + end) // 2, end)
