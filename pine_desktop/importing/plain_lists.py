"""Lists without numbers: bare lines, bullets or letters."""

import re
from collections.abc import Sequence
from itertools import takewhile

from pine_desktop.importing.found import Reading, check_row_count, note_on
from pine_desktop.importing.headings import (
    LONGEST_TITLE,
    is_label,
    is_marked,
    is_title,
    names_dice,
    read_heading,
)
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.numbered_lines import BULLET, unwrapped
from pine_desktop.importing.readings import listed, totals_of
from pine_desktop.importing.rolls import split_dice

_LETTERED = re.compile(r"\(?([a-zA-Z])[.)] ")


def heads_plain_list(lines: Sequence[str], at: int) -> bool:
    """“1d6 Goblins” and “Dagger (d4)” are entries, unless that many lines follow them."""
    if is_marked(lines[at]) or lines[at].endswith(":"):
        return True
    dice = split_dice(lines[at])[0] if names_dice(lines[at]) else None
    below = (lines[n] for n in range(at + 1, len(lines)) if lines[n])
    entries = takewhile(lambda line: not is_title(line), below)
    return dice is not None and len(totals_of(dice)) == sum(1 for _ in entries)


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


def _title_count(lines: list[str]) -> int:
    titles = next((at for at in range(len(lines)) if not heads_plain_list(lines, at)), 0)
    if titles or len(lines) < 3 or not (dice := split_dice(lines[0])[0]):
        return titles
    if not lines[0].islower() and len(totals_of(dice)) == len(lines) - 1:
        return 1
    others_have_dice = any(split_dice(line)[0] for line in lines[1:])
    return int(names_dice(lines[0]) and not lines[0][0].isdigit() and not others_have_dice)


def _one_line(line: str) -> list[str]:
    items = [item.strip() for item in line.split(";" if ";" in line else ",") if item.strip()]
    return items if len(items) > 2 and not is_label(split_dice(items[0])[1]) else []


def read_plain_list(lines: list[str], name: str, may_have_header: bool) -> tuple[Reading, ...]:
    filled = [line for line in lines if line]
    bullets = sum(bool(BULLET.match(line)) for line in filled)
    if bullets > 1 and 3 * bullets >= len(filled):
        return (_bulleted(lines, name),)
    titles = _title_count(filled)
    check_row_count(len(filled) - titles)
    heading = read_heading(filled[:titles], name)
    texts = [plain_text(line) for line in _without_letters(filled[titles:])]
    if len(texts) == 1 and (items := _one_line(texts[0])):
        note = "One line was cut into rows at its commas or semicolons"
        return (listed(heading.name, heading.dice, items).noting(*heading.notes, note),)
    if not texts or (len(texts) == 1 and not titles):
        return ()
    whole = listed(heading.name, heading.dice, texts).noting(*heading.notes)
    if titles or len(texts) < 3 or len(texts[0]) > LONGEST_TITLE:
        return (whole,)
    first = lines.index(filled[0])
    stands_apart = not lines[first + 1] and lines[first + 3]
    is_name = (
        stands_apart or texts[0].casefold() == name.casefold() or (texts[0].isalpha() and is_label(texts[0]))
    )
    named = listed(texts[0], None, _without_letters(texts[1:]), "The first line is the table’s name")
    return (named, whole) if is_name else (whole, named) if may_have_header else (whole,)
