"""Schemes, case by case. Mabel's Action is a d8, and the Harbourmaster starts with animosity 3."""

import pytest

from pine_desktop.moves import corrections, game, nemeses, rolling, seat, tables
from pine_desktop.moves.corrections import Correction
from pine_desktop.moves.story import clocks, plots, schemes
from pine_desktop.moves.text import writing
from pine_desktop.play.parts import Area
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.dice.contest import Choice, Difficulty
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.scheme import SchemeDraft
from pine_desktop.wording.entries import describe
from pine_desktop.wording.roll_setup import choice_text
from pine_desktop.wording.schemes import outlook
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing, add_prose, club

MAYOR = 2
DRAFT = SchemeDraft(owner="Harbourmaster", aim="To sell the sea by the pint")


def scheming(filled=0, story=0):
    playing = club()
    playing.do(plots.begin_own_story, "Who drained the bay?", 8, DRAFT)
    scene(playing)
    if filled:
        playing.do(schemes.fill_scheme, filled)
    if story:
        playing.do(clocks.fill, playing.state.story_clock.id, story)
    return Playing(playing.document)


def scene(playing, *faces, at=None):
    playing.roller.queued.extend(faces)
    outcome = playing.play(
        lambda state: schemes.begin_scene(state, playing.roller, playing.journal, "", at), lambda _: at
    )
    return outcome.entries[1:]


def roll(playing, result, **setup):
    faces = {"success": (5, 2), "disaster": (1, 10)}.get(result, (1, 5))
    made = playing.throw(*faces, ability=1, **{"difficulty": Difficulty.HARD, **setup})
    if result in ("pay", "miss"):
        playing.do(rolling.choose, Choice.GET_IT if result == "pay" else Choice.MISS)
    return made.entry


def card(playing, entry_id):
    return playing.journal[playing.journal.index_of(entry_id)]


def correct(playing, entry_id, **changes):
    wanted = Correction.of(card(playing, entry_id))._replace(**changes)
    playing.do(corrections.correct_roll, playing.journal, entry_id, wanted)


def filled(playing):
    return playing.state.scheme.filled


def in_showdown(story=5):
    playing = scheming(6, story)
    scene(playing)
    return playing


def test_a_plot_comes_with_a_scheme_of_the_heros_nemesis():
    playing = club()
    playing.roll(plots.roll_plot, faces=(3, 1, 1, 1, 3))
    playing.do(plots.accept_plot)
    scheme = playing.state.running_scheme
    assert (scheme.owner, scheme.aim, scheme.filled) == (HARBOURMASTER, "To have your clubhouse condemned", 0)
    playing.undo()
    assert playing.state.scheme is None and playing.state.plot


def test_the_nemesis_in_the_villains_part_owns_it_unless_the_player_chose_another():
    playing = club()
    playing.roll(plots.roll_plot, faces=(5,))
    playing.do(plots.take_nemesis, 0, MAYOR)
    assert plots.scheme_of_plot(playing.state).owner == "Mayor Plumley"
    playing.roll(plots.reroll_term, 0)
    assert plots.scheme_of_plot(playing.state).owner == "Harbourmaster"
    playing.do(plots.take_nemesis, 0, MAYOR)
    playing.do(plots.draft_scheme, DRAFT.replace(owner="the big gull ", is_owner_chosen=True))
    playing.do(plots.accept_plot)
    assert (playing.state.scheme.owner, len(playing.state.game.nemeses)) == (6, 6)


def test_an_unticked_scheme_stays_so_for_another_plot_and_is_not_offered():
    playing = club()
    playing.roll(plots.roll_plot)
    playing.do(plots.draft_scheme, DRAFT.replace(is_wanted=False))
    playing.roll(plots.roll_plot)
    playing.do(plots.accept_plot)
    assert playing.state.scheme is None and not schemes.is_on_offer(playing.state)


@pytest.mark.parametrize(
    "change", [(seat.change_seat, Seat.GUIDE), (game.set_generator, "schemes", "")], ids=("guide", "no table")
)
def test_another_seat_or_a_game_without_the_table_has_no_schemes(change):
    playing = scheming(3)
    playing.do(*change)
    assert playing.state.running_scheme is None and public_view(playing.document).state.scheme is None
    roll(playing, "disaster")
    assert scene(playing) == () and filled(playing) == 3
    playing.roll(plots.roll_plot)
    assert playing.state.plot.scheme is None


def test_the_scheme_comes_back_with_the_seat_and_its_aim_is_a_guides_secret_meanwhile():
    playing = scheming(3)
    playing.do(seat.change_seat, Seat.GUIDE)
    assert not any(b"pint" in line for line in public_view(playing.document).journal.lines())
    playing.do(seat.change_seat, Seat.SOLO)
    assert playing.state.running_scheme.filled == 3


def test_a_story_from_before_schemes_is_offered_one_once():
    playing = club()
    playing.do(clocks.add_clock, ClockKind.STORY, "An old story", 8)
    assert schemes.is_on_offer(playing.state)
    playing.do(schemes.do_without)
    assert not schemes.is_on_offer(playing.state)
    playing.do(schemes.set_scheme, DRAFT)
    playing.do(schemes.do_without)
    assert playing.state.running_scheme is None and not schemes.is_on_offer(playing.state)


