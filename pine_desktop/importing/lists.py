"""Plain, bulleted and numbered lists, typed or copied from a PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from pine_desktop.importing.found import Found, Reading, check_row_count, note_on
from pine_desktop.importing.headings import (
    LONGEST_TITLE,
    Heading,
    is_label,
    is_marked,
    is_title,
    names_dice,
    read_heading,
)
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.numbered_lines import BULLET, Run, gather, parse_line, unwrapped
from pine_desktop.importing.readings import (
    Entry,
    as_rolls,
    counts_up,
    dice_fit,
    is_whole_table,
    listed,
    numbered,
    weighted,
)
from pine_desktop.importing.rolls import follows, split_dice
from pine_desktop.rules.formula import ways

_RULE = re.compile(r"[-=_*~—─ ]{3,}|\^[\w-]+")
_LETTERED = re.compile(r"\(?([a-zA-Z])[.)] ")
_LIST_MARKS = (".", ")", ".)", "]")
_WEIGHT_MARKS = ("%", "x", "×")


def _heads_plain_list(lines: Sequence[str], at: int) -> bool:
    """“1d6 Goblins” and “Dagger (d4)” are entries, unless that many lines follow them."""
    if is_marked(lines[at]) or lines[at].endswith(":"):
        return True
    dice = split_dice(lines[at])[0] if names_dice(lines[at]) else None
    below = (lines[n] for n in range(at + 1, len(lines)) if lines[n])
    return dice is not None and dice_fit(
        dice, sum(1 for _ in takewhile(lambda line: not is_title(line), below))
    )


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
                (following or _heads_plain_list(lines, at))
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


def _bulleted(lines: list[str], name: str) -> Reading:
    start = next(at for at, line in enumerate(lines) if BULLET.match(line))
    heading = read_heading(lines[:start], name)
    items: list[list[str]] = []
    guessed, left_out = [], []
    ended = False
    for line in lines[start:]:
        if bullet := BULLET.match(line):
            items.append([line[bullet.end() :]])
            ended = False
        elif not line:
            ended = True
        elif ended:
            left_out.append(line)
        else:
            items[-1].append(line)
            guessed += [line] * line[0].isupper()
    check_row_count(len(items))
    reading = listed(heading.name, heading.dice, [plain_text(unwrapped(item)) for item in items])
    return reading.noting(
        *heading.notes, *note_on("Joined to the row above", guessed), *note_on("Left out", left_out)
    )


def _without_letters(texts: list[str]) -> list[str]:
    """Drops “a)”, “b)”, “c)” when they count through the alphabet."""
    marks = [mark for text in texts if (mark := _LETTERED.match(text))]
    if len(marks) < len(texts) or any(ord(mark[1].lower()) != ord("a") + at for at, mark in enumerate(marks)):
        return texts
    return [text[mark.end() :] for text, mark in zip(texts, marks, strict=True)]


def _unnumbered(lines: list[str], name: str) -> tuple[Reading, ...]:
    filled = [line for line in lines if line]
    bullets = sum(bool(BULLET.match(line)) for line in filled)
    if bullets > 1 and 3 * bullets >= len(filled):
        return (_bulleted(lines, name),)
    titles = next((at for at in range(len(filled)) if not _heads_plain_list(filled, at)), 0)
    if not titles and len(filled) > 2:
        dice = split_dice(filled[0])[0]
        is_only_dice = (
            names_dice(filled[0])
            and not filled[0][0].isdigit()
            and not any(split_dice(line)[0] for line in filled[1:])
        )
        fits = dice is not None and not filled[0].islower() and dice_fit(dice, len(filled) - 1)
        titles = int(is_only_dice or fits or (filled[0].isalpha() and is_label(filled[0])))
    check_row_count(len(filled) - titles)
    heading = read_heading(filled[:titles], name)
    texts = [plain_text(line) for line in _without_letters(filled[titles:])]
    if len(texts) == 1:
        items = [item.strip() for item in re.split(";" if ";" in texts[0] else ",", texts[0]) if item.strip()]
        if len(items) > 2:
            return (
                listed(heading.name, heading.dice, items).noting(
                    "One line was cut into rows at its commas or semicolons"
                ),
            )
    if not texts or (len(texts) == 1 and not titles):
        return ()
    whole = listed(heading.name, heading.dice, texts).noting(*heading.notes)
    stands_apart = (
        len(texts) > 2 and not lines[lines.index(filled[0]) + 1] and lines[lines.index(filled[0]) + 3]
    )
    if titles or not stands_apart or len(texts[0]) > LONGEST_TITLE:
        return (whole,)
    return listed(texts[0], None, _without_letters(texts[1:]), "The first line is the table's name"), whole


def _is_surely_numbered(run: Run, heading: Heading) -> bool:
    rolls = [row.roll for row in run.rows]
    if len(rolls) < 2:
        return False
    if all(row.mark in _LIST_MARKS for row in run.rows):
        return True
    if len(run.guessed) >= len(rolls) or (run.guessed and run.rows[0].text[:1].islower()):
        return False
    rising = all(a < b for a, b in pairwise(rolls))
    if heading.dice and rising and rolls[-1].high <= max(ways(heading.dice)):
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
    notes = (
        *heading.notes,
        *note_on("Joined to the row above", run.guessed),
        *note_on("Left out", run.left_out),
        *["Read as one of several tables printed side by side"] * run.was_beside,
    )
    return tuple(reading.noting(*notes) for reading in readings)


def _read_section(lines: list[str], name: str, sure_only: bool) -> list[Found]:
    runs = gather(lines)
    headings = [read_heading(run.above, name) for run in runs]
    if any(map(_is_surely_numbered, runs, headings)):
        return [Found(readings) for readings in map(_numbered, runs, headings) if readings]
    if sure_only:
        return []
    plain = _unnumbered(lines, name)
    rows = runs[0].rows if len(runs) == 1 else []
    if len(rows) < 2 or 2 * len(rows) <= sum(map(bool, lines)) or not any(row.text for row in rows):
        return [Found(plain)] if plain else []
    by_number = _numbered(runs[0], headings[0])
    # “3 goblins” and “10-foot pole” read as sentences; “3 Goblins” and “3: goblins” as rows.
    reads_on = runs[0].guessed or any(row.text[:1].islower() and row.mark in ("", "-") for row in rows)
    if plain and by_number:
        plain = (replace(plain[0], label="The numbers are part of each row's text"), *plain[1:])
    return [Found((*plain, *by_number) if reads_on else (*by_number, *plain))] if plain or by_number else []


def _is_prose(lines: list[str]) -> bool:
    body = [line for line in lines if line and not is_title(line)]
    if any(BULLET.match(line) or parse_line(line) for line in body):
        return False
    return sum(map(len, body)) > LONGEST_TITLE * len(body)


def read_lists(text: str, name: str, sure_only: bool = False) -> Iterator[Found]:
    """With `sure_only`, just the lists that are clearly numbered."""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    sections = list(_sections(["" if _RULE.fullmatch(line) else line for line in lines]))
    skips_prose = not all(map(_is_prose, sections))
    prose: list[str] = []
    previous = None
    for section in sections:
        tables = [] if skips_prose and _is_prose(section) else _read_section(section, name, sure_only)
        if not tables and not sure_only:
            prose += filter(None, section)
        for found in tables:
            if previous:
                yield previous
            previous = found
    if previous:
        yield previous.noting(*note_on("Left out", prose))
