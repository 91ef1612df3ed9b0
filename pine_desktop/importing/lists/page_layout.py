"""Text that keeps a printed page's layout in spaces, put into reading order with one row to a line."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from pine_desktop.importing.headings import names_roll
from pine_desktop.importing.lists.row_starts import LONGEST_PRINTED, parse_line
from pine_desktop.importing.lists.wrapped_lines import is_margin, start_score
from pine_desktop.importing.markup import unwrapped
from pine_desktop.importing.numbering import is_whole_table
from pine_desktop.importing.rolls import Roll, follows

_PIECE = re.compile(r"\S+(?: \S+)*")
_HAS_LAYOUT = re.compile(r"  \S")
_SLACK = 2  # the characters by which things that are aligned on paper may differ
_NARROWEST = 8


class _Piece(NamedTuple):
    x: int
    text: str


_Line = list[_Piece]


def _roll(piece: _Piece) -> Roll | None:
    start = parse_line(piece.text)
    return start.roll if start and (start.mark or not start.text[:1].islower()) else None


def _aligned(xs: Iterable[int]) -> list[range]:
    """The places gathered into groups of near neighbours."""
    groups: list[range] = []
    for x in sorted(set(xs)):
        start = groups.pop().start if groups and x - groups[-1].stop < _SLACK else x
        groups.append(range(start, x + 1))
    return groups


def _holds_rolls(page: list[_Line], places: list[tuple[int, int]], highs: set[int]) -> bool:
    """Whether the pieces at these places, one under another, are rolls and not a column of statistics."""
    rolls = {(y, n): roll for y, n in places if (roll := _roll(page[y][n]))}
    if not any(
        " " in page[y][n].text or any(p.text[0].isalpha() for p in page[y][n + 1 :]) for y, n in rolls
    ):
        return False  # they head no text
    if 2 * sum(roll.low - 1 in highs and roll.high not in highs for roll in rolls.values()) >= len(rolls):
        return True
    first, own = next(
        ((page[y][0].text, page[y][n].text) for y, n in places if (y, n) not in rolls), ("", "")
    )
    if names_roll(own) or (names_roll(first) and " " not in first):
        return names_roll(own)
    return sum(follows(a, b) for a, b in pairwise(rolls.values())) >= max(0.7 * (len(rolls) - 1), 1)


def _column_edges(page: list[_Line], highs: set[int]) -> list[int]:
    """Where each column but the first begins: at rolls that count up, or at prose beside a table.

    `highs` are the rolls that a column may carry on from; those of each column found are added.
    """
    at_x: dict[int, list[tuple[int, int]]] = {}
    for y, line in enumerate(page):
        for n, piece in enumerate(line):
            at_x.setdefault(piece.x, []).append((y, n))
    edges = [0]
    for group in _aligned(x for x, places in at_x.items() if any(_roll(page[y][n]) for y, n in places)):
        places = sorted(place for x in group for place in at_x.get(x, ()))
        is_beside = any(n for _, n in places) and group.start >= edges[-1] + _NARROWEST
        if is_beside and _holds_rolls(page, places, highs):
            edges.append(group.start)
            highs |= {roll.high for y, n in places if (roll := _roll(page[y][n]))}
    for x, places in at_x.items():
        beside_rows = [page[y][n].text for y, n in places if n > 0 and _roll(page[y][0])]
        prose = sum(text[0].islower() and len(text) > 30 for text in beside_rows)
        overhangs = any(n == 0 and _roll(page[y][0]) is None for y, n in places) or places[0][0] < 3
        if x > edges[-1] + 25 and overhangs and 2 * prose >= len(beside_rows) > 2:
            edges.append(x)
    return edges[1:]


def _columns(page: list[_Line], highs: set[int]) -> Iterator[list[_Line]]:
    """Each column from top to bottom. A heading under a table that is whole starts again at the left."""
    edges = _column_edges(page, highs)
    columns: list[list[_Line]] = [[] for _ in range(len(edges) + 1)]
    rolls: list[Roll] = []
    rolled: set[int] = set()  # the columns that those rolls came from
    left = 0
    for line in page:
        is_heading = line and not parse_line(line[0].text) and line[0].x <= left + 1
        if is_heading and len(rolled) > 1 and len(rolls) <= LONGEST_PRINTED and is_whole_table(rolls):
            yield from columns
            columns, rolls, rolled = [[] for _ in columns], [], set()
        for at, column in enumerate(columns):
            column.append([piece for piece in line if bisect_right(edges, piece.x + _SLACK) == at])
            if column[-1] and (roll := _roll(column[-1][0])):
                rolls.append(roll)
                rolled.add(at)
                left = left if at else line[0].x
    yield from columns


def _with_roll_apart(line: _Line) -> _Line:
    (x, text), start = line[0], parse_line(line[0].text)
    if not start or not start.text or not text.endswith(start.text):
        return line
    cut = len(text) - len(start.text)
    return [_Piece(x, text[:cut]), _Piece(x + cut, start.text), *line[1:]]


def _centred(lines: list[_Line], rows: list[int]) -> list[int] | None:
    """Where each entry starts, if the rolls stand halfway down their entries and not at the top."""
    texts = [(at, line[-1].text) for at, line in enumerate(lines) if at not in rows or line[1:]]
    width = max((len(text) for _, text in texts), default=0)
    scores = {at: start_score(before, text, width) for (_, before), (at, text) in pairwise(texts)}
    tops = [0]
    for above, row in pairwise(rows):
        places = [at for at in range(above + 1, row + 1) if at in scores]
        tops.append(
            max(places, key=lambda at: (scores[at] > 0, -abs(at + tops[-1] - 2 * above - 1)), default=row)
        )
    sizes = [
        (row - top, end - row - 1) for top, row, end in zip(tops, rows, [*tops[1:], len(lines)], strict=True)
    ]
    balanced = sum(abs(above - below) <= 1 for above, below in sizes)
    moved = [row for row, top in zip(rows, tops, strict=True) if top < row]
    mid_sentence = sum(scores.get(row, 0) <= 0 for row in moved)
    return tops if moved and 2 * mid_sentence >= len(moved) and balanced >= 0.9 * len(rows) else None


def _rows(lines: list[_Line], rows: list[int]) -> Iterator[str]:
    """One table's lines as rows, with a tab between cells. `rows` are the places of those with a roll."""
    starts = Counter(piece.x for at in rows for piece in lines[at][2:])
    cells = [group.start for group in _aligned(starts) if 3 * sum(starts[x] for x in group) >= 2 * len(rows)]
    is_row = set(rows)
    tops = _centred(lines, rows) if len(rows) < len(lines) < 1_000 else None
    if not tops:
        yield from ("\t".join(piece.text for piece in line) for line in lines[: rows[0]])
    for row, (top, end) in zip(rows, pairwise([*(tops or rows), len(lines)]), strict=True):
        texts: list[list[str]] = [[] for _ in range(len(cells) + 1)]
        for at in range(top, end):
            for piece in lines[at][at in is_row :]:
                texts[bisect_right(cells, piece.x + _SLACK)].append(piece.text)
        yield f"{lines[row][0].text.strip()} " + "\t".join(map(unwrapped, texts))


