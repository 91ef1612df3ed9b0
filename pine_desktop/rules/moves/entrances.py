"""A nemesis walks on, when there is no Guide to send it."""

from pine_desktop.rules.entries import NemesisEntry
from pine_desktop.rules.moves.nemeses import bring_in
from pine_desktop.rules.moves.outcome import Outcome, record
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State


def bring_on(state: State, nemesis_id: int) -> Outcome:
    """One that is already in the session keeps its animosity."""
    foe = state.foe(nemesis_id)
    if not foe.is_in_play:
        return bring_in(state, nemesis_id)
    name = foe.nemesis.name
    if foe.is_beaten:
        raise Refusal(f"{name} is beaten, and stays away for the rest of the session.")
    return record(state, f"bringing on {name}", NemesisEntry(event="brought in", nemesis=name))
