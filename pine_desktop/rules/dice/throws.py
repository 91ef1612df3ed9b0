"""Dice as they fell, and where their faces come from."""

import random
import re
from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from pine_desktop.rules.dice.formula import MOST_DICE, MOST_SIDES
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import Value
from pine_desktop.text import counted

T = TypeVar("T")
Face = Annotated[int, Field(ge=0, le=MOST_SIDES)]


class Throw(Value):
    sides: Annotated[tuple[Face, ...], Field(min_length=1, max_length=MOST_DICE)]
    faces: tuple[Face, ...]
    real: bool = False  # rolled at the table and typed in
    unreported: Annotated[int, Field(ge=0, lt=MOST_DICE)] = 0  # more real dice, none of them higher

    @property
    def count(self) -> int:
        return len(self.sides) + self.unreported

    @model_validator(mode="after")
    def _faces_exist(self) -> Self:
        if len(self.faces) != len(self.sides):
            raise ValueError(f"That needs {len(self.sides)} dice, not {len(self.faces)}.")
        for sides, face in zip(self.sides, self.faces, strict=True):
            if not 1 <= face <= sides:
                raise ValueError(f"A d{sides} has no {face}: its faces are 1 to {sides}.")
        return self


class DiceRequest(NamedTuple):
    """Dice about to be thrown, and whose they are or what they are for."""

    label: str
    sides: tuple[int, ...]
    keeps_highest: bool = False  # so that die alone may be typed in


class Roller:
    """Fair dice from the system's randomness, unless a seeded generator is handed in."""

    def __init__(self, generator: random.Random | None = None) -> None:
        self._generator = generator or random.SystemRandom()

    def face(self, sides: int) -> int:
        return self._generator.randint(1, sides)

    def throw(self, *requests: DiceRequest) -> tuple[Throw, ...]:
        """Dice that the player sees, and may roll for real."""
        return tuple(
            Throw(sides=request.sides, faces=tuple(map(self.face, request.sides))) for request in requests
        )

    def pick(self, options: Sequence[T]) -> T:
        """A draw that is no roll at the table."""
        return options[self.face(len(options)) - 1]

    def unseen(self) -> "Roller":
        """The source for rolls that nobody would reach for real dice to make."""
        return self


TypedFaces = Sequence[tuple[int, ...] | None]


def _typed_throw(request: DiceRequest, faces: tuple[int, ...]) -> Throw:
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


def read_faces(text: str, request: DiceRequest) -> tuple[int, ...] | None:
    """The faces in what a player typed, such as "3, 5"; None for nothing."""
    if not text.strip():
        return None
    count, words = len(request.sides), _PADDING.sub(" ", text).split()
    if len(words) == 1 and len(words[0]) == count and words[0].isdecimal() and max(request.sides) < 10:
        may_be_a_sum = request.keeps_highest and int(words[0]) <= sum(request.sides)
        words = words if may_be_a_sum else list(words[0])  # a d66 is read aloud as one number
    if len(words) != count and not (request.keeps_highest and len(words) == 1):
        or_highest = ", or just the highest" if request.keeps_highest and count > 1 else ""
        raise Refusal(f"{request.label}: type {counted(count, 'number')}, one for each die{or_highest}.")
    faces = []
    for word, sides in zip(words, request.sides, strict=False):
        # Real d10s show 0 for 10, and percentile dice 00 for 100.
        word = str(sides) if (word, sides) in {("0", 10), ("00", 100)} else word
        if not (word.isdecimal() and len(word) < 7 and 1 <= int(word) <= sides):
            raise Refusal(f"A d{sides} has no “{word[:20]}”: its faces are 1 to {sides}.")
        faces.append(int(word))
    return tuple(faces)
