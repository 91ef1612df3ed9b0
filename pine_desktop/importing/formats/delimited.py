"""CSV and pasted spreadsheet cells: finding the separator, and cutting at it."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pine_desktop.importing.cells.roll_columns import roll_column
from pine_desktop.importing.grid import Cells, filled
from pine_desktop.importing.lists.row_starts import BULLET, parse_line
from pine_desktop.importing.rolls import follows, is_number

_SEPARATORS = "\t;|,"
_SAMPLE = 200
_PIPE_CELL = re.compile(r"(?:\\.|\{[^{}]*\}|\[\[[^\[\]]*\]\]|`[^`]{1,200}`|[^|])*+")
_RULE_CELL = re.compile(r":?-+:?")
_GRID_TOP = re.compile(r"^ *(?:\S+ +)?1 +2 +3 +4 +5 +6 *$", re.M)
_THOUSANDS = re.compile(r"\d{1,3},\d{3}\b")


def pipe_cells(line: str) -> Cells:
    """Cuts at pipes, but not at one in braces, a wiki link or code."""
    cells = []
    at = int(line.startswith("|"))
    while at < len(line) and (cell := _PIPE_CELL.match(line, at)):
        cells.append(cell[0].strip())
        at = cell.end() + 1
    return [] if all(map(_RULE_CELL.fullmatch, cells)) else cells


def _records(lines: Sequence[str], separator: str) -> list[Cells]:
    if separator == "|" and not any('|"' in line for line in lines):
        return [cells for line in lines if (cells := pipe_cells(line.strip())) or not line.strip()]
    spaced_quotes = any(f'{separator} "' in line for line in lines[:_SAMPLE])

    def cut(some: Sequence[str]) -> list[Cells]:
        ended = (f"{line}\n" for line in some)
        return list(csv.reader(ended, delimiter=separator, strict=True, skipinitialspace=spaced_quotes))

    def cut_line(line: str) -> Cells:
        try:
            return cut([line.rstrip(" ")])[0]
        except csv.Error:
            return line.split(separator)

    try:
        return cut(lines)
    except csv.Error:
        # A quotation mark that is part of the text: “1,"Run!" she says”.
        return [cut_line(line) for line in lines]


def _commas_are_in_numbers(lines: Sequence[str], numbered: int) -> bool:
    """As in “1,000 coins”, or in the rows “1,2 Fog” and “3,4 Rain”."""
    rolls = [row.roll for line in lines if (row := parse_line(line)) and row.text]
    runs_on = len(rolls) >= max(numbered, 2) and all(follows(a, b) for a, b in pairwise(rolls))
    return numbered > 0 and (runs_on or numbered == sum(bool(_THOUSANDS.match(line)) for line in lines))


def _score(lines: Sequence[str], separator: str, is_sheet: bool) -> float:
    """How well the separator explains the lines: over 1 with numbers, 0 when it does not."""
    records = [row for row in _records(lines, separator) if any(map(str.strip, row))]
    wide = [row for row in records if sum(bool(cell.strip()) for cell in row) > 1]
    if not wide:
        return 0
    firsts = [next(cell for cell in row if cell.strip()) for row in wide]
    numbered = sum(is_number(cell.strip()) for cell in firsts)
    if separator == "," and not is_sheet and _commas_are_in_numbers(lines, numbered):
        return 0
    is_mostly = numbered > 1 and 3 * numbered >= len(records) and 2 * numbered > len(wide)
    if 2 * numbered >= len(records) or is_mostly:
        return 1 + numbered / len(records)
    width, count = Counter(map(len, records)).most_common(1)[0]
    if width < 2 or count < 2 or 4 * len(wide) < 3 * len(records) - 4:
        return 0
    is_list = 2 * sum(bool(parse_line(cell) or BULLET.match(cell)) for cell in firsts) > len(wide)
    is_prose = separator in ",;" and any(cell.startswith(" ") for row in wide for cell in row[1:])
    has_rolls = roll_column([[cell.strip() for cell in row] for row in wide]) is not None
    if has_rolls and (is_sheet or not (is_list or is_prose)):
        return 1
    return 0 if is_list or is_prose else count / len(records) - 0.01


def _with_prose_rejoined(rows: list[Cells], separator: str) -> list[Cells]:
    """An unquoted “1,Fog, thick and cold” is two cells, unless a header says there are more."""
    top = next((row for row in rows if sum(map(bool, row)) > 1), [])
    columns = 2 if not top or is_number(top[0].strip()) else len(top)
    rejoined = []
    for row in rows:
        pieces = [[cell] for cell in row[:columns]]
        for cell in row[columns:]:
            if cell.startswith(" ") and cell.strip() and not is_number(pieces[-1][-1].strip()):
                pieces[-1].append(cell)
            else:
                pieces.append([cell])
        rejoined.append([separator.join(piece) for piece in pieces])
    return rejoined


def _spaced_grid(text: str) -> list[Cells] | None:
    """A grid from a PDF, where only spaces part the cells."""
    if not _GRID_TOP.search(text):
        return None
    rows = []
    for line in text.split("\n"):
        cuts = (re.split(r" {2,}", line.strip()), line.split(), re.split(r" +(?=[A-Z])", line.strip()))
        is_top = bool(_GRID_TOP.match(line))
        fitting = next((cells for cells in cuts if len(cells) == 7 and is_number(cells[0])), None)
        if not is_top and not fitting and parse_line(line.strip()):
            return None
        rows.append(line.split() if is_top else fitting or [line])
    return rows


def cut_into_cells(text: str, is_sheet: bool) -> list[Cells] | None:
    """The rows of cells, or None when the text is not in columns."""
    lines = text.split("\n")
    sample = lines[:_SAMPLE]
    present = [separator for separator in _SEPARATORS if any(separator in line for line in sample)]
    scores = {separator: _score(sample, separator, is_sheet) for separator in present}
    if not any(scores.values()):
        return _spaced_grid(text)
    separator = max(scores, key=lambda separator: scores[separator])
    rows = _records(lines, separator)
    return _with_prose_rejoined(rows, separator) if separator in ",;" else rows


def one_column(text: str) -> str:
    """A sheet of one column as plain lines, without the spreadsheet's quoting."""
    cuts = (_records(text.split("\n"), separator) for separator in "\t;," if separator in text)
    # A header may still label a second column, which was left empty.
    bodies = ((rows, rows[1:] if rows[1:] and rows[1][1:] else rows) for rows in cuts)
    rows = next((rows for rows, body in bodies if all(len(filled(row)) < 2 for row in body)), None)
    return "\n".join(" ".join(" ".join(row).split()) for row in rows or _records(text.split("\n"), "\t"))
