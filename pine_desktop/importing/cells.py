"""Tables in rows of cells, whether from CSV, a spreadsheet, Markdown or HTML."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from pine_desktop.importing.columns_apart import dice_for_each, with_columns_apart
from pine_desktop.importing.found import Cells, Found, Reading, check_row_count, note_on
from pine_desktop.importing.grids import bare_grid, grid_height, read_grid
from pine_desktop.importing.headings import (
    ROLL_LABEL,
    WEIGHT_LABEL,
    Heading,
    is_label,
    read_heading,
    title_words,
)
from pine_desktop.importing.markup import joined, plain_text
from pine_desktop.importing.readings import Entry, is_whole_table, listed, numbered, weighted
from pine_desktop.importing.roll_columns import (
    carried_down,
    cell_at,
    merge_roll_columns,
    names_roll,
    roll_column,
    side_by_side,
    weight_of,
)
from pine_desktop.importing.rolls import follows, parse_roll, split_dice
from pine_desktop.importing.row_starts import parse_line
from pine_desktop.importing.sub_rows import read_sub_rows
from pine_desktop.rules.refusal import Refusal

MOST_COLUMNS = 100

_OWN_LIST = re.compile(r"\d+[.)] ")


@dataclass
class _Block:
    """One table's cells."""

    above: list[Cells]
    rows: list[Cells] = field(default_factory=list)
    joined: list[str] = field(default_factory=list)
    below: list[Cells] = field(default_factory=list)


def _filled(row: Cells) -> Cells:
    return [cell for cell in row if cell]


def _tidied(rows: Sequence[Cells]) -> list[Cells]:
    """Plain text, without the empty cells on the right or the empty columns on the left."""
    ends = [len(row) - next((at for at, cell in enumerate(reversed(row)) if cell), len(row)) for row in rows]
    if max(ends, default=0) > MOST_COLUMNS:
        raise Refusal(f"That has {max(ends):,} columns, and a table can have up to {MOST_COLUMNS}.")
    tidy = [[plain_text(cell) for cell in row[:end]] for row, end in zip(rows, ends, strict=True)]
    margin = min((next(at for at, cell in enumerate(row) if cell) for row in tidy if any(row)), default=0)
    return [row[margin:] if any(row) else [] for row in tidy]


def _filled_down(rows: list[Cells]) -> list[Cells]:
    """A group's name that is written once, as in a merged cell, goes with each of its rows."""
    last = max((at for at, row in enumerate(rows) if row[0]), default=0)
    if all(row[0] for row in rows[:last]):
        return rows  # a column that is only shorter than the others
    groups = carried_down([row[0] for row in rows])
    return [[group, *row[1:]] for group, row in zip(groups, rows, strict=True)]


def _heading(above: Sequence[Cells], header: Cells, column: int, outer: Heading) -> Heading:
    """A title names the table; failing that, the header of its one column of results."""
    titles = read_heading([" ".join(_filled(row)) for row in above], "")
    dice, beside_dice = title_words(cell_at(header, column))
    labels = [
        title_words(cell)[1]
        for at, cell in enumerate(header)
        if at != column and cell and not names_roll(cell)
    ]
    from_header = (beside_dice if dice else "") or next(iter(labels), "")
    name = titles.name or outer.name or ("" if is_label(from_header) else from_header)
    return Heading(name, dice or titles.dice or outer.dice, f"{outer.prose} {titles.prose}")


def _restarts(block: _Block, between: list[Cells], pair: list[Cells], column: int) -> bool:
    """Whether the first of these two rows begins another table."""
    rolls = [parse_roll(cell_at(row, column)) for row in (*block.rows[-2:], *pair)]
    last, new = rolls[-len(pair) - 1], rolls[-len(pair)]
    if last and new and follows(last, new):
        return False
    if any(split_dice(cell_at(row, column))[0] or [row] == block.above[-1:] for row in between):
        return True
    if len(rolls) < 4 or not (rolls[0] and last and new and rolls[3]) or new.low >= last.low:
        return False
    counts_again = follows(rolls[0], last) and follows(new, rolls[3]) and new.low <= 2
    return (counts_again and (len(block.rows) > 2 or bool(between))) or (any(between) and rolls[0] < last)


def _attach(block: _Block, between: list[Cells], column: int, is_last: bool) -> None:
    """A row with no roll belongs with the row above, unless it is a footer or the header again."""
    has_ended = False
    for row in between:
        if row in block.above[-3:]:
            continue
        runs_on = len(row) == 1 and (not is_last or row[0][0].islower())
        has_ended = has_ended or not row or (bool(cell_at(row, column)) and not runs_on)
        if has_ended:
            block.below.append(row)
        elif runs_on or _filled(row)[0][0].islower() or _OWN_LIST.match(_filled(row)[0]):
            block.rows[-1].append(joined(row))
            block.joined.append(joined(row))
        else:
            block.rows.append([*row, *[""] * (column + 1 - len(row))])


