"""Lists without numbers: bare lines, bullets or letters."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile

from pine_desktop.importing import limits
from pine_desktop.importing.grid import JOINED, Column, Grid, Line, Marked, doubt_on
from pine_desktop.importing.headings import (
    LONGEST_TITLE,
    is_label,
    is_marked,
    is_title,
    names_dice,
    read_heading,
    titles_among,
)
from pine_desktop.importing.lists.row_starts import BULLET, parse_line
from pine_desktop.importing.lists.wrapped_lines import entries_in, is_margin
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.numbering import counts_up, totals_of
from pine_desktop.importing.rolls import split_dice
from pine_desktop.translation import _

_CARET_WEIGHT = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=[\s.!?)}\]]))\^ ?(\d{1,5}(?:\.\d{1,3})?|\.\d{1,3})$")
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


def heading_lines(lines: Sequence[str]) -> list[Marked]:
    """The lines above a list: its title, and the rest left out."""
    lines = [line for line in lines if line][-10:]
    marks = (Line.HEADER if is_own else Line.LEFT_OUT for is_own in titles_among(lines))
    return [(mark, [line.replace("\t", " ")]) for mark, line in zip(marks, lines, strict=True)]


def list_grid(lines: Sequence[Marked], name: str) -> Grid:
    """Lines of one cell each. A weight at the end of a row, such as “^3”, gets a column."""
    carets = [_CARET_WEIGHT.search(text) if "^" in text else None for _unused, (text,) in lines]
    if not any(carets):
        return Grid.of(lines, [], name)
    weighted = []
    for (mark, (text,)), caret in zip(lines, carets, strict=True):
        weight = f"{float(caret[1]):g}" if caret else "1" if mark is Line.ROW else ""
        weighted.append((mark, [text[: caret.start()].rstrip() if caret else text, weight]))
    return Grid.of(weighted, [Column.RESULT, Column.WEIGHT], name)


def _bulleted(lines: list[str], name: str) -> Grid:
    start = next(at for at, line in enumerate(lines) if BULLET.match(line))
    marked, has_ended = heading_lines(lines[:start]), False
    for line in lines[start:]:
        bullet = BULLET.match(line)
        has_ended = not bullet and (has_ended or not line)
        mark = Line.ROW if bullet else Line.LEFT_OUT if has_ended or is_margin(line) else Line.CONTINUED
        marked += [(mark, [plain_text(line[bullet.end() if bullet else 0 :])])] if line else []
    guessed = [text for mark, (text,) in marked if mark is Line.CONTINUED and text[:1].isupper()]
    return list_grid(marked, name).doubting(*doubt_on(JOINED, guessed))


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


def _wrap_marks(texts: list[str], size: int | None) -> list[Line] | None:
    """With wraps joined and page numbers left out, if the stated die or the lines' lengths ask for it."""
    lines = [text for text in texts if text and not is_margin(text)]
    if len(texts) == size or 2 * len(lines) <= len(texts):
        return None
    entries = entries_in(lines, size if len(lines) == size else None)
    width = max(map(len, lines))
    full = [len(above) > max(0.75 * width, 25) for above, line in pairwise(lines) if line[0].islower()]
    if len(entries) != size and not (lines[0][0].isupper() and full and all(full)):
        return None
    marks = (Line.CONTINUED if at else Line.ROW for entry in entries for at in range(len(entry)))
    return [next(marks) if text and not is_margin(text) else Line.LEFT_OUT for text in texts]


def _under_titles(lines: list[str], name: str) -> Grid | None:
    """Blocks parted by blank lines, each a list under a short title of its own."""
    blocks: list[list[str]] = []
    for group in (list(map(plain_text, group)) for is_filled, group in groupby(lines, bool) if is_filled):
        blocks.append(blocks.pop() + group if blocks and len(blocks[-1]) == 1 and group[1:] else group)
    if len(blocks) < 2 or any(len(b) < 3 or len(b[0].split()) > 5 or b[0][-1:] in ".,!" for b in blocks):
        return None

    def stands_out(title: str, *items: str) -> bool:
        is_shorter = sum(len(item.split()) for item in items) >= (len(title.split()) + 1.5) * len(items)
        signs = (str.isupper, lambda text: text.endswith("s"), lambda text: text[:1].isupper(), is_title)
        return is_shorter or any(sign(title) and 2 * sum(map(sign, items)) < len(items) for sign in signs)

    titled = sum(stands_out(*block) for block in blocks)
    top = Line.NEW_TABLE if 2 * titled >= len(blocks) else Line.ROW
    grid = list_grid([(Line.ROW if at else top, [text]) for b in blocks for at, text in enumerate(b)], name)
    return grid if titled == len(blocks) else grid.doubting(_("Check whether each block is a new table"))


def read_plain_list(lines: list[str], name: str, is_sheet: bool) -> Grid | None:
    filled = [line for line in lines if line]
    bullets = sum(bool(BULLET.match(line)) for line in filled)
    if bullets > 1 and 3 * bullets >= len(filled):
        return _bulleted(lines, name)
    titles = _title_count(filled)
    limits.ROWS.check(len(filled) - titles)
    dice = read_heading(filled[:titles], name).dice
    size = len(totals_of(dice)) if dice else None
    if titles < 2 and not size and (grid := _under_titles(lines, name)):
        return grid
    body = [line for line in filled[titles:] if line[:2] != "##"]
    texts, doubt = [plain_text(line) for line in _without_letters(body)], ""
    if len(texts) == 1 and (items := _one_line(texts[0])):
        texts, doubt = items, _("Check the rows, which were cut from one line")
    if not texts or (len(texts) == 1 and not titles):
        return None
    marks = [Line.ROW] * len(texts)
    first = lines.index(body[0])
    if size and len(list(takewhile(bool, lines[first:]))) == size:
        marks[size:] = [Line.LEFT_OUT] * (len(texts) - size)
    elif wraps := _wrap_marks(texts, size):
        marks = wraps
        is_prose = marks.count(Line.ROW) < 3
        guess = _("This reads like prose, not a table") if is_prose else _("Check the lines that were joined")
        doubt = doubt if size else guess
    elif not titles and len(body) > 2 and len(texts[0]) <= LONGEST_TITLE:
        is_named = texts[0].casefold() == name.casefold() or (texts[0].isalpha() and is_label(texts[0]))
        if is_named or (not lines[first + 1] and lines[first + 3]):
            marks[0], texts[1:] = Line.HEADER, _without_letters(texts[1:])
        elif is_sheet:
            doubt = _("Check whether the first line is a header")
    marked = [*heading_lines(filled[:titles]), *((mark, [x]) for mark, x in zip(marks, texts, strict=True))]
    rolls = [start.roll for text in texts[:200] if (start := parse_line(text))]
    unread = _("Check the rows that still hold their rolls") if rolls[3:] and counts_up(rolls) else ""
    return list_grid(marked, name).doubting(doubt, unread)
