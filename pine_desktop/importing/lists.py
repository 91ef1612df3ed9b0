"""Lists, typed or copied from a PDF: where each starts, and whether it is numbered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pine_desktop.importing.found import Found, Reading, check_row_count, note_on
from pine_desktop.importing.headings import (
    LONGEST_TITLE,
    Heading,
    is_title,
    read_heading,
)
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.numbered_lines import BULLET, Run, gather, parse_line
from pine_desktop.importing.page_columns import undo_columns, with_rolls_beside_rows
from pine_desktop.importing.plain_lists import heads_plain_list, read_plain_list
from pine_desktop.importing.readings import (
    Entry,
    as_rolls,
    counts_up,
    is_whole_table,
    listed,
    numbered,
    totals_of,
    weighted,
)
from pine_desktop.importing.rolls import follows

_RULE = re.compile(r"[-=_*~—─ ]{3,}|\^[\w-]+")
_TITLE_ON_ONE_LINE = re.compile(r"\A(\s*+[^\n:]{1,80}:) (?=1[.)] [^\n]*+\s*+\Z)")
_LIST_MARKS = (".", ")", ".)", "]")
_WEIGHT_MARKS = ("%", "x", "×")


def _sections(lines: Sequence[str]) -> Iterator[list[str]]:
    """Cuts before each title that starts another list."""
    rows = [parse_line(line) for line in lines]
    section: list[str] = []
    entries = 0
    for at, line in enumerate(lines):
        if line and not rows[at] and not BULLET.match(line) and entries > 1:
            below = next((n for n in range(at + 1, min(at + 3, len(lines))) if lines[n]), at)
            last = next((row for row in reversed(rows[max(at - 4, 0) : at]) if row), None)
            following = rows[below]
            runs_on = last and following and follows(last.roll, following.roll)
            after_blank = not lines[at - 1]
            heads_bullets = (
                BULLET.match(lines[below])
                and len(line) <= LONGEST_TITLE
                and (after_blank or (line[0].isupper() and is_title(line)))
            )
            heads_list = (
                (following or heads_plain_list(lines, at))
                and is_title(line)
                and below != at
                and (after_blank or line[0] == "#" or not (last or following))
            )
            if not runs_on and (heads_bullets or heads_list):
                yield section
                section, entries = [], 0
        section.append(line)
        entries += bool(line) and (entries > 0 or not is_title(line))
    yield section


def _is_surely_numbered(run: Run, heading: Heading) -> bool:
    rolls = [row.roll for row in run.rows]
    if len(rolls) < 2:
        return False
    if all(row.mark in _LIST_MARKS for row in run.rows):
        return True
    if len(run.guessed) >= len(rolls) or (run.guessed and run.rows[0].text[:1].islower()):
        return False
    rising = all(a < b for a, b in pairwise(rolls))
    if heading.dice and rising and rolls[-1].high <= totals_of(heading.dice)[-1]:
        return True
    starts_low = min(rolls).low in (0, 1, 11, 111)
    has_ranges = any(roll.low < roll.high for roll in rolls)
    return is_whole_table(rolls) or (starts_low and (counts_up(rolls) or (rising and has_ranges)))


def _numbered(run: Run, heading: Heading) -> tuple[Reading, ...]:
    check_row_count(len(run.rows))
    entries = [Entry(row.roll, plain_text(row.text)) for row in run.rows]
    rolls, texts = [entry.roll for entry in entries], [entry.text for entry in entries]
    is_list = run.rows[0].mark in _LIST_MARKS
    if all(row.mark in _WEIGHT_MARKS for row in run.rows):
        weights = weighted(heading.name, [roll.low for roll in rolls], texts)
        readings: tuple[Reading, ...] = (weights,) if weights else ()
    elif is_list and len(set(rolls)) == 1:  # Markdown lets every item be “1.”
        readings = (listed(heading.name, heading.dice, texts),)
    elif is_list and is_whole_table(rolls):
        readings = as_rolls(heading.name, heading.dice, entries).readings
    else:
        readings = numbered(heading.name, heading.dice, entries)
    if not readings:
        readings = (
            listed(heading.name, None, texts).noting("The numbers fit no die, so the rows were renumbered"),
        )
    notes = (
        *heading.notes,
        *note_on("Joined to the row above", run.guessed),
        *note_on("Left out", run.left_out),
        *["Read as columns printed side by side"] * run.columns_guessed,
    )
    return tuple(reading.noting(*notes) for reading in readings)


def _read_section(lines: list[str], name: str, sure_only: bool, may_have_header: bool) -> list[Found]:
    runs = [table for run in gather(lines) for table in undo_columns(run)]
    headings = [read_heading(run.above, name) for run in runs]
    if any(map(_is_surely_numbered, runs, headings)):
        return [Found(readings) for readings in map(_numbered, runs, headings)]
    if sure_only:
        return []
    plain = read_plain_list(lines, name, may_have_header)
    rows = runs[0].rows if len(runs) == 1 else []
    if len(rows) < 2 or 2 * len(rows) <= sum(map(bool, lines)) or not any(row.text for row in rows):
        return [Found(plain)] if plain else []
    by_number = _numbered(runs[0], headings[0])
    # “3 goblins” and “10-foot pole” read as sentences; “3 Goblins” and “3: goblins” as rows.
    reads_on = runs[0].guessed or any(row.text[:1].islower() and row.mark in ("", "-") for row in rows)
    if plain:
        plain = (replace(plain[0], label="The numbers are part of each row’s text"), *plain[1:])
    return [Found((*plain, *by_number) if reads_on else (*by_number, *plain))]


def _is_prose(lines: list[str]) -> bool:
    body = [line for line in lines if line and not is_title(line)]
    if any(BULLET.match(line) or parse_line(line) for line in body):
        return False
    return sum(map(len, body)) > LONGEST_TITLE * len(body)


def read_lists(
    text: str, name: str, sure_only: bool = False, may_have_header: bool = False
) -> Iterator[Found]:
    """With `sure_only`, just the lists that are clearly numbered. A sheet's column `may_have_header`."""
    text = _TITLE_ON_ONE_LINE.sub(r"\1\n", text)
    lines = with_rolls_beside_rows([" ".join(line.split()) for line in text.split("\n")])
    sections = list(_sections(["" if _RULE.fullmatch(line) else line for line in lines]))
    skips_prose = not all(map(_is_prose, sections))
    prose: list[str] = []
    previous = None
    for section in sections:
        tables = (
            []
            if skips_prose and _is_prose(section)
            else _read_section(section, name, sure_only, may_have_header)
        )
        if not tables and not sure_only:
            prose += filter(None, section)
        for found in tables:
            if previous:
                yield previous
            previous = found
    if previous:
        yield previous.noting(*note_on("Left out", prose))