def _joined(column: list[_Line]) -> Iterator[str]:
    """The column's lines, with those that hang under a row's text joined to it."""
    rolled = [_with_roll_apart(line) for line in column if line and _roll(line[0])]
    roll_x = min((line[0].x for line in rolled), default=0)
    rolled = [line for line in rolled if line[1:] and line[0].x < min(line[1].x, roll_x + _NARROWEST)]
    text_x = min((line[1].x for line in rolled), default=0)
    text_xs = {piece.x + off for line in rolled for piece in line[1:] for off in range(-1, _SLACK + 1)}

    def hangs(line: _Line) -> bool:
        return line[0].x in text_xs and line[0].x >= (text_x if parse_line(line[0].text) else roll_x + 2)

    for is_table, group in groupby(
        column, lambda line: not line or hangs(line) or bool(parse_line(line[0].text))
    ):
        lines = list(group)
        filled = [line for line in lines if line and not (hangs(line) and is_margin(line[0].text))]
        rows = [at for at, line in enumerate(filled) if not hangs(line)]
        if is_table and rows and any(hangs(line) or line[1:] for line in filled):
            yield from [""] if not lines[0] else []
            yield from _rows([line if hangs(line) else _with_roll_apart(line) for line in filled], rows)
            yield from [""] if not lines[-1] else []
        else:
            yield from ("\t".join(piece.text for piece in line) for line in lines)


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """Without each page's number, and the heads and feet that stand apart on more than one page."""

    def ends(page: list[str]) -> list[int]:
        filled = [at for at, line in enumerate(page) if line.strip()]
        apart = [at for at in {*filled[:2], *filled[-2:]} if at - 1 not in filled and at + 1 not in filled]
        heads = [at for at in apart if at == filled[0] or not page[at].strip().isdecimal()]
        ends_rolls = len(filled) > 1 and filled[-2] == filled[-1] - 1 and page[filled[-2]].strip().isdecimal()
        return heads if ends_rolls else list({*heads, *filled[-1:]})

    def shape(line: str) -> str:
        return " ".join(re.sub(r"\d+", "", line).split())

    shapes = Counter(text for page in pages for text in {shape(page[at]) for at in ends(page)})
    for page in pages[:-1]:
        for at in ends(page):
            text = page[at].strip()
            is_repeated = shapes[shape(text)] > 1 and text.isupper() and len(shape(text)) > 5
            if is_repeated or (is_margin(text) and (at > len(page) / 2 or not text.isdecimal())):
                page[at] = ""
    return pages


def in_reading_order(text: str) -> list[str]:
    lines: list[str] = []
    heads = (parse_line(line.strip()) for line in text.split("\n")) if _HAS_LAYOUT.search(text) else ()
    highs = {start.roll.high for start in heads if start}
    for page in _without_margins([page.split("\n") for page in text.replace("\t", " ").split("\f")]):
        if any(map(_HAS_LAYOUT.search, page)):
            pieces = [[_Piece(piece.start(), piece[0]) for piece in _PIECE.finditer(line)] for line in page]
            page = [line for column in _columns(pieces, highs) for line in _joined(column)]
        for line in map(str.strip, page):
            if line or (lines and lines[-1]):
                lines.append(line)
    return lines
