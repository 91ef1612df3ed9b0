"""What is written and drawn on the felt: labels, the ring, the bonus, the caption and the hint."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.text import signed
from pine_desktop.translation import _, shown
from pine_desktop.ui.tray.layout import Layout, Spot

CREAM = QColor("#f6ebc8")
GOLD = QColor("#f4cd6b")
_SHADE = QColor(0, 14, 10, 130)
_SMALLEST = 11
_MOST_LINES = 3
_NOTATION = re.compile(
    r"(?<![A-Z])D(?:[\d%]+|(?=F\b|FK))|(?<=[\dF])K[HL](?=\d)"
)  # stays in small letters, as in 3d10kh1


def paint_labels(painter: QPainter, display: Display, layout: Layout, size: float) -> None:
    font = sans(size, bold=True)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, size * 0.06)
    for index, (group, box) in enumerate(zip(display.groups, layout.labels, strict=True)):
        side = Qt.AlignmentFlag.AlignHCenter
        if index in (0, len(display.groups) - 1):
            side = Qt.AlignmentFlag.AlignRight if index else Qt.AlignmentFlag.AlignLeft
        label = _NOTATION.sub(lambda dice: dice[0].lower(), " ".join(shown(group.label).upper().split()))
        label = QFontMetricsF(font).elidedText(label, Qt.TextElideMode.ElideRight, box.width())
        _write(painter, box, label, font, CREAM, side)


def paint_under_dice(painter: QPainter, spot: Spot) -> None:
    """A pool of light in a gold ring for the kept die; a faint band to join a percentile pair."""
    half = spot.dice[-1].real + spot.reach
    box = QRectF(spot.at.real - half, spot.at.imag - spot.reach, 2 * half, 2 * spot.reach)
    if spot.ringed:
        width = min(4, max(1.5, spot.radius * 0.05))
        box.adjust(width / 2, width / 2, -width / 2, -width / 2)
        painter.setPen(QPen(GOLD, width))
        painter.setBrush(QColor(255, 226, 140, 30))
    elif len(spot.dice) > 1:
        painter.setPen(QPen(QColor(246, 235, 200, 60), 1))
        painter.setBrush(QColor(0, 14, 10, 40))
    else:
        return
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)


def paint_beside_dice(painter: QPainter, group: Group, spot: Spot, face: str) -> None:
    if spot.note:
        centre, size = spot.at + spot.note[0], spot.note[1]
        box = QRectF(centre.real - size * 2.7, centre.imag - size * 0.75, size * 5.4, size * 1.5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(4, 26, 20, 150))
        painter.drawRoundedRect(box.adjusted(size * 0.3, 0, -size * 0.3, 0), size * 0.75, size * 0.75)
        write_to_fit(painter, box, _("keeps {face}", face=face), partial(sans, bold=True), size, GOLD, 6)
    if spot.bonus:
        centre, radius = spot.at + spot.bonus[0], spot.bonus[1]
        painter.setPen(QPen(GOLD, max(1, radius * 0.07)))
        painter.setBrush(QColor("#0e2f28"))
        painter.drawEllipse(QPointF(centre.real, centre.imag), radius, radius)
        box = QRectF(centre.real - radius * 0.86, centre.imag - radius, radius * 1.72, radius * 2)
        write_to_fit(painter, box, signed(group.plus), partial(sans, bold=True), radius * 1.15, GOLD, 4)


def paint_caption(painter: QPainter, text: str, layout: Layout, felt: QRectF) -> None:
    size = min(120, 14 + felt.height() * 0.13, 8 + layout.scale)
    if len(text) > 12:
        size *= 0.7
    write_to_fit(painter, layout.caption, text, partial(serif, bold=True), size, CREAM, _SMALLEST)


def paint_hint(painter: QPainter, text: str, felt: QRectF, text_size: float) -> None:
    size = text_size * min(1.7, 0.95 + felt.height() / 650)
    box = felt.adjusted(18, 8, -18, -8)
    write_to_fit(painter, box, text, partial(serif, italic=True), size, CREAM, _SMALLEST)


def write_to_fit(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: Callable[[float], QFont],
    size: float,
    colour: QColor,
    smallest: float,
    *,
    shaded: bool = True,
) -> None:
    """Centred. Wraps and shrinks as far as it must, and only then elides."""
    words = text.split()
    if len(text) <= 9:  # "10 < 12" and "keeps 5" read badly in pieces
        words = [" ".join(words)]
    while True:
        metrics = QFontMetricsF(face(size))
        most = max(1, min(_MOST_LINES, int(box.height() / metrics.height())))
        lines = _wrapped(words, metrics, box.width())
        fits = len(lines) <= most and all(metrics.horizontalAdvance(line) <= box.width() for line in lines)
        if fits or size <= smallest:
            break
        size = max(smallest, size * 0.9)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
    top = box.center().y() - metrics.height() * len(lines) / 2
    for index, line in enumerate(lines):
        row = QRectF(box.left(), top + index * metrics.height(), box.width(), metrics.height())
        text = line if fits else metrics.elidedText(line, Qt.TextElideMode.ElideRight, box.width())
        _write(painter, row, text, face(size), colour, Qt.AlignmentFlag.AlignHCenter, shaded=shaded)


def _wrapped(words: list[str], metrics: QFontMetricsF, width: float) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and metrics.horizontalAdvance(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        elif len(lines) > _MOST_LINES:  # the rest could never be shown
            break
        else:
            lines.append(word)
    return lines


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    side: Qt.AlignmentFlag,
    *,
    shaded: bool = True,
) -> None:
    painter.setFont(font)
    flags = side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    if shaded:
        painter.setPen(_SHADE)
        painter.drawText(box.translated(0, max(1, font.pixelSize() / 24)), flags, text)
    painter.setPen(colour)
    painter.drawText(box, flags, text)
