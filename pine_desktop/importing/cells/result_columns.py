"""Guessing whether several columns of results are read across, or rolled one column at a time."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pine_desktop.importing.grid import Cells, Column, Grid, Line, filled
from pine_desktop.importing.numbering import is_die_for_each
from pine_desktop.importing.rolls import faces_in, parse_roll, split_dice
from pine_desktop.rules.tables.table import MOST_ROWS
from pine_desktop.translation import _

SAYS_APART = re.compile(
    r"(?i)\b(?:(?:each|every|per|both|either|all(?: \w+)?) (?:of the (?:\w+ )?)?columns?|separately"
    r"|independently|mix and match)\b"
)
_HINTS_APART = re.compile(r"(?i)\b(?:combine|sparks?|together|roll (?:twice|\w+ times))\b")
_SAYS_ACROSS = re.compile(r"(?i)\b(?:read (?:straight )?across|(?:whole|entire) row)\b")
_DESCRIBES = re.compile(
    r"(?i)\b(?:description|effect|note|detail|meaning|use|cost|price|value|weight|damage|type|rarity"
    r"|duration|result|outcome|example|page|source|colou?r|habitat|size|property|propertie)s?\b"
)
_BOOKKEEPING = re.compile(r"(?i)(?:remark|comment|note|source|book|author|tag)s?|status")
_PART = re.compile(
    r"(?i)\b(?:prefix|suffix|first|second|last|surname|adjective|noun|verb|action|theme|subject|descriptor"
    r"|focus|(?:fe)?male|summer|winter|day|night|(?:word|part|name|column) ?[1-9a-d])(?:e?s)?\b|^[a-d]$"
)


def _describes(label: str, cells: Cells, first: Cells) -> bool:
    """Whether the column only says more about the first: by its label, in numbers, or at much more length."""
    is_numbers = 2 * sum(any(map(str.isdigit, cell)) for cell in cells) > len(cells)
    is_longer = sum(map(len, cells)) > max(3 * sum(map(len, first)), 40 * len(cells))
    is_labelled = bool(_DESCRIBES.search(label)) and not _PART.search(label)
    return is_labelled or is_numbers or is_longer or 3 * len(set(cells)) <= max(2 * len(cells), len(first))


def with_results_guessed(grid: Grid, header: Sequence[str]) -> Grid:
    """Marks a column of group labels, and columns that are tables of their own."""
    rows = grid.lines_marked(Line.ROW)
    places = [at for at, x in enumerate(grid.columns) if x is Column.RESULT and any(r[at] for r in rows)]
    labels, numbers = [*header, *[""] * len(grid.columns)], grid.number_columns
    if places[1:] and _BOOKKEEPING.fullmatch(labels[places[-1]]) and len({r[places[-1]] for r in rows}) == 1:
        return with_results_guessed(grid.with_column(places[-1], Column.LEFT_OUT), header)
    if len(places) < 2 or faces_in([labels[at] for at in places]):
        return grid
    first = [row[places[0]] for row in rows]
    heads_groups = first[0] and not all(first[: len(filled(first))]) and all(row[places[1]] for row in rows)
    starts = [row[at] for row in rows for at in numbers[:1]]
    if heads_groups or (numbers and places[0] < numbers[0] and len(set(starts)) < len(starts)):
        return grid.with_column(places[0], Column.GROUP).doubting(
            _("Check the column that labels groups of rows")
        )
    columns = [filled([row[at] for row in rows[:200]]) for at in places]
    prose = f"{grid.heading.name} {grid.heading.prose}"
    if numbers[1:] or len(places) * len(rows) > MOST_ROWS or _SAYS_ACROSS.search(prose):
        return grid
    apart = tuple(Column.OWN_TABLE if at in places else mark for at, mark in enumerate(grid.columns))
    stated = (split_dice(labels[numbers[0]])[0] if numbers else None) or grid.heading.dice
    if SAYS_APART.search(prose) or is_die_for_each(stated, list(filter(None, map(parse_roll, starts)))):
        return replace(grid, columns=apart)
    if all(map(parse_roll, columns[0])):  # amounts, which mean nothing without what they count
        return grid
    others = zip(places[1:], columns[1:], strict=True)
    stand_alone = [not _describes(labels[at], cells, columns[0]) for at, cells in others]
    if not any(stand_alone) or (numbers and _DESCRIBES.search(labels[places[0]]) and not stand_alone[1:]):
        return grid
    parts = sum(bool(_PART.search(labels[at]) or split_dice(labels[at])[0]) for at in places)
    are_words = all(len(c) > 5 and sum(len(cell.split()) for cell in c) <= 1.4 * len(c) for c in columns)
    seem_apart = 2 * parts > len(places) or _HINTS_APART.search(prose) or (numbers and are_words)
    grid = replace(grid, columns=apart) if all(stand_alone) and seem_apart else grid
    return grid.doubting(_("Check whether each column is a table of its own"))
