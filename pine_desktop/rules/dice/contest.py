"""The Pine roll: which dice each side throws, which tier they give, and the exact odds."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from pine_desktop.translation import _, number

LADDER = (4, 6, 8, 10, 12)
MOST_ADVANTAGES = 11
MOST_DISADVANTAGES = 11


class Difficulty(StrEnum):
    TRIVIAL = "trivial"
    EASY = "easy"
    AVERAGE = "average"
    HARD = "hard"
    CRUSHING = "crushing"

    @property
    def text(self) -> str:
        return {
            Difficulty.TRIVIAL: _("Trivial"),
            Difficulty.EASY: _("Easy"),
            Difficulty.AVERAGE: _("Average"),
            Difficulty.HARD: _("Hard"),
            Difficulty.CRUSHING: _("Crushing"),
        }[self]

    @property
    def sides(self) -> int:
        return LADDER[list(Difficulty).index(self)]


class Tier(StrEnum):
    """Best first."""

    TRIUMPH = "triumph"
    SUCCESS = "success"
    MIXED = "mixed"
    DISASTER = "disaster"

    @property
    def text(self) -> str:
        return {
            Tier.TRIUMPH: _("Triumph"),
            Tier.SUCCESS: _("Success"),
            Tier.MIXED: _("Mixed"),
            Tier.DISASTER: _("Disaster"),
        }[self]


class Choice(StrEnum):
    BOON = "boon"
    RELIEF = "relief"
    GET_IT = "get it"
    MISS = "miss"


CHOICES = {Tier.TRIUMPH: (Choice.BOON, Choice.RELIEF), Tier.MIXED: (Choice.GET_IT, Choice.MISS)}

TIER_WHEN = {
    Tier.TRIUMPH: _("Above the Guide’s best possible roll"),
    Tier.SUCCESS: _("At least the Guide’s roll"),
    Tier.MIXED: _("Guide is higher, within your reach"),
    Tier.DISASTER: _("Guide is above your best possible roll"),
}
TIER_EFFECT = {
    Tier.TRIUMPH: _("You get it in style: a boon, or −1 stress"),
    Tier.SUCCESS: _("You get it"),
    Tier.MIXED: _("Guide’s call: get it with +1 stress, or miss"),
    Tier.DISASTER: _("You fail in style: +1 stress"),
}


def best_tier(damage: int) -> Tier:
    """Damage crosses out the rows above this one."""
    return list(Tier)[min(damage, 2)]


@cache
def is_crossed_out(tier: Tier, damage: int) -> bool:
    return list(Tier).index(tier) < list(Tier).index(best_tier(damage))


def capped(tier: Tier, damage: int) -> Tier:
    return best_tier(damage) if is_crossed_out(tier, damage) else tier


def choices_of(tier: Tier | None) -> tuple[Choice, ...]:
    return CHOICES.get(tier, ()) if tier else ()


def gets_it(tier: Tier | None, choice: Choice | None) -> bool:
    return tier in (Tier.TRIUMPH, Tier.SUCCESS) or choice is Choice.GET_IT


@dataclass(frozen=True)
class Pool:
    """Dice of one size, of which the highest counts."""

    count: int
    sides: int
    plus: int = 0

    @classmethod
    def stepped(cls, sides: int, steps: int, count: int = 1) -> "Pool":
        step = LADDER.index(sides) + steps
        top = len(LADDER) - 1
        return cls(count, LADDER[min(step, top)], max(0, step - top))

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}{f'+{self.plus}' if self.plus else ''}"

    @property
    def best(self) -> int:
        return self.sides + self.plus

    def ways(self) -> dict[int, int]:
        """How many throws give each total."""
        return {
            face + self.plus: face**self.count - (face - 1) ** self.count for face in range(1, self.sides + 1)
        }


class Contest(NamedTuple):
    player: Pool
    guide: Pool
    damage: int = 0

    @classmethod
    def of(
        cls,
        ability: int,
        difficulty: Difficulty,
        *,
        advantages: int = 0,
        gear: bool = False,
        boon: bool = False,
        disadvantages: int = 0,
        damage: int = 0,
    ) -> "Contest":
        player = Pool.stepped(ability, gear + boon, 1 + advantages)
        return cls(player, Pool.stepped(difficulty.sides, disadvantages), damage)

    def rolled_tier(self, player: int, guide: int) -> Tier:
        """The tier of the two totals, before damage."""
        if player > self.guide.best:
            return Tier.TRIUMPH
        if player >= guide:
            return Tier.SUCCESS
        return Tier.MIXED if guide <= self.player.best else Tier.DISASTER

    def tier(self, player: int, guide: int) -> Tier:
        return capped(self.rolled_tier(player, guide), self.damage)

    def odds(self) -> dict[Tier, Fraction]:
        ways = dict.fromkeys(Tier, 0)
        for (player, mine), (guide, theirs) in product(self.player.ways().items(), self.guide.ways().items()):
            ways[self.tier(player, guide)] += mine * theirs
        return {tier: Fraction(count, sum(ways.values())) for tier, count in ways.items()}


def percentage(chance: Fraction) -> float:
    """To a tenth, halves rounded up."""
    return int(chance * 1000 + Fraction(1, 2)) / 10


def percent(chance: Fraction) -> str:
    return _("{percent}%", percent=number(percentage(chance), 1))
