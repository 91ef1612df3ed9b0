"""The four ways to track a goal, and the odds of each ending."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from itertools import product
from typing import Self

from pydantic import model_validator

from pine_desktop.rules.values import Count, Line, Value
from pine_desktop.translation import _


class ClockKind(StrEnum):
    """The values here and in Ending are keys, as files hold them. The words are in wording/story.py."""

    STORY = "story clock"
    PROGRESS = "progress clock"
    MYSTERY = "mystery"
    TRACK = "progress track"


class Ending(StrEnum):
    FAILURE = "failure"
    COMPLICATION = "success with a complication"
    SUCCESS = "success"
    MISS = "miss"
    WEAK_HIT = "weak hit"
    STRONG_HIT = "strong hit"
    DONE = "done"


BANDS = (Ending.FAILURE, Ending.COMPLICATION, Ending.SUCCESS)
HITS = (Ending.MISS, Ending.WEAK_HIT, Ending.STRONG_HIT)

LARGEST_CLOCK = 12
_CLUES_TO_BE_SURE = 5  # beyond its complexity
SIZES = {
    ClockKind.STORY: (6, 8, 10),
    ClockKind.PROGRESS: (4, 6, 8, 10, 12),
    ClockKind.MYSTERY: tuple(range(1, LARGEST_CLOCK + 1)),
    ClockKind.TRACK: (10,),
}


def band(total: int) -> Ending:
    return Ending.SUCCESS if total >= 10 else Ending.COMPLICATION if total >= 7 else Ending.FAILURE


class Clock(Value):
    id: Count
    kind: ClockKind
    title: Line
    size: int  # segments, or a mystery's complexity
    filled: int = 0  # a mystery counts the clues tied to it, and here any that are not listed
    ending: Ending | None = None
    is_secret: bool = False
    is_shown: bool = False  # on the players' screen

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        if self.size not in SIZES[self.kind]:
            sizes = ", ".join(map(str, SIZES[self.kind]))
            raise ValueError(
                _(
                    "The clock “{title}” has size {size}; it can be {sizes}.",
                    title=self.title,
                    size=self.size,
                    sizes=sizes,
                )
            )
        if self.filled < 0 or (self.filled > self.size and self.kind is not ClockKind.MYSTERY):
            raise ValueError(
                _(
                    "The clock “{title}” has {filled} of {size} filled.",
                    title=self.title,
                    filled=self.filled,
                    size=self.size,
                )
            )
        return self

    @property
    def dice(self) -> tuple[int, ...]:
        """What resolves it; nothing for a progress clock."""
        return {ClockKind.PROGRESS: (), ClockKind.TRACK: (10, 10)}.get(self.kind, (6, 6))

    def steps_needed(self, progress: int) -> int:
        """How many more before it can end. Progress is segments filled, or clues found."""
        least = {ClockKind.STORY: self.size // 2, ClockKind.PROGRESS: self.size}.get(self.kind, 0)
        return max(0, least - progress)

    def bonus(self, progress: int) -> int:
        if self.kind is ClockKind.MYSTERY:
            return progress - self.size
        if self.kind is ClockKind.STORY:
            return 2 if progress >= self.size - 1 else int(progress * 2 > self.size)
        return 0

    def ending_for(self, progress: int, faces: tuple[int, ...]) -> Ending:
        if self.kind is ClockKind.TRACK:
            return HITS[sum(face < progress for face in faces)]
        return band(sum(faces) + self.bonus(progress))

    def chance_of_success(self, progress: int) -> Fraction:
        """Of escaping the worst ending; none while no roll can be made."""
        return 1 - next(iter(self.odds(progress).values()), Fraction(1))

    def next_better(self, progress: int) -> int | None:
        """The least progress that would raise the chance of success, if any would."""
        now = self.chance_of_success(progress)
        most = self.size + _CLUES_TO_BE_SURE if self.kind is ClockKind.MYSTERY else self.size
        return next((at for at in range(progress + 1, most + 1) if self.chance_of_success(at) > now), None)

    def is_promising(self, progress: int) -> bool:
        """Whether it can be rolled, and is likelier than not to escape the worst ending."""
        return self.chance_of_success(progress) > Fraction(1, 2)

    def odds(self, progress: int) -> dict[Ending, Fraction]:
        """Worst ending first; empty while no roll can be made."""
        if not self.dice or self.steps_needed(progress):
            return {}
        throws = list(product(*(range(1, sides + 1) for sides in self.dice)))
        counts = Counter(self.ending_for(progress, faces) for faces in throws)
        endings = HITS if self.kind is ClockKind.TRACK else BANDS
        return {ending: Fraction(counts[ending], len(throws)) for ending in endings}
