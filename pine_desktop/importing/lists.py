"""Lists, typed or copied from a PDF: where each starts, and whether it is numbered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pine_desktop.importing.columns_apart import dice_for_each, says_apart, with_columns_apart
from pine_desktop.importing.found import Found, Reading, check_row_count
from pine_desktop.importing.headings import (
    LONGEST_TITLE,
    Heading,
    is_marked,
    is_title,
    names_dice,
    read_heading,
    title_words,
)
from pine_desktop.importing.markup import joined, plain_text
from pine_desktop.importing.numbered_lines import NumberedList, gather
from pine_desktop.importing.page_layout import in_reading_order
from pine_desktop.importing.plain_lists import heads_plain_list, read_plain_list
from pine_desktop.importing.readings import (
    Entry,
    as_rolls,
    counts_up,
    is_complete,
    is_whole_table,
    listed,
    numbered,
    totals_of,
    weighted,
)
from pine_desktop.importing.rolls import Roll, follows, split_dice
from pine_desktop.importing.row_starts import BULLET, LONGEST_PRINTED, Start, parse_line
from pine_desktop.importing.wrapped_lines import entries_in, is_margin

_RULE = re.compile(r"[-=_*~—─ \t]{3,}")
_SPACES = re.compile(r"[^\S\t]{2,}|[^\S\t ]")
_TITLE_ON_ONE_LINE = re.compile(r"\A(\s*+[^\n:]{1,80}:) (?=1[.)] [^\n]*+\s*+\Z)")
_LIST_MARKS = (".", ")", ".)", "]")
_WEIGHT_MARKS = ("%", "x", "×")


def _is_list(lines: list[str]) -> bool:
    """Whether lines without numbers are a list, and not the title and introduction of what follows."""
    filled = [line for line in lines if line and not is_margin(line)]
    has_bullets = any(map(BULLET.match, filled))
    return has_bullets or (len(filled) > 2 and (heads_plain_list(filled, 0) or entries_in(filled) == filled))


def _runs_on(section: list[str], rolls: list[Roll], line: str, coming: Start | None) -> bool:
    """Within a numbered table, a line that looks like a title is its header again, or an entry."""
    if not rolls or not coming:
        return False
    if follows(rolls[-1], coming.roll):
        return True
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
            if (
                (heads_bullets or heads_list)
                and not _runs_on(
                    section, rolls[-LONGEST_PRINTED:], line, next(filter(None, rows[at : at + 8]), None)
                )
                and (rolls or not rows[below] or _is_list(section))
            ):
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
    if all(row.mark in _LIST_MARKS for row in run.rows) or (
        heading.dice and is_complete(rolls, heading.dice)
    ):
        return True
    if len(run.joined) >= len(rolls) or (run.joined and run.rows[0].text[:1].islower()):
        return False
    rising = all(a < b for a, b in pairwise(rolls))
    if heading.dice and rising and rolls[-1].high <= totals_of(heading.dice)[-1]:
        return True
    starts_low = min(rolls).low in (0, 1, 11, 111) or (len(rolls) > 5 and min(rolls).low < 100)
    has_ranges = any(roll.low < roll.high for roll in rolls)
    return is_whole_table(rolls) or (starts_low and (counts_up(rolls) or (rising and has_ranges)))


def _by_numbers(run: NumberedList, heading: Heading, texts: Sequence[str]) -> tuple[Reading, ...]:
    rolls = [row.roll for row in run.rows]
    entries = list(map(Entry, rolls, texts))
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
    note = "The numbers fit no die, so the rows were renumbered"
    return readings or (listed(heading.name, None, texts).noting(note),)


def _numbered(run: NumberedList, heading: Heading) -> tuple[Reading, ...]:
    check_row_count(len(run.rows))
    above = [line for line in run.above if line]
    has_header = above and (
        "\t" in above[-1] or names_dice(above[-1]) or (len(above) > 1 and names_dice(above[-2]))
    )
    header = above[-1].split("\t")[1:] if has_header else []
    if header and heading.name == title_words(above[-1])[1]:
        heading = heading._replace(name=header[0])
    cells = [[plain_text(cell) for cell in row.text.split("\t")] for row in run.rows]
    words = [row[0].split() for row in cells]
    dice = dice_for_each(heading.dice, max(len(cells[0]), len(words[0])), run.rows[0].roll.low)
    if dice != heading.dice:
        heading = heading._replace(dice=dice, prose="each column")
    readings = _by_numbers(run, heading, [joined(row) for row in cells])
    if len(cells[0]) == 1 and says_apart(heading) and len(set(map(len, words))) == 1:
        labels = split_dice(above[-1])[1].split() if has_header else []
        header, cells = (
            labels if len(labels) == len(words[0]) else [],
            words,
        )  # copying left one space between

    def read_column(name: str, texts: Sequence[str]) -> Reading:
        return _by_numbers(run, heading._replace(name=name), texts)[0]

    found = Found(with_columns_apart(readings, heading, header, cells, read_column))
    return found.noting(*run.guesses).headed(header or (above[-1:] if has_header else [])).readings


def _read_section(lines: list[str], name: str, sure_only: bool, may_have_header: bool) -> list[Found]:
    runs = list(gather(lines))
    headings = [read_heading(run.above, name) for run in runs]
    if any(map(_is_surely_numbered, runs, headings)):
        return [Found(readings) for readings in map(_numbered, runs, headings)]
    lines = [line.replace("\t", " ") for line in lines]
    if sure_only:
        # Without numbers, only a list that has as many rows as its title's die is surely a table.
        top = max((at for at, line in enumerate(lines) if names_dice(line.strip("#* "))), default=len(lines))
        dice = read_heading(lines[top : top + 1], "").dice
        listing = read_plain_list(lines[top:], name, may_have_header) if dice else ()
        return [Found(listing)] if listing and listing[0].tables[0].formula == dice else []
    plain = read_plain_list(lines, name, may_have_header)
    rows = runs[0].rows if len(runs) == 1 else []
    if len(rows) < 2 or 2 * len(rows) <= sum(map(bool, lines)) or not any(row.text for row in rows):
        return [Found(plain)] if plain else []
    by_number = _numbered(runs[0], headings[0])
    # “3 goblins” and “10-foot pole” read as sentences; “3 Goblins” and “3: goblins” as rows.
    reads_on = runs[0].joined or any(row.text[:1].islower() and row.mark in ("", "-") for row in rows)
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
    lines = [_SPACES.sub(" ", line) for line in in_reading_order(text)]
    sections = list(_sections(["" if _RULE.fullmatch(line) else line for line in lines]))
    skips_prose = not all(map(_is_prose, sections))
    for section in sections:
        if not (skips_prose and _is_prose(section)):
            yield from _read_section(section, name, sure_only, may_have_header)
