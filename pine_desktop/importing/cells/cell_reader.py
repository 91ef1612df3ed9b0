"""Rows of cells from CSV, a spreadsheet, Markdown or HTML, cut into grids and given their first marks."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, groupby, pairwise, takewhile, zip_longest

from pine_desktop.importing import limits
from pine_desktop.importing.cells.result_columns import with_results_guessed
from pine_desktop.importing.cells.roll_columns import (
    has_ranged_rolls,
    roll_column,
    roll_columns,
    rolls_down,
    with_rolls_merged,
)
from pine_desktop.importing.grid import JOINED, Cells, Column, Grid, Line, cell_at, doubt_on, filled
from pine_desktop.importing.headings import (
    UNNAMED,
    WEIGHT_LABEL,
    Heading,
    is_caption,
    is_label,
    is_title,
    names_roll,
    title_words,
    titles_among,
)
from pine_desktop.importing.lists.row_starts import parse_line
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.numbering import is_whole_table, look_like_weights
from pine_desktop.importing.rolls import faces_in, follows, is_number, parse_roll, rolls_in, split_dice
from pine_desktop.translation import _

_OWN_LIST = re.compile(r"\d+[.)] ")


def _trimmed(rows: Sequence[Cells]) -> list[Cells]:
    """Without the empty cells on the right or the empty columns on the left."""
    ends = [len(row) - next((at for at, cell in enumerate(reversed(row)) if cell), len(row)) for row in rows]
    limits.COLUMNS.check(max(ends, default=0))
    margin = min((next(at for at, cell in enumerate(row) if cell) for row in rows if any(row)), default=0)
    return [row[margin:end] for row, end in zip(rows, ends, strict=True)]


def _is_wide(row: Cells) -> bool:
    return any(row[1:])


def _heads_columns(row: Cells, below: Cells) -> bool:
    """Whether the row numbers the columns of a two-way table, such as a 6×6."""
    faces = faces_in(row) or ([] if parse_roll(cell_at(row, 0)) else faces_in(row[1:]))
    return bool(faces) and len(below) > len(faces) and any(roll.low == 1 for roll in rolls_down([below], 0))


def _blocks(rows: list[Cells]) -> list[list[Cells]]:
    """Cuts at blank lines, where what follows is a title or header with other rows under it."""
    blocks: list[list[Cells]] = [[]]
    paragraphs = [list(group) for is_filled, group in groupby(rows, any) if is_filled]
    last_wide = max((at for at, lines in enumerate(paragraphs) if any(map(_is_wide, lines))), default=-1)
    wide: list[Cells] = []
    for at, lines in enumerate(paragraphs):
        before, after = rolls_down(wide[-1:], 0), rolls_down(lines[:3], 0)
        is_head = not any(map(is_number, lines[0])) and (before or after or not lines[0][1:] or lines[2:])
        is_top = is_head or (lines[1:] and _heads_columns(lines[0], lines[1]))
        runs_on = before and after and follows(before[0], after[0])
        if is_top and wide[1:] and at <= last_wide and not runs_on:
            blocks.append([])
            wide = []
        blocks[-1] += [[], *lines] if blocks[-1] else lines
        wide += filter(_is_wide, lines)
    return blocks


def _squared(rows: list[Cells]) -> list[Cells]:
    """Rolls that run along a line are turned to run down, and a two-way table gets the numbers it lacks."""
    wide = [at for at, row in enumerate(rows) if _is_wide(row)]
    body = [rows[at] for at in wide]
    rolls = list(filter(None, map(parse_roll, body[0]))) if len(body) == 2 else []
    if rolls[2:] and len(rolls) + 1 >= len(body[0]) and is_whole_table(rolls) and not parse_roll(body[1][0]):
        return [*rows[: wide[0]], *map(list, zip_longest(*body, fillvalue="")), *rows[wide[1] + 1 :]]
    if body[:1] == [list("123456")] and [len(row) for row in body] == [6] * 7:
        body = body[1:]
    if [len(filled(row)) for row in body] == [6] * 6 and not any(map(is_number, body[0] + body[1])):
        body = [[str(face), *row] for face, row in enumerate(body, 1)]
    if [(row[0], len(row)) for row in body] == [(face, 7) for face in "123456"] and not is_number(body[0][2]):
        return [*rows[: wide[0]], ["", *"123456"], *body, *rows[wide[-1] + 1 :]]
    return [["", *a] if faces_in(a) and _heads_columns(a, b) else a for a, b in pairwise([*rows, []])]


def _heading_marks(lines: list[Cells], column: int) -> list[Line]:
    """For the lines above a table's first roll: titles, the header, and any rows with unreadable rolls."""
    wide = [at for at, row in enumerate(lines) if _is_wide(row)]
    labelled = [at for at in wide if names_roll(cell_at(lines[at], column))]
    header = (labelled or wide or [len(lines)])[-1]
    titles = titles_among([" ".join(filled(row)) for row in lines[:header]])
    marks = [Line.HEADER if is_title else Line.LEFT_OUT for is_title in titles]
    below = [Line.ROW if _is_wide(row) else Line.LEFT_OUT for row in lines[header + 1 :]]
    return [*marks, Line.HEADER, *below][: len(lines)]


