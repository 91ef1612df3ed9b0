"""Marks on the page's text: a dotted line under each name, and a box around each match of a search."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.names import Mention, NameIndex
from pine_desktop.rules.place import Place
from pine_desktop.rules.text import matched_spans
from pine_desktop.ui.solo.page.view import PageView

_LONG_PARAGRAPH = 4_000  # only the part of it in view is searched
_MOST_MARKS = 300
_LONGEST_LINE = 200
_SENTENCE_END = re.compile(r"(?<=[a-z]{5}\. )")  # not after "Dr." or "Capt.", which may be part of a name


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


class Marks:
    def __init__(self, view: PageView) -> None:
        self.names: NameIndex | None = None
        self.terms: Sequence[str] = ()
        self._view = view
        self._underlines: dict[int, list[QLineF]] = {}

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
        marks_names = loaded.shown[slot].entry.kind == "prose" and not loaded.hides_cards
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
