"""Where rows start: of all the numbers in some lines, those that best run through a die.

A number that plainly heads a line is believed. Any other (inside a line, alone on one, or before a small
letter) is believed only if it supplies the next roll that is missing. That one rule undoes printed columns
however copying mixed them, and passes over page numbers and “hums for / 10 hours”.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pine_desktop.importing.lists.wrapped_lines import is_unfinished
from pine_desktop.importing.numbering import D66, is_complete, is_whole_table, totals_of
from pine_desktop.importing.rolls import DASH, FOOTNOTE, ROLL, Roll, follows, parse_roll
from pine_desktop.rules.dice.formula import MOST_SIDES, Formula, ways

BULLET = re.compile(r"(?:[-*+–—] |-(?=[^\W\d])|[•◦▪▫■□●○‣⁃·∙►▶➤✦★☐\uf0b7\uf0a7] ?)(?:\[[ xX]\] )?")
LONGEST_PRINTED = 216  # a d666; asking at every line whether a longer list is whole would be slow

_MARK = (
    rf"[.):\]]{{1,2}}(?: |(?!\d))|[%x×] | ?(?:{DASH}{{1,2}}|[:=|→])(?: |(?=[^\W\d]))| |$|(?-i:(?=[A-Z][a-z]))"
)
_LINE = re.compile(
    rf"(?:{BULLET.pattern})?(?:\*\*)?[(\[#]?(\d+(?:(?:, ?|/| or )\d+){{1,9}}(?=[ .:)])|{ROLL})"
    rf"(?:{FOOTNOTE})?(?:([.:)]?)\*\*)?({_MARK})",
    re.I,
)
_INNER = re.compile(rf"(?<= )(?=\d)({ROLL})({_MARK})")
_SPACED_DASH = re.compile(rf"(\d{{1,5}})( {DASH} )")
_PAGE_NUMBER = re.compile(rf"{DASH} ?\d+ ?{DASH}$|\d+ chapter \d", re.I)
_SIGNED = re.compile(r"(?:\W )?[-−–+]\d")
_MOST_SIDE_BY_SIDE = 12


class Start(NamedTuple):
    line: int
    column: int
    roll: Roll
    mark: str  # what stands between the roll and the text: ".", ")" or nothing
    text: str


def parse_line(line: str, at: int = 0) -> Start | None:
    match = _LINE.match(line)
    if not match or not (roll := parse_roll(match[1])):
        return None
    text = line[match.end() :].strip()
    if "**" in match[0] and match[2] is None:
        text = f"**{text}"  # the bold runs on past the roll
    return Start(at, 0, roll, match[2] or match[3].strip(), text)


def _without_inner_ranges(starts: list[Start]) -> list[Start]:
    """Under “2. A pedlar selling”, lines that start “1-2:” and “3-4:” are a part of that row."""
    kept, at = starts[:1], 1
    while at < len(starts):
        start, last = starts[at], kept[-1]
        is_range, is_odd = start.roll.low < start.roll.high, start.mark not in ("", last.mark)
        is_taken = is_range and any(row.roll.low <= start.roll.low <= row.roll.high for row in kept[-12:])
        if start.text and last.text and (is_taken or is_odd) and not follows(last.roll, start.roll):
            ahead = (n for n in range(at + 1, min(at + 7, len(starts))) if starts[n].mark == last.mark)
            hangs = is_range and start.line == starts[at - 1].line + 1 and is_unfinished(last.text)
            at = next((n for n in ahead if follows(last.roll, starts[n].roll)), at + hangs)
            if hangs and not (starts[at:] and follows(last.roll, starts[at].roll)):
                continue
        kept.append(starts[at])
        at += 1
    return kept


def parse_lines(lines: Sequence[str]) -> list[Start]:
    starts = [start for at, line in enumerate(lines) if (start := parse_line(line, at))]
    starts = [start for start in starts if not _PAGE_NUMBER.match(lines[start.line])]
    if not any(a.roll.low < 0 and follows(a.roll, b.roll) for a, b in pairwise(starts)):
        starts = [start for start in starts if not _SIGNED.match(lines[start.line])]  # such as “+1 sword”
    starts = _without_inner_ranges(starts)
    if 2 * sum(not start.text for start in starts) > len(starts):
        # Where rolls have lines to themselves, “3 goblins” under one is its text.
        starts = [
            start
            for above, start in zip([starts[0], *starts], starts, strict=False)
            if not start.text or above.text or above.line + 1 < start.line or follows(above.roll, start.roll)
        ]
    dashed = {at: dash for at, start in enumerate(starts) if (dash := _SPACED_DASH.match(lines[start.line]))}
    if any(starts[at].mark == dash[2].strip() for at, dash in dashed.items()):
        # Beside “1 - Fog”, the line “2 - 3 goblins” is row 2.
        for at, dash in dashed.items():
            if not starts[at].mark and (roll := parse_roll(dash[1])):
                starts[at] = Start(starts[at].line, 0, roll, dash[2].strip(), dash.string[dash.end() :])
    return starts


class _Style(NamedTuple):
    """How most of a table's rows are written."""

    mark: str
    is_lower: bool  # their texts start with small letters
    is_bare: bool  # their rolls have lines to themselves

    @classmethod
    def of(cls, starts: list[Start]) -> "_Style":
        with_text = [start for start in starts if start.text]
        if 2 * len(with_text) < len(starts):
            return cls(Counter(start.mark for start in starts).most_common(1)[0][0], False, True)
        is_lower = 2 * sum(start.text[0].islower() for start in with_text) > len(with_text)
        return cls(Counter(start.mark for start in with_text).most_common(1)[0][0], is_lower, False)

    def fits(self, mark: str, text: str) -> bool:
        # With no full stop to go by, only a capital tells “4 Quarry” from “4 goblins”.
        return mark == self.mark and (bool(mark) or self.is_lower or not text[:1].islower())


