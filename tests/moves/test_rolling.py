import pytest

from pine_desktop.moves import nemeses, party, recovery, rolling
from pine_desktop.moves.text import writing
from pine_desktop.rules.character import Build
from pine_desktop.rules.dice.contest import Choice, Difficulty, Tier
from pine_desktop.rules.refusal import Refusal
from pine_desktop.wording.entries import describe
from pine_desktop.wording.roll_setup import choice_text
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, add_prose, club

# Mabel's Charm is a d10, and Average a d8.
TRIUMPH, SUCCESS, MIXED = (9, 8), (5, 5), (2, 6)


@pytest.fixture
def game():
    return club()


def disaster(game, **setup):
    return game.throw(1, 12, difficulty=Difficulty.CRUSHING, **setup)


def animosity(game):
    return game.state.standing_of(HARBOURMASTER).animosity


def test_the_highest_die_counts_and_ties_go_to_the_player(game):
    assert game.throw(2, 6, 1, 6, advantages=2).tier is Tier.SUCCESS
    assert not game.state.open_roll and not game.mabel.is_hurt


def test_a_disaster_costs_one_stress_and_scores_nothing(game):
    assert disaster(game, target=HARBOURMASTER).tier is Tier.DISASTER
    assert (game.mabel.stress, animosity(game)) == (1, 3)


@pytest.mark.parametrize(("choice", "stress", "left"), [(Choice.GET_IT, 1, 2), (Choice.MISS, 0, 3)])
def test_mixed(game, choice, stress, left):
    assert game.throw(*MIXED, target=HARBOURMASTER).is_open
    assert (game.mabel.stress, animosity(game)) == (0, 3)
    game.do(rolling.choose, choice)
    assert (game.mabel.stress, animosity(game)) == (stress, left)


@pytest.mark.parametrize(("choice", "stress", "boon"), [(Choice.BOON, 2, True), (Choice.RELIEF, 1, False)])
def test_triumph(game, choice, stress, boon):
    game.do(party.correct, MABEL, "stress", 2)
    game.throw(*TRIUMPH, target=HARBOURMASTER)
    game.do(rolling.choose, choice)
    assert (game.mabel.stress, game.mabel.boon, animosity(game)) == (stress, boon, 2)


def test_with_no_stress_the_boon_is_the_only_choice(game):
    game.throw(*TRIUMPH)
    assert game.mabel.boon and not game.state.open_roll
    with pytest.raises(Refusal):
        game.do(rolling.choose, Choice.RELIEF)


def test_a_boon_lasts_across_sessions_and_is_spent_by_its_owners_next_roll_whatever_comes(game):
    game.throw(*TRIUMPH)
    game.throw(*SUCCESS, character=OTTO)
    game.roll(nemeses.start_session)
    roll = game.throw(1, 12, ability=2, difficulty=Difficulty.CRUSHING)
    assert (roll.player.sides, roll.tier, game.mabel.boon) == ((8,), Tier.DISASTER, False)


def test_damage_one_makes_a_triumph_a_plain_success(game):
    game.do(party.correct, MABEL, "damage", 1)
    roll = game.throw(*TRIUMPH)
    assert (roll.rolled_tier, roll.tier, roll.choices, game.mabel.boon) == (
        Tier.TRIUMPH,
        Tier.SUCCESS,
        (),
        False,
    )
    assert "Triumph, lowered by damage" in describe(game.journal[-1]).tail


@pytest.mark.parametrize("faces", [TRIUMPH, SUCCESS])
def test_damage_two_gives_the_whole_mixed_row(game, faces):
    game.do(party.correct, MABEL, "damage", 2)
    assert game.throw(*faces).choices == (Choice.GET_IT, Choice.MISS)


def test_a_roll_is_capped_by_the_damage_it_began_with(game):
    game.do(party.correct, MABEL, "stress", 3)
    game.do(party.correct, MABEL, "damage", 2)
    roll = game.throw(*SUCCESS, target=HARBOURMASTER)
    assert choice_text(game.state, roll, Choice.GET_IT) == "Get it: +1 damage and out, animosity −1"
    game.do(rolling.choose, Choice.GET_IT)
    assert (game.mabel.is_out, game.state.last_roll.tier, animosity(game)) == (True, Tier.MIXED, 2)
    with pytest.raises(Refusal, match="Mabel Quill is out"):
        game.throw()


def test_any_character_scores_and_the_last_success_beats_the_nemesis(game):
    game.do(nemeses.add_to_session, 2)
    game.throw(*SUCCESS, character=OTTO, target=2)
    assert game.state.standing_of(2).is_beaten
    assert (game.journal[-1].event, game.journal[-1].who) == ("beaten", "Otto Brandt")
    with pytest.raises(Refusal, match="beaten"):
        game.throw(target=2)