def _blocks(rows: list[Cells], column: int) -> list[_Block]:
    blocks: list[_Block] = []
    between: list[Cells] = []
    for at, row in enumerate(rows):
        if blocks and column == 0 and len(row) == 1 and (line := parse_line(row[0])) and line.text:
            row = [f"{line.roll.low}-{line.roll.high}", line.text]  # typed with a space for the tab
        cell = cell_at(row, column)
        # A row with a roll only further along belongs to a longer table beside this one.
        later = next((n for n, filled in enumerate(row) if filled), 0)
        is_beside = (
            blocks
            and later > column
            and parse_roll(row[later])
            and parse_roll(cell_at(blocks[-1].rows[-1], later))
            and not between
        )
        if not parse_roll(cell) and weight_of(cell) is None and not is_beside:
            between.append(row)
            continue
        if not blocks or (
            not is_beside and _restarts(blocks[-1], between, [row, *rows[at + 1 : at + 2]], column)
        ):
            blocks.append(_Block([above for above in between if above]))
        else:
            _attach(blocks[-1], between, column, is_last=False)
        blocks[-1].rows.append(list(row))
        between = []
    _attach(blocks[-1], between, column, is_last=True)
    return blocks


def _by_numbers(label: str, numbers: Cells, texts: Sequence[str], heading: Heading) -> tuple[Reading, ...]:
    """The readings of a column of rolls or weights, which is headed by the label."""
    rolls = list(map(parse_roll, numbers))
    weights = [weight for cell in numbers if (weight := weight_of(cell)) is not None]
    if len(weights) == len(numbers) and (WEIGHT_LABEL.fullmatch(label) or not all(rolls)):
        by_weight = weighted(heading.name, weights, texts)
        return (by_weight,) if by_weight else ()
    entries = [Entry(roll, text) for roll, text in zip(rolls, texts, strict=True) if roll]
    return numbered(heading.name, heading.dice, entries) if entries else ()


def _are_rolls(label: str, numbers: Cells, column: int, heading: Heading) -> bool:
    """Whether the numbers cannot be a part of the text."""
    rolls = [roll for cell in numbers if (roll := parse_roll(cell))]
    if WEIGHT_LABEL.fullmatch(label) or (len(rolls) < len(numbers) and all(map(weight_of, numbers))):
        return column == 0 and bool(label or numbers[0].endswith("%"))
    is_labelled = heading.dice or ROLL_LABEL.fullmatch(label)
    return bool(rolls and (is_labelled or is_whole_table(rolls) or any(r.low < r.high for r in rolls)))


def _numbered(header: Cells, rows: list[Cells], column: int, heading: Heading) -> tuple[Reading, ...]:
    shared = read_sub_rows(header, rows, column, heading)
    merged: list[Cells] = []
    for row in rows:
        if row[column] or not merged:
            merged.append(list(row))
        else:
            merged[-1].append(joined(row))
    label, numbers = cell_at(header, column), [row[column] for row in merged]
    others = [row[:column] + row[column + 1 :] for row in merged]
    if first := parse_roll(numbers[0]):
        dice = dice_for_each(heading.dice, len(_filled(others[0])), first.low)
        heading = heading._replace(dice=dice, prose=heading.prose if dice == heading.dice else "each column")
    readings = _by_numbers(label, numbers, [joined(row) for row in others], heading)
    if len(merged) < len(rows) or shared:
        note = note_on("Joined to the row above", [joined(row) for row in rows if not row[column]])
        return (*([shared] if shared else []), *(reading.noting(*note) for reading in readings[:1]))
    if readings:

        def read_column(name: str, texts: Sequence[str]) -> Reading:
            return _by_numbers(label, numbers, texts, heading._replace(name=name))[0]

        grid = bare_grid(others, heading.name) if not header and len(readings) == 1 else None
        labels = header[:column] + header[column + 1 :]
        readings = with_columns_apart(readings, heading, labels, others, read_column)
        readings = (grid, *readings) if grid else readings
    if readings and _are_rolls(label, numbers, column, heading):
        return readings
    texts = [joined(row) for row in rows]
    return (*readings, listed(heading.name, None, texts, "The numbers are part of each row’s text"))


def _split_header(above: list[Cells], column: int) -> tuple[list[Cells], Cells]:
    """The titles and the header, without any rows under it whose roll cannot be read."""
    wide = [at for at, row in enumerate(above) if len(_filled(row)) > 1 or not cell_at(row, column)]
    labelled = [at for at in wide if names_roll(cell_at(above[at], column))]
    if not labelled and wide[-1:] != [len(above) - 1]:
        return above, []
    at = (labelled or wide)[-1]
    return above[:at], above[at]


