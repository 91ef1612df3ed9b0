from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pine_desktop.moves.story import cast, clocks
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.clock import Clock, ClockKind, Ending
from pine_desktop.wording.clocks import outlooks, standing
from pine_desktop.wording.entries import describe
from tests.campaigns import club
from tests.scripted import ScriptedRoller

STORY_BONUSES = {
    6: {3: 0, 4: 1, 5: 2, 6: 2},
    8: {4: 0, 5: 1, 6: 1, 7: 2, 8: 2},
    10: {5: 0, 6: 1, 7: 1, 8: 1, 9: 2, 10: 2},
}
OF_36 = {0: (15, 15, 6), 1: (10, 16, 10), 2: (6, 15, 15)}
BANDS = (Ending.FAILURE, Ending.COMPLICATION, Ending.SUCCESS)


def with_clock(kind, size, filled=0):
    playing = club()
    playing.do(clocks.add_clock, kind, "The bay", size)
    clock_id = playing.state.clocks[0].id
    if filled:
        playing.do(clocks.fill, clock_id, filled)
    return playing, clock_id


def resolved_odds(state, sides):
    """Every throw, put through the move that resolves real ones."""
    throws = list(product(range(1, sides + 1), repeat=2))
    outcomes = (clocks.resolve(state, ScriptedRoller(faces), state.clocks[0].id) for faces in throws)
    counts = Counter(outcome.state.clocks[0].ending for outcome in outcomes)
    return {ending: Fraction(count, len(throws)) for ending, count in counts.items()}


def possible(odds):
    return {ending: chance for ending, chance in odds.items() if chance}


@pytest.mark.parametrize(("size", "filled"), [(s, f) for s in STORY_BONUSES for f in range(s + 1)])
def test_a_story_clock_has_the_bonus_and_odds_of_the_rules(size, filled):
    playing, clock_id = with_clock(ClockKind.STORY, size, filled)
    clock = playing.state.clock(clock_id)
    if filled not in STORY_BONUSES[size]:
        assert clock.odds(filled) == {}
        with pytest.raises(Refusal, match=f"Fill {size // 2 - filled} more"):
            playing.roll(clocks.resolve, clock_id)
        return
    bonus = STORY_BONUSES[size][filled]
    expected = {ending: Fraction(ways, 36) for ending, ways in zip(BANDS, OF_36[bonus], strict=True)}
    assert clock.bonus(filled) == bonus
    assert clock.odds(filled) == expected == resolved_odds(playing.state, 6)


@pytest.mark.parametrize("filled", range(11))
def test_a_track_hits_only_with_dice_under_the_number_filled(filled):
    playing, clock_id = with_clock(ClockKind.TRACK, 10, filled)
    under = Fraction(max(0, filled - 1), 10)
    expected = {
        Ending.MISS: (1 - under) ** 2,
        Ending.WEAK_HIT: 2 * under * (1 - under),
        Ending.STRONG_HIT: under**2,
    }
    assert playing.state.clock(clock_id).odds(filled) == expected
    assert resolved_odds(playing.state, 10) == possible(expected)


@pytest.mark.parametrize(("complexity", "clues"), [(6, 0), (6, 6), (4, 5), (1, 9), (12, 1)])
def test_a_mystery_rolls_its_clues_less_its_complexity(complexity, clues):
    playing, clock_id = with_clock(ClockKind.MYSTERY, complexity)
    for number in range(clues):
        playing.do(cast.add_member, "clue", f"Clue {number}", "", clock_id)
    playing.do(cast.add_member, "clue", "A red herring")
    totals = [a + b + clues - complexity for a, b in product(range(1, 7), repeat=2)]
    ways = (sum(t <= 6 for t in totals), sum(7 <= t <= 9 for t in totals), sum(t >= 10 for t in totals))
    expected = {ending: Fraction(count, 36) for ending, count in zip(BANDS, ways, strict=True)}
    assert playing.state.clock(clock_id).odds(clues) == expected
    assert resolved_odds(playing.state, 6) == possible(expected)