@pytest.mark.parametrize(
    "move",
    [
        lambda game: game.throw(character=OTTO),
        lambda game: game.do(party.delete_character, MABEL),
        lambda game: game.roll(party.sit_out, MABEL, True),
        lambda game: game.do(party.choose_build, MABEL, Build.ALL_ROUNDER),
        lambda game: game.do(party.correct, MABEL, "stress", 2),
        lambda game: game.roll(nemeses.start_session),
        lambda game: game.do(nemeses.correct_animosity, HARBOURMASTER, 0),
        lambda game: game.do(recovery.full_rest),
        lambda game: game.do(writing.delete_entry, game.journal[-1]),
    ],
)
def test_an_open_choice_holds_up_whatever_it_stands_on(game, move):
    game.throw(*MIXED, target=HARBOURMASTER)
    with pytest.raises(Refusal, match="Mabel Quill’s Mixed is waiting"):
        move(game)


@pytest.mark.parametrize("face", range(1, 7))
def test_the_oracle_chooses_at_even_odds(game, face):
    game.throw(*MIXED)
    game.roll(rolling.let_oracle_choose, faces=[face])
    assert game.state.last_roll.choice is (Choice.GET_IT if face >= 4 else Choice.MISS)


def test_throw_and_choice_undo_as_one_and_redo_with_the_same_dice(game):
    before = game.document
    game.throw(*MIXED, target=HARBOURMASTER)
    game.do(rolling.choose, Choice.GET_IT)
    after = game.document
    game.undo()
    assert game.document == before
    game.redo()
    assert game.document == after


def test_second_thoughts_keep_the_dice_and_move_the_consequences(game):
    game.do(nemeses.add_to_session, 2)
    game.throw(*MIXED)
    game.do(rolling.choose, Choice.GET_IT)
    game.do(add_prose, "Wait!")
    game.do(rolling.retarget, 2)
    assert [entry.kind for entry in game.journal][-3:] == ["roll", "nemesis", "prose"]
    game.do(rolling.retarget, HARBOURMASTER)
    assert (game.state.standing_of(2).animosity, animosity(game), game.mabel.stress) == (1, 2, 1)
    game.do(rolling.choose, Choice.MISS)
    assert (animosity(game), game.mabel.stress) == (3, 0)
    assert [entry.kind for entry in game.journal][-2:] == ["roll", "prose"]
    entry = game.journal[-2]
    assert (entry.player.faces, entry.guide.faces, entry.changes) == ((2,), (6,), ())


def test_second_thoughts_never_overwrite_a_later_change_to_the_sheet(game):
    game.throw(*MIXED)
    game.do(rolling.choose, Choice.GET_IT)
    game.do(recovery.help_works, MABEL)
    with pytest.raises(Refusal, match="sheet has changed"):
        game.do(rolling.choose, Choice.MISS)


def test_renaming_does_not_rewrite_the_past(game):
    game.throw(*SUCCESS)
    game.do(party.write, MABEL, "name", "Somebody Else")
    assert (
        str(describe(game.journal[-1])) == "Mabel Quill · Charm d10 (5) vs Average d8 (5)\nSuccess: gets it."
    )


def test_a_retired_nemesis_stays_beaten_whoever_comes_back(game):
    game.roll(party.sit_out, OTTO, True)
    for _ in range(2):
        game.throw(*SUCCESS, target=HARBOURMASTER)
    game.do(nemeses.retire, HARBOURMASTER)
    game.roll(party.sit_out, OTTO, False)
    assert game.state.standing_of(HARBOURMASTER).is_beaten
    with pytest.raises(Refusal, match="is beaten"):
        game.throw(*MIXED, target=HARBOURMASTER)


def test_a_success_stays_scored_when_its_choice_changes_while_the_nemesis_is_down(game):
    game.do(party.correct, MABEL, "stress", 1)
    game.throw(*SUCCESS, target=HARBOURMASTER)
    game.throw(*TRIUMPH, target=HARBOURMASTER)
    game.do(rolling.choose, Choice.BOON)
    for character in (MABEL, OTTO):
        game.do(nemeses.change_nemesis, character, 2)
    game.do(rolling.choose, Choice.RELIEF)
    for character in (MABEL, OTTO):
        game.do(nemeses.change_nemesis, character, HARBOURMASTER)
    assert game.state.standing_of(HARBOURMASTER).animosity == 1


def test_a_choice_promises_no_animosity_from_a_nemesis_beaten_since(game):
    game.throw(*MIXED, target=HARBOURMASTER)
    game.do(rolling.choose, Choice.MISS)
    game.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    assert choice_text(game.state, game.state.last_roll, Choice.GET_IT) == "Get it: +1 stress"


def test_second_thoughts_cannot_bring_stress_back_from_before_a_full_rest(game):
    game.do(party.correct, MABEL, "stress", 1)
    game.throw(*TRIUMPH)
    game.do(rolling.choose, Choice.RELIEF)
    game.do(recovery.full_rest)
    with pytest.raises(Refusal, match="no roll to change"):
        game.do(rolling.choose, Choice.BOON)
