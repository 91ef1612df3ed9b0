import random

import pytest

from pine_desktop.moves import nemeses, party, recovery, rolling
from pine_desktop.moves.corrections import Correction, correct_roll, why_no_correction
from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.rules.dice.throws import TypedRoller
from pine_desktop.rules.entries import RollEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Setup
from pine_desktop.wording.corrections import what_follows
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, club


def entry(playing, entry_id):
    return playing.journal[playing.journal.index_of(entry_id)]


def correct(playing, entry_id, **changes):
    correction = Correction.of(entry(playing, entry_id))._replace(**changes)
    return playing.do(correct_roll, playing.journal, entry_id, correction)


def disaster(playing, **setup):
    return playing.throw(1, 12, difficulty="crushing", **setup).entry


def test_striking_out_stress_takes_back_the_damage_that_it_led_to():
    playing = club()
    first, *_, last = (disaster(playing) for _ in range(4))
    before = playing.document
    outcome = correct(playing, first, is_struck=True)
    assert what_follows(before.state, outcome.state, outcome.entries)[1] == "Mabel Quill: damage 1 → 0"
    assert describe(entry(playing, last)).tail == "Stress 2 → 3"
    playing.undo()
    assert playing.document == before


def test_a_later_roll_keeps_the_result_that_damage_gave_it():
    playing = club()
    playing.do(party.correct, MABEL, "stress", 3)
    hurt, later = disaster(playing), playing.throw(10, 1).entry
    correct(playing, hurt, is_struck=True)
    assert (entry(playing, later).tier, playing.mabel.damage, playing.mabel.boon) == (Tier.SUCCESS, 0, False)


def test_another_character_takes_the_roll_with_their_own_damage():
    playing = club()
    playing.do(party.correct, OTTO, "damage", 2)
    roll = playing.throw(10, 1).entry
    with pytest.raises(Refusal, match="choice"):
        correct(playing, roll, character=OTTO)
    correct(playing, roll, character=OTTO, choice=Choice.GET_IT)
    assert (entry(playing, roll).tier, entry(playing, roll).who) == (Tier.MIXED, "Otto Brandt")
    assert (playing.mabel.boon, playing.otto.stress) == (False, 1)


def test_a_new_target_is_beaten_sooner_and_the_card_moves():
    playing = club()
    rolls = [playing.throw(6, 2, target=target).entry for target in (None, *[HARBOURMASTER] * 3)]
    before = playing.journal
    correct(playing, rolls[0], target=HARBOURMASTER)
    assert entry(playing, rolls[2] + 1).event == "beaten" and playing.journal.index_of(rolls[3] + 1) is None
    assert playing.state.standing_of(HARBOURMASTER).record.scored == 3
    correct(playing, rolls[0], target=None)
    assert playing.journal == before


def test_changes_by_hand_stay_and_a_rest_ends_it():
    playing = club()
    roll = disaster(playing)
    playing.do(party.correct, MABEL, "stress", 3)
    correct(playing, roll, is_struck=True)
    assert playing.mabel.stress == 2
    playing.do(recovery.full_rest)
    correct(playing, roll, is_struck=False)
    assert (playing.mabel.stress, playing.journal[-1].changes[0].before) == (0, 3)


def test_only_typed_dice_change():
    playing = club()
    playing.roller.queued.append(5)
    playing.do(rolling.throw, TypedRoller(lambda _: [(6,), None], playing.roller), Setup(character=MABEL))
    roll = playing.journal[-1]
    with pytest.raises(Refusal, match="typed in"):
        correct(playing, roll.id, guide=roll.guide.replace(faces=(1,)))
    correct(playing, roll.id, player=roll.player.replace(faces=(9,)))
    assert playing.journal[-1].tier is Tier.TRIUMPH and playing.mabel.boon


def test_what_cannot_be_corrected_says_why():
    playing = club()
    roll = entry(playing, disaster(playing))
    assert "earlier version" in why_no_correction(playing.state, roll.replace(setup=None, before=()))
    playing.roll(nemeses.start_session)
    assert "this session" in why_no_correction(playing.state, roll)


def played(script):
    """Results that no damage can cap, so that later rolls come out the same either way."""
    playing, ids = club(), []
    playing.do(nemeses.correct_animosity, HARBOURMASTER, 9)
    for who, kind, target in script:
        ids.append(playing.state.next_id)
        if kind == "rest":
            playing.do(recovery.full_rest)
        elif kind != "nothing" and not playing.state.character(who).is_out:
            playing.throw(1, 2, character=who, target=target)
            playing.do(rolling.choose, Choice.MISS if kind == "miss" else Choice.GET_IT)
    return playing, ids


@pytest.mark.parametrize("seed", range(40))
def test_a_correction_ends_where_playing_it_right_would_have(seed):
    chance = random.Random(seed)

    def step(*kinds):
        return chance.choice((MABEL, OTTO)), chance.choice(kinds), chance.choice((None, HARBOURMASTER))

    script = [step("get", "get", "get", "miss", "rest") for _ in range(6)]
    at, right = chance.randrange(3), step("get", "miss", "nothing")
    script[at] = step("get", "miss")
    playing, ids = played(script)
    expected, _ = played([*script[:at], right, *script[at + 1 :]])
    who, kind, target = right
    choice = Choice.MISS if kind == "miss" else Choice.GET_IT
    correct(playing, ids[at], character=who, target=target, choice=choice, is_struck=kind == "nothing")
    assert playing.state.party == expected.state.party

    def changes(each):
        return [e.changes for e in each.journal if isinstance(e, RollEntry) and not e.is_struck]

    assert changes(playing) == changes(expected)
    assert playing.state.nemeses_in_play[0].animosity == expected.state.nemeses_in_play[0].animosity


def test_a_helping_roll_names_who_was_helped_and_striking_it_gives_the_help_back():
    playing = club()
    playing.do(party.correct, MABEL, "stress", 2)
    roll = playing.throw(6, 2, character=OTTO, helping=MABEL).entry
    assert describe(playing.journal[-1]).label == "Otto · Charm vs Average · helping Mabel · Mabel: stress 1"
    correct(playing, roll, is_struck=True)
    assert (playing.mabel.stress, playing.mabel.helped) == (2, False)
