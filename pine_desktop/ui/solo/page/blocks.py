"""One journal entry, laid out for a width: a heading, prose or a card."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.rules.entries import ClockEntry, Entry
from pine_desktop.rules.wording.description import Description
from pine_desktop.rules.wording.entries import describe, is_bookkeeping
from pine_desktop.ui.solo.page.passage import Passage
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.emblems import CardDice, paint_dial


class Block(Protocol):
    height: int

    def paint(self, painter: QPainter, at: QPointF, terms: Sequence[str]) -> None: ...


def _spaced(pixels: float) -> QFont:
    font = sans(pixels, bold=True)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, pixels / 9)
    return font


class _Session:
    def __init__(self, words: Description, width: int, size: int) -> None:
        font, title = _spaced(size - 3), words.headline.upper()
        self._width = width
        self._rule = (width - QFontMetricsF(font).horizontalAdvance(title)) / 2 - size
        self._title = Passage(title, font, width, 1.6, centred=True)
        self._grudges = Passage(words.tail, serif(size - 1, italic=True), width, 1.4, centred=True)
        self.height = round(px(14) + self._title.height + self._grudges.height + px(8))

    def paint(self, painter: QPainter, at: QPointF, terms: Sequence[str]) -> None:
        c, at = colors(), at + QPointF(0, px(14))
        middle = round(at.y() + self._title.height / 2)
        for left in (0, self._width - self._rule):
            painter.fillRect(QRectF(at.x() + left, middle, self._rule, 1), QColor(c.edge))
        self._title.paint(painter, at, c.accent, terms)
        self._grudges.paint(painter, at + QPointF(0, self._title.height), c.dim, terms)


class _Scene:
    def __init__(self, words: Description, width: int, size: int) -> None:
        self._title = Passage(words.headline, serif(size * 1.3, bold=True), width, 1.3)
        self.height = round(px(16) + self._title.height + px(3))

    def paint(self, painter: QPainter, at: QPointF, terms: Sequence[str]) -> None:
        self._title.paint(painter, at + QPointF(0, px(16)), colors().ink, terms)


class _Prose:
    def __init__(self, words: Description, width: int, size: int) -> None:
        self._step = Passage(words.lead.upper(), _spaced(size * 0.68), width, 1.6)
        self._text = Passage(words.headline, serif(size), width, 1.5)
        self.height = round(self._step.height + self._text.height + px(10))

    def paint(self, painter: QPainter, at: QPointF, terms: Sequence[str]) -> None:
        at = at + QPointF(0, px(5))
        self._step.paint(painter, at, colors().dim, terms)
        self._text.paint(painter, at + QPointF(0, self._step.height), colors().ink, terms)


class _Card:
    def __init__(self, entry: Entry, words: Description, width: int, size: int) -> None:
        self._tone, self._width = words.tone, width
        self._is_quiet = is_bookkeeping(entry, words)
        self._dice = CardDice(words.dice) if words.dice else None
        self._clock = entry if isinstance(entry, ClockEntry) and not self._dice else None
        side = px(28) if self._clock else 0
        across, down = (self._dice.size.width(), self._dice.size.height()) if self._dice else (side, side)
        room = max(px(60), width - px(14) - px(10) - (across + px(10) if across else 0))
        self._lead = Passage(words.lead, sans(size - 3), room, 1.35)
        text = " ".join(filter(None, (words.headline, words.tail)))
        if entry.kind in ("plot", "table"):
            self._text = Passage(text, serif(size + (entry.kind == "plot"), italic=True), room, 1.35)
        elif entry.kind in ("oracle", "spark"):
            self._text = Passage(text, serif(size, bold=True), room, 1.35)
        elif isinstance(entry, ClockEntry) and entry.ending:
            self._text = Passage(text, serif(size + 2), room, 1.35, bold=len(words.headline))
        else:
            self._text = Passage(text, sans(size - 2), room, 1.4, bold=len(words.headline))
        written = self._lead.height + self._text.height
        self._inner = round(max(written, down) + px(13))
        self._text_at = QPointF(px(14), round((self._inner - written) / 2))
        self._emblem = QRectF(width - px(10) - across, round((self._inner - down) / 2), across, down)
        self.height = self._inner + 2 * px(4)

    def paint(self, painter: QPainter, at: QPointF, terms: Sequence[str]) -> None:
        c, at = colors(), at + QPointF(0, px(4))
        box = QRectF(at.x(), at.y(), self._width, self._inner)
        wash = QColor(c.page) if self._is_quiet else c.wash(self._tone)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawRoundedRect(box, 8, 8)
        painter.fillRect(QRectF(at.x(), at.y(), 9, self._inner), wash)
        painter.fillRect(
            QRectF(at.x(), at.y(), 3, self._inner), QColor(c.edge) if self._is_quiet else c.strong(self._tone)
        )
        self._lead.paint(painter, at + self._text_at, c.dim, terms)
        self._text.paint(painter, at + self._text_at + QPointF(0, self._lead.height), c.ink, terms)
        emblem = self._emblem.translated(at)
        if self._dice:
            self._dice.paint(painter, emblem.topLeft(), self._tone)
        elif self._clock:
            paint_dial(painter, emblem, self._clock.size, self._clock.after, self._tone, wash)


def lay_out(entry: Entry, width: int, size: int) -> Block:
    """`size` is that of the reading typeface, in pixels."""
    words = describe(entry)
    if words.form == "card":
        return _Card(entry, words, width, size)
    if words.form == "prose":
        return _Prose(words, width, size)
    return _Scene(words, width, size) if words.form == "scene" else _Session(words, width, size)
