"""Tables with several columns of results, which are either read across or rolled one column at a time."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from pine_desktop.importing.found import Cells, Reading
from pine_desktop.importing.headings import Heading, is_label, title_words
from pine_desktop.importing.rolls import split_dice
from pine_desktop.rules.dice.formula import Formula
from pine_desktop.rules.tables.table import MOST_ROWS

_NAMES_COLUMNS = re.compile(
    r"\b(?:each|every|per|both|either|all(?: \w+)?) (?:of the (?:\w+ )?)?columns?\b", re.I
)
_HINTS_APART = re.compile(
    r"\b(?:separately|independently|combine|mix and match|sparks?|together)\b",
    re.I,
)
_SAYS_ACROSS = re.compile(r"\b(?:read (?:straight )?across|(?:whole|entire) row)\b", re.I)
_DESCRIBES = re.compile(
    r"\b(?:descriptions?|effects?|notes?|details?|meanings?|uses?|costs?|prices?|values?|weights?|damage"
    r"|types?|rarity|duration|results?|outcomes?|examples?|page|source|colou?r|habitat|size|propert(?:y|ies))\b",
    re.I,
)
_PART = re.compile(
    r"\b(?:prefix|suffix|first|second|third|last|surname|given|family|adjective|noun|verb|action|theme|subject"
    r"|descriptor|focus|(?:fe)?male|masculine|feminine|spring|summer|autumn|fall|winter|day|night"
    r"|forest|desert|swamp|mountain|plain|hill|coast|arctic|jungle|city|urban|elf|dwarf|human|halfling"
    r"|(?:word|part|name|column|syllable) ?[1-9a-d])(?:e?s)?\b|^[a-d]$",
    re.I,
)


def says_apart(heading: Heading, header: Sequence[str] = ()) -> bool:
    text = f"{heading.name} {heading.prose}"
    is_hinted = _HINTS_APART.search(text) and not any(map(_DESCRIBES.search, header))
    return bool(_NAMES_COLUMNS.search(text) or is_hinted) and not _SAYS_ACROSS.search(text)


def dice_for_each(stated: Formula | None, columns: int, lowest: int) -> Formula | None:
    """“2d20” over two columns numbered from 1 means a d20 for each."""
    if stated and not stated.digits and lowest == 1 and stated == Formula(stated.sides[:1] * columns):
        return Formula(stated.sides[:1])
    return stated


def _look_apart(header: Cells, columns: list[Sequence[str]]) -> bool:
    """Whether they are headed as parts or alternatives, or are all lists of different single words."""
    if 2 * sum(bool(_PART.search(label) or split_dice(label)[0]) for label in header) > len(columns):
        return not any(_DESCRIBES.search(label) and not _PART.search(label) for label in header)
    return not any(map(_DESCRIBES.search, header)) and all(
        len(set(cells)) == len(cells) >= 6
        and sum(len(cell.split()) for cell in cells) <= 1.4 * len(cells)
        and not any(re.search(r"\d", cell) for cell in cells)
        for cells in columns
    )


def with_columns_apart(
    across: tuple[Reading, ...],
    heading: Heading,
    header: Cells,
    rows: Sequence[Cells],
    read: Callable[[str, Sequence[str]], Reading],
    *,
    has_rolls: bool = True,
) -> tuple[Reading, ...]:
    """Adds the reading in which each column is a table. `read` makes one, given its name and texts."""
    labelled = zip_longest(header, zip_longest(*rows, fillvalue=""))
    filled = [(label or "", cells) for label, cells in labelled if cells and any(cells)]
    columns: list[Sequence[str]] = [cells for _, cells in filled]
    if len(columns) < 2 or len(columns) * len(rows) > MOST_ROWS:
        return across
    labels = [label for label, _ in filled]
    names = [label if is_label(label) else title_words(label)[1] for label in labels]
    title = "" if heading.name in names else f"{heading.name}: "
    parts = [read(f"{title}{name or at + 1}", columns[at]) for at, name in enumerate(names)]
    apart = replace(
        parts[0],
        label="Each column is a table of its own",
        tables=tuple(part.tables[0] for part in parts),
        guesses=tuple(dict.fromkeys(guess for part in parts for guess in part.guesses)),
    )
    is_likely = says_apart(heading, labels) or (
        (has_rolls or any(map(_PART.search, labels)))
        and not _SAYS_ACROSS.search(heading.prose)
        and _look_apart(labels, columns)
    )
    together = replace(across[0], label=f"{across[0].label}, and each row is read across")
    return (apart, together, *across[1:]) if is_likely else (together, apart, *across[1:])
