from itertools import product

import pytest
from pydantic import ValidationError

from pine_desktop.journal.notebook import BLANK
from pine_desktop.moves import party
from pine_desktop.rules.character import Build, Character
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import LINE_LIMIT
from tests.campaigns import MABEL, OTTO, Playing, club


def test_exactly_seven_spreads_exist():
    legal = {}
    for dice in product((4, 6, 8, 10, 12), repeat=3):
        try:
            legal[dice] = Character(id=1, dice=dice).max_stress
        except ValidationError:
            continue
    assert legal == {
        (8, 8, 8): 4,
        (10, 8, 6): 3,
        (10, 6, 8): 3,
        (8, 10, 6): 3,
        (8, 6, 10): 3,
        (6, 10, 8): 3,
        (6, 8, 10): 3,
    }


@pytest.mark.parametrize(
    "fields", [{"stress": 5}, {"stress": -1}, {"dice": (10, 8, 6), "stress": 4}, {"damage": 4}]
)
def test_an_illegal_character_is_refused_by_name(fields):
    with pytest.raises(ValidationError, match="Mabel has"):
        Character(id=1, name="Mabel").replace(**fields)


def test_stress_fills_and_then_becomes_damage():
    character, seen = Character(id=1, dice=(10, 8, 6)), []
    for _ in range(7):
        character = character.stressed()
        seen.append((character.stress, character.damage))
    assert seen == [(1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3), (3, 3)]
    assert character.is_out


def test_changing_build_keeps_damage_and_lowers_stress_to_the_new_maximum():
    game = club()
    game.do(party.correct, OTTO, "stress", 4)
    game.do(party.correct, OTTO, "damage", 2)
    game.do(party.choose_build, OTTO, Build.SPECIALIST)
    assert (game.otto.dice, game.otto.stress, game.otto.damage) == ((10, 8, 6), 3, 2)
    game.do(party.choose_build, OTTO, Build.ALL_ROUNDER)
    assert (game.otto.dice, game.otto.stress, game.otto.damage) == ((8, 8, 8), 3, 2)


def test_choosing_the_same_build_keeps_the_order_of_the_dice():
    game = club()
    game.do(party.swap_dice, MABEL, 0, 2)
    game.do(party.choose_build, MABEL, Build.SPECIALIST)
    assert game.mabel.dice == (6, 8, 10)


def test_surprises_are_whole_reach_every_spread_and_favour_neither_build():
    spreads = []
    for seed in range(100):
        game = Playing(seed=seed)
        game.roll(party.surprise)
        (made,) = game.state.party
        assert made.name and made.concept and made.equipment and made.pronouns
        spreads.append(made.dice)
    assert len(set(spreads)) == 7 and 35 < spreads.count((8, 8, 8)) < 65


def test_a_surprise_fills_a_blank_character_and_never_overwrites_a_written_one():
    game = club()
    game.roll(party.surprise, MABEL)
    assert game.mabel.name == "Mabel Quill" and len(game.state.party) == 3
    game.roll(party.add_character)
    game.roll(party.surprise, game.state.party[-1].id)
    assert len(game.state.party) == 4 and game.state.party[-1].name


def test_overlong_text_is_refused_and_not_cut():
    game = club()
    with pytest.raises(Refusal, match="1,001 characters"):
        game.do(party.write, MABEL, "name", "x" * (LINE_LIMIT + 1))
    game.do(party.write, MABEL, "name", "x" * LINE_LIMIT)
    game.roll(party.duplicate_character, MABEL, BLANK)
    assert game.mabel.name == "x" * LINE_LIMIT
    assert game.state.party[-1].name.endswith("x (copy)")
