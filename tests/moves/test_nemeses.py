import pytest

from pine_desktop.moves import nemeses, party, recovery
from pine_desktop.rules.refusal import Refusal
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing, club


def standing(game):
    return {standing.nemesis.id: standing.animosity for standing in game.state.nemeses_in_play}


def test_animosity_is_one_plus_those_who_drew_it():
    game = club()
    assert standing(game) == {HARBOURMASTER: 3}
    assert game.state.standing_of(HARBOURMASTER).hates == (game.mabel, game.otto)
    game.roll(nemeses.start_session, {MABEL: 2}, faces=[5])
    assert standing(game) == {2: 2, 5: 2}


def test_a_nemesis_comes_from_the_list():
    with pytest.raises(Refusal, match="not on the game's list"):
        club().roll(nemeses.start_session, {MABEL: 99})


def test_a_session_needs_someone_present():
    with pytest.raises(Refusal, match="needs a character"):
        Playing().roll(nemeses.start_session)


def test_those_sitting_out_count_for_nothing():
    game = club()
    game.roll(party.sit_out, OTTO, True)
    assert standing(game) == {HARBOURMASTER: 2}
    with pytest.raises(Refusal, match="sitting out"):
        game.throw(character=OTTO)
    game.roll(nemeses.start_session, {MABEL: 2, OTTO: 2})
    assert (standing(game), game.otto.nemesis) == ({2: 2}, None)
    game.roll(party.sit_out, OTTO, False, faces=[2])
    assert standing(game) == {2: 3}


def test_one_brought_in_has_animosity_one():
    game = club()
    game.do(nemeses.add_to_session, 4)
    assert standing(game) == {HARBOURMASTER: 3, 4: 1}


def test_joining_or_changing_moves_the_start_and_successes_stay_scored():
    game = club()
    game.throw(5, 5, target=HARBOURMASTER)
    game.roll(party.add_character, faces=[HARBOURMASTER])
    assert standing(game) == {HARBOURMASTER: 3}
    game.do(nemeses.change_nemesis, OTTO, 2)
    assert standing(game) == {HARBOURMASTER: 2, 2: 2}


def test_a_beaten_nemesis_returns_next_session_unless_retired():
    game = club()
    with pytest.raises(Refusal, match="once beaten"):
        game.do(nemeses.retire, HARBOURMASTER)
    for _ in range(3):
        game.throw(5, 5, target=HARBOURMASTER)
    game.roll(nemeses.start_session, faces=[1, 1])
    assert standing(game) == {HARBOURMASTER: 3}
    game.undo()
    game.do(nemeses.retire, HARBOURMASTER)
    game.roll(nemeses.start_session, faces=[1, 1])
    assert standing(game) == {2: 3}
    with pytest.raises(Refusal, match="retired"):
        game.do(nemeses.change_nemesis, MABEL, HARBOURMASTER)
    game.do(nemeses.reinstate, HARBOURMASTER)
    assert len(game.state.drawable) == 6


def test_animosity_can_be_corrected_either_way_and_play_goes_on_from_there():
    game = club()
    game.do(nemeses.correct_animosity, HARBOURMASTER, 5)
    game.throw(5, 5, target=HARBOURMASTER)
    assert standing(game) == {HARBOURMASTER: 4}
    game.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    assert game.state.targets == ()


def test_a_new_session_renews_recovery_but_not_stress_or_damage():
    game = club()
    game.do(party.correct, MABEL, "stress", 3)
    game.do(party.correct, MABEL, "damage", 2)
    game.do(recovery.help_works, MABEL)
    game.roll(nemeses.start_session)
    assert (game.mabel.stress, game.mabel.damage, game.mabel.helped) == (2, 1, False)
