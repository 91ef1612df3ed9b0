"""Marks on the page's text: a dotted line under each name, and a box around each match of a search."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from PySide6.QtCore import QLineF, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from pine_desktop.journal.names import Mention, NameIndex
from pine_desktop.journal.page_text import is_quotation
from pine_desktop.journal.place import Place
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.text import has_right_to_left, matched_spans
from pine_desktop.ui.editor.view import EditorView

_LONG_PARAGRAPH = 4_000  # only the part of it in view is searched
_MOST_MARKS = 300
_LONGEST_LINE = 200
_LINE_HEIGHT = 3
_SENTENCE_END = re.compile(r"\. (?<=[a-z]{5}\. )")  # not after "Dr." or "Capt.", which may be part of a name

_Dots = list[tuple[QPoint, QPixmap]]


@lru_cache(maxsize=1024)
def _mentions_in_sentence(names: NameIndex, sentence: str) -> tuple[Mention, ...]:
    return tuple(names.find(sentence))


def mentions_in(names: NameIndex, text: str) -> Iterator[Mention]:
    """Sentences are remembered, so that most keys cost no search."""
    at = 0
    for stop in (*map(re.Match.end, _SENTENCE_END.finditer(text)), len(text)):
        for start, end, subject in _mentions_in_sentence(names, names.without_idle_word(text[at:stop])):
            yield Mention(at + start, at + end, subject)
        at = stop


@lru_cache(maxsize=256)
def _dotted_line(width: int, color: str, ratio: float) -> QPixmap:
    """Copying round dots is quicker than drawing them."""
    picture = QPixmap(QSize(width + 1, _LINE_HEIGHT) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(color), 1.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(QLineF(1, _LINE_HEIGHT / 2, width, _LINE_HEIGHT / 2))
    return picture


class Marks:
    def __init__(self, view: EditorView) -> None:
        self.names: NameIndex | None = None
        self.terms: Sequence[str] = ()
        self._view = view
        self._underlines: dict[int, list[tuple[int, int, int]]] = {}
        self._latest: tuple[object, _Dots] = None, []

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

    def paint(self, painter: QPainter, slot: int, box: QRectF) -> None:
        loaded = self._view.loaded
        c = loaded.formats.colors
        marks_names = isinstance(loaded.shown[slot].entry, ProseEntry) and not loaded.hides_cards
        if not (self.terms or marks_names):
            return
        offset, text = self.part_in_view(slot)
        for start, end in matched_spans(text, self.terms)[:_MOST_MARKS] if self.terms else ():
            for stretch in self.stretches(slot, offset + start, offset + end):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(c.amber), 1))
                painter.setBrush(QColor(c.lit))
                painter.drawRoundedRect(stretch, 3, 3)
        if self.names and marks_names:
            for corner, dots in self._dots(self.names, slot, box, offset, text):
                painter.drawPixmap(corner, dots)

    def _dots(self, names: NameIndex, slot: int, box: QRectF, offset: int, text: str) -> _Dots:
        """The latest paragraph's are remembered, since a word at its end seldom changes them."""
        loaded, ratio = self._view.loaded, self._view.devicePixelRatioF()
        entry, (_, styles, _), _ = loaded.shown[slot]
        head = text if has_right_to_left(text) else names.without_idle_word(text.rstrip(" "))
        look = styles[: offset + len(head)], is_quotation(entry), loaded.formats, ratio
        if (key := (names, offset, head, look, box)) != self._latest[0]:
            corner, color = box.topLeft().toPoint(), loaded.formats.colors.accent
            self._latest = (
                key,
                [
                    (corner + QPoint(x, y), _dotted_line(width, color, ratio))
                    for mention in islice(mentions_in(names, text), _MOST_MARKS)
                    for x, y, width in self._underline(
                        slot, box, offset + mention.start, offset + mention.end
                    )
                ],
            )
        return self._latest[1]

    def _underline(self, slot: int, box: QRectF, start: int, end: int) -> list[tuple[int, int, int]]:
        """Each line's x, y and width within the box. Remembered until text that could move it changes."""
        loaded = self._view.loaded
        entry, (text, styles, _), _ = loaded.shown[slot]
        reach, is_quote = end + _LONGEST_LINE, is_quotation(entry)
        if (space := text.find(" ", end, reach)) > 0 and not has_right_to_left(text[:reach]):
            reach = space
        key = hash((text[:reach], styles[:reach], start, end, is_quote, box.width(), loaded.formats.size))
        if key not in self._underlines:
            if len(self._underlines) > 10 * _MOST_MARKS:
                self._underlines.clear()
            stretches = (each.translated(-box.topLeft()) for each in self.stretches(slot, start, end))
            self._underlines[key] = [
                (round(each.left()), round(each.bottom()) - _LINE_HEIGHT, round(each.width()))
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