def _unrolled_mark(row: Cells, column: int, is_last: bool) -> Line:
    """For a line with no roll, under a row."""
    text = "".join(filled(row)[:1])
    if not text or (len(row) == 1 and not text[0].islower() and (is_last or len(text.split()) < 4)):
        return Line.LEFT_OUT
    carries_on = not cell_at(row, column) and (text[0].islower() or _OWN_LIST.match(text))
    return Line.CONTINUED if carries_on or len(row) == 1 else Line.ROW


def _line_marks(rows: list[Cells], numbered: list[int], column: int, by_weight: bool) -> list[Line]:
    marks = _heading_marks(rows[: numbered[0]], column)
    heads = [row for row, mark in zip(rows, marks, strict=False) if mark is Line.HEADER]
    own_labels = {cell_at(row, column) for row in heads}
    rolls = [parse_roll(cell_at(rows[at], column)) for at in numbered] + [None, None]
    for n, (at, after) in enumerate(pairwise([*numbered, len(rows)])):
        between, is_last = rows[at + 1 : after], after == len(rows)
        earlier, last, new, later = rolls[n - 1], rolls[n], rolls[n + 1], rolls[n + 2]
        marks += [Line.ROW] if len(marks) == at else []
        if not between and (by_weight or column or not (last and new and new.low < last.low)):
            continue
        labels = filled([cell_at(row, column) for row in between])
        is_headed = any(names_roll(x) or WEIGHT_LABEL.fullmatch(x) or x in own_labels for x in labels)
        counts_again = earlier and last and new and later and follows(earlier, last) and follows(new, later)
        goes_back = last and new and new.low < last.low and (any(between) or (counts_again and n > 1))
        runs_on = not by_weight and last and new and follows(last, new)
        if not is_last and not runs_on and (is_headed or goes_back):
            tops = _heading_marks(between, column)
            first = tops.index(Line.HEADER) if Line.HEADER in tops else len(tops)
            marks += [*tops[:first], Line.NEW_TABLE, *tops[first + 1 :]]
            continue
        end = between.index([]) if [] in between else len(between)
        for place, row in enumerate(between):
            marks += [Line.LEFT_OUT if place >= end or row in heads else _unrolled_mark(row, column, is_last)]
    return marks


def _unnumbered(rows: list[Cells], outer: Heading, name: str, has_header: bool) -> Grid:
    rows = [row for row in rows if row]
    start = next((at for at, row in enumerate(rows) if _is_wide(row)), 0)
    start = start if start <= 2 and len(rows) - start > 1 else 0
    top, body = rows[start], rows[start + 1 :]
    marks = [*_heading_marks(rows[:start], 0), Line.HEADER, *[Line.ROW] * len(body)]
    grid = Grid.of(list(zip(marks, rows, strict=True)), [], name, outer)
    headed = with_results_guessed(grid, top)
    is_labels = any(cell.isalpha() and is_label(cell) for cell in top) or Column.OWN_TABLE in headed.columns
    over_numbers = body and not any(map(is_number, top)) and any(map(is_number, body[0]))
    if body and (has_header or is_labels or over_numbers):
        is_begun = (
            names_roll(top[0]) and len(rolls_down(body, 0)) == 1
        )  # as when formulas have no saved values
        is_open = is_begun or any(has_ranged_rolls(body, at) for at in range(len(top)))
        return headed.doubting(_("Check whether a column holds the rolls") if is_open else "")
    return grid.with_lines([start], Line.ROW).doubting(_("Check whether the first line is a header"))


