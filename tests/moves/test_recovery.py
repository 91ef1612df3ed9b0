import pytest

from pine_desktop.moves import party, recovery, rolling
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.refusal import Refusal
from tests.campaigns import MABEL, OTTO, club


@pytest.fixture
def game():
    """Mabel is out."""
    game = club()
    game.do(party.correct, MABEL, "stress", 3)
    game.do(party.correct, MABEL, "damage", 3)
    return game


def condition(character):
    return character.stress, character.damage, character.helped


def test_help_works_on_someone_who_is_out_and_comes_once_a_session_for_each(game):
    game.do(recovery.help_works, MABEL)
    assert condition(game.mabel) == (2, 2, True)
    with pytest.raises(Refusal, match="already"):
        game.do(recovery.help_works, MABEL)
    game.do(party.correct, OTTO, "stress", 1)
    game.do(recovery.help_works, OTTO)
    assert condition(game.otto) == (0, 0, True)


def test_help_is_not_wasted_on_the_unhurt(game):
    with pytest.raises(Refusal, match="no stress or damage"):
        game.do(recovery.help_works, OTTO)


@pytest.mark.parametrize(("face", "after"), [(3, (3, 3, True)), (4, (2, 2, True))])
def test_the_oracle_decides_and_a_failed_try_uses_it_up(game, face, after):
    game.roll(recovery.help_by_oracle, MABEL, faces=[face])
    assert condition(game.mabel) == after


@pytest.mark.parametrize(
    ("choice", "mabel", "otto"),
    [(Choice.GET_IT, (2, 2, True), (1, 0, False)), (Choice.MISS, (3, 3, True), (0, 0, False))],
)
def test_a_helpers_roll_is_an_ordinary_roll_of_theirs(game, choice, mabel, otto):
    game.throw(2, 6, character=OTTO, helping=MABEL)
    game.do(rolling.choose, choice)
    assert (condition(game.mabel), condition(game.otto)) == (mabel, otto)


def test_only_another_character_who_is_not_out_may_help(game):
    assert recovery.helpers_for(game.state, MABEL) == (game.otto,)
    assert recovery.helpers_for(game.state, OTTO) == ()
    with pytest.raises(Refusal, match="someone else"):
        game.throw(character=OTTO, helping=OTTO)


def test_a_full_rest_clears_stress_and_damage_only(game):
    game.do(party.correct, MABEL, "boon", True)
    game.do(recovery.help_works, MABEL)
    game.do(recovery.full_rest)
    assert (*condition(game.mabel), game.mabel.boon) == (0, 0, True, True)
