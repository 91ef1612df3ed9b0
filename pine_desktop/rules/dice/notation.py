"""What the free roller takes: a table's dice, or several of which one is kept, as a chat would have them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pine_desktop.rules.dice.formula import Formula, parse_formula
from pine_desktop.rules.refusal import Refusal
from pine_desktop.text import cut_short

EXAMPLES = "2d6+1, d8+d6, d66, d100, 3d10kh1 to keep the highest, or 2d20kl1 to keep the lowest"

_COMMAND = re.compile(r"[/!]?(?:roll|r)(?![a-ce-z])")
_TERM = r"(?:\d{0,6}d(?:\d{1,6}|%)|\d{1,6})"
_SUM = re.compile(rf"\+?{_TERM}(?:[+-]{_TERM})*")
_KEEP = re.compile(r"(\d{0,6}d(?:\d{1,6}|%))k([hl]?)1?((?:[+-]\d{1,6})*)")


class Notation(NamedTuple):
    formula: Formula
    keeps: Literal["kh1", "kl1"] | None = None

    def __str__(self) -> str:
        if self.keeps is None:
            return str(self.formula)
        modifier = self.formula.modifier
        return f"{self.formula._replace(modifier=0)}{self.keeps}{f'{modifier:+}' if modifier else ''}"

    def kept(self, faces: Sequence[int]) -> int | None:
        """The face that counts. None when they all do."""
        if self.keeps is None:
            return None
        return max(faces) if self.keeps == "kh1" else min(faces)

    def total(self, faces: Sequence[int]) -> int:
        kept = self.kept(faces)
        return self.formula.total(faces if kept is None else [kept])


def parse_notation(text: str) -> Notation:
    dice = " ".join(text.lower().replace("−", "-").split())
    if command := _COMMAND.match(dice):
        dice = dice[command.end() :]
    dice = re.sub(r"(?<!\d) | (?!\d)", "", dice)  # "2d6 3" must not become 2d63
    if keep := _KEEP.fullmatch(dice):
        formula = parse_formula(keep[1] + keep[3])
        if not formula.digits:
            return Notation(formula, "kl1" if keep[2] == "l" else "kh1")
    elif _SUM.fullmatch(dice) and "d" in dice:
        return Notation(parse_formula(dice))
    unread = f"“{cut_short(text.strip(), 40)}” is not dice that this can roll. " if text.strip() else ""
    raise Refusal(f"{unread}Try {EXAMPLES}.")
