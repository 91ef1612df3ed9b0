"""Tables in rows of cells, whether from CSV, a spreadsheet, Markdown or HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from pine_desktop.importing.found import Found, Reading, check_row_count, note_on
from pine_desktop.importing.grids import Cells, bare_grid, grid_height, read_grid
from pine_desktop.importing.headings import (
    ROLL_LABEL,
    WEIGHT_LABEL,
    Heading,
    is_label,
    read_heading,
    title_words,
)
from pine_desktop.importing.markup import joined, plain_text
from pine_desktop.importing.numbered_lines import parse_line
from pine_desktop.importing.readings import Entry, is_whole_table, listed, numbered, weighted
from pine_desktop.importing.roll_columns import (
    cell_at,
    merge_roll_columns,
    names_roll,
    roll_column,
    side_by_side,
    weight_of,
)
from pine_desktop.importing.rolls import follows, parse_roll, split_dice
from pine_desktop.rules.refusal import Refusal

MOST_COLUMNS = 100


@dataclass
class _Block:
    """One table's cells."""

    above: list[Cells]
    rows: list[Cells] = field(default_factory=list)
    joined: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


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


def _heading(above: Sequence[Cells], header: Cells, column: int, outer: Heading) -> Heading:
    """A title names the table; failing that, the header of its one column of results."""
    titles = read_heading([" ".join(_filled(row)) for row in above], "")
    dice, beside_dice = title_words(cell_at(header, column))
    labels = [title_words(cell)[1] for at, cell in enumerate(header) if at != column and cell]
    from_header = (beside_dice if dice else "") or next(iter(labels), "")
    return Heading(titles.name or outer.name or from_header, dice or titles.dice or outer.dice, titles.notes)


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
    """A row with no roll carries on the row above, unless it is a footer or the header again."""
    for at, row in enumerate(between):
        if not row or row in block.above[-3:]:
            continue
        runs_on = len(row) == 1 and (not is_last or row[0][0].islower())
        if (
            (at == 0 or between[at - 1])
            and (runs_on or not cell_at(row, column))
            and block.left_out[-1:] != [joined(between[at - 1])]
        ):
            block.rows[-1].append(joined(row))
            block.joined.append(joined(row))
        else:
            block.left_out.append(joined(row))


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


def _numbered(header: Cells, rows: list[Cells], column: int, heading: Heading) -> tuple[Reading, ...]:
    name = heading.name
    others = [row[:column] + row[column + 1 :] for row in rows]
    texts = [joined(row) for row in others]
    rolls = [roll for row in rows if (roll := parse_roll(row[column]))]
    label = cell_at(header, column)
    weights = [weight for row in rows if (weight := weight_of(row[column])) is not None]
    if len(weights) == len(rows) and (WEIGHT_LABEL.fullmatch(label) or len(rolls) < len(rows)):
        by_weight = weighted(name, weights, texts)
        readings: tuple[Reading, ...] = (by_weight,) if by_weight else ()
        is_sure = column == 0 and bool(label or rows[0][0].endswith("%"))
    else:
        entries = [
            Entry(roll, text)
            for row, text in zip(rows, texts, strict=True)
            if (roll := parse_roll(row[column]))
        ]
        unread = note_on("Left out", [joined(row) for row in rows if not parse_roll(row[column])])
        readings = tuple(reading.noting(*unread) for reading in numbered(name, heading.dice, entries))
        is_sure = bool(
            rolls
            and (
                heading.dice
                or ROLL_LABEL.fullmatch(label)
                or is_whole_table(rolls)
                or any(r.low < r.high for r in rolls)
            )
        )
    if not header and len(readings) == 1 and (grid := bare_grid(others, name)):
        readings = (grid, *readings)
    if is_sure and readings:
        return readings
    return (
        *readings,
        listed(name, None, [joined(row) for row in rows], "The numbers are part of each row’s text"),
    )


def _split_header(above: list[Cells], column: int) -> tuple[list[Cells], Cells, list[Cells]]:
    """The titles, the header, and any rows under the header whose roll cannot be read."""
    wide = [at for at, row in enumerate(above) if len(_filled(row)) > 1 or not cell_at(row, column)]
    labelled = [at for at in wide if names_roll(cell_at(above[at], column))]
    if not labelled and wide[-1:] != [len(above) - 1]:
        return above, [], []
    at = (labelled or wide)[-1]
    return above[:at], above[at], above[at + 1 :]


def _read_block(block: _Block, column: int, outer: Heading, fallback: str) -> Iterator[Found]:
    check_row_count(len(block.rows))
    titles, header, unread = _split_header(block.above, column)
    left_out = [*map(joined, unread), *block.left_out]
    notes = (*note_on("Joined to the row above", block.joined), *note_on("Left out", left_out))
    whole = merge_roll_columns(header, block.rows, column)
    parts = side_by_side(*whole, column)
    for start, part_header, rows in parts:
        over = titles if len(parts) == 1 else [row[start : start + max(map(len, rows))] for row in titles]
        heading = _heading(over, part_header, column, outer if len(parts) == 1 else Heading(""))
        heading = heading._replace(name=heading.name or outer.name or fallback)
        yield Found(_numbered(part_header, rows, column, heading)).noting(*heading.notes, *notes)


def _unnumbered(rows: list[Cells], outer: Heading, fallback: str, has_header: bool) -> Iterator[Found]:
    rows = [row for row in rows if row]
    check_row_count(len(rows) - 1)
    start = next((at for at, row in enumerate(rows) if len(_filled(row)) > 1), 0)
    start = start if start <= 2 and len(rows) - start > 1 else 0
    top, *rest = rows[start:]
    has_header = has_header or top == list("123456")
    heading = _heading(rows[:start], top if has_header and len(top) == 1 else [], -1, outer)
    name, body = heading.name or fallback, rest if has_header else [top, *rest]
    if not rest:
        return
    texts = [joined(row) for row in body]
    grid = bare_grid(body, name)
    readings = [grid, listed(name, None if grid else heading.dice, texts, "Each line is one row")]
    if not has_header and not grid and len(rest) > 1:
        is_likely = any(cell.isalpha() and is_label(cell) for cell in top)
        headed = listed(name, heading.dice, texts[1:], "The first line names the columns")
        readings.insert(0 if is_likely else 2, headed)
    weights = [weight for row in body if (weight := weight_of(row[-1])) is not None]
    if len(weights) == len(body):
        readings.append(weighted(name, weights, [joined(row[:-1]) for row in body]))
    yield Found(tuple(reading for reading in readings if reading)).noting(*heading.notes)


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
        yield read_grid(
            rows[at], rows[at + 1 : at + 1 + height], heading._replace(name=heading.name or fallback)
        )
        done = at = at + 1 + height
    if not done or any(len(row) > 1 for row in rows[done:]):
        yield from _read_rows(rows[done:], outer, fallback, has_header)
