"""Numbered lines gathered into tables, with the wrapping and the columns of a printed page undone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from pine_desktop.importing.headings import is_marked, is_title, names_dice, title_words
from pine_desktop.importing.rolls import DASH, ROLL, Roll, follows, parse_roll

BULLET = re.compile(r"(?:[-*+–—] |-(?=[^\W\d])|[•◦▪▫■□●○‣⁃·∙►▶➤✦★☐\uf0b7\uf0a7] ?)(?:\[[ xX]\] )?")

MARK = (
    rf"[.):\]]{{1,2}}(?: |(?!\d))|[%x×] | ?(?:{DASH}{{1,2}}|[:=|→])(?: |(?=[^\W\d]))| |$|(?-i:(?=[A-Z][a-z]))"
)
_LINE = re.compile(
    rf"(?:{BULLET.pattern})?[(\[#]?(\d+(?:(?:, ?|/| or )\d+){{1,9}}(?=[ .:)])|{ROLL})({MARK})", re.I
)
_BOLD_ROLL = re.compile(r"\*\*(\d[\d.:)–-]{0,12})\*\*")
_SPACED_DASH = re.compile(rf"(\d{{1,5}})( {DASH} )")


class Line(NamedTuple):
    roll: Roll
    mark: str  # what stands between the roll and the text: ".", ")" or nothing
    text: str


@dataclass
class Run:
    """One table's lines."""

    above: list[str]
    rows: list[Line] = field(default_factory=list)
    wraps: list[list[str]] = field(default_factory=list)  # each row's later lines
    guessed: list[str] = field(default_factory=list)  # wraps that could have been rows
    left_out: list[str] = field(default_factory=list)
    columns_guessed: bool = False


def parse_line(line: str) -> Line | None:
    line = _BOLD_ROLL.sub(r"\1", line, count=1)
    match = _LINE.match(line)
    if not match or not (roll := parse_roll(match[1])):
        return None
    return Line(roll, match[2].strip(), line[match.end() :].strip())


def _parse_lines(lines: Sequence[str]) -> list[Line | None]:
    parsed = [parse_line(line) for line in lines]
    starts = [_SPACED_DASH.match(line) for line in lines]
    if any(
        start and row and row.mark == start[2].strip() and row.roll.low == row.roll.high
        for start, row in zip(starts, parsed, strict=True)
    ):
        # Beside “1 - Fog”, the line “2 - 3 goblins” is row 2.
        for at, (start, row) in enumerate(zip(starts, parsed, strict=True)):
            if start and row and not row.mark and (roll := parse_roll(start[1])):
                parsed[at] = Line(roll, start[2].strip(), lines[at][start.end() :])
    return parsed


def _is_wrap(rows: list[Line], line: Line, after: Line | None) -> bool:
    """Whether the number only happens to start a line: “hums for / 10 hours”."""
    last = rows[-1]
    lower = line.text[:1].islower()
    odd = line.mark != last.mark or not line.text or (lower and not rows[0].text[:1].islower())
    fits = follows(last.roll, line.roll)
    if after and follows(last.roll, after.roll):
        return odd or (lower and not fits and not line.mark)
    leads_on = after is not None and follows(line.roll, after.roll)
    counting = len(rows) > 1 and follows(rows[-2].roll, last.roll)
    return counting and odd and not fits and not leads_on and (lower or not line.text)


def _starts_table(rows: list[Line], between: list[str], line: Line, after: Line | None) -> bool:
    last = rows[-1]
    if follows(last.roll, line.roll):
        return False
    if any(names_dice(text) or is_marked(text) for text in between):
        return True
    if len(rows) < 2 or not rows[-2].roll < last.roll or line.roll.low >= last.roll.low:
        return False
    if "" in between and any(between):
        return True
    counts_again = after is not None and follows(line.roll, after.roll) and follows(rows[-2].roll, last.roll)
    return counts_again and line.roll.low <= max(rows[0].roll.low, 2) and (len(rows) > 2 or bool(between))


def _title_start(between: list[str]) -> int:
    """Where one table's last row ends and the next one's heading begins."""
    if "" in between and any(between[between.index("") :]):
        return between.index("")
    filled = [at for at, text in enumerate(between) if text]
    start = next((at for at in filled if is_title(between[at])), None)
    if start is not None and (start == 0 or title_words(between[start])[1]):
        return start
    before = [at for at in filled if start is None or at < start]
    if before and between[before[-1]][0].isupper():
        return before[-1]
    return len(between) if start is None else start


def _attach(run: Run, between: list[str], is_last: bool) -> None:
    """Joins the lines under a row to it; after the last row, a blank line ends the table."""
    after_blank = False
    for text in between:
        awaited = not run.rows[-1].text and not run.wraps[-1]
        if not text:
            after_blank = True
        elif not awaited and (
            (after_blank and is_last) or text.isdecimal() or is_marked(text) or text in run.above[-3:]
        ):
            if text not in run.above[-3:]:
                run.left_out.append(text)
            after_blank = True
        else:
            run.wraps[-1].append(text)
            if not awaited and (after_blank or text[0].isupper() or parse_line(text) or names_dice(text)):
                run.guessed.append(text)


def gather(lines: Sequence[str]) -> list[Run]:
    parsed = _parse_lines(lines)
    numbered = [row for row in parsed if row]
    upcoming = iter(numbered[1:])
    runs: list[Run] = []
    between: list[str] = []
    for text, row in zip(lines, parsed, strict=True):
        after = next(upcoming, None) if row else None
        if row is None:
            between.append(text)
            continue
        if not runs:
            if (
                after
                and after.roll.low == 1
                and row.roll.low > 1
                and (not row.text or row.mark != after.mark)
            ):
                between.append(text)  # a page number, or a title such as “20 things in a pocket”
                continue
            runs.append(Run(between))
        elif _starts_table(runs[-1].rows, between, row, after):
            cut = _title_start(between)
            _attach(runs[-1], between[:cut], is_last=True)
            runs.append(Run(between[cut:]))
        elif _is_wrap(runs[-1].rows, row, after):
            between.append(text)
            continue
        else:
            _attach(runs[-1], between, is_last=False)
        runs[-1].rows.append(row)
        runs[-1].wraps.append([])
        between = []
    if runs:
        _attach(runs[-1], between, is_last=True)
    return [_without_count(run) for run in runs]


def _without_count(run: Run) -> Run:
    """Takes “3 Things to find”, above rows 1 to 3, as the title it is."""
    first, *rest = run.rows
    counts = (
        len(rest) > 1 and rest[0].roll.low == 1 and all(follows(a.roll, b.roll) for a, b in pairwise(rest))
    )
    if not counts or not first.roll.low == first.roll.high == rest[-1].roll.high:
        return run
    above = [*run.above, f"{first.roll.low} {first.text}", *run.wraps[0]]
    return Run(above, rest, run.wraps[1:], run.guessed, run.left_out)


def unwrapped(lines: Sequence[str]) -> str:
    """Lines as one; a word broken at a hyphen closes up."""
    return re.sub(r"(?<=\w-)\n|\u00ad\n?", "", "\n".join(lines)).replace("\n", " ").strip()
