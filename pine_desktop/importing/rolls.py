"""Rolls as people write them (01–04, 97-00, 6+, 3-6;1-6), and dice named in headings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pine_desktop.rules.dice.formula import Formula, parse_formula
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import LARGEST_ROLL, MOST_ROWS, Span, span_text

DASH = r"[-‐‑‒–—―−－~]"
_NUMBER = r"\d{1,5}(?!\d)"
_TO = rf" ?(?:{DASH}{{1,3}}?|to|\.\.\.?|…) ?"
_OR = "or|and|&|ou|et|oder|und|o|y|e|of|eller|lub|или|и"
_MORE = "more|higher|above|over|up|greater|better|plus|mehr|höher|más|mais|più|meer|mer|więcej|больше|более"
_LESS = "less|lower|below|under|fewer|worse|moins|weniger|niedriger|menos?|minder|mindre|mniej|меньше|менее"
_OR_MORE = rf" ?\+| (?:{_OR}) (?:{_MORE})\b"
_OR_LESS = rf" (?:{_OR}) (?:{_LESS})\b"
_SIGNED = rf"[-−–+]?{_NUMBER}"
FOOTNOTE = r"[†‡§¹²³⁰-⁹]{1,3}|\*(?!\*)"
ROLL = rf"(?:[≤≥<>]=? ?|up to )?{_SIGNED}(?:{_TO}\+?{_NUMBER}| to {_SIGNED}|{_OR_MORE}|{_OR_LESS})?"

_ROLL = re.compile(rf"(?i)([≤≥<>]=?)? ?({_SIGNED})(?:\.0+)?(?:{_TO}({_SIGNED})|({_OR_MORE})|({_OR_LESS}|-))?")
_REMARK = re.compile(rf"(?<=[\d+a-z]) ?(?:(\([^()]+\)|\[[^\W\d][^\[\]]+\])|\[\^?\w\]|\*+|{FOOTNOTE})$")
_OPEN_END = re.compile(rf"[^\d()]*?({_SIGNED})(?: ?[^\d()]+)?")
_WEIGHT = re.compile(r"(\d{1,6}(?:[.,]\d{1,20})?) ?%?")
_LISTED = re.compile(rf"{_NUMBER}(?:(?:, ?|/| or | & ){_NUMBER}){{1,9}}")
_DIGITS = re.compile(rf"[1-6](?:{DASH}[1-6])?(?: ?; ?[1-6](?:{DASH}[1-6])?){{1,2}}")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = "|".join(_MONTHS)
_DATE = re.compile(rf"(\d\d?)[-. ]+({_MONTH})|({_MONTH})[-. ]+(\d\d?)", re.I)
_FULL_DATE = re.compile(r"(\d\d?)[/.](\d\d?)[/.]20\d\d|20\d\d-(\d\d)-(\d\d)")
_DIGIT_DICE = re.compile(r"1?d6(?: ?; ?1?d6){1,2}|1?d6 ?\* ?10 ?\+ ?1?d6|d66%", re.I)
# Other languages write W6, k6, к6, д6 or T6. Only real dice count there: “K9” is a dog.
DIE = r"(?:[dw](?:\d{1,5}|%)|[kкдt](?:100|666?|1[02]|20|[3468])(?!\d))"
DICE = rf"(?:{DIE}(?:!(?=[ )\]]|$)|[kd][hl]\d?)?|(?<=\d)df)(?: ?[+-] ?\d?d\d{{1,3}})*(?:[+−-]\d{{1,3}})?"
_DICE = re.compile(rf"(?<![\w{{])(\d{{0,2}}{DICE})(?: ?\+ ?[^\W\d]+(?: mod\w*)?)?(?![\w}}])", re.I)
_BEFORE_DICE = re.compile(r"(?:\b(?:dice:|roll(?: an?| on)?:?) ?)?[(\[]?$", re.I)


class Roll(NamedTuple):
    low: int
    high: int
    open_end: int = 0  # 1 for "6+", -1 for "3 or less"
    was_date: bool = False  # spreadsheets turn 1-2 into 2 January

    def __str__(self) -> str:
        return span_text(*span_on(self, ()))


def _number(digits: str) -> int:
    return 10 ** len(digits) if digits in ("00", "000") else int(digits)


def _range(low: str, high: str) -> Roll:
    if low[0] != "-":
        high = high.lstrip("-")  # a doubled dash
    if int(low) == 0:
        return Roll(0, _number(high))
    if high == "0" and int(low) > 0:
        return Roll(int(low), 10 ** len(str(int(low))))
    return Roll(min(int(low), _number(high)), max(int(low), _number(high)))


def _date(cell: str) -> Roll | None:
    if not (match := _DATE.fullmatch(cell) or _FULL_DATE.fullmatch(cell)):
        return None
    parts = [int(p) if p.isdecimal() else _MONTHS.index(p.lower()) + 1 for p in match.groups() if p]
    return Roll(min(parts), max(parts), was_date=True)


def parse_roll(cell: str) -> Roll | None:
    return _parse_roll(cell) if 0 < len(cell) <= 60 else None


@lru_cache(maxsize=2 * MOST_ROWS)  # each cell is asked about many times, as the shapes are tried
def _parse_roll(cell: str) -> Roll | None:
    cell = _REMARK.sub("", cell).lstrip("([#'= \"").rstrip('.):] "').replace("−", "-").replace("–", "-")
    cell = cell.lower().replace("up to ", "≤")
    if match := _ROLL.fullmatch(cell):
        sign, low, high, or_more, or_less = match.groups("")
        if high:
            return _range(low, high)
        end = bool(or_more or sign[:1] in ("≥", ">")) - bool(or_less or sign[:1] in ("≤", "<"))
        number = _number(low) + (end if sign in ("<", ">") else 0)
        return Roll(number, number, end)
    if _DIGITS.fullmatch(cell):
        dice = [die.strip() for die in cell.split(";")]
        return _range("".join(die[0] for die in dice), "".join(die[-1] for die in dice))
    if _LISTED.fullmatch(cell):
        numbers = [int(number) for number in re.findall(r"\d+", cell)]
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return Roll(numbers[0], numbers[-1])
    return _date(cell)


def remark_in(cell: str) -> str:
    """The words after a roll, as in “7 (rare)”. A footnote's mark is no remark."""
    return (match[1] or "") if (match := _REMARK.search(cell)) else ""


