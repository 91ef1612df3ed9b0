"""Dice as the tray and the journal's cards show them."""

from enum import Enum, auto
from typing import NamedTuple

from pine_desktop.rules.dice.contest import Tier

FUDGE_NUMERALS = ("−", "0", "+")


class Group(NamedTuple):
    """One side's dice."""

    sides: tuple[int, ...]
    faces: tuple[int, ...]
    label: str = ""
    kept: int | None = None  # the index of the die that counts; None when all do
    plus: int = 0
    guide: bool = False  # the Guide's or the opposition's dice, in their own colour
    dropped: tuple[int, ...] = ()  # indexes of dice that do not count, when several do
    taken_away: tuple[int, ...] = ()  # indexes of dice that are subtracted
    fudge: tuple[int, ...] = ()  # indexes of cubes whose faces 1, 2 and 3 read −, 0 and +

    def counts(self, index: int) -> bool:
        return self.kept in (None, index) and index not in self.dropped

    def numeral(self, index: int) -> str:
        """What that die shows."""
        return FUDGE_NUMERALS[self.faces[index] - 1] if index in self.fudge else str(self.faces[index])

    def signed_numeral(self, index: int) -> str:
        """For where a die's colour cannot say that it is subtracted."""
        if index not in self.taken_away:
            return self.numeral(index)
        return FUDGE_NUMERALS[-self.faces[index]] if index in self.fudge else f"−{self.faces[index]}"


class MilestoneKind(Enum):
    BEATEN = auto()  # a nemesis
    OUT = auto()  # a character
    SHOWDOWN = auto()  # announced, under way or lost
    SHOWDOWN_WON = auto()


class Milestone(NamedTuple):
    kind: MilestoneKind
    text: str


class Verdict(NamedTuple):
    """What the dice mean, for the tray's banner."""

    title: str
    detail: str = ""
    brief: str = ""  # stands for the detail in a small tray
    look: Tier | None = None  # whose colours and effects it takes
    milestones: tuple[Milestone, ...] = ()


class Display(NamedTuple):
    groups: tuple[Group, ...]  # left to right
    caption: str = ""  # shown once the dice stop, such as "5 < 7"
    verdict: Verdict | None = None
    entry: int | None = None  # the id of the journal entry that records them
