"""Breaks text of any length and script into lines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption

from pine_desktop.drawing.text import is_right_to_left
from pine_desktop.printing.block import LEFT, Block, Run
from pine_desktop.printing.style import MAGNIFIED, Style

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\xad\ufeff]")
_GREEK_WORD = re.compile("[\u0386-\u03ce\u1f00-\u1fff]{2}")
_OTHER_SCRIPTS = re.compile("[\u0530-\u1cff\u2e80-\ud7ff]")
_WINDOW = 2_000  # characters shaped at a time, so that a huge paragraph costs no more than many small ones


def _direction(text: str) -> Qt.LayoutDirection:
    return Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight


def _suited(style: Style, text: str) -> Style:
    """The serif has only the Greek letters used in sums, and most other scripts have no italic."""
    if _GREEK_WORD.search(text):
        return style.in_sans
    return style.upright if _OTHER_SCRIPTS.search(text) else style


def _break(text: str, style: Style, width: float) -> list[str]:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(text, style.font)
    layout.setTextOption(option)
    units, lines = text.encode("utf-16-le"), []  # Qt counts in UTF-16
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * MAGNIFIED)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
    layout.endLayout()
    return lines


def wrap(text: str, style: Style, width: float) -> Iterator[Run]:
    """A run for each line, blank ones included."""
    for typed in _LINE_END.split(text.strip()) if text.strip() else ():
        # Composed, because the typefaces have accented letters but few loose accents.
        plain = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", typed.replace("\t", "    ")))
        direction, suited, start = _direction(plain), _suited(style, plain), 0
        while True:
            lines = _break(plain[start : start + _WINDOW], suited, width)
            is_last = start + _WINDOW >= len(plain)
            for line in lines if is_last else lines[:-1] or lines:
                yield Run(line.rstrip(), suited, direction)
                start += len(line)
            if is_last:
                break


def _set(run: Run, width: float, align: float) -> Block:
    if run.direction is Qt.LayoutDirection.RightToLeft:
        align = 1 - align
    x = align and align * (width - run.style.width(run.text))
    return Block(run.style.leading).put(run, x, run.style.baseline)


def paragraph(text: str, style: Style, width: float, align: float = LEFT) -> Iterator[Block]:
    """A block for each line, so that it can run over any number of pages."""
    return (_set(run, width, align) for run in wrap(text, style, width))


def run_in(first: str, style: Style, rest: str, rest_style: Style, width: float) -> Iterator[Block]:
    """Two paragraphs, on one line if they fit there and both read from the left."""
    heads, tails = list(wrap(first, style, width)), list(wrap(rest, rest_style, width))
    runs = [*heads, *tails]
    if len(heads) == len(tails) == 1 and all(run.direction is Qt.LayoutDirection.LeftToRight for run in runs):
        x, tail_width = (run.style.width(f"{run.text}  ") for run in runs)
        if x + tail_width <= width:
            return iter([_set(heads[0], width, LEFT).put(tails[0], x, style.baseline)])
    return (_set(run, width, LEFT) for run in runs)


def passage(text: str, style: Style, width: float, align: float = LEFT) -> Block:
    """One block, for the app's own words."""
    return Block().add(*paragraph(text, style, width, align))


def fits(text: str, style: Style, width: float, lines: int = 1) -> bool:
    return not any(islice(wrap(text, style, width), lines, lines + 1))


def shortened(text: str, style: Style, width: float, lines: int = 1, align: float = LEFT) -> Block:
    """At most that many lines, with an ellipsis if there was more: for text that is in full elsewhere."""
    runs = list(islice(wrap(text, style, width), lines + 1))
    if len(runs) > lines:
        last = runs[lines - 1]
        last.text = _break(last.text, last.style, width - last.style.width("…"))[0].rstrip() + "…"
    return Block().add(*(_set(run, width, align) for run in runs[:lines]))
