"""The tables that a grid's marks ask for. The preview runs this again after every mark."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby, pairwise
from math import lcm
from typing import NamedTuple

from pine_desktop.importing.grid import Cells, Column, Grid, Line, carried_down, doubt_on, filled
from pine_desktop.importing.headings import is_label, read_heading, title_words
from pine_desktop.importing.markup import unwrapped
from pine_desktop.importing.numbering import (
    D66,
    Built,
    implied_dice,
    is_whole_table,
    listed,
    rolled,
    weighted,
)
from pine_desktop.importing.rolls import Roll, faces_in, is_number, parse_roll, remark_in, rolls_in, weight_of
from pine_desktop.rules.dice.formula import Formula, ways
from pine_desktop.translation import _

_LOST = _("Check the lines that have no roll or weight, and so are not in the table: {examples}")
_GARBLED = re.compile(r"[\x01-\x08\x0e-\x1f\x7f-\x9f\ufffd]|Ã[\x80-\xbf]|â€")


class Found(NamedTuple):
    grid: Grid
    tables: Sequence[Built]
    is_likely: bool = True  # otherwise it is probably no random table, and starts unticked


@dataclass
class _Section:
    """The lines from one “new table” mark to the next."""

    heads: list[Cells] = field(default_factory=list)
    rows: list[Cells] = field(default_factory=list)


@dataclass(frozen=True)
class _Part:
    """The columns that go together: some of rolls or weights, and the texts that they choose from."""

    numbers: list[int]
    texts: list[int]
    rows: list[Cells]
    header: Cells
    name: str = ""
    dice: Formula | None = None


def _carried_on(above: Cells, cells: Cells, numbers: list[int]) -> Cells:
    if any(cells[at] for at in numbers):  # whatever stands under the rolls is text here
        last = max((at for at, cell in enumerate(above) if cell and at not in numbers), default=-1)
        cells = [" ".join(filled(cells)) if at == last % len(above) else "" for at in range(len(above))]
    return [unwrapped(pair) for pair in zip(above, cells, strict=True)]


def _sections(grid: Grid) -> list[_Section]:
    sections, numbers = [_Section()], grid.number_columns
    for mark, cells in zip(grid.lines, grid.cells, strict=True):
        if mark is Line.NEW_TABLE:
            sections += [_Section()] if sections[-1].rows else []
            mark = Line.ROW if any(is_number(cells[at]) for at in numbers) else Line.HEADER
        section = sections[-1]
        if mark is Line.HEADER:
            section.heads += [] if section.rows else [cells]
        elif mark is Line.CONTINUED and section.rows:
            section.rows[-1] = _carried_on(section.rows[-1], cells, numbers)
        elif mark is not Line.LEFT_OUT:
            section.rows.append(cells)
    return sections


def _side_by_side(grid: Grid, rows: list[Cells], header: Cells) -> list[_Part]:
    """Each run of number columns takes the texts to its right. Runs that share no roll are one table."""
    used = [at for at, mark in enumerate(grid.columns) if mark is not Column.LEFT_OUT]
    runs = [list(run) for _unused, run in groupby(used, set(grid.number_columns).__contains__)]
    leading = runs.pop(0) if runs and runs[0][0] not in grid.number_columns else []
    parts: list[_Part] = []
    for numbers, texts in zip(runs[::2], [*runs[1::2], []], strict=False):
        texts = (texts or parts[-1].texts) if parts else leading + texts
        parts.append(_Part(numbers, texts, rows, header))
    nested = _Part(grid.number_columns, [at for part in parts for at in part.texts], rows, header)
    if len(nested.numbers) == 2 and _shared_chances(nested, *nested.numbers):
        return [nested]
    shapes = {(len(part.numbers), len(part.texts), grid.columns[part.numbers[0]]) for part in parts}
    if len(parts) > 1 and shapes == {(1, len(parts[0].texts), Column.ROLL)}:
        rolls = [roll for part in parts for row in rows if (roll := parse_roll(row[part.numbers[0]]))]
        if all(a.high < b.low for a, b in pairwise(sorted(rolls))):
            own = parts[0].numbers + parts[0].texts
            moves = [dict(zip(own, part.numbers + part.texts, strict=True)) for part in parts]
            stacked = [[row[move.get(at, at)] for at in range(len(row))] for move in moves for row in rows]
            return [replace(parts[0], rows=stacked)]
    return parts or [_Part([], leading, rows, header)]


def _named_parts(grid: Grid, section: _Section, is_alone: bool) -> Iterator[_Part]:
    """A title names a table; failing that, the heading above the grid, or the label of its results."""
    wide = [cells for cells in section.heads if any(cells[1:])]
    header = wide[-1] if wide else [""] * len(grid.columns)
    parts = _side_by_side(grid, section.rows, header)
    for part in parts:
        own = part.numbers + part.texts if parts[1:] else range(len(header))
        titles = (filled([cells[at] for at in own]) for cells in section.heads if cells is not header)
        title = read_heading(list(map(" ".join, titles)), "")
        dice, beside_dice = title_words(header[part.numbers[0] if len(part.numbers) == 1 else 0])
        words_first = sorted(part.texts, key=lambda at: any(parse_roll(row[at]) for row in part.rows[:1]))
        labels = (title_words(header[at])[1] for at in words_first if grid.columns[at] is not Column.GROUP)
        label = (beside_dice if dice and len(part.numbers) < 2 else "") or next(filter(None, labels), "")
        label = "" if is_label(label) or parse_roll(label) or (not part.numbers and part.texts[1:]) else label
        outer = grid.heading.name
        name = title.name or (outer if is_alone and not parts[1:] else "") or label or outer or grid.name
        yield replace(part, name=name, dice=dice or title.dice or grid.heading.dice)


def _by_group(grid: Grid, part: _Part) -> list[_Part]:
    """A group's label goes with each of its rows. If the rolls start again in each, they are tables."""
    own = part.numbers + part.texts
    rows = [row for row in part.rows if row[own[0]] or any(row[at] for at in own)] if own else []
    groups = [at for at in part.texts if grid.columns[at] is Column.GROUP]
    for at in groups:
        labels = carried_down(row[at] for row in rows)
        rows = [[*row[:at], label, *row[at + 1 :]] for row, label in zip(rows, labels, strict=True)]
    texts = [at for at in part.texts if at not in groups[:1]]
    if groups and texts and part.numbers and grid.columns[part.numbers[0]] is Column.ROLL:
        runs = [(label, list(run)) for label, run in groupby(rows, lambda row: row[groups[0]])]
        if len(runs) > 1 and len({parse_roll(run[0][part.numbers[0]]) for _unused, run in runs}) < len(runs):
            return [replace(part, name=f"{part.name}: {x}", texts=texts, rows=run) for x, run in runs]
    return [replace(part, rows=rows)]


