"""The story's loose ends."""

from pine_desktop.moves.outcome import Outcome, record, refuse_if
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import ThreadEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State, with_replaced, without
from pine_desktop.rules.story.thread import Thread
from pine_desktop.translation import _


def _words(text: str) -> str:
    if not text.strip():
        raise Refusal(_("Say what the loose end is."))
    return text.strip()


def add_thread(state: State, text: str) -> Outcome:
    thread = Thread(id=state.next_id, text=_words(text))
    state = state.replace(threads=(*state.threads, thread), next_id=state.next_id + 1)
    return record(state, _("new thread"), ThreadEntry(event="opened", thread_id=thread.id, text=thread.text))


def tick_thread(state: State, thread_id: int) -> Outcome:
    """Ties it up or, if it was, reopens it."""
    thread = state.thread(thread_id)
    state = state.replace(
        threads=with_replaced(state.threads, thread.replace(is_closed=not thread.is_closed))
    )
    if thread.is_closed:
        return record(
            state,
            _("reopening a thread"),
            ThreadEntry(event="reopened", thread_id=thread.id, text=thread.text),
        )
    return record(
        state, _("tying up a thread"), ThreadEntry(event="closed", thread_id=thread.id, text=thread.text)
    )


def reword_thread(state: State, thread_id: int, text: str) -> Outcome:
    thread = state.thread(thread_id).replace(text=_words(text))
    return Outcome(state.replace(threads=with_replaced(state.threads, thread)), _("rewording a thread"))


def delete_thread(state: State, thread_id: int) -> Outcome:
    return Outcome(state.replace(threads=without(state.threads, thread_id)), _("deleting a thread"))


def why_no_thread(state: State) -> str:
    return "" if state.open_threads else _("No thread is open.")


def pick_thread(state: State, roller: Roller) -> Outcome:
    refuse_if(why_no_thread(state))
    thread = roller.pick(state.open_threads)
    return record(
        state, _("picking a thread"), ThreadEntry(event="picked", thread_id=thread.id, text=thread.text)
    )
