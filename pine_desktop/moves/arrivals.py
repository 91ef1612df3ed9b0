"""Characters who arrive from another campaign, or on a form."""

from collections.abc import Sequence

from pine_desktop.moves.outcome import Outcome, refuse_if, why_waiting
from pine_desktop.moves.party import join
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.state import State


def receive(state: State, roller: Roller, sent: SentCharacters, updates: Sequence[int | None]) -> Outcome:
    """`updates` has, for each one sent, the id of the character to update, or None to add them."""
    entries: list[Entry] = []
    for who, known_id in zip(sent.characters, updates, strict=True):
        if known_id is None:
            is_twin = any(other.lasting_identity == who.lasting_identity for other in state.party)
            outcome = join(state, roller, who, "", keeps_identity=not is_twin)
            state = outcome.state
            entries += outcome.entries
            continue
        refuse_if(why_waiting(state, known_id))
        state = state.with_characters(sent.updated(state.character(known_id), who))
        if state.last_roll and state.last_roll.involves(known_id):
            state = state.replace(last_roll=None)  # amending it would bring back their old condition
    if len(updates) != 1:
        return Outcome(state, f"the arrival of {len(updates)} characters", tuple(entries))
    verb = "adding" if updates[0] is None else "updating"
    return Outcome(state, f"{verb} {sent.characters[0].display_name}", tuple(entries))
