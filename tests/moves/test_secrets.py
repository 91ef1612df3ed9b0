import pytest

from pine_desktop.moves import game, rolling, seat, secrets
from pine_desktop.moves.story import cast, clocks, oracles, plots, threads, twists
from pine_desktop.play.parts import Area
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.oracle import Likelihood
from tests.campaigns import HARBOURMASTER, add_prose, club


def an_evening(playing):
    playing.do(add_prose, "Ida waves.")
    playing.throw(6, 2)
    playing.do(clocks.add_clock, ClockKind.PROGRESS, "A raft", 4)
    playing.do(clocks.fill, playing.state.clocks[-1].id, 1)
    playing.do(threads.add_thread, "Pay up")
    playing.roll(oracles.ask_oracle, "Is it?", Likelihood.EVEN)
    playing.roll(oracles.spark)
    playing.roll(oracles.roll_on_table, "NPCs")
    playing.roll(twists.twist)
    for name in ("Ida", "Bert"):
        playing.do(cast.add_member, "person", name, "Did it.")
    playing.roll(plots.roll_plot)
    return playing


def public_kinds(playing):
    return [entry.kind for entry in public_view(playing.document).journal]


def assert_only_the_table_is_known(playing):
    public = public_view(playing.document)
    assert public_kinds(playing) == ["session", "prose", "roll"]
    assert [member.name for member in public.state.cast] == ["Ida"] and not public.notebook.pages
    assert not (public.state.clocks or public.state.threads or public.state.plot)
    assert not public.state.game.nemesis(HARBOURMASTER).motive


@pytest.fixture
def guide():
    playing = club()
    playing.do(seat.change_seat, Seat.GUIDE)
    return an_evening(playing)


def test_alone_nothing_is_secret():
    playing = an_evening(club())
    public = public_view(playing.document)
    assert (public.journal, public.notebook) == (playing.journal, playing.document.notebook)


def test_a_guide_shows_only_prose_the_partys_rolls_and_those_they_name(guide):
    assert_only_the_table_is_known(guide)


def test_taking_the_seat_hides_what_was_made_before():
    playing = an_evening(club())
    playing.do(seat.change_seat, Seat.GUIDE)
    assert_only_the_table_is_known(playing)


@pytest.mark.parametrize("other", [Seat.SOLO, Seat.PLAYER])
def test_leaving_the_seat_reveals_nothing(guide, other):
    guide.do(seat.change_seat, other)
    guide.do(clocks.fill, guide.state.clocks[0].id, 1)
    guide.do(threads.tick_thread, guide.state.threads[0].id)
    assert_only_the_table_is_known(guide)


def test_what_was_revealed_stays_so_when_the_seat_is_taken_again(guide):
    guide.do(secrets.set_thread_secret, guide.state.threads[0].id, False)
    for each in (Seat.SOLO, Seat.GUIDE):
        guide.do(seat.change_seat, each)
    assert public_kinds(guide)[3:] == ["thread"]


def test_a_clocks_cards_follow_it(guide):
    clock = guide.state.clocks[0].id
    guide.do(seat.show_clock, clock, True)
    assert public_kinds(guide)[3:] == ["clock", "clock"]
    guide.do(secrets.set_clock_secret, clock, True)
    assert_only_the_table_is_known(guide)


def hide_last(playing):
    index = playing.journal.index_of(playing.state.last_roll.entry)
    playing.do(secrets.set_entries_secret, playing.journal, range(index, index + 1), True)


def test_a_secret_roll_stays_secret_through_its_choice_and_a_change_of_target():
    playing = club()
    roll = playing.throw(4, 5)
    hide_last(playing)
    playing.do(rolling.choose, roll.choices[0])
    playing.do(rolling.retarget, HARBOURMASTER)
    assert public_kinds(playing) == ["session"]


def test_the_nemesis_that_a_secret_roll_turns_out_to_beat_does_not_give_it_away():
    playing = club()
    for _ in range(2):
        playing.throw(6, 4, target=HARBOURMASTER)
    playing.throw(6, 4)
    hide_last(playing)
    playing.do(rolling.retarget, HARBOURMASTER)
    assert playing.journal[-1].kind == "nemesis" and public_kinds(playing) == ["session", "roll", "roll"]


def test_a_guides_motive_stays_secret_when_taking_the_seat_is_undone():
    playing = club()
    playing.do(seat.change_seat, Seat.GUIDE)
    playing.play(lambda state: game.type_nemesis(state, 0, "motive", "Zyzzyva"), made_in=Area.GAME)
    playing.undo(Area.PLAY)
    assert (playing.state.seat, playing.state.game.nemeses[0].motive) == (Seat.SOLO, "Zyzzyva")
    assert public_view(playing.document).state.game.nemeses[0].motive == ""
