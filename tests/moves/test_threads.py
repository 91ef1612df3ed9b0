import pytest

from pine_desktop.moves.story import threads
from pine_desktop.rules.refusal import Refusal
from pine_desktop.wording.entries import describe
from tests.campaigns import club


def test_a_thread_is_opened_tied_up_and_reopened():
    playing = club()
    playing.do(threads.add_thread, " Find the key ")
    (thread,) = playing.state.threads
    playing.do(threads.tick_thread, thread.id)
    assert not playing.state.open_threads
    playing.do(threads.tick_thread, thread.id)
    assert [str(describe(entry)) for entry in playing.journal][-3:] == [
        "New thread\nFind the key",
        "Thread tied up\nFind the key",
        "Thread reopened\nFind the key",
    ]


def test_only_an_open_thread_is_picked():
    playing = club()
    with pytest.raises(Refusal, match="No thread is open"):
        playing.roll(threads.pick_thread)
    for text in ("One", "Two", "Three"):
        playing.do(threads.add_thread, text)
    playing.do(threads.tick_thread, playing.state.threads[0].id)
    picked = [playing.roll(threads.pick_thread, faces=(face,)) for face in (1, 2)]
    assert [(each.entries[0].text, each.dice) for each in picked] == [("Two", None), ("Three", None)]


def test_a_thread_needs_words():
    with pytest.raises(Refusal, match="loose end"):
        club().do(threads.add_thread, " ")
