"""Lists, typed or copied from a PDF: where each starts, and whether it is numbered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pine_desktop.importing.cells.result_columns import SAYS_APART, with_results_guessed
from pine_desktop.importing.grid import Column, Grid, Line
from pine_desktop.importing.headings import (
    LONGEST_TITLE,
    Heading,
    is_marked,
    is_title,
    names_dice,
    read_heading,
)
from pine_desktop.importing.lists.numbered_lines import NumberedList, gather
from pine_desktop.importing.lists.page_layout import in_reading_order
from pine_desktop.importing.lists.plain_lists import heading_lines, heads_plain_list, read_plain_list
from pine_desktop.importing.lists.row_starts import BULLET, LONGEST_PRINTED, Start, parse_line
from pine_desktop.importing.lists.wrapped_lines import entries_in, is_margin
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.numbering import (
    counts_up,
    has_ranges,
    is_complete,
    is_die_for_each,
    is_whole_table,
    look_like_weights,
    totals_of,
)
from pine_desktop.importing.rolls import Roll, follows
from pine_desktop.translation import _

_RULE = re.compile(r"[-=_*~—─ \t]{3,}")
_SPACES = re.compile(r"[^\S\t]{2,}|[^\S\t ]")
_TITLE_ON_ONE_LINE = re.compile(r"\A(\s*+[^\n:]{1,80}:) (?=1[.)] [^\n]*+\s*+\Z)")
_LIST_MARKS = (".", ")", ".)", "]")
_WEIGHT_MARKS = ("%", "x", "×")


def _is_list(lines: list[str]) -> bool:
    """Whether lines without numbers are a list, and not the title and introduction of what follows."""
    filled = [line for line in lines if line and not is_margin(line)]
    is_bare = len(filled) > 2 and (heads_plain_list(filled, 0) or len(entries_in(filled)) == len(filled))
    return is_bare or any(map(BULLET.match, filled))


def _runs_on(section: list[str], rolls: list[Roll], line: str, coming: Start | None) -> bool:
    """Within a numbered table, a line that looks like a title is its header again, or an entry."""
    if not rolls or not coming:
        return False
    if follows(rolls[-1], coming.roll):
        return True
    rolls = rolls[-LONGEST_PRINTED:]
    is_new_roll = min(rolls) < coming.roll and coming.roll not in rolls
    return is_new_roll and not is_marked(line) and (line in section[:20] or not is_whole_table(rolls))


def _sections(lines: Sequence[str]) -> Iterator[list[str]]:
    """Cuts before each title that starts another list."""
    rows = [parse_line(line) for line in lines]
    section: list[str] = []
    rolls: list[Roll] = []
    entries = 0
    for at, line in enumerate(lines):
        if line and not rows[at] and not BULLET.match(line) and entries > 1:
            below = next((n for n in range(at + 1, min(at + 3, len(lines))) if lines[n]), at)
            after_blank = not lines[at - 1]
            heads_bullets = (
                BULLET.match(lines[below])
                and len(line) <= LONGEST_TITLE
                and (after_blank or (line[0].isupper() and is_title(line)))
            )
            heads_list = (
                is_title(line)
                and below != at
                and (after_blank or line[0] == "#" or not any(rows[max(at - 4, 0) : below + 1]))
                and (rows[below] or heads_plain_list(lines, at))
            )
            coming = next(filter(None, rows[at : at + 8]), None)
            is_top = (heads_bullets or heads_list) and not _runs_on(section, rolls, line, coming)
            if is_top and (rolls or not rows[below] or _is_list(section)):
                yield section
                section, rolls, entries = [], [], 0
        section.append(line)
        if row := rows[at]:
            rolls.append(row.roll)
        entries += bool(line) and (entries > 0 or not is_title(line))
    yield section


def _is_surely_numbered(run: NumberedList, heading: Heading) -> bool:
    rolls = [row.roll for row in run.rows]
    if len(rolls) < 2:
        return False
    is_percent = sum(roll.low for roll in rolls) == 100 or not any(r.text[:1].islower() for r in run.rows)
    is_marked_list = all(row.mark in _LIST_MARKS or (is_percent and row.mark == "%") for row in run.rows)
    if is_marked_list or (heading.dice and is_complete(rolls, heading.dice)):
        return True
    if len(run.joined) >= len(rolls) or (run.joined and run.rows[0].text[:1].islower()):
        return False
    rising = all(a < b for a, b in pairwise(rolls))
    if heading.dice and rising and rolls[-1].high <= totals_of(heading.dice)[-1]:
        return True
    starts_low = min(rolls).low in (0, 1, 11, 111) or (len(rolls) > 5 and min(rolls).low < 100)
    return is_whole_table(rolls) or (starts_low and (counts_up(rolls) or (rising and has_ranges(rolls))))


def _numbered(run: NumberedList, heading: Heading, name: str) -> Grid:
    rolls, above = [row.roll for row in run.rows], [line for line in run.above if line]
    cells = [[plain_text(cell) for cell in row.text.split("\t")] for row in run.rows]
    header = [plain_text(cell) for cell in above[-1].split("\t")] if above and "\t" in above[-1] else []
    if len(cells[0]) == 1 and (SAYS_APART.search(heading.prose) or is_die_for_each(heading.dice, rolls)):
        words = [row[0].split() for row in cells]  # copying left one space between the columns
        if len(set(map(len, words))) == 1 and len(words[0]) > 1:
            cells, labels = words, above[-1].split()
            header = labels if len(labels) == len(words[0]) + 1 and names_dice(above[-1]) else []
    lines = [*heading_lines(above[:-1]), (Line.HEADER, header)] if header else heading_lines(above)
    for row, texts, below in zip(run.rows, cells, run.below, strict=True):
        lines.append((Line.ROW, [str(row.roll), *texts]))
        for mark, line in below:  # with any number set apart, in case the player marks it as a row
            first, _unused, rest = plain_text(line).partition(" ")
            lines.append((mark, [first, rest] if rest and parse_line(line) else ["", plain_text(line)]))
    is_list = run.rows[0].mark in _LIST_MARKS
    first_column, doubt = Column.ROLL, ""
    if all(row.mark in _WEIGHT_MARKS for row in run.rows):
        first_column = Column.WEIGHT
    elif is_list and len(set(rolls)) == 1:  # Markdown lets every item be “1.”
        first_column = Column.LEFT_OUT
    elif not is_list and look_like_weights(rolls, heading.dice):
        first_column, doubt = Column.WEIGHT, _("Check whether the numbers are weights")
    grid = Grid.of(lines, [first_column], name, heading._replace(name=""))
    grid = replace(grid, gap=" ") if len(grid.columns) == 2 else with_results_guessed(grid, header)
    return grid.doubting(doubt, *run.guesses)


def _read_section(lines: list[str], name: str, beside_tables: bool, is_sheet: bool) -> list[Grid]:
    runs = list(gather(lines))
    headings = [read_heading(run.above, name) for run in runs]
    rows = runs[0].rows if len(runs) == 1 and not beside_tables else []
    is_mostly = len(rows) > 1 and 2 * len(rows) > sum(map(bool, lines)) and any(row.text for row in rows)
    # “3 goblins”, “10-foot pole” and “5% off” read as sentences; “3 Goblins” and “3: goblins” as rows.
    reads_on = any(row.text[:1].islower() and row.mark in ("", "-", "%") for row in rows)
    if any(map(_is_surely_numbered, runs, headings)) or (is_mostly and not (reads_on or runs[0].joined)):
        return [_numbered(run, heading, name) for run, heading in zip(runs, headings, strict=True)]
    lines = [line.replace("\t", " ") for line in lines]
    if beside_tables and sum(bool(BULLET.match(line)) for line in lines) < 2:
        # Here bare lines are prose, unless a title names a die with as many sides.
        tops = [at for at, line in enumerate(lines) if names_dice(line.strip("#* "))]
        grid = read_plain_list(lines[tops[-1] :], name, is_sheet) if tops else None
        dice = read_heading([lines[tops[-1]]], "").dice if tops else None
        return [grid] if grid and dice and grid.lines.count(Line.ROW) == len(totals_of(dice)) else []
    grid = read_plain_list(lines, name, is_sheet)
    if grid and is_mostly and len(grid.columns) == 1:
        cells = [list(text.partition(" ")[::2]) if parse_line(text) else ["", text] for (text,) in grid.cells]
        grid = replace(grid, cells=cells, columns=grid.columns * 2, gap=" ")
        grid = grid.doubting(_("Check whether the numbers are part of the results"))
    return [grid] if grid else []


def _is_prose(lines: list[str]) -> bool:
    body = [line for line in lines if line and not is_title(line)]
    if any(BULLET.match(line) or parse_line(line) for line in body):
        return False
    return sum(map(len, body)) > LONGEST_TITLE * len(body)


def read_lists(text: str, name: str, beside_tables: bool = False, is_sheet: bool = False) -> Iterator[Grid]:
    """`is_sheet` is for a spreadsheet's one column, whose first line may be a header."""
    text = _TITLE_ON_ONE_LINE.sub(r"\1\n", text)
    lines = [_SPACES.sub(" ", line) for line in in_reading_order(text)]
    sections = list(_sections(["" if _RULE.fullmatch(line) else line for line in lines]))
    skips_prose = not all(map(_is_prose, sections))
    for section in sections:
        if not (skips_prose and _is_prose(section)):
            yield from _read_section(section, name, beside_tables, is_sheet)
