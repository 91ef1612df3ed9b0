"""Rows that share the roll above them: under a merged cell, or told apart by a second die."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from pine_desktop.importing.found import Cells, Reading
from pine_desktop.importing.headings import Heading
from pine_desktop.importing.markup import joined
from pine_desktop.importing.readings import implied_dice, is_whole_table, weighted
from pine_desktop.importing.roll_columns import cell_at, names_roll
from pine_desktop.importing.rolls import Roll, parse_roll
from pine_desktop.rules.dice.formula import ways


def _second_die(group: list[Cells], column: int, header: Cells) -> tuple[int, list[Roll]] | None:
    """The column in which the rows of one group run through a die of their own, and those rolls."""
    for at in range(column + 1, max(map(len, group))):
        rolls = [roll for row in group if (roll := parse_roll(cell_at(row, at)))]
        is_die = len(group) > 1 or names_roll(cell_at(header, at))
        if is_die and len(rolls) == len(group) and is_whole_table(rolls):
            return at, rolls
    return None


def read_sub_rows(header: Cells, rows: Sequence[Cells], column: int, heading: Heading) -> Reading | None:
    """One table in which every row has the chance that the two rolls gave it."""
    groups: list[list[Cells]] = []
    for row in rows:
        if not groups or row[column] not in ("", groups[-1][0][column]):
            groups.append([])
        groups[-1].append(row)
    rolls = [roll for group in groups if (roll := parse_roll(group[0][column]))]
    if len(groups) == len(rows) or len(rolls) < len(groups) or not is_whole_table(rolls):
        return None
    dice = heading.dice or implied_dice(rolls)
    assert dice
    throws = ways(dice)
    chances, texts = [], []
    for roll, group in zip(rolls, groups, strict=True):
        inner, faces = _second_die(group, column, header) or (column, [])
        if not faces and any(row[column] for row in group[1:]):
            return None  # a roll repeated by mistake
        shares = [face.high - face.low + 1 for face in faces] or [1] * len(group)
        chance = sum(throws.get(total, 0) for total in range(roll.low, roll.high + 1))
        chances += [Fraction(chance * share, sum(shares)) for share in shares]
        above: Cells = []
        for row in group:
            first = next((at for at, cell in enumerate(row) if cell and at != column), 0)
            above = [*(cell_at(above, at) for at in range(first)), *row[first:]]
            texts.append(joined(cell for at, cell in enumerate(above) if at not in (column, inner)))
    scale = lcm(*(chance.denominator for chance in chances))
    weights = [int(chance * scale) for chance in chances]
    return weighted(heading.name, weights, texts, "Rows under one roll share its chance")
