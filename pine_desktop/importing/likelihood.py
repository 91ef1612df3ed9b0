"""Telling random tables from the price lists, level tables and steps that are printed beside them."""

import re
from collections.abc import Sequence
from enum import IntEnum

from pine_desktop.importing.cells.roll_columns import rolls_down
from pine_desktop.importing.grid import Column, Grid, Line
from pine_desktop.importing.headings import WEIGHT_LABEL, is_label, names_roll, title_words
from pine_desktop.importing.numbering import counts_up, has_ranges, totals_of
from pine_desktop.rules.tables.mending import COMMON_DICE
from pine_desktop.rules.tables.table import Table

_NOT_ROLLED = re.compile(
    r"(?i)\b(?:how to|steps?|procedure|rules|sequence|set[- ]?up|contents|index|instructions|order of"
    r"|turn order|archives?|credits|change ?log|references|footnotes|posts|pages|links)\b"
)
_COUNTED = re.compile(r"(?i)\b(?:levels?|lvl|tier|rank|age|year|week|step|round|page|xp|cr|chapter)\b")
_INSTRUCTION = re.compile(
    r"(?i)(?:choose|pick|roll|add|subtract|mark|write|decide|repeat|then|each|name|assign|buy|select)\b"
)
_SENTENCE = re.compile(r".*\.$|\w+ (?:the|an?|your|up|off|out|one)\b")
_PAGE = re.compile(r"(?i)(?:\bp\.|page|\.\.|…) ?\d+$")
_HEADING = re.compile(r"^#+ +[\d. ]*(.+)", re.M)


class _Sign(IntEnum):
    """How much speaks for a grid being a random table."""

    AGAINST = 0  # steps, or contents
    NONE = 1
    NUMBERED = 2  # as steps are too
    FITS_A_DIE = 3
    NAMES_DICE = 4


def _sign(grid: Grid, table: Table, headings: set[str]) -> _Sign:
    at = next(iter(grid.number_columns), 0)
    heads = grid.lines_marked(Line.HEADER, Line.NEW_TABLE)
    label = next((cells[at] for cells in reversed(heads) if any(cells[1:]) and grid.number_columns), "")
    stated = [grid.heading.dice, *(title_words(cells[n])[0] for cells in heads for n in (0, at))]
    is_numbered = grid.columns[at] is Column.ROLL
    if grid.is_exact or any(dice and (is_numbered or dice == table.formula) for dice in stated):
        return _Sign.NAMES_DICE
    if grid.columns[at] is Column.WEIGHT:
        is_chance = not label or (WEIGHT_LABEL.fullmatch(label) and (at == 0 or label.lower() != "weight"))
        return _Sign.FITS_A_DIE if is_chance and (label or not grid.doubts) else _Sign.NONE
    rolls = rolls_down(grid.lines_marked(Line.ROW), at) if is_numbered else []
    is_common = len(table.formula.sides) > 1 or len(totals_of(table.formula)) in COMMON_DICE
    if label and not names_roll(label) and not is_label(label):
        is_rolled = has_ranges(rolls) and is_common and not _COUNTED.search(label)
        return _Sign.FITS_A_DIE if is_rolled else _Sign.NONE
    if has_ranges(rolls) or (len(label) > 3 and names_roll(label) and label.lower() != "number"):
        return _Sign.FITS_A_DIE
    texts = [row.text for row in table.rows]
    listed = sum(bool(x.casefold() in headings or _INSTRUCTION.match(x) or _PAGE.search(x)) for x in texts)
    if _NOT_ROLLED.search(table.name) or 2 * listed > len(texts) or any("Page" in cells for cells in heads):
        return _Sign.AGAINST
    are_levels = _COUNTED.match(table.name) and all(text.lstrip("+")[:1].isdigit() for text in texts)
    if are_levels or not counts_up(rolls):
        return _Sign.NONE
    are_sentences = 2 * sum(bool(_SENTENCE.match(text)) for text in texts) > len(texts)
    is_sure = len(rolls) > 12 or (is_common and (len(rolls) > 6 or not are_sentences))
    return _Sign.FITS_A_DIE if is_sure else _Sign.NUMBERED


def which_are_tables(found: Sequence[tuple[Grid, Table]], text: str) -> list[bool]:
    """The more surely a text holds real tables, the more is asked of the rest. A lone list is a table."""
    headings = {title.strip().casefold() for title in _HEADING.findall(text)}
    signs = [_sign(grid, table, headings) for grid, table in found] if found[1:] else [_Sign.NONE]
    best = max(signs)
    return [sign >= (best - 1 if best > _Sign.NUMBERED else best) for sign in signs]
