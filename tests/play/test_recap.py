from pine_desktop.journal.journal import Journal
from pine_desktop.moves import seat
from pine_desktop.moves.story import clocks, plots, threads
from pine_desktop.play.story_lookup import latest_made, recap
from pine_desktop.rules.entries import ProseEntry, ThreadEntry
from pine_desktop.rules.seat import Seat
from tests.campaigns import add_prose, club


def test_the_recap_is_the_present_story_in_the_players_words():
    playing = club()
    for _ in range(2):
        playing.roll(plots.roll_plot)
        plot = playing.state.plot.text
        playing.do(plots.accept_plot, 8, "The bay")
        for segments, note in (
            (1, f"Lead {len(playing.state.clocks)}"),
            (1, "A mistake"),
            (-1, ""),
            (1, "A key"),
        ):
            playing.do(clocks.fill, playing.state.story_clock.id, segments, note)
    for text in ("Done with", "Still open"):
        playing.do(threads.add_thread, text)
    playing.do(threads.tick_thread, playing.state.threads[0].id)
    for text in ("The door creaks.", ""):
        playing.do(add_prose, text)
    found = recap(playing.state, playing.journal)
    assert found[:6] == ("The bay", None, plot, ["Lead 2", "A key"], ["Still open"], ["The door creaks."])
    assert playing.state.scheme.aim in found.scheme and not found.has_secrets


def test_the_recap_quotes_no_secret_paragraph():
    journal = Journal.of(
        [ProseEntry(id=1, text="They sail."), ProseEntry(id=2, text="It leaks.", is_secret=True)]
    )
    found = recap(club().state, journal)
    assert (found.scenes, found.has_secrets) == (["They sail."], False)


def test_a_recap_with_a_guides_thread_is_marked_secret():
    playing = club()
    playing.do(seat.change_seat, Seat.GUIDE)
    playing.do(threads.add_thread, "Who hid the oars?")
    found = recap(playing.state, playing.journal)
    assert (found.threads, found.has_secrets) == (["Who hid the oars?"], True)


def test_there_is_no_recap_of_nothing():
    playing = club()
    assert recap(playing.state, playing.journal) is None


def test_the_entries_last_made_are_found_anywhere():
    ids = [*range(1, 300), 2_000, *range(300, 900)]
    cards = [ThreadEntry(id=number, event="opened", text="A") for number in ids]
    journal = Journal.of([ProseEntry(id=1_500, text="Written"), *cards, ProseEntry(id=3_000)])
    assert [entry.id for entry in latest_made(journal)][:4] == [2_000, 1_500, 899, 898]
