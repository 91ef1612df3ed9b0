"""Breaks text of any length and script into lines."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCharFormat, QTextLayout, QTextOption

from pine_desktop.drawing.text import format_range, is_right_to_left
from pine_desktop.printing.layout.block import LEFT, Block, Run
from pine_desktop.printing.layout.style import MAGNIFIED, Style
from pine_desktop.text import LINE_END, from_units

Piece = tuple[str, Style]

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\xad\ufeff]")
_GREEK_WORD = re.compile("[\u0386-\u03ce\u1f00-\u1fff]{2}")
_VIETNAMESE_LETTER = re.compile("[\u01a0\u01a1\u01af\u01b0\u1ea0-\u1ef9]")
_OTHER_SCRIPTS = re.compile("[\u0530-\u1cff\u2e80-\ud7ff]")
_WINDOW = 2_000  # characters shaped at a time, so that a huge paragraph costs no more than many small ones


def _direction(text: str) -> Qt.LayoutDirection:
    return Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight


def _suited(style: Style, text: str) -> Style:
    """The usual serif lacks most Greek and Vietnamese letters, and most other scripts have no italic."""
    if _GREEK_WORD.search(text):
        return style.in_language("el")
    if _VIETNAMESE_LETTER.search(text):
        return style.in_language("vi")
    return style.upright if _OTHER_SCRIPTS.search(text) else style


def _break(pieces: Sequence[Piece], width: float, indent: float = 0) -> list[str]:
    text = "".join(words for words, _ in pieces)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(text, pieces[0][1].font)
    layout.setTextOption(option)
    formats, start = [], len(pieces[0][0])
    for words, style in pieces[1:]:
        look = QTextCharFormat()
        look.setFont(style.font)
        formats.append(format_range(text, start, start + len(words), look))
        start += len(words)
    layout.setFormats(formats)
    start = 0
    lines: list[str] = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth((width if lines else width - indent) * MAGNIFIED)
        length = from_units(text[start : start + line.textLength()], line.textLength())
        lines.append(text[start : start + length])
        start += length
    layout.endLayout()
    return lines


def _typed_lines(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    line: list[Piece] = []
    for text, style in pieces:
        for place, typed in enumerate(LINE_END.split(text)):
            if place:
                yield line
                line = []
            # Composed, because the typefaces have accented letters but few loose accents.
            plain = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", typed.replace("\t", "    ")))
            line.append((plain, style))
    yield line


def _wrapped(pieces: list[Piece], width: float, indent: float) -> Iterator[list[Run]]:
    """The runs of each line, in reading order. The pieces hold no line ends."""
    text = "".join(words for words, _ in pieces)
    direction, suited = (
        _direction(text),
        {style: _suited(style, text) for style in {style for _, style in pieces}},
    )
    styles = [suited[style] for _, style in pieces]
    edges = [0, *accumulate(len(words) for words, _ in pieces)]

    def between(start: int, end: int) -> list[Piece]:
        places = range(bisect_right(edges, start) - 1, min(bisect_left(edges, end), len(pieces)))
        found = [(text[max(start, edges[n]) : min(end, edges[n + 1])], styles[n]) for n in places]
        return [piece for piece in found if piece[0]] or [("", styles[0])]

    start, is_last = 0, False
    while not is_last:
        lines = _break(between(start, start + _WINDOW), width, 0 if start else indent)
        is_last = start + _WINDOW >= len(text)
        for line in lines if is_last else lines[:-1] or lines:
            yield [Run(*piece, direction) for piece in between(start, start + len(line.rstrip()))]
            start += len(line)


def wrap(text: str, style: Style, width: float) -> Iterator[Run]:
    """A run for each line, blank ones included."""
    for typed in _typed_lines([(text.strip(), style)]) if text.strip() else ():
        for (run,) in _wrapped(typed, width, 0):
            yield run


def _set(runs: Sequence[Run], width: float, align: float, indent: float = 0) -> Block:
    style, start = runs[0].style, indent
    if runs[0].direction is Qt.LayoutDirection.RightToLeft:
        runs, align, start = runs[::-1], 1 - align, 0
    widths = [run.style.width(run.text) if align or len(runs) > 1 else 0 for run in runs]
    line = Block(style.leading)
    for run, x in zip(
        runs, accumulate(widths, initial=start + align * (width - indent - sum(widths))), strict=False
    ):
        line.put(run, x, style.baseline)
    return line


def paragraph(text: str, style: Style, width: float, align: float = LEFT) -> Iterator[Block]:
    """A block for each line, so that it can run over any number of pages."""
    return (_set([run], width, align) for run in wrap(text, style, width))


def rich_paragraph(
    pieces: Sequence[Piece], width: float, align: float = LEFT, indent: float = 0
) -> Iterator[Block]:
    """A paragraph in several styles of one size. `indent` is for its first line."""
    for typed in _typed_lines(pieces) if any(text.strip() for text, _ in pieces) else ():
        for runs in _wrapped(typed, width, indent):
            yield _set(runs, width, align, indent)
            indent = 0


def run_in(first: str, style: Style, rest: str, rest_style: Style, width: float) -> Iterator[Block]:
    """Two paragraphs, on one line if they fit there and both read from the left."""
    heads, tails = list(wrap(first, style, width)), list(wrap(rest, rest_style, width))
    runs = [*heads, *tails]
    if len(heads) == len(tails) == 1 and all(run.direction is Qt.LayoutDirection.LeftToRight for run in runs):
        x, tail_width = (run.style.width(f"{run.text}  ") for run in runs)
        if x + tail_width <= width:
            return iter([_set(heads, width, LEFT).put(tails[0], x, style.baseline)])
    return (_set([run], width, LEFT) for run in runs)


def passage(text: str, style: Style, width: float, align: float = LEFT) -> Block:
    """Wrapped text as one block that is never split, so only for short text of the app's own."""
    return Block().add(*paragraph(text, style, width, align))


def fits(text: str, style: Style, width: float, lines: int = 1) -> bool:
    return not any(islice(wrap(text, style, width), lines, lines + 1))


def squeezed(text: str, style: Style, width: float, lines: int) -> Block:
    """A passage in fixed room, in smaller type if its translation needs more lines."""
    sizes = [style.scaled(1 - step / 20) for step in range(7)]
    return passage(text, next((size for size in sizes if fits(text, size, width, lines)), sizes[-1]), width)


def shortened(text: str, style: Style, width: float, lines: int = 1, align: float = LEFT) -> Block:
    """At most that many lines, with an ellipsis if there was more: for text that is in full elsewhere."""
    runs = list(islice(wrap(text, style, width), lines + 1))
    if len(runs) > lines:
        last = runs[lines - 1]
        last.text = _break([(last.text, last.style)], width - last.style.width("…"))[0].rstrip() + "…"
    return Block().add(*(_set([run], width, align) for run in runs[:lines]))
