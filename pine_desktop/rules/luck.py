"""A campaign's results beside what the odds of those same rolls predicted."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.entries import Entry, RollEntry

_LEAST_VARIANCE = 3  # below this, about a dozen even rolls, the bell curve is a poor guide


class Luck(NamedTuple):
    """Tiers are as the dice gave them, before damage."""

    rolled: dict[Tier, int]
    expected: dict[Tier, float]
    variance: float  # of the number of wins

    @property
    def rolls(self) -> int:
        return sum(self.rolled.values())

    @property
    def wins(self) -> int:
        return self.rolled[Tier.TRIUMPH] + self.rolled[Tier.SUCCESS]

    @property
    def expected_wins(self) -> float:
        return self.expected[Tier.TRIUMPH] + self.expected[Tier.SUCCESS]

    @property
    def chance(self) -> float | None:
        """That fair dice stray at least this far, either way. None with too few rolls to say."""
        if self.variance < _LEAST_VARIANCE:
            return None
        gap = max(0, abs(self.wins - self.expected_wins) - 0.5)
        return 2 * NormalDist().cdf(-gap / sqrt(self.variance))


def luck_of(entries: Iterable[Entry]) -> Luck:
    """Of the rolls that have both sides' dice. One that was struck out was still thrown, and counts."""
    rolls = [entry for entry in entries if isinstance(entry, RollEntry) and entry.guide]
    tiers = Counter(roll.rolled_tier for roll in rolls)
    expected, variance = dict.fromkeys(Tier, 0.0), 0.0
    for contest, times in Counter(filter(None, (roll.contest for roll in rolls))).items():
        odds = contest.odds()
        for tier in Tier:
            expected[tier] += float(odds[tier] * times)
        win = odds[Tier.TRIUMPH] + odds[Tier.SUCCESS]
        variance += float(win * (1 - win) * times)
    return Luck({tier: tiers[tier] for tier in Tier}, expected, variance)