def _shared_chances(part: _Part, outer: int, inner: int | None) -> list[int] | None:
    """Each row's weight where several stand under one roll, told apart by a second die or equally likely."""
    firsts = carried_down(row[outer] for row in part.rows)
    groups = [(cell, len(list(run))) for cell, run in groupby(firsts)]
    rolls = [roll for cell, _unused in groups if (roll := parse_roll(cell))]
    dice = part.dice or implied_dice(rolls) if len(rolls) == len(groups) < len(firsts) else None
    if not dice or not is_whole_table(rolls):
        return None
    throws, rows = ways(dice), iter(part.rows)
    chances = []
    for roll, (_unused, size) in zip(rolls, groups, strict=True):
        group = [next(rows) for _unused in range(size)]
        faces = [] if inner is None else [face for row in group if (face := parse_roll(row[inner]))]
        is_told_apart = size == 1 or (len(faces) == size and is_whole_table(faces))
        if not is_told_apart and (faces or any(row[outer] for row in group[1:])):
            return None
        shares = [face.high - face.low + 1 for face in faces] or [1] * size
        chance = sum(throws.get(total, 0) for total in range(roll.low, roll.high + 1))
        chances += [Fraction(chance * share, sum(shares)) for share in shares]
    scale = lcm(*(chance.denominator for chance in chances))
    return [int(chance * scale) for chance in chances]


def _two_way(part: _Part, across: list[Roll]) -> Built:
    """One die picks the line and another the column. Six columns make a d66."""
    down = [(parse_roll(row[part.numbers[0]]), row) for row in part.rows]
    is_d66 = across[-1].high == 6 and all(not faces or faces.high <= 6 for faces, _unused in down)
    rolls, texts = [], []
    for faces, row in down:
        for face in range(faces.low, min(faces.high, 100) + 1) if faces else ():
            base = 10 * face if is_d66 else (face - 1) * across[-1].high
            rolls += [Roll(base + each.low, base + each.high) for each in across]
            texts += [row[at] for at in part.texts]
    lost = doubt_on(_LOST, [" ".join(filled(row)) for faces, row in down if not faces])
    return rolled(part.name, None, rolls, texts, is_exact=True).doubting(*lost)


