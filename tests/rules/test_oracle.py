from itertools import permutations, product

import pytest

from pine_desktop.rules.game.game import Answer
from pine_desktop.rules.story.oracle import CHANCE_OF_YES, Likelihood, consult
from tests.campaigns import default_game
from tests.scripted import ScriptedRoller

ANSWERS = ["No, and", "No", "No, but", "Yes, but", "Yes", "Yes, and"]


def omens(game, likelihood):
    throws = product(range(1, 7), repeat=1 if likelihood is Likelihood.EVEN else 2)
    return [consult(game, ScriptedRoller(faces), likelihood) for faces in throws]


def test_each_face_has_its_answer():
    assert [omen.answer for omen in omens(default_game(), Likelihood.EVEN)] == ANSWERS


@pytest.mark.parametrize(("likelihood", "keep"), [(Likelihood.LIKELY, max), (Likelihood.UNLIKELY, min)])
def test_two_dice_keep_the_higher_or_the_lower(likelihood, keep):
    for omen in omens(default_game(), likelihood):
        assert omen.kept == keep(omen.throw.faces)
        assert omen.answer == ANSWERS[omen.kept - 1]


@pytest.mark.parametrize("order", list(permutations(Answer))[::103])
def test_the_chance_of_yes_holds_however_a_game_orders_its_answers(order):
    game = default_game().replace(oracle=order)
    for likelihood, percent in (("unlikely", 25), ("50/50", 50), ("likely", 75)):
        heard = omens(game, Likelihood(likelihood))
        assert 100 * sum(omen.answer.is_yes for omen in heard) == percent * len(heard)
        assert CHANCE_OF_YES[likelihood] == percent
