"""Dice notation: 2d6+1, d8+d6, d66, d100."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby, product
from typing import NamedTuple

from pine_desktop.rules.refusal import Refusal

MOST_DICE = 12
MOST_SIDES = 20_000
MOST_SIDES_IN_A_SUM = 100
MOST_MODIFIER = 999_999

_TERM = re.compile(r"([+-])(?:(\d{0,6})d(\d{1,6}|%)|(\d{1,6}))")
_DIGIT_DICE = {66: 2, 666: 3}


class Formula(NamedTuple):
    sides: tuple[int, ...]
    modifier: int = 0
    digits: bool = False  # d66 and d666: each die is a digit

    def __str__(self) -> str:
        if self.digits:
            dice = "d" + "6" * len(self.sides)
        else:
            runs = ((len(list(run)), sides) for sides, run in groupby(self.sides))
            # A plain die of 66 sides must not read back as two digits.
            dice = "+".join(f"{n if n > 1 else ''}d{'0' if s in _DIGIT_DICE else ''}{s}" for n, s in runs)
        return dice + (f"{self.modifier:+}" if self.modifier else "")

    def total(self, faces: Sequence[int]) -> int:
        return (int("".join(map(str, faces))) if self.digits else sum(faces)) + self.modifier


@lru_cache(maxsize=64)
def parse_formula(text: str) -> Formula:
    """Reads "d66" as two digits; a plain 66-sided die is spelled "d066"."""
    spelled = re.sub(r"\s*([+-])\s*", r"\1", " ".join(text.lower().replace("−", "-").split()))
    spelled = "+" + re.sub(r" ?d ?", "d", spelled).removeprefix("+")
    if not re.fullmatch(f"(?:{_TERM.pattern})+", spelled) or "d" not in spelled:
        raise Refusal(f"“{text[:40]}” is not dice. Try 2d6+1, d66 or d100.")
    sides: list[int] = []
    modifier = 0
    digits = False
    terms = _TERM.findall(spelled)
    for sign, count, size, number in terms:
        if number:
            modifier += int(sign + number)
        elif sign == "-":
            raise Refusal("Dice can be added together, but not taken away.")
        elif size in ("66", "666"):
            if count not in ("", "1") or sum(not term[3] for term in terms) > 1:
                raise Refusal(f"A d{size} is rolled on its own.")
            sides, digits = [6] * _DIGIT_DICE[int(size)], True
        else:
            sides += [100 if size == "%" else int(size)] * min(int(count or 1), MOST_DICE + 1)
    if not 1 <= len(sides) <= MOST_DICE:
        raise Refusal(f"The tray holds 1 to {MOST_DICE} dice.")
    most = MOST_SIDES if len(sides) == 1 else MOST_SIDES_IN_A_SUM
    if not all(1 <= size <= most for size in sides):
        raise Refusal(f"A die has 1 to {MOST_SIDES:,} sides, or up to {MOST_SIDES_IN_A_SUM} among others.")
    if abs(modifier) > MOST_MODIFIER:
        raise Refusal(f"Up to {MOST_MODIFIER:,} can be added to a roll, or taken from it.")
    return Formula(tuple(sides), modifier, digits)


@lru_cache(maxsize=32)
def ways(formula: Formula) -> dict[int, int]:
    """Each possible total, lowest first, and how many throws give it."""
    if formula.digits:
        return {formula.total(faces): 1 for faces in product(range(1, 7), repeat=len(formula.sides))}
    counts = [1]
    for sides in formula.sides:
        # One more die makes each count the sum of a window of the old ones.
        sums = list(accumulate([0] * sides + counts + [0] * (sides - 1)))
        counts = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return dict(enumerate(counts, len(formula.sides) + formula.modifier))
