"""Guessing which columns hold rolls or weights."""

from collections.abc import Sequence
from itertools import pairwise

from pine_desktop.importing.grid import Cells, cell_at
from pine_desktop.importing.headings import WEIGHT_LABEL, names_roll
from pine_desktop.importing.numbering import has_ranges, is_whole_table
from pine_desktop.importing.rolls import Roll, follows, is_number, parse_roll, split_dice

_SAMPLE = 400


def rolls_down(rows: Sequence[Cells], column: int) -> list[Roll]:
    return [roll for row in rows if (roll := parse_roll(cell_at(row, column)))]


def has_ranged_rolls(rows: Sequence[Cells], column: int) -> bool:
    rolls = rolls_down(rows, column)
    return len(rolls) > 1 and has_ranges(rolls) and is_whole_table(rolls)


def roll_column(rows: Sequence[Cells]) -> int | None:
    """The column of rolls or weights: one headed so, else the first, else a bare one that fills a die."""
    rows = [row for row in rows if len(row) > 1][:_SAMPLE]
    width, ranked = max(map(len, rows), default=0), []
    for column in range(width):
        cells = [cell_at(row, column).strip("-–—") and cell_at(row, column) for row in rows]
        numbers = [at for at, cell in enumerate(cells) if is_number(cell)]
        if not numbers:
            continue
        label = next(filter(names_roll, cells[: numbers[0]]), cells[numbers[0] - 1] if numbers[0] else "")
        rolls, has_dice = rolls_down(rows, column), bool(split_dice(label)[0])
        if not has_dice and (2 * len(numbers) < sum(map(bool, cells)) or len(numbers) == 1 < len(rows) - 1):
            continue
        is_whole, is_ranged = len(rolls) > 1 and is_whole_table(rolls), has_ranged_rolls(rows, column)
        is_first = not any(cell for row in rows for cell in row[:column])
        # Among an item's other figures, “Weight” is how heavy it is.
        is_heaviness = label.lower() == "weight" and width > 2 and not is_first
        is_weight = bool(WEIGHT_LABEL.fullmatch(label)) and not is_heaviness
        # Under a label of its own, such as “Level”, an inner column is a part of the results.
        has_overlaps = 2 * sum(a.high >= b.low for a, b in pairwise(sorted(rolls))) >= len(rolls)
        is_named = has_dice or (names_roll(label) and (is_whole or not has_overlaps))
        is_paired = is_ranged and has_ranged_rolls(rows, column + 1)
        is_bare = is_whole and not label and len(rolls) == len(rows)
        if is_named or is_weight or is_first or is_paired or is_bare:
            is_ranged = is_ranged and not has_dice
            ranked.append((has_dice, is_ranged, names_roll(label), is_first and is_whole, is_weight, -column))
    return -max(ranked)[-1] if ranked else None


def with_rolls_merged(rows: list[Cells], column: int) -> list[Cells]:
    """A column of lowest rolls and the next, of highest, become one. A lone roll may have no highest."""
    body = {at: row for at, row in enumerate(rows) if parse_roll(cell_at(row, column))}
    ends = [(row[column], cell_at(row, column + 1) or row[column]) for row in body.values()]
    spans = [Roll(int(low), int(high)) for low, high in ends if (low + high).isdecimal() and len(high) < 6]
    if len(spans) < max(len(body), 2) or not any(cell_at(row, column + 2) for row in body.values()):
        return rows
    is_labelled = cell_at(rows[min(body) - 1], column + 1).lower() in ("max", "to", "high")
    runs_on = 2 * sum(follows(a, b) for a, b in pairwise(spans)) >= len(spans) and has_ranges(spans)
    if not (runs_on or is_labelled) or any(0 < span.high < span.low for span in spans):
        return rows
    merged = {at: ["-".join(dict.fromkeys(pair))] for at, pair in zip(body, ends, strict=True)}
    return [
        r[:column] + merged.get(at, r[column : column + 1]) + r[column + 2 :] for at, r in enumerate(rows)
    ]


def roll_columns(header: Cells, rows: list[Cells], first: int) -> list[int]:
    """With the first, those of other ways to roll, of a second die, and of tables side by side."""
    found, own_label, own = [first], cell_at(header, first), rolls_down(rows, first)
    for at in range(max(map(len, rows))):
        label, rolls, before = cell_at(header, at), rolls_down(rows, at), rolls_down(rows, found[-1])
        if at == first or not rolls or not before:
            continue
        if abs(at - found[-1]) == 1 or at < first:
            is_alike = not split_dice(own_label)[0] and has_ranges(own) and has_ranged_rolls(rows, at)
            is_units = [roll.low for roll in rolls] == [1, 2, 3, 4, 5, 6] * 6  # of a d66
            is_rolled = bool(split_dice(label)[0]) or is_alike or is_units
        elif len(rolls) < sum(any(row[at : at + 2]) for row in rows) or rolls_down(rows[:1], at + 1):
            is_rolled = bool(split_dice(label)[0])
        else:
            every = sorted(roll for column in (*found, at) for roll in rolls_down(rows, column))
            runs_on = label in ("", own_label) and all(follows(a, b) for a, b in pairwise(every))
            is_apart = not any(cell_at(row, at - 1) for row in rows) or (not header and rolls == before)
            is_another = (is_apart or (bool(label) and label == own_label)) and is_whole_table(rolls)
            has_text = any(cell_at(row, at + 1) for row in rows)
            is_rolled = has_text and (runs_on or is_another or bool(split_dice(label)[0]))
        found += [at] if is_rolled else []
    return sorted(found)
