"""What a column of numbers could mean, and which dice it asks for."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

from pine_desktop.importing.found import Found, Reading, check_row_count, make_table, note_on, quoted
from pine_desktop.importing.rolls import Roll, follows
from pine_desktop.rules.dice.formula import MOST_DICE, MOST_SIDES, Formula, ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.mending import COMMON_DICE
from pine_desktop.rules.tables.table import span_text

D66 = Formula((6, 6), digits=True)
D666 = Formula((6, 6, 6), digits=True)
D100 = Formula((100,))
ROLLS = "The first column is each row’s roll"
PLAIN = "Each line is one row, and any numbers are part of its text"
WEIGHTS = "The numbers are weights: a 3 comes up three times as often as a 1"

_CARET_WEIGHT = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=[\s.!?)}\]]))\^ ?(\d{1,5}(?:\.\d{1,3})?|\.\d{1,3})$")


class Entry(NamedTuple):
    roll: Roll
    text: str


def totals_of(dice: Formula) -> Sequence[int]:
    """Each possible total, without the cost of counting the ways to throw it."""
    if dice.digits:
        return list(ways(dice))
    return range(len(dice.sides) + dice.modifier, sum(dice.sides) + dice.modifier + 1)


def listed(name: str, dice: Formula | None, texts: Sequence[str], label: str = PLAIN) -> Reading:
    """Rows without numbers, one for each roll, unless some end in a weight such as “^3”."""
    check_row_count(len(texts))
    if any(carets := [_CARET_WEIGHT.search(text) if "^" in text else None for text in texts]):
        weights = [round(1000 * float(caret[1])) if caret else 1000 for caret in carets]
        bare = [text[: c.start()].rstrip() if c else text for text, c in zip(texts, carets, strict=True)]
        if reading := weighted(name, weights, bare, "A row that ends in ^3 comes up three times as often"):
            return reading
    notes: tuple[str, ...] = ()
    if dice and len(totals_of(dice)) != len(texts):
        notes = (f"The heading says {dice}, but the list has {len(texts):,} rows",)
    dice = dice if dice and not notes else Formula((len(texts),))
    rows = ((total, total, text) for total, text in zip(totals_of(dice), texts, strict=True))
    return Reading(label, (make_table(name, str(dice), rows),), notes)


def weighted(name: str, weights: Sequence[int], texts: Sequence[str], label: str = WEIGHTS) -> Reading | None:
    if not any(weights) or min(weights) < 0:
        return None
    unit = gcd(*weights)
    if sum(weights) in (100, 100_000) and unit % (sum(weights) // 100) == 0:
        unit = sum(weights) // 100  # percentages stay on a d100
    tops = list(accumulate(weight // unit for weight in weights))
    if tops[-1] > MOST_SIDES:
        return None
    rows = [(top - w // unit + 1, top, text) for top, w, text in zip(tops, weights, texts, strict=True) if w]
    table = make_table(name, str(Formula((tops[-1],))), rows)
    return Reading(label, (table,), () if all(weights) else ("Rows with a weight of 0 can never come up",))


def _digit_dice(rolls: Sequence[Roll]) -> Formula | None:
    ends = {end for roll in rolls for end in (roll.low, roll.high)}
    return next((dice for dice in (D66, D666) if ends <= ways(dice).keys()), None)


def implied_dice(rolls: Sequence[Roll]) -> Formula | None:
    low, high = min(roll.low for roll in rolls), max(roll.high for roll in rolls)
    if digits := _digit_dice(rolls):
        return digits
    if (
        2 <= low <= MOST_DICE
        and high % low == 0
        and high // low in COMMON_DICE
        and (low < 5 or high == 6 * low)
    ):
        return Formula((high // low,) * low)
    if low in (11, 111) and high == low * 6:
        return D66 if low == 11 else D666
    shift = min(low - 1, 0)
    return Formula((high - shift,), shift) if high - shift <= MOST_SIDES else None


def is_complete(rolls: Sequence[Roll], dice: Formula) -> bool:
    totals, ordered = totals_of(dice), sorted(rolls)
    return (
        ordered[0].low == totals[0]
        and ordered[-1].high == totals[-1]
        and all(follows(a, b) if dice.digits else b.low == a.high + 1 for a, b in pairwise(ordered))
    )


def _on_dice(name: str, dice: Formula, entries: Sequence[Entry], label: str) -> Reading:
    lowest, highest = totals_of(dice)[0], totals_of(dice)[-1]
    rows = [
        (min(low, lowest) if open_end < 0 else low, max(high, highest) if open_end > 0 else high, text)
        for (low, high, open_end, _), text in entries
    ]
    blank = [span_text(low, high) for low, high, text in rows if not text]
    dated = [span_text(roll.low, roll.high) for roll, _ in entries if roll.was_date]
    notes = (*note_on("No text for", blank), *note_on("Turned back from dates into ranges", dated))
    return Reading(label, (make_table(name, str(dice), rows),), notes)


def _ten_for_zero(entries: Sequence[Entry]) -> Sequence[Entry]:
    """A ten-sided die shows its 10 as 0, and a spreadsheet saves 00 as 0."""
    if len(entries) > 1 and entries[-1].roll == Roll(0, 0) and entries[-2].roll.high in (9, 99):
        top = entries[-2].roll.high + 1
        return [*entries[:-1], Entry(Roll(top, top), entries[-1].text)]
    return entries


def as_rolls(name: str, stated: Formula | None, entries: Sequence[Entry]) -> Found:
    """Numbers known to be rolls; only the dice can be in doubt."""
    check_row_count(len(entries))
    rolls = [entry.roll for entry in entries]
    implied = implied_dice(rolls)
    if not (dice := stated or implied):
        raise Refusal(f"The rolls of {quoted([name])} need more than the largest die, a d{MOST_SIDES}.")
    if is_complete(rolls, dice):
        entries = sorted(entries)
    choices = [dice]
    if dice == D66 and implied and not implied.digits and is_complete(rolls, implied):
        if implied == Formula((36,)):
            totals = [0, *totals_of(D66)]
            entries = [Entry(Roll(totals[roll.low], totals[roll.high]), text) for roll, text in entries]
            return Found((_on_dice(name, D66, entries, ROLLS).noting("Rows 1–36 were numbered 11–66"),))
        if implied == Formula((66,)):
            choices = [implied]
    elif implied == Formula(dice.sides, -1) and is_complete(rolls, implied):
        choices = [implied]  # a d100 read as 00 to 99
    elif implied == D66 and dice == D100:
        choices = [D100, D66]
    elif implied == D66 and not stated and not is_complete(rolls, D66):
        choices = [D66, D100]
    if len(choices) > 1:
        return Found(tuple(_on_dice(name, d, entries, f"The numbers are rolls of a {d}") for d in choices))
    return Found((_on_dice(name, choices[0], entries, ROLLS),))


def _as_highest(name: str, stated: Formula | None, entries: Sequence[Entry]) -> Reading | None:
    rolls = [entry.roll for entry in entries]
    top = rolls[-1].high
    dice = stated or (_digit_dice(rolls) if top in (66, 666) else None) or Formula((top,))
    if not 1 <= rolls[0].low <= top <= MOST_SIDES or top > totals_of(dice)[-1]:
        return None
    totals = totals_of(dice)
    lows = [totals[0], *(totals[bisect_right(totals, roll.high)] for roll in rolls[:-1])]
    spans = [
        Entry(Roll(min(low, r.high), r.high), text) for low, (r, text) in zip(lows, entries, strict=True)
    ]
    return _on_dice(name, dice, spans, "The first column is each row’s highest roll")


def _as_lowest(name: str, stated: Formula | None, entries: Sequence[Entry]) -> Reading | None:
    last = entries[-1].roll.low
    dice = stated or next((Formula((size,)) for size in COMMON_DICE if size > last), None)
    if not dice or entries[0].roll.low != totals_of(dice)[0] or last >= totals_of(dice)[-1]:
        return None
    totals = totals_of(dice)
    highs = [*(totals[bisect_right(totals, roll.low - 1) - 1] for roll, _ in entries[1:]), totals[-1]]
    spans = [
        Entry(Roll(r.low, max(high, r.low)), text) for high, (r, text) in zip(highs, entries, strict=True)
    ]
    return _on_dice(name, dice, spans, "The first column is each row’s lowest roll")


def counts_up(rolls: Sequence[Roll]) -> bool:
    """Whether most rolls follow the one before, as in a numbered list with a slip or two."""
    return 2 * sum(follows(a, b) for a, b in pairwise(rolls)) >= max(len(rolls) - 1, 2)


def is_whole_table(rolls: Sequence[Roll]) -> bool:
    dice = implied_dice(rolls)
    return dice is not None and is_complete(rolls, dice)


def numbered(name: str, stated: Formula | None, entries: Sequence[Entry]) -> tuple[Reading, ...]:
    """Each honest reading of the numbers, likeliest first."""
    check_row_count(len(entries))
    entries = _ten_for_zero(entries)
    rolls = [entry.roll for entry in entries]
    numbers = [roll.low for roll in rolls]
    rising = all(a < b for a, b in pairwise(numbers))
    unbroken = all(follows(a, b) for a, b in pairwise(rolls))
    if (
        any(roll.low < roll.high or roll.open_end for roll in rolls)
        or (stated and is_complete(rolls, stated))
        or (unbroken and (stated or is_whole_table(rolls)))
    ):
        return as_rolls(name, stated, entries).readings
    singles = as_rolls(name, stated, entries).readings if implied_dice(rolls) else ()
    weights = None if unbroken else weighted(name, numbers, [entry.text for entry in entries])
    highest = _as_highest(name, stated, entries) if rising else None
    lowest = _as_lowest(name, stated, entries) if rising and not unbroken else None
    tops = (totals_of(stated)[-1],) if stated else (*COMMON_DICE, 66, 666)
    has_slip = len(rolls) > 3 and numbers[0] == 1 and numbers[-1] == len(rolls) and numbers == sorted(numbers)
    is_dense = bool(singles) and 3 * len(rolls) >= 2 * len(totals_of(singles[0].tables[0].formula))
    nearly_all = has_slip or (is_dense and counts_up(rolls) and numbers[0] == min(numbers))
    # Weights do not run through 11, 12, 13 and on, whatever else has got in among them.
    nearly_all = nearly_all or (len(rolls) > 7 and counts_up(rolls) and 2 * len(set(rolls)) > len(rolls))
    if nearly_all or unbroken or is_whole_table(rolls):
        order = [*singles, highest, None if rising else weights]
    elif rising and numbers[-1] in tops:
        order = [highest, *singles, weights]
    elif not rising or sum(numbers) in tops:
        order = [weights, highest, lowest, *singles]
    elif stated:
        order = [lowest, *singles, highest, weights]
    else:
        order = [highest, lowest, weights, *singles]
    readings = (reading for reading in order if reading)
    return tuple(sorted(readings, key=lambda reading: bool(stated) and reading.tables[0].formula != stated))