@pytest.mark.parametrize(
    ("start", "result", "target", "end"),
    [
        (2, "miss", None, 3),
        (2, "miss", HARBOURMASTER, 3),
        (2, "disaster", None, 4),
        (2, "open", None, 2),
        (2, "pay", None, 2),
        (2, "success", None, 2),
        (2, "pay", HARBOURMASTER, 1),
        (2, "success", HARBOURMASTER, 1),
        (2, "success", MAYOR, 2),
        (0, "success", HARBOURMASTER, 0),
        (5, "disaster", None, 6),
    ],
)
def test_a_roll_moves_it_in_one_card_and_one_undo_step(start, result, target, end):
    playing = scheming(start)
    playing.do(nemeses.add_to_session, MAYOR)
    playing.do(nemeses.correct_animosity, MAYOR, 2)
    before = playing.document
    entry = roll(playing, result, target=target)
    assert filled(playing) == end and len(playing.journal) == len(before.journal) + 1
    assert (f"Scheme {start} → {end}" in describe(card(playing, entry)).tail) == (start != end)
    playing.undo()
    assert (playing.state.scheme, playing.journal) == (before.state.scheme, before.journal)


def test_a_mixed_results_choices_say_what_each_costs():
    playing = scheming(2)
    roll(playing, "open", target=HARBOURMASTER)
    texts = [
        choice_text(playing.state, playing.state.last_roll, each) for each in (Choice.GET_IT, Choice.MISS)
    ]
    assert texts == ["Get it: +1 stress, animosity −1, scheme −1", "Miss it: scheme +1"]


def test_amending_a_roll_puts_it_right_even_after_a_scene_has_moved_it():
    playing = scheming(2)
    roll(playing, "miss")
    scene(playing, 6)
    assert filled(playing) == 4
    playing.do(rolling.choose, Choice.GET_IT)
    assert filled(playing) == 3
    playing.do(rolling.retarget, HARBOURMASTER)
    assert filled(playing) == 2


def test_correcting_an_earlier_roll_carries_through_the_later_ones():
    playing = scheming(3)
    first, second = roll(playing, "disaster"), roll(playing, "disaster")
    assert filled(playing) == 6
    correct(playing, first, is_struck=True)
    assert filled(playing) == 5 and "Scheme 3 → 5" in describe(card(playing, second)).tail
    correct(playing, first, is_struck=False)
    assert filled(playing) == 6


def test_a_correction_that_spares_the_owner_lets_later_rolls_feed_the_scheme():
    playing = scheming(2)
    playing.do(nemeses.correct_animosity, HARBOURMASTER, 1)
    blow = roll(playing, "success", target=HARBOURMASTER)
    roll(playing, "disaster")
    assert filled(playing) == 1
    correct(playing, blow, target=None)
    assert filled(playing) == 4


@pytest.mark.parametrize("start", range(6))
@pytest.mark.parametrize("face", range(1, 7))
def test_a_scene_is_interrupted_at_or_under_the_number_filled(start, face):
    playing = scheming(start)
    assert outlook(playing.state) == f"{start} in 6 to interrupt"
    cards = scene(playing, face, 1, 1)
    if face <= start:
        assert str(describe(*cards)) == (
            f"Rolled {face}, with the scheme at {start}\n"
            "Harbourmaster interrupts. Is already here, with a form for you to sign."
        )
    assert (len(cards), filled(playing)) == ((1, start) if face <= start else (0, start + 1))
    playing.undo()
    assert playing.undo_label is None


def test_the_owner_is_the_target_of_the_scenes_first_roll_only():
    playing = scheming(3)
    scene(playing, 1)
    assert [rolling.target_of(playing.state, who) for who in (MABEL, OTTO)] == [HARBOURMASTER] * 2
    roll(playing, "success", target=HARBOURMASTER)
    assert rolling.target_of(playing.state, MABEL) is None


@pytest.mark.parametrize("end", [lambda p: scene(p, 6), lambda p: p.roll(nemeses.start_session)])
def test_an_interruption_lapses_with_its_scene(end):
    playing = scheming(3)
    scene(playing, 1)
    end(playing)
    assert playing.state.due_target is None


def test_only_a_later_scene_begun_at_the_end_rolls():
    playing = club()
    playing.do(writing.new_scene)
    playing.do(plots.begin_own_story, "Fog", 8, DRAFT)
    scene(playing)
    playing.do(add_prose, "Fog.")
    last = len(playing.journal) - 1
    scene(playing, at=last)
    playing.do(writing.start_scene_at, last)
    playing.do(writing.move_entries, playing.journal, last, last + 1, len(playing.journal))
    assert filled(playing) == 0
    playing.do(add_prose, "")
    scene(playing, at=len(playing.journal) - 1)
    assert filled(playing) == 1