def _read_block(block: _Block, column: int, outer: Heading, fallback: str) -> Iterator[Found]:
    check_row_count(len(block.rows))
    titles, header = _split_header(block.above, column)
    notes = note_on("Joined to the row above", block.joined)
    prose = " ".join([outer.prose, *map(joined, block.below[:3])])
    whole = merge_roll_columns(header, block.rows, column)
    whole = (whole[0], _filled_down(whole[1])) if column else whole
    parts = side_by_side(*whole, column)
    for start, part_header, rows in parts:
        over = titles if len(parts) == 1 else [row[start : start + max(map(len, rows))] for row in titles]
        heading = _heading(
            over, part_header, column, (outer if len(parts) == 1 else Heading(""))._replace(prose=prose)
        )
        heading = heading._replace(name=heading.name or outer.name or fallback)
        yield Found(_numbered(part_header, rows, column, heading)).noting(*notes).headed(header)


def _unnumbered(rows: list[Cells], outer: Heading, fallback: str, has_header: bool) -> Iterator[Found]:
    rows = [row for row in rows if row]
    check_row_count(len(rows) - 1)
    start = next((at for at, row in enumerate(rows) if len(_filled(row)) > 1), 0)
    start = start if start <= 2 and len(rows) - start > 1 else 0
    top, *rest = _filled_down(rows[start:])
    has_header = has_header or top == list("123456")
    heading = _heading(rows[:start], top if has_header and len(top) == 1 else [], -1, outer)
    name, body = heading.name or fallback, rest if has_header else [top, *rest]
    if not rest:
        return
    heading = heading._replace(name=name)

    def read_column(title: str, texts: Sequence[str]) -> Reading:
        return listed(title, None, list(filter(None, texts)))

    def read(header: Cells, body: list[Cells], label: str) -> tuple[Reading, ...]:
        across = listed(name, None if grid else heading.dice, [joined(row) for row in body], label)
        readings = with_columns_apart((across,), heading, header, body, read_column, has_rolls=False)
        return Found(readings).headed(header).readings

    grid = bare_grid(body, name)
    readings: list[Reading | None] = [grid, *read(top if has_header else [], body, "Each line is one row")]
    if not has_header and not grid and len(rest) > 1:
        headed = read(top, rest, "The first line names the columns")
        is_likely = len(headed[0].tables) > 1 or any(cell.isalpha() and is_label(cell) for cell in top)
        readings = [*headed, readings[1]] if is_likely else [readings[1], *headed]
    weights = [weight for row in body if (weight := weight_of(row[-1])) is not None]
    if len(weights) == len(body):
        readings.append(weighted(name, weights, [joined(row[:-1]) for row in body]))
    yield Found(tuple(reading for reading in readings if reading))


def _stood_upright(rows: list[Cells]) -> list[Cells]:
    """A table with its rolls along one line and its results along the next, turned to run downwards."""
    wide = [at for at, row in enumerate(rows) if len(row) > 1]
    if len(wide) != 2 or wide[1] != wide[0] + 1:
        return rows
    top, bottom = rows[wide[0]], rows[wide[1]]
    rolls = [roll for cell in top if (roll := parse_roll(cell))]
    if len(rolls) < max(3, len(top) - 1) or not is_whole_table(rolls) or parse_roll(bottom[0]):
        return rows
    return [*rows[: wide[0]], *map(list, zip_longest(top, bottom, fillvalue="")), *rows[wide[1] + 1 :]]


def _read_rows(rows: list[Cells], outer: Heading, fallback: str, has_header: bool) -> Iterator[Found]:
    column = roll_column(rows)
    if column is not None:
        for block in _blocks(rows, column):
            yield from _read_block(block, column, outer, fallback)
    elif any(rows):
        yield from _unnumbered(rows, outer, fallback, has_header)


def read_cells(
    cells: Sequence[Cells], fallback: str, outer: Heading | None = None, has_header: bool = False
) -> Iterator[Found]:
    """`outer` is a heading from outside the cells; `fallback` names a table that has no name."""
    outer = outer or Heading("")
    rows = _stood_upright(_tidied(cells))
    done = at = 0
    while at < len(rows):
        if not (height := grid_height(rows, at)):
            at += 1
            continue
        start = at
        while start > done and len(_filled(rows[start - 1])) < 2:
            start -= 1
        yield from _read_rows(rows[done:start], outer, fallback, has_header)
        corner = [] if parse_roll(rows[at][0]) else rows[at][:1]
        heading = _heading(rows[start:at], corner, 0, outer)
        body = rows[at + 1 : at + 1 + height]
        yield read_grid(rows[at], body, heading._replace(name=heading.name or fallback)).headed(corner)
        done = at = at + 1 + height
    if not done or any(len(row) > 1 for row in rows[done:]):
        yield from _read_rows(rows[done:], outer, fallback, has_header)
