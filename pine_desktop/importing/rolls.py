"""Rolls as people write them (01–04, 97-00, 6+, 3-6;1-6), and dice named in headings."""

import re
from functools import lru_cache
from typing import NamedTuple

from pine_desktop.rules.dice.formula import Formula, parse_formula
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import MOST_ROWS

DASH = r"[-‐‑‒–—―−－~]"
_NUMBER = r"\d{1,5}(?!\d)"
_TO = rf" ?(?:{DASH}{{1,3}}|to|\.\.\.?|…) ?"
_OR_MORE = r"\+| or (?:more|higher|above)"
_OR_LESS = r" or (?:less|lower|below|under)"
ROLL = rf"(?:[≤≥] ?|[<>]= ?)?{_NUMBER}(?:{_TO}{_NUMBER}|{_OR_MORE}|{_OR_LESS})?"

_ROLL = re.compile(
    rf"(?:(≤|<=)|(≥|>=))? ?(-?{_NUMBER})(?:\.0+)?(?:{_TO}(-?{_NUMBER})|({_OR_MORE})|({_OR_LESS}))?", re.I
)
_LISTED = re.compile(rf"{_NUMBER}(?:(?:, ?|/| or | & ){_NUMBER}){{1,9}}")
_DIGITS = re.compile(rf"[1-6](?:{DASH}[1-6])?(?: ?; ?[1-6](?:{DASH}[1-6])?){{1,2}}")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = "|".join(MONTHS)
_DATE = re.compile(rf"(\d\d?)[-. ]+({_MONTH})|({_MONTH})[-. ]+(\d\d?)", re.I)
_FULL_DATE = re.compile(r"(\d\d?)[/.](\d\d?)[/.]20\d\d|20\d\d-(\d\d)-(\d\d)")
_DIGIT_DICE = re.compile(r"1?d6(?: ?; ?1?d6){1,2}|1?d6 ?\* ?10 ?\+ ?1?d6|(?<=d66)%", re.I)
# Other languages write W6, k6, к6, д6 or T6. Only real dice count there: “K9” is a dog.
DIE = r"(?:[dw](?:\d{1,5}|%)|[kкдt](?:100|666?|1[02]|20|[3468])(?!\d))"
_DICE = re.compile(
    rf"(?<![\w{{])\d{{0,2}}{DIE}(?: ?\+ ?\d{{0,2}}d\d{{1,3}}){{0,3}}(?:[+-]\d{{1,3}})?(?![\w}}])", re.I
)
_BEFORE_DICE = re.compile(r"(?:\b(?:dice:|roll(?: an?| on)?:?) ?)?[(\[]?$", re.I)


class Roll(NamedTuple):
    low: int
    high: int
    open_end: int = 0  # 1 for "6+", -1 for "3 or less"
    was_date: bool = False  # spreadsheets turn 1-2 into 2 January


def _number(digits: str) -> int:
    return 10 ** len(digits) if digits in ("00", "000") else int(digits)


def _range(low: str, high: str) -> Roll:
    if int(low) == 0:
        return Roll(0, _number(high))
    if high == "0" and int(low) > 0:
        return Roll(int(low), 10 ** len(str(int(low))))
    return Roll(min(int(low), _number(high)), max(int(low), _number(high)))


def _date(cell: str) -> Roll | None:
    if not (match := _DATE.fullmatch(cell) or _FULL_DATE.fullmatch(cell)):
        return None
    parts = [int(p) if p.isdecimal() else MONTHS.index(p.lower()) + 1 for p in match.groups() if p]
    return Roll(min(parts), max(parts), was_date=True)


def parse_roll(cell: str) -> Roll | None:
    return _parse_roll(cell) if 0 < len(cell) <= 40 else None


@lru_cache(maxsize=2 * MOST_ROWS)  # each cell is asked about many times, as the shapes are tried
def _parse_roll(cell: str) -> Roll | None:
    cell = cell.lstrip("([#'= \"").rstrip('.):] "')
    if match := _ROLL.fullmatch(cell):
        at_most, at_least, low, high, or_more, or_less = match.groups()
        if high:
            return _range(low, high)
        return Roll(_number(low), _number(low), bool(at_least or or_more) - bool(at_most or or_less))
    if _DIGITS.fullmatch(cell):
        dice = [die.strip() for die in cell.split(";")]
        return _range("".join(die[0] for die in dice), "".join(die[-1] for die in dice))
    if _LISTED.fullmatch(cell):
        numbers = [int(number) for number in re.findall(r"\d+", cell)]
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return Roll(numbers[0], numbers[-1])
    return _date(cell)


def follows(before: Roll, after: Roll) -> bool:
    """Whether one roll starts where the other ends; on a d66, 21 follows 16."""
    step = after.low - before.high
    return (
        step == 1
        or (step == 5 and before.high % 10 == 6 and before.high > 10)
        or (step == 45 and before.high % 100 == 66 and before.high > 100)
    )


def _digit_dice_as_ours(text: str) -> str:
    return _DIGIT_DICE.sub(
        lambda match: "" if match[0] == "%" else "d666" if match[0].count(";") > 1 else "d66", text
    )


def parse_dice(text: str) -> Formula | None:
    spelled = re.sub("[wkкдt]", "d", _digit_dice_as_ours(text[:100]).lower())
    try:
        return parse_formula(spelled.replace("d00", "d100"))
    except Refusal:
        return None


def split_dice(heading: str) -> tuple[Formula | None, str]:
    """The dice that a heading names, and the rest of its words."""
    text = _digit_dice_as_ours(heading)
    match = _DICE.search(text)
    if not match or not (dice := parse_dice(match[0])):
        return None, heading
    before, after = text[: match.start()], text[match.end() :]
    if before.endswith(("(", "[")) or "(" in before[-7:]:
        after = after.lstrip(")]")
    rest = f"{_BEFORE_DICE.sub('', before).rstrip(' (')} {after.strip()}"
    return dice, rest.replace(" : ", ": ").strip(" :,;|-–—")