def test_a_progress_clock_is_done_when_full_and_reopens_one_short():
    playing, clock_id = with_clock(ClockKind.PROGRESS, 4, 3)
    with pytest.raises(Refusal, match="no roll"):
        playing.roll(clocks.resolve, clock_id)
    playing.do(clocks.fill, clock_id, 1, "The last plank")
    assert playing.state.clock(clock_id).ending is Ending.DONE
    assert str(describe(playing.journal[-2])) == "The last plank\nThe bay 3 → 4 of 4"
    playing.do(clocks.reopen, clock_id)
    assert (playing.state.clock(clock_id).ending, playing.state.clock(clock_id).filled) == (None, 3)


def test_the_roll_closes_a_clock_and_the_journal_says_when_it_is_reopened():
    playing, clock_id = with_clock(ClockKind.STORY, 8, 5)
    playing.roll(clocks.resolve, clock_id, faces=(2, 4))
    assert (
        str(describe(playing.journal[-1]))
        == "The bay · 5 of 8 · 2d6+1 (2, 4) = 7\nSuccess with a complication."
    )
    with pytest.raises(Refusal, match="has ended"):
        playing.do(clocks.fill, clock_id)
    playing.do(clocks.reopen, clock_id)
    assert "reopened" in str(describe(playing.journal[-1]))
    assert playing.state.clock(clock_id).filled == 5


@pytest.mark.parametrize(
    ("kind", "size"), [(ClockKind.STORY, 4), (ClockKind.PROGRESS, 5), (ClockKind.TRACK, 8)]
)
def test_other_sizes_are_refused(kind, size):
    with pytest.raises(Refusal, match="it can be"):
        with_clock(kind, size)


def test_a_clock_neither_overfills_nor_goes_below_empty():
    playing, clock_id = with_clock(ClockKind.STORY, 6, 9)
    assert playing.state.clock(clock_id).filled == 6
    with pytest.raises(Refusal, match="already full"):
        playing.do(clocks.fill, clock_id)
    playing.do(clocks.fill, clock_id, -9)
    with pytest.raises(Refusal, match="already empty"):
        playing.do(clocks.fill, clock_id, -1)


@pytest.mark.parametrize(
    ("kind", "size", "progress", "words", "shown"),
    [
        (ClockKind.STORY, 8, 1, "1 of 8 · 3 more before it can end", [("4 of 8", 4)]),
        (ClockKind.STORY, 8, 5, "5 of 8 · 72% to succeed, 83% at 7", [("Now", 5), ("7 of 8", 7)]),
        (ClockKind.STORY, 8, 7, "7 of 8 · 83% to succeed", [("Now", 7)]),
        (ClockKind.PROGRESS, 4, 1, "1 of 4 · 3 more to finish", []),
        (ClockKind.MYSTERY, 2, 1, "1 clue · 42% to succeed, 58% with 2", [("Now", 1), ("2 clues", 2)]),
        (ClockKind.MYSTERY, 12, 0, "0 clues · 0% to succeed, 3% with 7", [("Now", 0), ("7 clues", 7)]),
        (ClockKind.MYSTERY, 1, 6, "6 clues · 100% to succeed", [("Now", 6)]),
        (ClockKind.TRACK, 10, 3, "3 of 10 · 36% to succeed, 51% at 4", [("Now", 3), ("4 of 10", 4)]),
    ],
)
def test_a_clock_says_where_it_stands(kind, size, progress, words, shown):
    clock = Clock(id=1, kind=kind, title="The bay", size=size)
    assert (standing(clock, progress), outlooks(clock, progress)) == (words, shown)


def test_a_right_to_left_title_cannot_reorder_the_count():
    playing = club()
    playing.do(clocks.add_clock, ClockKind.STORY, "שעון", 8)
    playing.do(clocks.fill, playing.state.clocks[0].id)
    assert str(describe(playing.journal[-1])) == "\u2068שעון\u2069 0 → 1 of 8"
