"""Makes the editor's moves on a text other than the journal."""

from collections.abc import Callable

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.text.ordering import applied
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject


def edited(state: State, text: Journal, move: Callable[[State], Outcome]) -> tuple[Outcome, Journal]:
    """The move's outcome with nothing left in it for the journal, and the new text.

    A block's id is only unique within its text, so the state's own count of ids is left alone.
    """
    outcome = move(
        state.model_copy(update={"next_id": max(state.next_id, text.highest_id + 1), "last_roll": None})
    )
    emptied = outcome._replace(state=state, entries=(), deleted=(), splices=(), secrecy={})
    return emptied, applied(outcome, text, None)[1]


def on_page(state: State, subject: Subject, text: Journal, move: Callable[[State], Outcome]) -> Outcome:
    outcome, text = edited(state, text, move)
    return outcome._replace(pages={subject: text}, run=outcome.run and (subject, outcome.run))
