"""Entries for rolls, nemeses and recovery."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pine_desktop.rules.dice.contest import Choice, Difficulty, Tier
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.entries.base import CardEntry
from pine_desktop.rules.story.clock import Ending
from pine_desktop.rules.story.oracle import OracleResult
from pine_desktop.rules.values import MOST_COUNTED, Count, Line, Value

Signed = Annotated[int, Field(ge=-MOST_COUNTED, le=MOST_COUNTED)]


class Change(Value):
    name: Line  # whose
    what: Literal["stress", "damage", "animosity"]
    before: Count
    after: Count


class RollEntry(CardEntry):
    has_effects = True

    kind: Literal["roll"] = "roll"
    who: Line
    ability: Line
    gear: Line = ""
    boon: bool = False
    difficulty: Difficulty | None = None  # None, as `guide` is, without the Guide's die
    disadvantages: Count = 0
    player: Throw
    player_plus: Count = 0
    guide: Throw | None = None
    guide_plus: Count = 0
    tier: Tier | None = None  # None until a Guide who rolls elsewhere has answered
    lowered_from: Tier | None = None  # what the dice gave, when damage crossed it out
    choice: Choice | None = None
    omen: OracleResult | None = None
    target: Line = ""
    helping: Line = ""
    changes: tuple[Change, ...] = ()


class NemesisEntry(CardEntry):
    has_effects = True

    kind: Literal["nemesis"] = "nemesis"
    event: Literal["drawn", "brought in", "beaten", "retired", "back on the list"]
    nemesis: Line
    who: Line = ""


class RecoveryEntry(CardEntry):
    has_effects = True

    kind: Literal["recovery"] = "recovery"
    who: Line
    omen: OracleResult | None = None  # None when the help just worked
    changes: tuple[Change, ...] = ()


class RestEntry(CardEntry):
    has_effects = True

    kind: Literal["rest"] = "rest"
    changes: tuple[Change, ...] = ()


class DiceEntry(CardEntry):
    kind: Literal["dice"] = "dice"
    formula: Line
    throw: Throw
    kept: Count | None = None  # the face that counts, when only one does
    modifier: Signed = 0
    total: Signed
    band: Ending | None = None  # for the plain 2d6 move

    @model_validator(mode="after")
    def _kept_was_thrown(self) -> Self:
        if self.kept not in (None, *self.throw.faces):
            raise ValueError(f"A roll kept a {self.kept}, which none of its dice shows.")
        return self


class DifficultyEntry(CardEntry):
    is_prompt = True

    kind: Literal["difficulty"] = "difficulty"
    difficulty: Difficulty
    throw: Throw
