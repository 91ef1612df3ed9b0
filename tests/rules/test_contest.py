from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from pine_desktop.moves import rolling
from pine_desktop.rules.dice.contest import Contest, Difficulty, Pool, Tier, percent
from pine_desktop.rules.roll import Setup
from tests.campaigns import MABEL, club
from tests.scripted import ScriptedRoller


@pytest.mark.parametrize(
    ("ability", "options", "dice"),
    [
        (6, {}, "d6"),
        (6, {"advantages": 2}, "3d6"),
        (6, {"advantages": 1, "gear": True}, "2d8"),
        (6, {"boon": True}, "d8"),
        (8, {"gear": True, "boon": True}, "d12"),
        (10, {"gear": True, "boon": True}, "d12+1"),
    ],
)
def test_the_players_dice(ability, options, dice):
    assert str(Contest.of(ability, Difficulty.AVERAGE, **options).player) == dice


def test_the_guides_die_steps_up_and_then_adds():
    assert [str(Contest.of(8, level).guide) for level in Difficulty] == ["d4", "d6", "d8", "d10", "d12"]
    steps = [str(Contest.of(8, Difficulty.HARD, disadvantages=n).guide) for n in range(4)]
    assert steps == ["d10", "d12", "d12+1", "d12+2"]


def test_advantages_and_disadvantages_do_not_cancel():
    contest = Contest.of(8, Difficulty.AVERAGE, advantages=1, disadvantages=1)
    assert (contest.player, contest.guide) == (Pool(2, 8), Pool(1, 10))


def test_a_sides_best_roll_includes_its_plus():
    assert Contest(Pool(1, 12, 1), Pool(1, 12)).tier(13, 1) is Tier.TRIUMPH
    assert Contest(Pool(1, 12, 1), Pool(1, 12, 1)).tier(13, 2) is Tier.SUCCESS
    assert Contest(Pool(1, 12, 1), Pool(1, 12, 2)).tier(2, 13) is Tier.MIXED
    assert Contest(Pool(1, 12, 1), Pool(1, 12, 2)).tier(2, 14) is Tier.DISASTER


def test_d8_against_d8_gives_neither_triumph_nor_disaster():
    assert list(Contest.of(8, Difficulty.AVERAGE).odds().values()) == [0, Fraction(9, 16), Fraction(7, 16), 0]


def icepool_odds(ability, guide_sides, advantages, steps, disadvantages, damage):
    def die(sides, steps):
        sides += 2 * steps
        return icepool.d(min(sides, 12)) + max(0, sides - 12) // 2

    player, guide = die(ability, steps).highest(1 + advantages), die(guide_sides, disadvantages)

    def row(mine, theirs):
        if mine >= theirs:
            return max(damage, 0 if mine > guide.max_outcome() else 1)
        return 3 if theirs > player.max_outcome() else 2

    rows = icepool.map(row, player, guide)
    return [rows.probability(index) for index in range(4)]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_odds_agree_with_icepool(difficulty):
    for ability, advantages, steps, disadvantages, damage in product(
        (6, 8, 10), (0, 1, 11), range(3), (0, 1, 3), range(3)
    ):
        options = {"advantages": advantages, "disadvantages": disadvantages, "damage": damage}
        contest = Contest.of(ability, difficulty, gear=steps > 0, boon=steps > 1, **options)
        expected = icepool_odds(ability, difficulty.sides, advantages, steps, disadvantages, damage)
        assert list(contest.odds().values()) == expected, contest


@pytest.mark.parametrize("damage", range(3))
@pytest.mark.parametrize(
    "options",
    [
        {"ability": 0, "difficulty": Difficulty.EASY},
        {"ability": 2, "advantages": 1, "difficulty": Difficulty.HARD},
        {"ability": 0, "gear": True, "difficulty": Difficulty.CRUSHING, "disadvantages": 2},
    ],
)
def test_odds_agree_with_making_every_possible_roll(options, damage):
    game = club()
    mabel = game.mabel.replace(damage=damage, boon="gear" in options)
    state, setup = game.state.with_characters(mabel), Setup(character=MABEL, **options)
    contest = setup.contest(mabel)
    sides = [contest.player.sides] * contest.player.count + [contest.guide.sides]
    throws = list(product(*(range(1, n + 1) for n in sides)))
    seen = Counter(rolling.throw(state, ScriptedRoller(faces), setup).entries[0].tier for faces in throws)
    assert contest.odds() == {tier: Fraction(seen[tier], len(throws)) for tier in Tier}


def test_percentages_round_halves_up():
    assert [percent(Fraction(n, 16)) for n in (0, 1, 9, 16)] == ["0.0%", "6.3%", "56.3%", "100.0%"]