def _inner_starts(lines: Sequence[str], starts: list[Start], style: _Style) -> Iterator[Start]:
    text_from = {start.line: len(lines[start.line]) - len(start.text) for start in starts}
    for at, line in enumerate(lines):
        if style.is_bare and at not in text_from:
            continue
        own_list = 0  # how far a list within the row, “1. Wolf 2. Bear”, has counted
        for match in _INNER.finditer(line, text_from.get(at, 0) + 1):
            opening = line[match.end() : match.end() + 1]
            below = lines[at + 1] if at + 1 < len(lines) and at + 1 not in text_from else ""
            roll = parse_roll(match[1])
            if roll and (opening or below) and style.fits(match[2].strip(), opening or below):
                own_list = roll.high if roll.low == own_list + 1 else 0
                if roll.low == 1 or not own_list:
                    yield Start(at, match.start(), roll, style.mark, opening)


class _Search:
    """Hands out the doubtful starts, each once, to fill the holes between the sure ones."""

    def __init__(self, doubtful: Iterable[Start], by_digits: bool) -> None:
        self.spare: dict[int, list[Start]] = defaultdict(list)
        self._steps = (45, 5, 1) if by_digits else (1,)
        for start in doubtful:
            self.spare[start.roll.low].append(start)

    def run_on(self, last: Start, goal: Start | None, top: int) -> list[Start]:
        """The starts that follow one another from `last`, up to the goal or else the top roll."""

        def doubt(start: Start) -> tuple[int, ...]:
            is_in_place = goal is not None and not start.column and last < start < goal
            return not is_in_place, start < last, start.text[:1].islower(), start.column > 0, start.line

        run: list[Start] = []
        limit = min(goal.roll.low - 1, top) if goal else top
        while True:
            lows = (last.roll.high + step for step in self._steps)
            low = next(low for low in lows if follows(last.roll, Roll(low, low)))
            if not (options := [start for start in self.spare[low] if start.roll.high <= limit]):
                return run
            last = min(options, key=doubt)
            self.spare[low].remove(last)
            run.append(last)


def _rolls(rows: Sequence[Start]) -> list[Roll]:
    return [row.roll for row in rows]


def _sure_starts(starts: list[Start], style: _Style, dice: Formula | None) -> list[Start]:
    """One start for each roll that needs no other evidence, in the order of the rolls."""
    lows, highs = Counter(start.roll.low for start in starts), {start.roll.high for start in starts}
    bare_lows = Counter(start.roll.low for start in starts if not start.text)
    spans = sorted(roll for roll in _rolls(starts) if roll.low < roll.high)
    totals = {0, *totals_of(dice)} if dice else range(MOST_SIDES)

    def is_sure(start: Start) -> bool:
        low, high = start.roll[:2]
        below = bisect_left(spans, (low,))
        is_free = low in totals and not (below and spans[below - 1].high >= high)
        is_first = high + 1 in lows and low - 1 not in highs
        if not start.text:
            is_last_face = low == 0 and 9 in highs
            is_linked = low < high or is_first or is_last_face or (low - 1 in highs and bare_lows[low] == 1)
            return is_linked and is_free and (style.is_bare or lows[low] == 1)
        if style.is_bare and low in bare_lows:
            return False
        return style.fits(start.mark, start.text) or (is_first and is_free and lows[low] == 1)

    firsts = {start.roll.low: start for start in reversed(starts) if is_sure(start)}
    return sorted(firsts.values(), key=lambda start: start.roll)


