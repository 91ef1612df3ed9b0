"""A Pine roll's circumstances, and the latest roll while its choice is open or can be changed."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import (
    MOST_ADVANTAGES,
    MOST_DISADVANTAGES,
    Choice,
    Contest,
    Difficulty,
    Tier,
    capped,
    choices_of,
)
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.story.oracle import OracleResult
from pine_desktop.rules.story.scheme import Stakes
from pine_desktop.rules.values import Count, Time, Value
from pine_desktop.translation import _


class Setup(Value):
    character: Count
    ability: Annotated[int, Field(ge=0, le=2)] = 0
    advantages: Annotated[int, Field(ge=0, le=MOST_ADVANTAGES)] = 0
    gear: bool = False
    difficulty: Difficulty = Difficulty.AVERAGE
    disadvantages: Annotated[int, Field(ge=0, le=MOST_DISADVANTAGES)] = 0
    target: Count | None = None  # a nemesis
    helping: Count | None = None  # a character whose recovery rides on the roll

    def contest(self, who: "Character | Condition") -> Contest:
        return Contest.of(
            who.dice[self.ability],
            self.difficulty,
            advantages=self.advantages,
            gear=self.gear,
            boon=who.boon,
            disadvantages=self.disadvantages,
            damage=who.damage,
        )


class Target(Value):
    """A nemesis that one character's rolls are against, until the session or the scene changes."""

    nemesis: Count
    character: Count
    session: Count
    scene: Count


class Condition(Value):
    """The part of a character that a roll reads and changes."""

    id: Count
    dice: tuple[Count, Count, Count]
    stress: Count
    damage: Count
    boon: bool
    helped: bool

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        Character(**self.__dict__)
        return self

    @classmethod
    def of(cls, character: Character) -> Self:
        return cls(**{name: getattr(character, name) for name in cls.model_fields})

    def put_on(self, character: Character) -> Character:
        return character.replace(**self.__dict__)


class Roll(Value):
    entry: Count  # its journal entry; the next id is kept for a card saying that it beat a nemesis
    setup: Setup
    player: Throw
    guide: Throw | None = None  # None while the Guide, rolling elsewhere, has given no number
    called: Tier | None = None  # what such a Guide gave instead
    before: Annotated[tuple[Condition, ...], Field(min_length=1)]  # the roller, then anyone helped
    after: tuple[Condition, ...] = ()
    scored: bool = False  # it took 1 off its target's animosity
    choice: Choice | None = None
    omen: OracleResult | None = None  # when the oracle chose
    thrown_at: Time = 0  # by the player's clock, so it also tells one shared roll from another
    is_shared: bool = False  # the other side's dice were pasted from a chat
    stakes: Stakes | None = None  # when a scheme was running

    @model_validator(mode="after")
    def _fits_its_setup(self) -> Self:
        contest = self.contest
        if not self.player.is_of(contest.player) or (self.guide and not self.guide.is_of(contest.guide)):
            raise ValueError(_("The last roll’s dice are not those of its set-up."))
        if self.choice is not None and self.choice not in self.choices:
            raise ValueError(_("“{choice}” is not a choice of the last roll.", choice=self.choice))
        return self

    @property
    def contest(self) -> Contest:
        return self.setup.contest(self.before[0])

    @property
    def totals(self) -> tuple[int, int] | None:
        if self.guide is None:
            return None
        contest = self.contest
        return max(self.player.faces) + contest.player.plus, self.guide.faces[0] + contest.guide.plus

    @property
    def rolled_tier(self) -> Tier | None:
        return self.contest.rolled_tier(*totals) if (totals := self.totals) else self.called

    @property
    def tier(self) -> Tier | None:
        """None until a Guide who rolls elsewhere has answered."""
        return capped(tier, self.before[0].damage) if (tier := self.rolled_tier) else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        offered = choices_of(self.tier)
        return tuple(choice for choice in offered if choice is not Choice.RELIEF or self.before[0].stress)

    @property
    def is_open(self) -> bool:
        """It waits for the Guide's answer, or for a choice."""
        return self.tier is None or (self.choice is None and bool(self.choices))

    @property
    def needs_guide_die(self) -> bool:
        """A player's dice were pasted here, and the Guide is yet to throw."""
        return self.is_shared and self.tier is None

    @property
    def is_showdown(self) -> bool:
        return self.stakes is not None and self.stakes.is_showdown

    def involves(self, character_id: int) -> bool:
        return character_id in (self.setup.character, self.setup.helping)