def _numbered(rows: list[Cells], first: int, outer: Heading, name: str) -> Grid | None:
    rows = with_rolls_merged(rows, first)
    for at, (above, row) in enumerate(pairwise(rows), 1):  # a row may be typed with a space for the tab
        if len(row) == 1 and not first and rolls_down([above], 0) and (line := parse_line(row[0])):
            rows[at] = [str(line.roll), line.text]
    tops = {at for at, pair in enumerate(pairwise(rows)) if _heads_columns(*pair)}
    wide = [at for at, row in enumerate(rows) if _is_wide(row) and at not in tops]
    loose = zip(wide, rolls_in([cell_at(rows[at], first) for at in wide]), strict=True)
    numbers = {at for at, row in enumerate(rows) if is_number(cell_at(row, first))} - tops
    if not (rolled := numbers | {at for at, roll in loose if roll}):
        return None
    start = min(rolled)
    top_marks = _heading_marks(rows[:start], first)
    heads = [row for row, mark in zip(rows, top_marks, strict=False) if mark is Line.HEADER]
    header = next(filter(_is_wide, reversed(heads)), [])
    body = [row for at, row in enumerate(rows) if at in rolled or (at > start and _is_wide(row))]
    label, rolls = cell_at(header, first), rolls_down(body, first)
    stated = split_dice(label)[0] or split_dice(" ".join(row[0] for row in heads))[0] or outer.dice
    is_weight = bool(WEIGHT_LABEL.fullmatch(label)) or 2 * len(rolls) < len(numbers)
    places = [first] if is_weight or tops else roll_columns(header, body, first)
    if places[1:]:
        top = rows.index(header) if header else start
        rolled |= {at for at in wide if at > top and any(is_number(cell_at(rows[at], n)) for n in places)}
    marks = _line_marks(rows, sorted(rolled), first, is_weight)
    may_be_weights = not (first or is_weight or places[1:] or names_roll(label) or Line.NEW_TABLE in marks)
    is_guessed = may_be_weights and look_like_weights(rolls, stated)
    mark = Column.WEIGHT if is_weight or is_guessed else Column.ROLL
    if mark is Column.WEIGHT and heads and not header:  # weights never start again, so only titles part lists
        tops = {at for at in range(start, max(rolled)) if len(rows[at]) == 1 and marks[at] is Line.LEFT_OUT}
        marks = [Line.NEW_TABLE if at in tops else old for at, old in enumerate(marks)]
    columns = [mark if at in places else Column.RESULT for at in range(places[-1] + 1)]
    prose = " ".join([outer.prose, *(row[0] for row in rows[:start] + rows[-3:] if len(row) == 1)])
    lines = [(mark, row) for mark, row in zip(marks, rows, strict=True) if row]
    grid = with_results_guessed(Grid.of(lines, columns, name, outer._replace(prose=prose)), header)
    others = (at for at in range(len(grid.columns)) if at not in places)
    rivals = [at for at in places if at - 1 in places and is_whole_table(rolls_down(body, at))]
    is_open = rivals or (not names_roll(label) and any(has_ranged_rolls(body, at) for at in others))
    kept = [mark is not Column.LEFT_OUT for mark in grid.columns]
    joined = filled([" ".join(filled([*compress(row, kept)])) for row in grid.lines_marked(Line.CONTINUED)])
    return grid.doubting(
        _("Check whether the numbers are weights") if is_guessed else "",
        _("Check which column is rolled") if is_open else "",
        *doubt_on(JOINED, joined),
    )


def _named_from_the_top(grid: Grid) -> Grid:
    """Over a sheet's only table the first line is the title, unless the header leans on the nearest."""
    top = [row[0] for row in takewhile(lambda row: not _is_wide(row), grid.cells[:-1])]
    header, marks = " ".join(grid.cells[len(top)]), grid.lines[len(top) :]
    if not top or marks[0] is not Line.HEADER or Line.NEW_TABLE in marks or any(map(is_title, top)):
        return grid
    if is_label(title_words(header)[1]) or is_caption(top[-1], header):
        return grid
    titles = (Line.HEADER if is_own else Line.LEFT_OUT for is_own in reversed(titles_among(top[::-1])))
    return replace(grid, lines=(*titles, *marks))


def read_cells(cells: list[Cells], name: str, outer: Heading = UNNAMED, headed: bool = False) -> list[Grid]:
    """`outer` is a heading from outside the cells, and `name` is for a table that has no other."""
    grids = []
    blocks = _blocks(_trimmed([[cell and plain_text(cell) for cell in row] for row in cells]))
    if blocks[1:]:
        name, outer = outer.name or name, outer._replace(name="")
    for block in filter(None, blocks):
        rows = _squared(_trimmed(block))
        is_two_way = any(_heads_columns(*pair) for pair in pairwise(rows[:10]))
        first = 0 if is_two_way else roll_column(rows)
        grid = None if first is None else _numbered(rows, first, outer, name)
        if is_two_way and grid and len(rows) > len(block):
            grid = replace(grid, doubts=(_("Check that this is a 6×6 grid, with one result in each cell"),))
        if grid or len(rows) > 1:
            grids.append(grid or _unnumbered(rows, outer, name, headed))
    return [_named_from_the_top(grids[0])] if len(grids) == 1 else grids
