"""Which columns of a sheet hold the rolls."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from pine_desktop.importing.found import Cells
from pine_desktop.importing.headings import ROLL_LABEL, WEIGHT_LABEL
from pine_desktop.importing.readings import is_whole_table
from pine_desktop.importing.rolls import Roll, follows, parse_roll, split_dice

_WEIGHT = re.compile(r"(\d{1,6}(?:[.,]\d{1,20})?) ?%?")
_SAMPLE = 400


def cell_at(row: Cells, column: int) -> str:
    return row[column] if 0 <= column < len(row) else ""


def carried_down(column: Cells) -> Cells:
    """Each blank cell filled from the one above."""
    filled: Iterator[str] = accumulate(column, lambda above, cell: cell or above)
    return list(filled)


def weight_of(cell: str) -> int | None:
    """In thousandths, so that 12.5% and 0.25 are whole numbers too."""
    match = _WEIGHT.fullmatch(cell)
    return round(1000 * float(match[1].replace(",", "."))) if match else None


def _rolls(rows: Sequence[Cells], column: int) -> list[Roll]:
    return [roll for row in rows if (roll := parse_roll(cell_at(row, column)))]


def names_roll(label: str) -> bool:
    return bool(ROLL_LABEL.fullmatch(label) or split_dice(label)[0])


def roll_column(rows: Sequence[Cells]) -> int | None:
    """The column of rolls or weights: one headed so, else the first, else a bare one that fills a die."""
    rows = [row for row in rows if len(row) > 1][:_SAMPLE]
    ranked = []
    for column in range(max(map(len, rows), default=0)):
        cells = [cell_at(row, column) for row in rows]
        numbers = [at for at, cell in enumerate(cells) if parse_roll(cell) or weight_of(cell) is not None]
        if not numbers or 2 * len(numbers) < sum(map(bool, cells)) or (len(numbers) == 1 and len(rows) > 2):
            continue
        label = next(filter(names_roll, cells[: numbers[0]]), cells[numbers[0] - 1] if numbers[0] else "")
        rolls = _rolls(rows, column)
        is_whole = len(rolls) > 1 and is_whole_table(rolls)
        has_ranges = is_whole and any(roll.low < roll.high for roll in rolls)
        is_weight = bool(WEIGHT_LABEL.fullmatch(label))
        is_first = not any(cell for row in rows for cell in row[:column])
        # Under a header of its own, such as “Level”, an inner column is a part of the results.
        has_overlaps = 2 * sum(a.high >= b.low for a, b in pairwise(sorted(rolls))) >= len(rolls)
        is_named = split_dice(label)[0] or (names_roll(label) and (is_whole or not has_overlaps))
        if is_named or is_weight or is_first or (is_whole and not label and len(rolls) == len(rows)):
            ranked.append(
                (
                    bool(split_dice(label)[0]),
                    has_ranges,
                    names_roll(label),
                    is_first and is_whole,
                    is_weight,
                    -column,
                )
            )
    return -max(ranked)[-1] if ranked else None


def merge_roll_columns(header: Cells, rows: list[Cells], column: int) -> tuple[Cells, list[Cells]]:
    """Two columns that spell one roll, as lowest and highest or as the digits of a d66, become one."""
    # A first digit may be written once for six rows, and a lone roll may have no highest.
    firsts = [parse_roll(cell) for cell in carried_down([row[column] for row in rows])]
    seconds = [parse_roll(cell_at(row, column + 1) or row[column]) for row in rows]
    pairs = [(a.low, b.high) for a, b in zip(firsts, seconds, strict=True) if a and b and a.low == a.high]
    if len(pairs) < max(len(rows), 2) or not any(cell_at(row, column + 2) for row in rows):
        return header, rows
    spans = [Roll(*pair) for pair in pairs]
    is_headed = cell_at(header, column + 1).lower() in ("max", "to", "high")
    runs_on = 2 * sum(follows(a, b) for a, b in pairwise(spans)) >= len(spans)
    if all(low <= high for low, high in pairs) and (is_headed or (runs_on and any(a < b for a, b in pairs))):
        merged = [f"{low}-{high}" for low, high in pairs]
    elif len(set(pairs)) == len(pairs) > 6 and all(1 <= face <= 6 for pair in pairs for face in pair):
        merged = [
            f"{tens};{cell_at(row, column + 1) or units}"
            for (tens, units), row in zip(pairs, rows, strict=True)
        ]
        header = header and [*header[:column], "d66", *header[column + 1 :]]
    else:
        return header, rows
    return header[: column + 1] + header[column + 2 :], [
        [*row[:column], roll, *row[column + 2 :]] for row, roll in zip(rows, merged, strict=True)
    ]


def side_by_side(header: Cells, rows: list[Cells], column: int) -> list[tuple[int, Cells, list[Cells]]]:
    """Each table across the sheet, with its first column; numbers that run on make one table."""
    if column:
        return [(0, header, rows)]
    starts = [(0, False)]
    before = _rolls(rows, 0)
    for at in range(2, max(map(len, rows)) - 1):
        if at - starts[-1][0] < 2 or not before or not parse_roll(cell_at(rows[0], at)):
            continue
        used = [row for row in rows if any(row[at : at + 2])]
        rolls = _rolls(used, at)
        if len(rolls) < len(used) or parse_roll(cell_at(rows[0], at + 1)) or not cell_at(rows[0], at + 1):
            continue
        runs_on = follows(before[-1], rolls[0]) and all(follows(a, b) for a, b in pairwise(rolls))
        alternates = (
            len(rolls) > 1
            and all(map(follows, before, rolls))
            and not all(follows(a, b) for a, b in pairwise(before))
        )
        stands_apart = (
            names_roll(cell_at(header, at))
            or not any(cell_at(row, at - 1) for row in rows)
            or (not header and rolls == before)
        )
        labelled_otherwise = (
            cell_at(header, at) and not names_roll(cell_at(header, at)) and header[at] != header[0]
        )
        strands = any(any(row[:at]) and not row[0] for row in rows)
        if (
            not labelled_otherwise
            and not strands
            and (runs_on or alternates or (stands_apart and is_whole_table(rolls)))
        ):
            starts.append((at, runs_on or alternates))
            before = rolls
    tables: list[tuple[int, Cells, list[Cells]]] = []
    for (start, continues), end in zip(starts, [*(at for at, _ in starts[1:]), None], strict=True):
        part = [row[start:end] for row in rows if any(row[start:end])]
        if continues:
            tables[-1][2].extend(part)
        else:
            tables.append((start, header[start:end], part))
    return tables
