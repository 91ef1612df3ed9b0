"""What the JSON formats have in common: rows with a stated range, under stated dice."""

from collections.abc import Sequence
from typing import Any

from pine_desktop.importing.found import Found, quoted
from pine_desktop.importing.markup import joined, plain_text
from pine_desktop.importing.readings import Entry, as_rolls
from pine_desktop.importing.rolls import Roll, parse_dice

Record = dict[str, Any]
_LARGEST_ROLL = 10**6


def text_in(record: Record, *keys: str) -> str:
    """The plain text of these fields, without repeats."""
    values = (record.get(key) for key in keys)
    return joined(
        dict.fromkeys(plain_text(str(value)) for value in values if isinstance(value, str | int | float))
    )


def whole_number(value: object) -> int | None:
    if isinstance(value, str) and len(value) < 10 and value.strip().removeprefix("-").isdecimal():
        return int(value)
    if isinstance(value, int | float) and abs(value) < _LARGEST_ROLL and value == int(value):
        return int(value)
    return None


def roll_between(low: object, high: object) -> Roll | None:
    first, last = whole_number(low), whole_number(high)
    return None if first is None or last is None else Roll(min(first, last), max(first, last))


def ranged_table(name: str, formula: object, rows: Sequence[tuple[Roll | None, str]]) -> Found | None:
    entries = [Entry(roll, text) for roll, text in rows if roll]
    if not entries:
        return None
    dice = parse_dice(formula) if isinstance(formula, str) else None
    found = as_rolls(name, dice, entries)
    if formula and not dice:
        found = found.noting(
            f"The dice {quoted([str(formula)])} cannot be rolled here, so they were chosen to fit the rows"
        )
    return found if len(entries) == len(rows) else found.noting("Rows without a roll can never come up")