def _table(grid: Grid, part: _Part, texts: Sequence[str], *, skips_blanks: bool) -> Built:
    """With `skips_blanks`, a row with a dash or nothing for its roll belongs only to a neighbouring table."""
    if not part.numbers:
        return listed(part.name, part.dice, list(filter(None, texts)))
    first, *others = part.numbers
    cells = [row[first] for row in part.rows]
    is_weight = grid.columns[first] is Column.WEIGHT
    may_share = not is_weight and not skips_blanks and (others or not all(cells))
    if may_share and (weights := _shared_chances(part, first, others[0] if others else None)):
        doubts = () if others else (_("Check the rows with no roll, which share the one above"),)
        is_d66 = weights == [1] * 36 and parse_roll(cells[30]) == Roll(6, 6)
        built = listed(part.name, D66, texts) if is_d66 else weighted(part.name, weights, texts)
        return built.doubting(*doubts)
    rolls, shares = ([], list(map(weight_of, cells))) if is_weight else (rolls_in(cells), [])
    kept, lost = [], []
    for number, cell, text in zip(rolls or shares, cells, texts, strict=True):
        if number is not None:
            kept.append(f"{text} {remark_in(cell)}".strip() if cell[-1] in ")]" else text)
        elif not skips_blanks or cell.strip("-–— "):
            lost.append(text or cell)
    if is_weight:
        built = weighted(part.name, [share for share in shares if share is not None], kept)
    else:
        built = rolled(part.name, part.dice, list(filter(None, rolls)), kept, grid.is_exact)
    return built.doubting(*doubt_on(_LOST, lost))


def _labelled(part: _Part, at: int, labels: Sequence[int]) -> _Part:
    """The part, named for one of several columns that each make a table."""
    names = {n: label if is_label(label := part.header[n]) else title_words(label)[1] for n in labels}
    dice = title_words(part.header[at])[0]
    label = names[at] or str(dice or labels.index(at) + 1)
    name = label if part.name in names.values() else f"{part.name}: {label}"
    return replace(part, name=name, dice=dice or part.dice)


def _joined(rows: list[Cells], columns: list[int], gap: str) -> list[str]:
    down = [[row[at] for row in rows] for at in columns] or [[""] * len(rows)]
    return [gap.join(filter(None, cells)) for cells in zip(*down, strict=True)] if down[1:] else down[0]


def _tables(grid: Grid, part: _Part) -> Iterator[Built]:
    across = faces_in([part.header[at] for at in part.texts]) if len(part.numbers) == 1 else []
    if across and all(grid.columns[at] is Column.RESULT for at in part.texts):
        yield _two_way(part, across)
        return
    own = [at for at in part.texts if grid.columns[at] is Column.OWN_TABLE]
    together = [at for at in part.texts if at not in own]
    results = [together] if not own or any(grid.columns[at] is Column.RESULT for at in together) else []
    is_nested = len(part.numbers) == 2 and _shared_chances(part, part.numbers[0], part.numbers[1])
    ways_to_roll = [[at] for at in part.numbers] if part.numbers[1:] and not is_nested else [part.numbers]
    for numbers in ways_to_roll:
        one = _labelled(part, numbers[0], part.numbers) if ways_to_roll[1:] else part
        for columns in sorted(results + [[at] for at in own]):
            texts = _joined(part.rows, columns, grid.gap)
            named = _labelled(one, columns[0], part.texts) if columns is not together else one
            yield _table(grid, replace(named, numbers=numbers), texts, skips_blanks=len(ways_to_roll) > 1)


def tables_of(grid: Grid) -> list[Built]:
    """At least one table, which may have no rows. Raises Refusal when a limit is passed."""
    sections = [section for section in _sections(grid) if section.rows] or [_Section()]
    parts = (part for section in sections for part in _named_parts(grid, section, not sections[1:]))
    tables = []
    for built in (each for part in parts for one in _by_group(grid, part) for each in _tables(grid, one)):
        if _GARBLED.search("\n".join(row.text for row in built.table.rows[:2_000])):
            built = built.doubting(_("Some letters are garbled. Save the file as UTF-8, or paste the table"))
        tables.append(built.doubting(*grid.doubts))
    return tables
