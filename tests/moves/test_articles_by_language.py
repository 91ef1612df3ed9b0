from random import Random

import pytest

from pine_desktop.moves.story import oracles, plots
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.tables.table import listed_table
from tests.campaigns import club


def state_in(language):
    state = club().state
    tables = (listed_table("Deed", ["a {Friend}"]), listed_table("Friend", ["Odile"]))
    game = state.game.replace(tables=[*state.game.tables, *tables], plots=["Ve a {Friend}."])
    return state.replace(language=language, game=game)


@pytest.mark.parametrize(("language", "text"), [("en-GB", "an Odile"), ("es-ES", "a Odile")])
def test_a_table_adjusts_a_and_an_only_in_english(language, text):
    (entry,) = oracles.roll_on_table(state_in(language), Roller(), "Deed").entries
    assert entry.text == text


@pytest.mark.parametrize(("language", "text"), [("en-GB", "Ve an Odile."), ("es-ES", "Ve a Odile.")])
def test_so_does_a_plot(language, text):
    assert plots.roll_plot(state_in(language), Roller(Random(1))).state.plot.text.startswith(text)
