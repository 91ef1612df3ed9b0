"""Giving rows their rolls, by their numbers, their weights or their order, and choosing the dice."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, repeat
from math import gcd
from typing import NamedTuple

from pydantic import ValidationError

from pine_desktop.importing import limits
from pine_desktop.importing.grid import DATED, doubt_on
from pine_desktop.importing.rolls import Roll, follows, span_on
from pine_desktop.rules.dice.formula import MOST_DICE, MOST_SIDES, Formula, ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.mending import COMMON_DICE
from pine_desktop.rules.tables.table import Span, Table, span_text
from pine_desktop.rules.values import LINE_LIMIT, reason
from pine_desktop.translation import _, number

D66 = Formula((6, 6), digits=True)
D666 = Formula((6, 6, 6), digits=True)
D100 = Formula((100,))

_BRACES_TO_BRACKETS = str.maketrans("{}", "()")


class Built(NamedTuple):
    table: Table
    doubts: tuple[str, ...] = ()  # besides its gaps and overlaps

    def doubting(self, *doubts: str) -> "Built":
        return Built(self.table, (*self.doubts, *doubts))


@lru_cache(maxsize=32)
def totals_of(dice: Formula) -> Sequence[int]:
    """Each possible total, without the cost of counting the ways to throw it."""
    if dice.digits or dice.special:
        return list(ways(dice))
    return range(len(dice.sides) + dice.modifier, sum(dice.sides) + dice.modifier + 1)


def _built(name: str, dice: Formula, spans: Iterable[Span], texts: Iterable[str]) -> Built:
    name = name.translate(_BRACES_TO_BRACKETS).strip()[:LINE_LIMIT] or _("Table")
    rows = [{"min": low, "max": high, "text": text} for (low, high), text in zip(spans, texts, strict=True)]
    limits.ROWS.check(len(rows))
    try:
        table = Table.model_validate({"name": name, "dice": str(dice), "rows": rows}, strict=False)
    except ValidationError as error:
        raise Refusal(
            _("A row of “{name}” cannot be imported. {reason}", name=name[:40], reason=reason(error))
        ) from None
    blank = [span_text(row.min, row.max) for row in table.rows if not row.text]
    return Built(table, doubt_on(_("There is no text for {examples}"), blank))


def listed(name: str, stated: Formula | None, texts: Sequence[str]) -> Built:
    """Rows without numbers, one for each roll."""
    limits.ROWS.check(len(texts))
    fits = stated and len(totals_of(stated)) == len(texts)
    dice = stated if stated and fits else Formula((len(texts) or 1,))
    totals = totals_of(dice)[: len(texts)]
    built = _built(name, dice, zip(totals, totals, strict=True), texts)
    doubt = _("The heading says {dice}, but the list has {count} rows", dice=stated, count=number(len(texts)))
    return built.doubting(doubt) if stated and texts and not fits else built


def weighted(name: str, weights: Sequence[int], texts: Sequence[str]) -> Built:
    never = [text for weight, text in zip(weights, texts, strict=True) if not weight]
    texts = [text for weight, text in zip(weights, texts, strict=True) if weight]
    weights, total = list(filter(None, weights)), sum(weights)
    unit = gcd(*weights) or 1
    if total in (100, 100_000) and unit % (total // 100) == 0:
        unit = total // 100  # percentages stay on a d100
    shares = [weight // unit for weight in weights]
    doubts = doubt_on(_("A weight of 0 leaves out {examples}"), never)
    if total // unit > MOST_SIDES:
        shares = [weight * max(MOST_SIDES - len(weights), 0) // total or 1 for weight in weights]
        doubts += (_("The weights were rounded to fit the largest die"),)
    spans = [(low + 1, high) for low, high in pairwise([0, *accumulate(shares)])]
    return _built(name, Formula((sum(shares) or 1,)), spans, texts).doubting(*doubts)


def _digit_dice(rolls: Sequence[Roll]) -> Formula | None:
    fitting = (d for d in (D66, D666) if all(r.low in ways(d) and r.high in ways(d) for r in rolls))
    return next(fitting, None)


def implied_dice(rolls: Sequence[Roll]) -> Formula | None:
    low, high = min(rolls).low, max(roll.high for roll in rolls)
    if digits := _digit_dice(rolls):
        return digits
    is_sum = 2 <= low <= MOST_DICE and high % low == 0 and high // low in COMMON_DICE
    if is_sum and (low < 5 or high == 6 * low):
        return Formula((high // low,) * low)
    if low in (11, 111) and high == low * 6:
        return D66 if low == 11 else D666
    shift = min(low - 1, 0)
    return Formula((high - shift,), shift) if high - shift <= MOST_SIDES else None


def is_complete(rolls: Sequence[Roll], dice: Formula) -> bool:
    totals, ordered = totals_of(dice), sorted(rolls)
    starts = ordered[0].low == totals[0] or ordered[0].open_end < 0
    ends = ordered[-1].high == totals[-1] or ordered[-1].open_end > 0
    steps = (follows(a, b) if dice.digits else b.low == a.high + 1 for a, b in pairwise(ordered))
    return starts and ends and all(steps)


def is_whole_table(rolls: Sequence[Roll]) -> bool:
    dice = implied_dice(rolls) if rolls else None
    return dice is not None and is_complete(rolls, dice)


def counts_up(rolls: Sequence[Roll]) -> bool:
    """Whether most rolls follow the one before, as in a numbered list with a slip or two."""
    return 2 * sum(follows(a, b) for a, b in pairwise(rolls)) >= max(len(rolls) - 1, 2)


def has_ranges(rolls: Iterable[Roll]) -> bool:
    return any(roll.low < roll.high or roll.open_end for roll in rolls)


def is_die_for_each(stated: Formula | None, rolls: Sequence[Roll]) -> bool:
    """“2d20” over rows numbered 1 to 20 means a d20 for each of two columns."""
    if not stated or len(stated.sides) < 2 or stated != Formula(stated.sides[:1] * len(stated.sides)):
        return False
    return bool(rolls) and implied_dice(rolls) == Formula(stated.sides[:1]) and is_whole_table(rolls)


def _are_plain_rolls(rolls: Sequence[Roll], stated: Formula | None) -> bool:
    """Whether each number is its row's own roll, and not a weight or one end of its range."""
    if has_ranges(rolls) or all(follows(a, b) for a, b in pairwise(rolls)) or is_whole_table(rolls):
        return True
    numbers, dice = [roll.low for roll in rolls], stated or implied_dice(rolls)
    has_slip = len(rolls) > 3 and (numbers[0], numbers[-1]) == (1, len(rolls)) and numbers == sorted(numbers)
    is_dense = dice and 3 * len(rolls) >= 2 * len(totals_of(dice)) and numbers[0] == min(numbers)
    is_long = len(rolls) > 7 and 2 * len(set(rolls)) > len(rolls)
    return has_slip or min(numbers) < 0 or (bool(is_dense or is_long) and counts_up(rolls))


