"""Lists without numbers: bare lines, bullets or letters."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from pine_desktop.importing.found import Reading, check_row_count, note_on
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
from pine_desktop.importing.readings import listed, totals_of
from pine_desktop.importing.rolls import split_dice
from pine_desktop.importing.row_starts import BULLET
from pine_desktop.importing.wrapped_lines import entries_in, is_margin, unwrapped

_LETTERED = re.compile(r"\(?([a-zA-Z])[.)] ")


def heads_plain_list(lines: Sequence[str], at: int) -> bool:
    """“1d6 Goblins” and “Dagger (d4)” are entries, unless that many lines follow them."""
    if is_marked(lines[at]) or lines[at].endswith(":"):
        return True
    dice = split_dice(lines[at])[0] if names_dice(lines[at]) else None
    below = (lines[n] for n in range(at + 1, len(lines)) if lines[n])
    entries = takewhile(lambda line: not is_title(line), below)
    texts = list(entries) if dice else []
    printed = [text for text in texts if not is_margin(text)]
    return dice is not None and len(totals_of(dice)) in (len(texts), len(printed), len(entries_in(printed)))


def _bulleted(lines: list[str], name: str) -> Reading:
    start = next(at for at, line in enumerate(lines) if BULLET.match(line))
    heading = read_heading(lines[:start], name)
    items: list[list[str]] = []
    guessed = []
    ended = False
    for line in lines[start:]:
        if bullet := BULLET.match(line):
            items.append([line[bullet.end() :]])
            ended = False
        elif not line:
            ended = True
        elif not ended and not is_margin(line):
            items[-1].append(line)
            guessed += [line] if line[0].isupper() else []
    check_row_count(len(items))
    reading = listed(heading.name, heading.dice, [plain_text(unwrapped(item)) for item in items])
    return reading.noting(*note_on("Joined to the row above", guessed))


def _without_letters(texts: list[str]) -> list[str]:
    """Drops “a)”, “b)”, “c)” when they count through the alphabet."""
    marks = [mark for text in texts if (mark := _LETTERED.match(text))]
    if len(marks) < len(texts) or any(ord(mark[1].lower()) != ord("a") + at for at, mark in enumerate(marks)):
        return texts
    return [text[mark.end() :] for text, mark in zip(texts, marks, strict=True)]


def _title_count(lines: list[str]) -> int:
    titles = next((at for at in range(len(lines)) if not heads_plain_list(lines, at)), 0)
    if titles or len(lines) < 3 or not (dice := split_dice(lines[0])[0]):
        return titles
    if not lines[0].islower() and len(totals_of(dice)) in (len(lines) - 1, len(entries_in(lines[1:]))):
        return 1
    others_have_dice = any(split_dice(line)[0] for line in lines[1:])
    return int(names_dice(lines[0]) and not lines[0][0].isdigit() and not others_have_dice)


def _one_line(line: str) -> list[str]:
    items = [item.strip() for item in line.split(";" if ";" in line else ",") if item.strip()]
    return items if len(items) > 2 and not is_label(split_dice(items[0])[1]) else []


def _as_printed(texts: list[str], heading: Heading) -> Reading | None:
    """With wraps joined and page numbers dropped, if the stated die or the lines' lengths ask for it."""
    size = len(totals_of(heading.dice)) if heading.dice else None
    lines = [text for text in texts if text and not is_margin(text)]
    if len(texts) == size or 2 * len(lines) <= len(texts):
        return None
    entries = lines if len(lines) == size else entries_in(lines)
    width = max(map(len, lines))
    full = [len(above) > max(0.75 * width, 25) for above, line in pairwise(lines) if line[0].islower()]
    if len(entries) != size and not (lines[0][0].isupper() and full and all(full)):
        return None
    reading = listed(heading.name, heading.dice, entries, "Lines that carry on are joined into one row")
    return reading if len(entries) > 2 or size else reading.noting("This reads like prose, not a table")


def read_plain_list(lines: list[str], name: str, may_have_header: bool) -> tuple[Reading, ...]:
    filled = [line for line in lines if line]
    bullets = sum(bool(BULLET.match(line)) for line in filled)
    if bullets > 1 and 3 * bullets >= len(filled):
        return (_bulleted(lines, name),)
    titles = _title_count(filled)
    check_row_count(len(filled) - titles)
    heading = read_heading(filled[:titles], name)
    if heading.dice and filled[titles:]:
        paragraph = list(takewhile(bool, lines[lines.index(filled[titles]) :]))
        if len(paragraph) == len(totals_of(heading.dice)):
            filled = filled[:titles] + paragraph
    texts = [plain_text(line) for line in _without_letters([x for x in filled[titles:] if x[:2] != "##"])]
    if len(texts) == 1 and (items := _one_line(texts[0])):
        note = "One line was cut into rows at its commas or semicolons"
        return (listed(heading.name, heading.dice, items).noting(note),)
    if not texts or (len(texts) == 1 and not titles):
        return ()
    whole = listed(heading.name, heading.dice, texts)
    if printed := _as_printed(texts, heading):
        return (printed,) if heading.dice and not printed.guesses else (printed, whole)
    if titles or len(texts) < 3 or len(texts[0]) > LONGEST_TITLE:
        return (whole,)
    first = lines.index(filled[0])
    stands_apart = not lines[first + 1] and lines[first + 3]
    is_name = (
        stands_apart or texts[0].casefold() == name.casefold() or (texts[0].isalpha() and is_label(texts[0]))
    )
    named = listed(texts[0], None, _without_letters(texts[1:]), "The first line is the table’s name")
    return (named, whole) if is_name else (whole, named) if may_have_header else (whole,)
