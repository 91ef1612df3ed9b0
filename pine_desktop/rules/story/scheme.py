"""A nemesis's scheme in a story played alone, and what a roll does to it."""

from typing import Annotated, NamedTuple

from pydantic import Field

from pine_desktop.rules.dice.contest import Choice, Tier, gets_it
from pine_desktop.rules.values import Count, Line, Value

SCHEME_SIZE = 6
SHOWDOWN_LOSS = 2  # segments of the story clock

Filled = Annotated[int, Field(ge=0, le=SCHEME_SIZE)]


def within_scheme(filled: int) -> int:
    return max(0, min(SCHEME_SIZE, filled))


class SchemeDraft(Value):
    """A scheme as it is being chosen. An owner who is not on the game's list joins it."""

    owner: Line = ""
    is_owner_chosen: bool = False  # or else it follows the plot's villain and the hero's nemesis
    aim: Line = ""
    is_wanted: bool = True


class Scheme(Value):
    id: Count  # of the card that began it
    story: Count  # the id of its story's clock
    owner: Count | None  # None once they have been taken off the game's list
    aim: Line
    filled: Filled = 0
    interrupts_in: Count | None = None  # the session, from an interruption to that scene's first roll
    is_showdown_due: bool = False

    @property
    def is_full(self) -> bool:
        return self.filled == SCHEME_SIZE


class Standing(NamedTuple):
    """Segments filled."""

    scheme: int
    story: int


class Stakes(Value):
    """The scheme and its story as a roll found them."""

    scheme: Count
    story: Count
    owner: Count
    animosity: Count  # the owner's
    filled: Filled
    story_filled: Count
    is_showdown: bool = False

    @property
    def before(self) -> Standing:
        return Standing(self.filled, self.story_filled)

    def after(self, tier: Tier | None, choice: Choice | None, target: int | None) -> Standing:
        if tier is None or (tier is Tier.MIXED and choice is None):
            return self.before
        is_won = gets_it(tier, choice)
        if self.is_showdown:
            return Standing(0, max(0, self.story_filled - (0 if is_won else SHOWDOWN_LOSS)))
        if not self.animosity:  # it rests while its owner is beaten
            return self.before
        gain = -(target == self.owner) if is_won else 2 if tier is Tier.DISASTER else 1
        return Standing(within_scheme(self.filled + gain), self.story_filled)
