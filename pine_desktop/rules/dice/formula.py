"""Dice notation and its exact odds: 2d6+1, d8+d6, d66, d100, 4d6kh3, 4dF, 3d6! and d20-d4."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from math import comb, prod
from typing import NamedTuple

from pine_desktop.rules.refusal import Refusal
from pine_desktop.text import cut_short
from pine_desktop.translation import _, number

MOST_DICE = 12
MOST_SIDES = 20_000
MOST_SIDES_IN_A_SUM = 100
MOST_SIDES_EXPLODING = 20
MOST_EXPLOSIONS = 9  # of one die, so that the odds are finite
MOST_MODIFIER = 999_999
EXAMPLES = _("2d6+1, d20-d4, d66, d100, 4dF, 3d6! to explode, or 4d6kh3 to keep the highest three")

_TERM = re.compile(
    r"(?P<sign>[+-])(?:(?P<count>\d{0,6})d(?P<size>\d{1,6}|[%f])(?P<explodes>!?)"
    r"(?:(?P<rule>k[hl]?|d[hl]|d(?=\d))(?P<many>\d{0,6}))?|(?P<number>\d{1,6}))"
)
_DIGIT_DICE = {66: 2, 666: 3}


class Term(NamedTuple):
    """Dice of one kind. A Fudge die is a d3 whose faces 1, 2 and 3 are worth −1, 0 and +1."""

    dice: int
    sides: int
    sign: int = 1
    keeps: int = 0  # so many of the highest or, if negative, of the lowest; 0 for all
    is_fudge: bool = False
    explodes: bool = False  # its top face adds another die

    def __str__(self) -> str:
        # A plain die of 66 sides must not read back as two digits.
        size = "F" if self.is_fudge else f"{'0' if self.sides in _DIGIT_DICE else ''}{self.sides}"
        keeps = f"k{'h' if self.keeps > 0 else 'l'}{abs(self.keeps)}" if self.keeps else ""
        count = self.dice if self.dice > 1 else ""
        return f"{'+' if self.sign > 0 else '-'}{count}d{size}{'!' * self.explodes}{keeps}"

    @property
    def is_plain(self) -> bool:
        return self == Term(self.dice, self.sides)

    def worth(self, face: int) -> int:
        return self.sign * (face - 2 if self.is_fudge else face)


class Die(NamedTuple):
    term: Term
    face: int
    is_kept: bool


class Formula(NamedTuple):
    sides: tuple[int, ...]  # of the dice first thrown
    modifier: int = 0
    digits: bool = False  # d66 and d666: each die is a digit
    special: tuple[Term, ...] = ()  # all its terms, unless the faces are simply added

    def __str__(self) -> str:
        dice = "d" + "6" * len(self.sides) if self.digits else "".join(map(str, self.terms))
        return dice.removeprefix("+") + (f"{self.modifier:+}" if self.modifier else "")

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.special or tuple(Term(len(list(run)), sides) for sides, run in groupby(self.sides))

    @property
    def is_one_die(self) -> bool:
        """Whether it gives each number from 1 up with the same chance."""
        return len(self.sides) == 1 and not (self.modifier or self.special)

    @property
    def keeps_only_highest(self) -> bool:
        return len(self.special) == 1 and self.special[0].keeps == 1 and not self.special[0].is_fudge

    def throw(self, face_of: Callable[[Term], int | None]) -> Iterator[Die]:
        """Asks for each face in turn, until given None. An exploding die's further dice follow it."""
        for term in self.terms:
            faces: list[int] = []
            for _unused in range(term.dice):
                for _unused in range(1 + MOST_EXPLOSIONS * term.explodes):
                    if (face := face_of(term)) is not None:
                        faces.append(face)
                    if face != term.sides:
                        break
            best_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=term.keeps > 0)
            kept = set(best_first[: abs(term.keeps) or None])
            yield from (Die(term, face, place in kept) for place, face in enumerate(faces))

    def dice(self, faces: Sequence[int]) -> list[Die]:
        left = iter(faces)
        return list(self.throw(lambda term: next(left, None)))

    def total(self, faces: Sequence[int]) -> int:
        if self.special:
            return sum(die.term.worth(die.face) for die in self.dice(faces) if die.is_kept) + self.modifier
        return (int("".join(map(str, faces))) if self.digits else sum(faces)) + self.modifier


def _term(found: re.Match[str]) -> Term:
    count, size, rule = int(found["count"] or 1), found["size"], found["rule"]
    term = Term(
        count,
        {"%": 100, "f": 3}.get(size) or int(size),
        int(found["sign"] + "1"),
        is_fudge=size == "f",
        explodes=bool(found["explodes"]),
    )
    if term.explodes and (term.is_fudge or rule):
        raise Refusal(_("Exploding dice are numbered dice, and all of them count."))
    if term.explodes and not 2 <= term.sides <= MOST_SIDES_EXPLODING:
        raise Refusal(_("An exploding die has 2 to {most} sides.", most=MOST_SIDES_EXPLODING))
    if not rule:
        return term
    many = int(found["many"] or 1)
    kept = many if rule.startswith("k") else count - many
    if not 1 <= kept <= count:
        raise Refusal(_("Keep at least one die, and no more than are rolled."))
    return term._replace(keeps=0 if kept == count else -kept if rule in ("kl", "dh") else kept)


