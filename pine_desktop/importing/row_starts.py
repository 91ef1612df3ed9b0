"""Where rows start: of all the numbers in some lines, those that best run through a die.

A number that plainly heads a line is believed. Any other (inside a line, alone on one, or before a small
letter) is believed only if it supplies the next roll that is missing. That one rule undoes printed columns
however copying mixed them, and passes over page numbers and “hums for / 10 hours”.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pine_desktop.importing.readings import is_complete, is_whole_table, totals_of
from pine_desktop.importing.rolls import DASH, ROLL, Roll, follows, parse_roll
from pine_desktop.rules.formula import MOST_SIDES, Formula

BULLET = re.compile(r"(?:[-*+–—] |-(?=[^\W\d])|[•◦▪▫■□●○‣⁃·∙►▶➤✦★☐\uf0b7\uf0a7] ?)(?:\[[ xX]\] )?")

_MARK = (
    rf"[.):\]]{{1,2}}(?: |(?!\d))|[%x×] | ?(?:{DASH}{{1,2}}|[:=|→])(?: |(?=[^\W\d]))| |$|(?-i:(?=[A-Z][a-z]))"
)
_LINE = re.compile(
    rf"(?:{BULLET.pattern})?(?:\*\*)?[(\[#]?(\d+(?:(?:, ?|/| or )\d+){{1,9}}(?=[ .:)])|{ROLL})"
    rf"(?:([.:)]?)\*\*)?({_MARK})",
    re.I,
)
_INNER = re.compile(rf"(?<= )(?=\d)({ROLL})({_MARK})")
_SPACED_DASH = re.compile(rf"(\d{{1,5}})( {DASH} )")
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


def parse_lines(lines: Sequence[str]) -> list[Start]:
    starts = [start for at, line in enumerate(lines) if (start := parse_line(line, at))]
    starts = [start for start in starts if start.text or not lines[start.line].endswith(("-", "–", "—"))]
    dashed = {at: dash for at, start in enumerate(starts) if (dash := _SPACED_DASH.match(lines[start.line]))}
    if any(starts[at].mark == dash[2].strip() for at, dash in dashed.items()):
        # Beside “1 - Fog”, the line “2 - 3 goblins” is row 2.
        for at, dash in dashed.items():
            if not starts[at].mark and (roll := parse_roll(dash[1])):
                starts[at] = Start(starts[at].line, 0, roll, dash[2].strip(), dash.string[dash.end() :])
    return starts


def _inner_starts(lines: Sequence[str], starts: list[Start], mark: str, any_case: bool) -> Iterable[Start]:
    text_from = {start.line: len(lines[start.line]) - len(start.text) for start in starts}
    for at, line in enumerate(lines):
        for match in _INNER.finditer(line, text_from.get(at, 0) + 1):
            opening = line[match.end() : match.end() + 1]
            if not opening and (at + 1 in text_from or at + 1 == len(lines)):
                continue
            # With no full stop to go by, only a capital tells “4 Quarry” from “4 goblins”.
            first = opening or lines[at + 1][:1] or "a"
            is_like_the_rest = match[2].strip() == mark and (mark or any_case or not first.islower())
            if is_like_the_rest and (roll := parse_roll(match[1])):
                yield Start(at, match.start(), roll, mark, opening)


class _Search:
    """Hands out the doubtful starts, each once, to fill the holes between the sure ones."""

    def __init__(self, doubtful: Iterable[Start], by_digits: bool) -> None:
        self.spare: dict[int, list[Start]] = defaultdict(list)
        self._by_digits = by_digits
        for start in doubtful:
            self.spare[start.roll.low].append(start)

    def run_on(self, last: Start, limit: int) -> list[Start]:
        """The starts that follow one another from `last`, with rolls below the limit."""
        run: list[Start] = []
        while True:
            lows = [last.roll.high + step for step in ((45, 5, 1) if self._by_digits else (1,))]
            low = next(low for low in lows if follows(last.roll, Roll(low, low)))
            if not (options := [start for start in self.spare[low] if start.roll.high < limit]):
                return run
            place = last[:2]
            last = min(options, key=lambda s: (s.text[:1].islower(), s[:2] < place, s.column > 0, s.line))
            self.spare[low].remove(last)
            run.append(last)


def _links(rows: Sequence[Start]) -> int:
    return sum(follows(a, b) for a, b in pairwise(sorted(row.roll for row in rows)))


def _sure_starts(
    starts: list[Start], mark: str, any_case: bool, is_bare: bool, dice: Formula | None
) -> list[Start]:
    """One start for each roll that needs no other evidence."""
    lows, highs = Counter(start.roll.low for start in starts), {start.roll.high for start in starts}
    bare_lows = Counter(start.roll.low for start in starts if not start.text)
    spans = sorted(start.roll for start in starts if start.roll.low < start.roll.high)
    totals = {0, *totals_of(dice)} if dice else range(MOST_SIDES)
    sure = []
    for start in starts:
        low, high = start.roll[:2]
        is_first = high + 1 in lows and low - 1 not in highs
        if not start.text:
            is_linked = low < high or is_first or (low - 1 in highs and bare_lows[low] == 1)
            below = bisect_left(spans, (low,))
            is_free = low in totals and not (below and spans[below - 1].high >= high)
            is_sure = is_linked and is_free and (is_bare or lows[low] == 1)
        else:
            is_plain = start.mark == mark and (bool(mark) or any_case or not start.text[0].islower())
            is_sure = (is_plain or (is_first and lows[low] == 1)) and not (is_bare and low in bare_lows)
        if is_sure:
            sure.append(start)
    return sorted({start.roll.low: start for start in reversed(sure)}.values(), key=lambda s: s.roll)


def _without_strays(rows: list[Start], dice: Formula | None) -> list[Start]:
    """Drops lines such as “47” or “47 THE LONG ROAD” from around a table that is whole without them."""
    breaks = (at for at, (a, b) in enumerate(pairwise(rows), 1) if not follows(a.roll, b.roll))
    start, end = max(pairwise([0, *breaks, len(rows)]), key=lambda span: span[1] - span[0])
    top = totals_of(dice)[-1] + 1 if dice else MOST_SIDES
    are_strays = all(
        not row.text or row.roll.low > top or (row.text.isupper() and not rows[start].text.isupper())
        for row in (*rows[:start], *rows[end:])
    )
    rolls = [row.roll for row in rows[start:end]]
    if (
        are_strays
        and 2 * len(rolls) > len(rows)
        and (is_complete(rolls, dice) if dice else is_whole_table(rolls))
    ):
        return rows[start:end]
    return rows


def find_rows(lines: Sequence[str], starts: list[Start], dice: Formula | None) -> list[list[Start]]:
    """The rows of each table that is printed side by side in these lines; nearly always there is one."""
    with_text = [start for start in starts if start.text]
    is_bare = 2 * len(with_text) < len(starts)
    mark = Counter(start.mark for start in (starts if is_bare else with_text)).most_common(1)[0][0]
    any_case = not is_bare and 2 * sum(start.text[0].islower() for start in with_text) > len(with_text)
    top = totals_of(dice)[-1] if dice else MOST_SIDES
    sure = _sure_starts(starts, mark, any_case, is_bare, dice)
    inner = _inner_starts(lines, starts, mark, any_case and len(starts) > 2)
    by_digits = bool(sure) and all(
        re.fullmatch("[1-6]{2,3}", str(s.roll.low)) for s in sure if s.roll.low <= top
    )
    search = _Search([*sorted({*starts} - {*sure}), *inner], by_digits)
    limits = [*(start.roll.low for start in sure[1:]), top + 1]
    rows = [
        row
        for start, limit in zip(sure, limits, strict=False)
        for row in (start, *search.run_on(start, min(limit, top + 1)))
    ]
    inside = [row for row in rows if row.column]
    odd = [row for row in rows if row.column or not row.text]
    if odd == rows[-1:] != [] and not (rows[-1].roll.high == top or (mark and len(rows) < 4)):
        rows.pop()  # the only number that heads no text is more likely a page's, or part of the last row
    if 2 * _links(rows) < max(len(rows) - 1, 1) or len(rows) < len(starts) / 3:
        # The numbers do not count up, so they are weights, bounds or part of the text.
        heads = {start.line for start in starts} | {len(lines)}
        kept = [start for start in starts if start.text or is_bare or start.line + 1 not in heads]
        return [kept or starts]
    tables = [_without_strays(rows, dice)]
    for first in sorted(search.spare[rows[0].roll.low])[:_MOST_SIDE_BY_SIDE]:
        beside = [first, *search.run_on(first, MOST_SIDES)] if not first.text[:1].islower() or mark else []
        if 2 * len(beside) >= max(len(rows), 4 if first.column else 6):
            tables.append(beside)
    used = {row.line for table in (rows, *tables) for row in table if not row.column}
    slips = [
        start
        for start in with_text
        if start.line not in used
        and not is_bare
        and (start.mark == mark or (start.roll.low <= rows[-1].roll.high and start.mark))
        and (start.mark or any_case or not start.text[0].islower())
    ]
    if slips or not (dice or inside or is_bare or is_whole_table([row.roll for row in tables[0]])):
        tables[0] = sorted([*tables[0], *slips])
    return tables