def rolls_in(cells: Sequence[str]) -> list[Roll | None]:
    """A column's rolls. Words beside its first or last number mean “or less” or “or more” in any language."""
    rolls = list(map(parse_roll, cells))
    read = [at for at, roll in enumerate(rolls) if roll]
    for at, end in ((read[0] - 1, -1), (read[-1] + 1, 1)) if read else ():
        if 0 <= at < len(cells) and len(cells[at]) < 30 and (match := _OPEN_END.fullmatch(cells[at])):
            roll, inner = parse_roll(match[1]), rolls[at - end]
            if roll and inner and (follows(inner, roll) if end > 0 else follows(roll, inner)):
                rolls[at] = None if split_dice(cells[at])[0] else roll._replace(open_end=end)
    return rolls


def span_on(roll: Roll, totals: Sequence[int]) -> Span:
    """An open end stops where the dice do, unless the whole row lies beyond them, for modified rolls."""
    if roll.open_end > 0:
        return roll.low, totals[-1] if totals and roll.low <= totals[-1] else LARGEST_ROLL
    if roll.open_end < 0:
        return totals[0] if totals and roll.high >= totals[0] else -LARGEST_ROLL, roll.high
    return roll.low, roll.high


def weight_of(cell: str) -> int | None:
    """In thousandths, so that 12.5% and 0.25 are whole numbers too."""
    match = _WEIGHT.fullmatch(cell)
    return round(1000 * float(match[1].replace(",", "."))) if match else None


def is_number(cell: str) -> bool:
    return bool(parse_roll(cell)) or weight_of(cell) is not None


def faces_in(labels: Sequence[str]) -> list[Roll]:
    """The labels as the faces of one small die, if they count up from 1."""
    rolls = list(filter(None, map(parse_roll, labels))) if labels and labels[0][:1] == "1" else []
    counts = len(rolls) == len(labels) > 1 and all(b.low == a.high + 1 for a, b in pairwise(rolls))
    return rolls if counts and rolls[0].low == 1 and rolls[-1].high <= 20 else []


def follows(before: Roll, after: Roll) -> bool:
    """Whether one roll starts where the other ends; on a d66, 21 follows 16."""
    step = after.low - before.high
    carries = {5: (10, 6), 45: (100, 66)}.get(step)
    return step == 1 or bool(carries and before.high > carries[0] and before.high % carries[0] == carries[1])


def _digit_dice_as_ours(text: str) -> str:
    return _DIGIT_DICE.sub(lambda dice: "d666" if dice[0].count(";") > 1 else "d66", text)


def parse_dice(text: str) -> Formula | None:
    spelled = re.sub(r"[wkкдt](?=\d)(?<!d\d.)(?<!d\d\d.)", "d", _digit_dice_as_ours(text[:100]).lower())
    try:
        return parse_formula(spelled.replace("d00", "d100"))
    except Refusal:
        return None


def split_dice(heading: str) -> tuple[Formula | None, str]:
    """The dice that a heading names, and the rest of its words."""
    text = _digit_dice_as_ours(heading)
    match = _DICE.search(text)
    if not match or not (dice := parse_dice(match[1])):
        return None, heading
    before, after = text[: match.start()], text[match.end() :]
    if before.endswith(("(", "[")) or "(" in before[-7:]:
        after = after.lstrip(")]")
    rest = f"{_BEFORE_DICE.sub('', before).rstrip(' (')} {after.strip()}"
    return dice, rest.replace(" : ", ": ").strip(" :,;|+-–—")