@lru_cache(maxsize=64)
def parse_formula(text: str) -> Formula:
    """Reads "d66" as two digits; a plain 66-sided die is spelled "d066"."""
    spelled = " ".join(re.sub("[−–]", "-", text.lower()).split())
    spelled = re.sub(r"(?<!\d) | (?!\d)", "", spelled)  # "2d6 3" must not become 2d63
    spelled = spelled if spelled.startswith(("+", "-")) else "+" + spelled
    found = list(_TERM.finditer(spelled))
    dice = [each for each in found if each["size"]]
    if not dice or "".join(each[0] for each in found) != spelled:
        raise Refusal(
            _("“{text}” is not dice. Try {examples}.", text=cut_short(text.strip(), 40), examples=EXAMPLES)
        )
    modifier = sum(int(each["sign"] + each["number"]) for each in found if each["number"])
    if abs(modifier) > MOST_MODIFIER:
        raise Refusal(_("Up to {most} can be added to a roll, or taken from it.", most=number(MOST_MODIFIER)))
    terms = tuple(map(_term, dice))
    if size := next((each["size"] for each in dice if each["size"] in ("66", "666")), None):
        if terms != (Term(1, int(size)),):
            raise Refusal(_("A d{sides} is rolled on its own.", sides=size))
        return Formula((6,) * _DIGIT_DICE[int(size)], modifier, digits=True)
    terms = tuple(term for term in terms if term.dice)
    if not 1 <= sum(term.dice for term in terms) <= MOST_DICE:
        raise Refusal(_("The tray holds 1 to {most} dice.", most=MOST_DICE))
    sides = tuple(term.sides for term in terms for _unused in range(term.dice))
    most = MOST_SIDES if len(sides) == 1 else MOST_SIDES_IN_A_SUM
    if not all(1 <= size <= most for size in sides):
        raise Refusal(
            _(
                "A die has 1 to {most} sides, or up to {fewer} among others.",
                most=number(MOST_SIDES),
                fewer=MOST_SIDES_IN_A_SUM,
            )
        )
    return Formula(sides, modifier, special=() if all(term.is_plain for term in terms) else terms)


def _packed(counts: Sequence[int], width: int) -> int:
    """The counts as the digits of one number, `width` bytes each. Multiplying such numbers adds dice."""
    return int.from_bytes(b"".join(count.to_bytes(width, "little") for count in counts), "little")


def _unpacked(packed: int, width: int) -> list[int]:
    data = packed.to_bytes(-(-packed.bit_length() // 8), "little")
    return [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]


def _ways_of_one_die(term: Term) -> list[int]:
    """From a total of 1 up. An exploding die counts as all the dice that it could come to."""
    counts: list[int] = []
    for left in range(MOST_EXPLOSIONS * term.explodes, 0, -1):
        counts += [term.sides**left] * (term.sides - 1) + [0]
    return counts + [1] * term.sides


def _ways_of_highest(term: Term, width: int) -> int:
    """Packed. Goes down the faces, choosing how many of the dice that are left show each."""
    placed = [1] + [0] * term.dice  # by how many dice show a higher face
    for face in range(term.sides - 1, -1, -1):
        for had in range(term.dice - 1, -1, -1):
            for more in range(1, term.dice - had + 1):
                gain = face * max(0, min(more, abs(term.keeps) - had))
                placed[had + more] += placed[had] * comb(term.dice - had, more) << gain * width * 8
    return placed[-1]


def _ways_of_term(term: Term, width: int) -> tuple[int, int]:
    """Its lowest total, and the packed counts from there up."""
    packed = (
        _ways_of_highest(term, width) if term.keeps else _packed(_ways_of_one_die(term), width) ** term.dice
    )
    counts = _unpacked(packed, width)
    if (term.keeps < 0) != (term.sign < 0):  # keeping the lowest and taking away each mirror the odds
        packed = _packed(counts[::-1], width)
    all_ones = term.worth(1) * (abs(term.keeps) or term.dice)
    return all_ones if term.sign > 0 else all_ones - len(counts) + 1, packed


@lru_cache(maxsize=32)
def ways(formula: Formula) -> dict[int, int]:
    """Each possible total, lowest first, and how many equally likely throws give it."""
    if formula.digits:
        return {formula.total(faces): 1 for faces in product(range(1, 7), repeat=len(formula.sides))}
    if formula.is_one_die:
        return dict.fromkeys(range(1, formula.sides[0] + 1), 1)
    throws = prod(sum(_ways_of_one_die(term)) ** term.dice for term in formula.terms)
    width = throws.bit_length() // 8 + 1
    lowest, packed = zip(*(_ways_of_term(term, width) for term in formula.terms), strict=True)
    counts = enumerate(_unpacked(prod(packed), width), sum(lowest) + formula.modifier)
    return {total: count for total, count in counts if count}