def look_like_weights(rolls: Sequence[Roll], stated: Formula | None) -> bool:
    if _are_plain_rolls(rolls, stated):
        return False
    tops = (totals_of(stated)[-1],) if stated else (*COMMON_DICE, 66, 666)
    fills_die = sum(roll.low for roll in rolls) in tops and rolls[-1].low not in tops
    return fills_die or not (stated or all(a < b for a, b in pairwise(rolls)))


def _from_bounds(rolls: Sequence[Roll], stated: Formula | None) -> tuple[Sequence[Roll], tuple[str, ...]]:
    """Rising numbers such as 10, 50, 100, as the ranges that they end or begin."""
    numbers = [roll.low for roll in rolls]
    if not all(a < b for a, b in pairwise(numbers)) or numbers[0] < 1:
        return rolls, ()
    digits = _digit_dice(rolls) if numbers[-1] in (66, 666) else None
    totals = totals_of(stated or digits or Formula((numbers[-1],)))
    if numbers[-1] > totals[-1]:
        return rolls, ()
    if numbers[0] == totals[0] and numbers[-1] < totals[-1]:
        highs = [*(totals[bisect_right(totals, each - 1) - 1] for each in numbers[1:]), totals[-1]]
        return list(map(Roll, numbers, highs)), (_("Check that each number is its row’s lowest roll"),)
    lows = [totals[0], *(totals[bisect_right(totals, each)] for each in numbers[:-1])]
    is_sure = stated and numbers[-1] == totals[-1] and 2 * len(rolls) <= len(totals)
    doubts = () if is_sure else (_("Check that each number is its row’s highest roll"),)
    return list(map(Roll, map(min, lows, numbers), numbers)), doubts


def rolled(
    name: str, stated: Formula | None, rolls: Sequence[Roll], texts: Sequence[str], is_exact: bool = False
) -> Built:
    if not rolls:
        return listed(name, None, [])
    dated = [span_text(roll.low, roll.high) for roll in rolls if roll.was_date]
    doubts = doubt_on(DATED, dated)
    if len(rolls) > 1 and rolls[-1] == Roll(0, 0) and rolls[-2].high in (9, 99):
        top = rolls[-2].high + 1  # a ten-sided die shows its 10 as 0, and a spreadsheet saves 00 as 0
        rolls = [*rolls[:-1], Roll(top, top)]
    # Most long tables are numbered from 1 in order, and need none of the searching below.
    is_counted = all(roll == (n, n, 0, False) for n, roll in enumerate(rolls, 1))
    if is_counted and stated in (None, Formula((len(rolls),))):
        return listed(name, None, texts)
    if not is_exact and not _are_plain_rolls(rolls, stated):
        rolls, doubts = _from_bounds(rolls, stated)
    implied = implied_dice(rolls)
    if not (dice := stated or implied):
        return listed(name, None, texts).doubting(_("The numbers fit no die, so the rows were renumbered"))
    if is_complete(rolls, dice):
        rolls, texts = zip(*sorted(zip(rolls, texts, strict=True)), strict=True)
    elif implied and is_complete(rolls, implied):
        if dice == D66 and implied == Formula((36,)):
            rolls = [Roll(totals_of(D66)[roll.low - 1], totals_of(D66)[roll.high - 1]) for roll in rolls]
        elif implied == Formula(dice.sides, -1) or (dice, implied) == (D66, Formula((66,))):
            dice = implied  # a d100 read as 00 to 99, or a plain die of 66 sides
        elif is_die_for_each(dice, rolls) and not is_exact:
            dice = implied
    return _built(name, dice, map(span_on, rolls, repeat(totals_of(dice))), texts).doubting(*doubts)
