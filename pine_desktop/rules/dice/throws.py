"""Dice as they fell, and where their faces come from."""

import random
import re
from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from pine_desktop.rules.dice.contest import Pool
from pine_desktop.rules.dice.formula import (
    MOST_DICE,
    MOST_EXPLOSIONS,
    MOST_SIDES,
    Die,
    Formula,
    Term,
    parse_formula,
)
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import Line, Value
from pine_desktop.translation import _, ngettext

T = TypeVar("T")
Face = Annotated[int, Field(ge=0, le=MOST_SIDES)]


class Throw(Value):
    sides: Annotated[tuple[Face, ...], Field(min_length=1, max_length=MOST_DICE * (1 + MOST_EXPLOSIONS))]
    faces: tuple[Face, ...]
    real: bool = False  # rolled at the table and typed in
    unreported: Annotated[int, Field(ge=0, lt=MOST_DICE)] = 0  # more real dice, none of them higher
    formula: Line = ""  # when the faces are not simply added: 4d6kh3, 4dF, 3d6! or d20-d4

    @property
    def dice(self) -> list[Die]:
        """What each face is worth, and whether it counts."""
        return (parse_formula(self.formula) if self.formula else Formula(self.sides)).dice(self.faces)

    @property
    def count(self) -> int:
        return len(self.sides) + self.unreported

    def is_of(self, pool: Pool) -> bool:
        return {*self.sides} == {pool.sides} and self.count == pool.count

    @model_validator(mode="after")
    def _faces_exist(self) -> Self:
        if len(self.faces) != len(self.sides):
            raise ValueError(
                ngettext(
                    "That needs {count} die, not {given}.",
                    "That needs {count} dice, not {given}.",
                    len(self.sides),
                    given=len(self.faces),
                )
            )
        for sides, face in zip(self.sides, self.faces, strict=True):
            if not 1 <= face <= sides:
                raise ValueError(
                    _("A d{sides} has no {face}: its faces are 1 to {sides}.", sides=sides, face=face)
                )
        try:
            if self.formula and tuple(die.term.sides for die in self.dice) != self.sides:
                raise ValueError(_("Those are not the dice of {formula}.", formula=self.formula))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
        return self


class DiceRequest(NamedTuple):
    """Dice about to be thrown, and whose they are or what they are for."""

    label: str
    sides: tuple[int, ...]
    keeps_highest: bool = False  # so that die alone may be typed in
    special: Formula | None = None  # when the faces are not simply added

    @classmethod
    def of(cls, label: str, formula: Formula) -> "DiceRequest":
        return cls(label, formula.sides, formula.keeps_only_highest, formula if formula.special else None)

    @property
    def formula(self) -> Formula:
        return self.special or Formula(self.sides)

    def thrown(self, face_of: Callable[[Term], int | None], *, real: bool = False) -> Throw:
        dice = list(self.formula.throw(face_of))
        return Throw(
            sides=tuple(die.term.sides for die in dice),
            faces=tuple(die.face for die in dice),
            real=real,
            unreported=max(0, len(self.sides) - len(dice)) if self.keeps_highest else 0,
            formula=str(self.special or ""),
        )


class Roller:
    """Fair dice from the system's randomness, unless a seeded generator is handed in."""

    def __init__(self, generator: random.Random | None = None) -> None:
        self._generator = generator or random.SystemRandom()

    def face(self, sides: int) -> int:
        return self._generator.randint(1, sides)

    def throw(self, *requests: DiceRequest) -> tuple[Throw, ...]:
        """Dice that the player sees, and may roll for real."""
        return tuple(request.thrown(lambda term: self.face(term.sides)) for request in requests)

    def pick(self, options: Sequence[T]) -> T:
        """A draw that is no roll at the table."""
        return options[self.face(len(options)) - 1]

    def unseen(self) -> "Roller":
        """The source for rolls that nobody would reach for real dice to make."""
        return self


TypedFaces = Sequence[tuple[int, ...] | None]


