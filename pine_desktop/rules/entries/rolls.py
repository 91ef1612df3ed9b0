"""Entries for rolls, nemeses and recovery."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pine_desktop.rules.dice.contest import Choice, Contest, Difficulty, Pool, Tier, gets_it
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.entries.base import CardEntry
from pine_desktop.rules.roll import Condition, Setup
from pine_desktop.rules.story.clock import Ending
from pine_desktop.rules.story.oracle import OracleResult
from pine_desktop.rules.story.scheme import Stakes, Standing
from pine_desktop.rules.values import MOST_COUNTED, Count, Line, Time, Value
from pine_desktop.translation import _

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
    is_struck: bool = False  # it stays in the journal, and nothing follows from it
    # What correcting or sharing it needs. Rolls from before version 3 have none of it.
    setup: Setup | None = None
    before: tuple[Condition, ...] = ()  # the roller, then anyone helped
    session: Count = 0
    thrown_at: Time = 0
    is_shared: bool = False
    stakes: Stakes | None = None  # when a scheme was running

    @model_validator(mode="after")
    def _found_its_characters(self) -> Self:
        involved = (self.setup.character, self.setup.helping) if self.setup else ()
        if [who for who in involved if who is not None] != [was.id for was in self.before]:
            raise ValueError(_("A roll’s characters are not those of its set-up."))
        return self

    @property
    def gets_it(self) -> bool:
        return not self.is_struck and gets_it(self.tier, self.choice)

    @property
    def standing(self) -> Standing | None:
        """Where it left the scheme and the story clock."""
        if self.stakes is None or self.setup is None:
            return None
        return self.stakes.after(None if self.is_struck else self.tier, self.choice, self.setup.target)

    @property
    def ends_showdown(self) -> bool:
        is_open = self.tier is Tier.MIXED and self.choice is None
        return self.stakes is not None and self.stakes.is_showdown and not (self.is_struck or is_open)

    @property
    def pool(self) -> Pool:
        return Pool(self.player.count, self.player.sides[0], self.player_plus)

    @property
    def contest(self) -> Contest | None:
        """Before damage. None without the Guide's die."""
        return Contest(self.pool, Pool(1, self.guide.sides[0], self.guide_plus)) if self.guide else None

    @property
    def totals(self) -> tuple[int, int] | None:
        if self.guide is None:
            return None
        return max(self.player.faces) + self.player_plus, self.guide.faces[0] + self.guide_plus

    @property
    def rolled_tier(self) -> Tier | None:
        """What the dice gave, or the Guide called, before damage."""
        contest, totals = self.contest, self.totals
        return contest.rolled_tier(*totals) if contest and totals else self.lowered_from or self.tier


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
    before: Annotated[tuple[Condition, ...], Field(max_length=1)] = ()  # for correcting an earlier roll


class RestEntry(CardEntry):
    has_effects = True

    kind: Literal["rest"] = "rest"
    changes: tuple[Change, ...] = ()
    before: tuple[Condition, ...] = ()  # for correcting an earlier roll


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
            raise ValueError(_("A roll kept a {face}, which none of its dice shows.", face=self.kept))
        return self


class DifficultyEntry(CardEntry):
    is_prompt = True

    kind: Literal["difficulty"] = "difficulty"
    difficulty: Difficulty
    throw: Throw