def _without_strays(rows: list[Start], dice: Formula | None) -> list[Start]:
    """Drops lines such as “47” or “47 THE LONG ROAD” from around a table that is whole without them."""
    breaks = (at for at, (a, b) in enumerate(pairwise(_rolls(rows)), 1) if not follows(a, b))
    start, end = max(pairwise([0, *breaks, len(rows)]), key=lambda span: span[1] - span[0])
    top = totals_of(dice)[-1] + 1 if dice else MOST_SIDES
    are_strays = all(
        not row.text or row.roll.low > top or (row.text.isupper() and not rows[start].text.isupper())
        for row in (*rows[:start], *rows[end:])
    )
    rolls = _rolls(rows[start:end])
    is_whole = is_complete(rolls, dice) if dice else is_whole_table(rolls)
    return rows[start:end] if are_strays and is_whole and 2 * len(rolls) > len(rows) else rows


def _tables_beside(rows: list[Start], search: _Search, style: _Style) -> Iterator[list[Start]]:
    """Tables that start again from the same first roll, level with these rows."""
    for first in sorted(search.spare[rows[0].roll.low])[:_MOST_SIDE_BY_SIDE]:
        is_level = first.line <= rows[1].line if first.column else len(rows) > 2
        if is_level and style.fits(first.mark, first.text):
            beside = [first, *search.run_on(first, None, MOST_SIDES)]
            runs_down = all(a.line < b.line for a, b in pairwise(beside))
            if (runs_down or not first.column) and len(beside) >= min(len(rows), max(4, len(rows) // 2)):
                yield beside


def find_rows(lines: Sequence[str], starts: list[Start], dice: Formula | None) -> list[list[Start]]:
    """The rows of each table that is printed side by side in these lines; nearly always there is one."""
    style = _Style.of(starts)
    ends = [end for start in starts for end in start.roll[:2]]
    if not dice and len(ends) > 40 and sum(end in ways(D66) for end in ends) > 0.85 * len(ends):
        dice = D66  # so that pages 9 and 10 do not lead up to its 11
    top = totals_of(dice)[-1] if dice else MOST_SIDES
    sure = _sure_starts(starts, style, dice)
    inner = _inner_starts(lines, starts, style._replace(is_lower=style.is_lower and len(starts) > 2))
    by_digits = all(re.fullmatch("[1-6]{2,3}", str(roll.low)) for roll in _rolls(sure) if roll.low <= top)
    search = _Search([*sorted({*starts} - {*sure}), *inner], by_digits)
    rows = [row for at, goal in pairwise([*sure, None]) if at for row in (at, *search.run_on(at, goal, top))]
    odd = [row for row in rows if row.column or not row.text]
    if odd and odd == rows[-1:] and rows[-1].roll.high != top and not (style.mark and len(rows) < 4):
        rows.pop()  # the only number that heads no text is more likely a page's, or part of the last row
    links = sum(follows(a, b) for a, b in pairwise(_rolls(rows)))
    if not links or 2 * links < len(rows) - 1 or 3 * len(rows) < len(starts):
        # The numbers do not count up, so they are weights, bounds or part of the text.
        heads = {start.line for start in starts} | {len(lines)}
        return [[each for each in starts if each.text or style.is_bare or each.line + 1 not in heads]]
    beside = list(_tables_beside(rows, search, style))
    used = {row.line for table in (rows, *beside) for row in table if not row.column}
    open_lows = range(0 if is_whole_table(_rolls(rows)) else rows[-1].roll.high + 1)
    slips = [  # a roll typed twice, or with another mark
        start
        for start in starts
        if start.text
        and start.line not in used
        and not style.is_bare
        and (style.fits(start.mark, start.text) or (start.mark and start.roll.low in open_lows))
    ]
    rows = _without_strays(rows, dice)
    if slips or max(rows).roll.high == 0 or not (dice or odd or is_whole_table(_rolls(rows))):
        rows = sorted([*rows, *slips])  # as printed, for the readings that depend on the order
    return [rows, *beside]
