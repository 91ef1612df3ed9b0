"""Guessing which columns hold rolls or weights."""

from collections.abc import Sequence
from itertools import pairwise

from pine_desktop.importing.grid import Cells, carried_down, cell_at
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
        is_weight = bool(WEIGHT_LABEL.fullmatch(label)) and (
            is_first or width < 3 or label.lower() != "weight"
        )
        # Under a label of its own, such as “Level”, an inner column is a part of the results.
        has_overlaps = 2 * sum(a.high >= b.low for a, b in pairwise(sorted(rolls))) >= len(rolls)
        is_named = has_dice or (names_roll(label) and (is_whole or not has_overlaps))
        is_paired = is_ranged and has_ranged_rolls(rows, column + 1)
        if (
            is_named
            or is_weight
            or is_first
            or is_paired
            or (is_whole and not label and len(rolls) == len(rows))
        ):
            is_ranged = is_ranged and not has_dice
            ranked.append((has_dice, is_ranged, names_roll(label), is_first and is_whole, is_weight, -column))
    return -max(ranked)[-1] if ranked else None


def with_rolls_merged(rows: list[Cells], column: int) -> list[Cells]:
    """Two columns that spell one roll, as lowest and highest or as the digits of a d66, become one."""
    body = {
        at: row for at, row in enumerate(rows) if rolls_down([row], column) or rolls_down([row], column + 1)
    }
    # A first digit may be written once for six rows, and a lone roll may have no highest.
    firsts = map(parse_roll, carried_down(row[column] for row in body.values()))
    seconds = [cell_at(row, column + 1) or row[column] for row in body.values()]
    rolls = zip(firsts, map(parse_roll, seconds), strict=True)
    pairs = [Roll(a.low, b.high) for a, b in rolls if a and b and a.low == a.high]
    if len(pairs) < max(len(body), 2) or not any(cell_at(row, column + 2) for row in body.values()):
        return rows
    label = cell_at(rows[min(body) - 1], column + 1) if min(body) else ""
    runs_on = 2 * sum(follows(a, b) for a, b in pairwise(pairs)) >= len(pairs) and has_ranges(pairs)
    if all(pair.low <= pair.high for pair in pairs) and (runs_on or label.lower() in ("max", "to", "high")):
        merged = dict(zip(body, (f"{pair.low}-{pair.high}" for pair in pairs), strict=True))
    elif len(set(pairs)) == len(pairs) > 6 and all(1 <= face <= 6 for pair in pairs for face in pair[:2]):
        merged = {at: f"{pair.low};{units}" for at, pair, units in zip(body, pairs, seconds, strict=True)}
        merged |= {min(body) - 1: "d66"} if label else {}
    else:
        return rows
    return [
        [*row[:column], merged.get(at, row[column]), *row[column + 2 :]]
        if row[column + 1 :] or at in merged
        else row
        for at, row in enumerate(rows)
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
            is_rolled = bool(split_dice(label)[0]) or is_alike
        elif len(rolls) < sum(any(row[at : at + 2]) for row in rows) or rolls_down(rows[:1], at + 1):
            is_rolled = bool(split_dice(label)[0])
        else:
            every = sorted(roll for column in (*found, at) for roll in rolls_down(rows, column))
            runs_on = label in ("", own_label) and all(follows(a, b) for a, b in pairwise(every))
            is_apart = not any(cell_at(row, at - 1) for row in rows) or (not header and rolls == before)
            is_labelled = bool(label) and label == own_label
            has_text = any(cell_at(row, at + 1) for row in rows)
            is_rolled = has_text and (
                runs_on or bool(split_dice(label)[0]) or ((is_apart or is_labelled) and is_whole_table(rolls))
            )
        found += [at] if is_rolled else []
    return sorted(found)