def _typed_throw(request: DiceRequest, faces: tuple[int, ...]) -> Throw:
    if request.special:
        left = iter(faces)
        return request.thrown(lambda term: next(left, None), real=True)
    unreported = len(request.sides) - 1 if request.keeps_highest and len(faces) == 1 else 0
    return Throw(sides=request.sides[unreported:], faces=faces, real=True, unreported=unreported)


class TypedRoller(Roller):
    """Asks the player for the faces. A request answered with None is left to `others`."""

    def __init__(self, ask: Callable[[Sequence[DiceRequest]], TypedFaces], others: Roller) -> None:
        super().__init__()
        self._ask = ask
        self._others = others

    def face(self, sides: int) -> int:
        return self._others.face(sides)

    def unseen(self) -> Roller:
        return self._others

    def throw(self, *requests: DiceRequest) -> tuple[Throw, ...]:
        return tuple(
            self._others.throw(request)[0] if faces is None else _typed_throw(request, faces)
            for request, faces in zip(requests, self._ask(requests), strict=True)
        )


# What people put around the numbers, as in "my best is 6". Any other word may be a mistyped die.
_PADDING = re.compile(
    r"[,;:+&/()!]|\.(?!\d)|\b(?:i|my|the|an?|and|is|was|got|rolled|best|highest|high|top|die|roll)\b",
    re.IGNORECASE,
)


_FUDGE_FACES = {"-": 1, "-1": 1, "0": 2, "+": 3, "+1": 3, "1": 3}


def _face(word: str, term: Term) -> int:
    if term.is_fudge:
        if word not in _FUDGE_FACES:
            raise Refusal(_("A Fudge die has no “{face}”: its faces are −, 0 and +.", face=word[:20]))
        return _FUDGE_FACES[word]
    sides, word = term.sides, word.removeprefix("+")
    # Real d10s show 0 for 10, and percentile dice 00 for 100.
    word = str(sides) if (word, sides) in {("0", 10), ("00", 100)} else word
    if not (word.isdecimal() and len(word) < 7 and 1 <= int(word) <= sides):
        raise Refusal(
            _("A d{sides} has no “{face}”: its faces are 1 to {sides}.", sides=sides, face=word[:20])
        )
    return int(word)


def _words(text: str, request: DiceRequest) -> list[str]:
    terms = request.formula.terms
    if any(term.is_fudge for term in terms):
        return re.findall(r"[+-]1?|0|[^\s,;+-]+", re.sub("[−–]", "-", text))
    count, words = len(request.sides), _PADDING.sub(" ", text).split()
    if len(words) == 1 and len(words[0]) == count and words[0].isdecimal() and max(request.sides) < 10:
        may_be_a_sum = request.keeps_highest and int(words[0]) <= sum(request.sides)
        return words if may_be_a_sum else list(words[0])  # a d66 is read aloud as one number
    return words


def read_faces(text: str, request: DiceRequest) -> tuple[int, ...] | None:
    """The faces in what a player typed, such as "3, 5"; None for nothing."""
    if not text.strip():
        return None
    count, words = len(request.sides), _words(text, request)
    if request.keeps_highest and len(words) == 1:
        return (_face(words[0], request.formula.terms[0]),)
    if any(term.explodes for term in request.formula.terms):
        wrong_count = _(
            "{label}: type one number for each die, and after a top face its extra die.", label=request.label
        )
    else:
        wrong_count = ngettext(
            "{label}: type {count} number, one for each die.",
            "{label}: type {count} numbers, one for each die.",
            count,
            label=request.label,
        )
        if request.keeps_highest and count > 1:
            wrong_count = _(
                "{label}: type {count} numbers, one for each die, or just the highest.",
                label=request.label,
                count=count,
            )
        if len(words) != count:
            raise Refusal(wrong_count)
    left = iter(words)

    def next_face(term: Term) -> int:
        if (word := next(left, None)) is None:
            raise Refusal(wrong_count)
        return _face(word, term)

    faces = request.thrown(next_face).faces
    if len(faces) < len(words):
        raise Refusal(wrong_count)
    return faces
