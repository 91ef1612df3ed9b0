"""Columns of a printed page, which copying runs together, put back in order."""

import re
from itertools import pairwise, takewhile

from pine_desktop.importing.numbered_lines import MARK, Line, Run, unwrapped
from pine_desktop.importing.rolls import ROLL, Roll, follows, parse_roll

_INNER = re.compile(rf"(?<= )({ROLL})({MARK})")
_NEXT_TITLE = re.compile(r" (?=\d?[dD]\d+ )")
_MOST_COLUMNS = 12


def _cut(row: Line, before: Roll | None, any_case: bool = False) -> tuple[Line, Line] | None:
    """Splits a line at the roll that follows `before` or, without one, at its own roll repeated."""
    for match in _INNER.finditer(row.text):
        roll, mark = parse_roll(match[1]), match[2].strip()
        if not roll or mark != row.mark or not (follows(before, roll) if before else roll == row.roll):
            continue
        left, right = row.text[: match.start()].rstrip(" ,;"), row.text[match.end() :]
        # With no full stop to go by, only a capital tells “4 Quarry” from “4 goblins”.
        if mark or right[:1].isupper() or (any_case and right):
            return row._replace(text=left), Line(roll, mark, right)
    return None


def _next_column(rows: list[Line], restarts: bool) -> tuple[list[Line], list[Line]] | None:
    any_case = not restarts and len(rows) > 2 and rows[0].text.islower()
    left: list[Line] = []
    right: list[Line] = []
    for row in rows:
        if not (halves := _cut(row, None if restarts else (right or rows)[-1].roll, any_case)):
            break
        left.append(halves[0])
        right.append(halves[1])
    fewest = 1 if len(rows) == 2 and rows[0].mark else 2
    enough = max(2, len(rows)) if restarts else max(fewest, len(rows) - 2)
    return (left + rows[len(left) :], right) if len(right) >= enough else None


def _across(rows: list[Line]) -> list[Line]:
    """Reads “1. Bakery 2. Quarry” along each line, if that makes the numbers run on."""
    if len(rows) > 1 and all(follows(a.roll, b.roll) for a, b in pairwise(rows)):
        return rows
    spread: list[Line] = []
    for row in rows:
        if spread and not follows(spread[-1].roll, row.roll):
            return rows
        while halves := _cut(row, row.roll):
            spread.append(halves[0])
            row = halves[1]
        spread.append(row)
    return spread


def undo_columns(run: Run) -> list[Run]:
    """The tables in these lines, each row with its wrapped lines joined on."""
    printed = [
        row._replace(text=unwrapped([row.text, *wraps]))
        for row, wraps in zip(run.rows, run.wraps, strict=True)
    ]
    column = _across(printed)
    tables = [Run(run.above, guessed=run.guessed, left_out=run.left_out)]
    for _ in range(_MOST_COLUMNS):
        runs_on = _next_column(column, restarts=False)
        if not (halves := runs_on or _next_column(column, restarts=True)):
            break
        tables[-1].rows += halves[0]
        column = halves[1]
        tables[-1].columns_guessed |= not runs_on or (not column[0].mark and column[0].text.islower())
        if not runs_on:
            tables.append(Run([], columns_guessed=True))
    tables[-1].rows += column
    if len(tables) > 1 or len(tables[0].rows) > len(printed):
        # Nothing says which column a wrapped line came from.
        tables[0].guessed = [text for wraps in run.wraps for text in wraps]
    titles = _NEXT_TITLE.split(run.above[-1]) if run.above else []
    if len(titles) == len(tables) > 1:
        for table, title in zip(tables, titles, strict=True):
            table.above = [*table.above[:-1], title]
    return tables


def with_rolls_beside_rows(lines: list[str]) -> list[str]:
    """Pairs up a table that was copied a column at a time: all the rolls, then all the results."""
    paired: list[str] = []
    at = 0
    while at < len(lines):
        rolls = list(takewhile(parse_roll, (lines[n] for n in range(at, len(lines)))))
        below = (lines[n] for n in range(at + len(rolls), len(lines)))
        texts = list(takewhile(lambda line: line and not parse_roll(line), below)) if len(rolls) > 1 else []
        if texts and len(texts) == len(rolls) and (first := parse_roll(rolls[0])) and first.low in (1, 2, 11):
            paired += map(" ".join, zip(rolls, texts, strict=True))
            at += 2 * len(rolls)
        else:
            paired += rolls or [lines[at]]
            at += len(rolls) or 1
    return paired
