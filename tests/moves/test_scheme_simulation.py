"""Whole stories through the real moves. `python -m tests.moves.test_scheme_simulation` plays many more."""

from random import Random
from statistics import mean

import pytest

from pine_desktop.moves import free_rolls, nemeses, recovery, rolling
from pine_desktop.moves.story import clocks, plots, schemes
from pine_desktop.rules.dice.contest import Tier, gets_it
from pine_desktop.rules.story.scheme import SchemeDraft
from tests.campaigns import HARBOURMASTER, OTTO, Playing, club

# By how often the player takes the stress: scenes, interruptions, and the share of stories with a showdown.
EXPECTED = {0: (10, 3.2, 0.8), 0.5: (8, 2.5, 0.53), 1: (7.6, 2.1, 0.32)}


def play_story(start, seed, pays):
    """An all-rounder makes two rolls a scene, at difficulties left to the dice, and never runs out of stress.

    A scene with a success is a step forward, and the story ends once its clock of 8 gives the best odds.
    """
    playing, whim, events = Playing(start, seed), Random(-seed), []
    story, scenes = playing.state.story_clock.id, 0
    while playing.state.story_clock.filled < 7:
        scenes += 1
        events += [each.event for each in playing.roll(schemes.begin_scene, playing.journal).entries[1:]]
        successes = 0
        for _ in range(2):
            difficulty = playing.roll(free_rolls.random_difficulty).entries[0].difficulty
            target = rolling.target_of(playing.state, OTTO)
            roll = playing.throw(character=OTTO, difficulty=difficulty, target=target)
            if roll.is_open:
                playing.do(rolling.choose, roll.choices[roll.tier is Tier.MIXED and whim.random() >= pays])
            successes += gets_it(roll.tier, playing.state.last_roll.choice)
            if playing.otto.damage:
                playing.do(recovery.full_rest)
        if successes:
            playing.do(clocks.fill, story)
    return scenes, events.count("interrupts"), "showdown" in events


def simulate(pays, stories):
    playing = club()
    playing.do(nemeses.correct_animosity, HARBOURMASTER, 1_000)
    playing.do(plots.begin_own_story, "Fog", 8, SchemeDraft(owner="Harbourmaster", aim="Fog"))
    played = [play_story(playing.document, seed, pays) for seed in range(1, stories + 1)]
    return tuple(map(mean, zip(*played, strict=True)))


@pytest.mark.parametrize("pays", EXPECTED)
def test_stories_run_near_the_plain_simulation(pays):
    scenes, interruptions, showdowns = simulate(pays, 40)
    assert scenes == pytest.approx(EXPECTED[pays][0], abs=1.2)
    assert interruptions == pytest.approx(EXPECTED[pays][1], abs=0.6)
    assert showdowns == pytest.approx(EXPECTED[pays][2], abs=0.2)


if __name__ == "__main__":
    for pays in EXPECTED:
        print(pays, *(f"{each:.2f}" for each in simulate(pays, 300)))
