"""A player whose Guide rolls elsewhere, and changing seats."""

from dataclasses import replace
from itertools import product

import pytest

from pine_desktop.moves import nemeses, party, rolling, seat
from pine_desktop.rules.dice.contest import Choice, Difficulty, Tier
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.seat import Seat
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, MABEL, club
from tests.pages import write_private_notes
from tests.scripted import ScriptedRoller


@pytest.fixture
def player():
    playing = club()
    playing.do(seat.change_seat, Seat.PLAYER)
    return playing


def roll_mine(playing, *faces, **setup):
    return playing.roll(rolling.throw_own_dice, Setup(character=MABEL, **setup), faces=faces).entries[0]


def test_my_dice_give_a_number_to_call_out_and_spend_the_boon(player):
    player.do(party.correct, MABEL, "boon", True)
    entry = roll_mine(player, 3, 7, advantages=1, gear=True)
    assert describe(entry).headline == "8, on a d12+1."
    assert (entry.guide, entry.difficulty, player.mabel.boon) == (None, None, False)
    with pytest.raises(Refusal, match="waiting for the Guide"):
        roll_mine(player, 3)


def test_the_guides_number_settles_it_as_if_both_had_rolled_here(player):
    for mine, theirs, (difficulty, steps) in product(
        (1, 5, 10), (1, 4), ((Difficulty.TRIVIAL, 0), (Difficulty.HARD, 0), (Difficulty.CRUSHING, 7))
    ):
        setup = Setup(character=MABEL, difficulty=difficulty, disadvantages=steps)
        together = rolling.throw(player.state, ScriptedRoller([mine, theirs]), setup)
        alone = rolling.throw_own_dice(player.state, ScriptedRoller([mine]), Setup(character=MABEL))
        apart = rolling.enter_guide_roll(alone.state, theirs + steps, difficulty, steps)
        assert (apart.state, apart.entries) == (together.state, together.entries)


@pytest.mark.parametrize(("total", "steps"), [(0, 0), (13, 0), (1, 1)])
def test_a_number_that_the_die_cannot_give_is_refused(player, total, steps):
    roll_mine(player, 7)
    with pytest.raises(Refusal, match="Is that the Guide’s die"):
        player.do(rolling.enter_guide_roll, total, Difficulty.CRUSHING, steps)


@pytest.mark.parametrize(
    ("said", "damage", "tier", "stress", "boon"),
    [
        (Tier.TRIUMPH, 0, Tier.TRIUMPH, 0, True),
        (Tier.TRIUMPH, 1, Tier.SUCCESS, 0, False),
        (Tier.SUCCESS, 2, Tier.MIXED, 0, False),
        (Tier.DISASTER, 0, Tier.DISASTER, 1, False),
    ],
)
def test_the_tier_alone_is_capped_by_damage_and_the_sheet_follows(player, said, damage, tier, stress, boon):
    player.do(party.correct, MABEL, "damage", damage)
    roll_mine(player, 7)
    (entry,) = player.do(rolling.enter_tier, said).entries
    assert (entry.tier, player.mabel.stress, player.mabel.boon) == (tier, stress, boon)
    assert " vs " not in str(describe(entry))


def test_a_slip_in_the_answer_undoes_with_the_dice_kept(player):
    roll_mine(player, 7)
    player.do(rolling.enter_tier, Tier.MIXED)
    player.do(rolling.choose, Choice.GET_IT)
    player.undo()
    assert (player.state.open_roll.player.faces, player.state.open_roll.tier) == ((7,), None)
    assert player.mabel.stress == 0


def test_a_players_new_session_renews_help_and_deals_nobody(player):
    player.do(party.correct, MABEL, "helped", True)
    player.roll(nemeses.start_session, {MABEL: 3})
    assert (player.mabel.helped, player.mabel.nemesis, player.otto.nemesis) == (False, 3, None)


def test_nothing_is_lost_on_the_way_round_the_table():
    playing = club()
    playing.do(write_private_notes, "The gull did it.")
    playing.do(rolling.aim, MABEL, HARBOURMASTER)
    before = playing.document
    playing.do(seat.change_seat, Seat.PLAYER)
    assert rolling.target_of(playing.state, MABEL) is None
    playing.do(seat.change_seat, Seat.GUIDE)
    playing.do(seat.change_seat, Seat.SOLO)
    after = playing.state  # which also records what the Guide had hidden
    marked = before.state.replace(unguided_since=after.unguided_since, page_secrecy=after.page_secrecy)
    assert playing.document == replace(before, state=marked)
