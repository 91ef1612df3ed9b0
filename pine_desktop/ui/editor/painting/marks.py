"""Marks on the page's text: a dotted line under each name, and a box around each match of a search."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pine_desktop.journal.names import Mention, NameIndex
from pine_desktop.journal.place import Place
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.text import matched_spans
from pine_desktop.ui.editor.view import EditorView

_LONG_PARAGRAPH = 4_000  # only the part of it in view is searched
_MOST_MARKS = 300


@lru_cache(maxsize=256)
def mentions_in(names: NameIndex, text: str) -> tuple[Mention, ...]:
    """Remembered, because every paragraph in view is painted again whenever the page scrolls."""
    return tuple(islice(names.find(text), _MOST_MARKS))


class Marks:
    def __init__(self, view: EditorView) -> None:
        self.names: NameIndex | None = None
        self.terms: Sequence[str] = ()
        self._view = view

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

    def paint(self, painter: QPainter, slot: int) -> None:
        loaded = self._view.loaded
        c = loaded.formats.colors
        marks_names = isinstance(loaded.shown[slot].entry, ProseEntry) and not loaded.hides_cards
        if not (self.terms or marks_names):
            return
        offset, text = self.part_in_view(slot)
        for start, end in matched_spans(text, self.terms)[:_MOST_MARKS] if self.terms else ():
            for stretch in self.stretches(slot, offset + start, offset + end):
                painter.setPen(QPen(QColor(c.amber), 1))
                painter.setBrush(QColor(c.lit))
                painter.drawRoundedRect(stretch, 3, 3)
        if self.names and marks_names:
            painter.setPen(QPen(QColor(c.accent), 1.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            for start, end, _ in mentions_in(self.names, text):
                for stretch in self.stretches(slot, offset + start, offset + end):
                    y = round(stretch.bottom()) - 1.5
                    painter.drawLine(QLineF(stretch.left() + 1, y, stretch.right(), y))

    def stretches(self, slot: int, start: int, end: int) -> Iterator[QRectF]:
        """Where that text stands, on each of its lines."""
        view, index = self._view, self._view.loaded.indexes[slot]
        first, last = view.line_at(Place(index, start)), view.line_at(Place(index, end))
        if first.top() == last.top():
            yield first.united(last).adjusted(0, 0, -last.width(), 0)
        elif end - start > 1:  # it wraps
            yield from self.stretches(slot, start, (start + end) // 2)
            yield from self.stretches(slot, (start + end) // 2, end)
