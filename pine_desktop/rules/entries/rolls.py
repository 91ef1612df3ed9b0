"""Entries for rolls, nemeses and recovery."""

from typing import Literal

from pine_desktop.rules.clock import Ending
from pine_desktop.rules.contest import Choice, Difficulty, Tier
from pine_desktop.rules.dice import Throw
from pine_desktop.rules.entries.base import BaseEntry
from pine_desktop.rules.oracle import OracleResult
from pine_desktop.rules.values import Line, Value


class Change(Value):
    name: Line  # whose
    what: Literal["stress", "damage", "animosity"]
    before: int
    after: int


class RollEntry(BaseEntry):
    kind: Literal["roll"] = "roll"
    who: Line
    ability: Line
    gear: Line = ""
    boon: bool = False
    difficulty: Difficulty
    disadvantages: int = 0
    player: Throw
    player_plus: int = 0
    guide: Throw
    guide_plus: int = 0
    tier: Tier
    lowered_from: Tier | None = None  # what the dice gave, when damage crossed it out
    choice: Choice | None = None
    omen: OracleResult | None = None
    target: Line = ""
    helping: Line = ""
    changes: tuple[Change, ...] = ()


class NemesisEntry(BaseEntry):
    kind: Literal["nemesis"] = "nemesis"
    event: Literal["drawn", "brought in", "beaten", "retired", "back on the list"]
    nemesis: Line
    who: Line = ""


class RecoveryEntry(BaseEntry):
    kind: Literal["recovery"] = "recovery"
    who: Line
    omen: OracleResult | None = None  # None when the help just worked
    changes: tuple[Change, ...] = ()


class RestEntry(BaseEntry):
    kind: Literal["rest"] = "rest"
    changes: tuple[Change, ...] = ()


class DiceEntry(BaseEntry):
    kind: Literal["dice"] = "dice"
    formula: Line
    throw: Throw
    modifier: int = 0
    total: int
    band: Ending | None = None  # for the plain 2d6 move


class DifficultyEntry(BaseEntry):
    kind: Literal["difficulty"] = "difficulty"
    difficulty: Difficulty
    throw: Throw
