"""Results laid out in a grid: one die for the row, another for the column."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pine_desktop.importing.found import Cells, Found, Reading
from pine_desktop.importing.headings import Heading
from pine_desktop.importing.readings import D66, ROLLS, Entry, as_rolls, listed
from pine_desktop.importing.rolls import Roll, parse_roll

_WIDEST = 20


def _faces(labels: Sequence[str]) -> list[Roll]:
    """The labels as rolls, if they count up from 1."""
    rolls = [roll for label in labels if (roll := parse_roll(label))]
    counts = all(b.low == a.high + 1 for a, b in pairwise(rolls))
    return (
        rolls
        if len(rolls) == len(labels) > 1 and rolls[0].low == 1 and rolls[-1].high <= _WIDEST and counts
        else []
    )


def _column_faces(header: Cells) -> list[Roll]:
    # A copied grid often loses its empty corner cell.
    return _faces(header) or ([] if parse_roll(header[0]) else _faces(header[1:]))


def grid_height(rows: Sequence[Cells], at: int) -> int:
    """How many rows of a grid lie under this row; 0 when it heads none."""
    if not rows[at] or not _column_faces(rows[at]):
        return 0
    height, face = 0, 1
    for row in rows[at + 1 : at + 1 + _WIDEST]:
        if len(row) < 2 or not (roll := parse_roll(row[0])) or roll.low != face:
            break
        height, face = height + 1, roll.high + 1
    wide_enough = any(len(row) > len(_column_faces(rows[at])) for row in rows[at + 1 : at + 1 + height])
    return height if height > 1 and wide_enough and face <= _WIDEST + 1 else 0


def read_grid(header: Cells, body: Sequence[Cells], heading: Heading) -> Found:
    across, down = _column_faces(header), _faces([row[0] for row in body])
    is_d66 = across[-1].high == 6 and down[-1].high <= 6
    entries = []
    for faces, row in zip(down, body, strict=True):
        for face in range(faces.low, faces.high + 1):
            base = 10 * face if is_d66 else (face - 1) * across[-1].high
            entries += [
                Entry(Roll(base + r.low, base + r.high), text)
                for r, text in zip(across, row[1:], strict=False)
                if text
            ]
    size = f"{down[-1].high}×{across[-1].high}"
    found = as_rolls(heading.name, D66 if is_d66 else None, entries)
    if not is_d66:
        found = found.noting(f"The {size} grid was numbered along its rows")
    label = f"A {size} grid, with one die down the side and the other along the top"
    return Found(
        tuple(replace(each, label=label) if each.label == ROLLS else each for each in found.readings)
    )


def bare_grid(body: Sequence[Cells], name: str) -> Reading | None:
    """Six rows of six, with no numbers along the top."""
    if len(body) != 6 or any(len(row) != 6 or not all(row) for row in body):
        return None
    return listed(
        name, D66, [cell for row in body for cell in row], "The cells are a 6×6 grid, with one result in each"
    )