def test_a_scene_waits_for_an_open_choice():
    playing = scheming(5)
    roll(playing, "open")
    with pytest.raises(Refusal, match="waiting for its choice"):
        scene(playing)


@pytest.mark.parametrize(("result", "story"), [("success", 5), ("pay", 5), ("miss", 3), ("disaster", 3)])
def test_a_showdown_empties_the_scheme_and_costs_2_if_lost(result, story):
    playing = in_showdown()
    entry = card(playing, roll(playing, result, difficulty=Difficulty.EASY))
    assert (entry.target, entry.difficulty) == ("Harbourmaster", Difficulty.HARD)
    assert (filled(playing), playing.state.story_clock.filled) == (0, story)
    assert ("comes true in part" in describe(entry).headline) == (story == 3)
    assert not playing.state.is_showdown_due


def test_a_showdown_may_be_harder_but_against_nobody_else():
    playing = in_showdown(story=1)
    with pytest.raises(Refusal, match="against the scheme’s owner"):
        playing.do(rolling.aim, MABEL, None)
    entry = roll(playing, "miss", difficulty=Difficulty.CRUSHING)
    assert (card(playing, entry).difficulty, playing.state.story_clock.filled) == (Difficulty.CRUSHING, 0)
    with pytest.raises(Refusal, match="against the scheme’s owner"):
        playing.do(rolling.retarget, None)
    with pytest.raises(Refusal, match="against the scheme’s owner"):
        correct(playing, entry, target=None)
    playing.do(rolling.choose, Choice.GET_IT)
    assert (filled(playing), playing.state.story_clock.filled) == (0, 1)


def test_a_showdown_stays_due_until_it_is_rolled():
    playing = in_showdown()
    playing.do(schemes.fill_scheme, -1)
    assert scene(playing)[0].event == "showdown"
    playing.roll(nemeses.start_session)
    assert playing.state.is_showdown_due


def test_striking_out_a_showdown_makes_it_due_again():
    playing = in_showdown()
    entry = roll(playing, "disaster")
    correct(playing, entry, is_struck=True)
    assert (filled(playing), playing.state.story_clock.filled, playing.state.is_showdown_due) == (6, 5, True)
    correct(playing, entry, is_struck=False)
    assert (filled(playing), playing.state.story_clock.filled, playing.state.is_showdown_due) == (0, 3, False)


def test_it_rests_while_its_owner_is_beaten_and_they_are_back_next_session():
    playing = scheming(3)
    playing.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    roll(playing, "disaster")
    assert scene(playing) == () and filled(playing) == 3
    playing.roll(nemeses.start_session, {MABEL: MAYOR, OTTO: MAYOR})
    assert [(foe.nemesis.id, foe.animosity) for foe in playing.state.targets] == [(1, 1), (MAYOR, 3)]
    scene(playing, 6)
    assert filled(playing) == 4


@pytest.mark.parametrize("leave", [game.remove_nemesis, nemeses.retire])
def test_it_waits_for_another_owner_when_its_own_leaves_the_game(leave):
    playing = scheming(3)
    playing.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    playing.do(leave, HARBOURMASTER)
    assert scene(playing) == () and outlook(playing.state) == "It needs a new owner"
    playing.do(schemes.set_scheme, DRAFT.replace(owner="Mayor Plumley"))
    assert (playing.state.active_owner, filled(playing)) == (MAYOR, 3)


def test_undoing_the_games_part_cannot_take_away_the_owner_and_brings_back_the_table():
    playing = scheming(3)
    playing.play(lambda state: game.type_nemesis(state, 6, "name", "Gran"), made_in=Area.GAME)
    playing.do(schemes.set_scheme, DRAFT.replace(owner="Gran"))
    with pytest.raises(Refusal, match="Undo stops here"):
        playing.undo(Area.GAME)
    playing.play(lambda state: tables.delete_table(state, "Schemes"), made_in=Area.GAME)
    assert playing.state.running_scheme is None
    playing.undo(Area.GAME)
    assert playing.state.running_scheme.filled == 3


def test_blank_tables_hold_up_no_plot_and_no_scene():
    playing = scheming(3)
    for role in ("schemes", "moves"):
        playing.do(game.set_generator, role, "Unwritten")
    assert scene(playing, 1)[0].move == ""
    playing.roll(plots.roll_plot)
    assert not playing.state.plot.scheme.is_wanted


def test_a_typed_owner_joins_the_games_list():
    playing = scheming()
    playing.do(schemes.set_scheme, DRAFT.replace(owner="Aunt Maud"))
    assert playing.state.game.nemesis(playing.state.active_owner).name == "Aunt Maud"


def test_it_ends_with_its_story_and_comes_back_if_that_is_reopened():
    playing = in_showdown()
    story = playing.state.story_clock.id
    playing.roll(clocks.resolve, story)
    assert playing.state.running_scheme is None and playing.state.due_target is None
    playing.do(clocks.reopen, story)
    assert playing.state.is_showdown_due
    playing.do(plots.begin_own_story, "Next", 6)
    assert playing.state.running_scheme is None
