"""What a move gives back."""

from collections.abc import Hashable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.keystroke import Keystroke
from pine_desktop.journal.place import Selection
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _
from pine_desktop.wording.entries import describe


class Splice(NamedTuple):
    """Entries that take the place of those from `start` up to `stop`."""

    start: int
    stop: int
    entries: tuple[Entry, ...]


class Outcome(NamedTuple):
    state: State
    label: str  # completes "Undo …"
    entries: tuple[Entry, ...] = ()  # added to the journal, or replacing those with the same ids
    deleted: tuple[int, ...] = ()  # ids of entries to take out
    run: Hashable = None  # neighbouring moves of the same run undo as one step
    dice: Display | None = None  # newly thrown, for the tray
    keystroke: Keystroke | None = None  # divides a run of typing into steps
    splices: tuple[Splice, ...] = ()  # edits to the journal by place, made in this order
    secrecy: Mapping[int, bool] = MappingProxyType({})  # entries to hide or reveal, by index, before all else
    selection: Selection | None = None  # where an edit to the journal leaves the caret
    pages: Mapping[Subject, Journal] = MappingProxyType({})  # the new text of each page that it changes
    pictures: Mapping[str, bytes] = MappingProxyType({})  # newly added, by key


def record(state: State, label: str, *entries: Entry) -> Outcome:
    """An outcome that adds the entries to the journal, and shows the first dice among them."""
    numbered = tuple(entry.replace(id=state.next_id + n) for n, entry in enumerate(entries))
    dice = next(filter(None, (describe(entry).dice for entry in numbered)), None)
    return Outcome(state.replace(next_id=state.next_id + len(entries)), label, numbered, dice=dice)


def typed(state: State, label: str, field: Hashable, before: str, after: str) -> Outcome:
    """For a move that follows typing in a field, so that it undoes a few words at a time."""
    return Outcome(state, label, run=field, keystroke=Keystroke.between(before, after))


def why_waiting(state: State, character_id: int | None = None) -> str:
    """Why an open choice holds things up: anything, or only what touches that character. Empty if not."""
    roll = state.open_roll
    if roll is None or (character_id is not None and not roll.involves(character_id)):
        return ""
    who = state.character(roll.setup.character).display_name
    if roll.needs_guide_die:
        return _("{name}’s dice are waiting for the Guide’s die. Throw that first.", name=who)
    if roll.tier is None:
        return _("{name}’s roll is waiting for the Guide. Enter their roll, or the result, first.", name=who)
    return _("{name}’s {tier} is waiting for its choice. Make that first.", name=who, tier=roll.tier.text)


def why_target_waits(state: State, nemesis_id: int | None) -> str:
    """Why that nemesis cannot be changed just now. Empty if it can."""
    roll = state.open_roll
    return why_waiting(state) if roll and nemesis_id is not None and roll.setup.target == nemesis_id else ""


def refuse_if(why: str) -> None:
    if why:
        raise Refusal(why)
