"""The people, places and clues of the story."""

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.dice import Roller
from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.moves.clocks import clock_entry, running
from pine_desktop.rules.moves.outcome import Outcome, record, refuse_if
from pine_desktop.rules.plot import capitalised
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import CastMember, State, with_replaced, without
from pine_desktop.rules.table import CastKind

_LONGEST_NAME = 120


def name_and_notes(result: str) -> tuple[str, str]:
    """Splits a table's result, which may read "Name: description"."""
    name, _, notes = result.strip().partition(": ")
    if len(name) > _LONGEST_NAME or "\n" in name:
        name, notes = name.partition("\n")[0][:_LONGEST_NAME].rstrip() + "…", result
    return capitalised(name), capitalised(notes.strip())


def is_in_cast(state: State, name: str) -> bool:
    return any(member.name.casefold() == name.casefold() for member in state.cast)


def _member(
    state: State, member_id: int, kind: CastKind, name: str, notes: str, mystery: int | None
) -> CastMember:
    if not name.strip():
        raise Refusal(f"The {kind} needs a name.")
    mystery = mystery if kind == "clue" else None
    if mystery is not None and state.clock(mystery).kind is not ClockKind.MYSTERY:
        raise Refusal("Clues are tied to mysteries, and that clock is not one.")
    return CastMember(id=member_id, kind=kind, name=name.strip(), notes=notes.strip(), mystery=mystery)


def with_member(state: State, kind: CastKind, name: str, notes: str, mystery: int | None = None) -> State:
    member = _member(state, state.next_id, kind, name, notes, mystery)
    return state.replace(cast=(*state.cast, member), next_id=state.next_id + 1)


def _with_cards(before: State, after: State, label: str, clue: str) -> Outcome:
    """Leaves a card for each running mystery that gained or lost the clue."""
    cards = []
    for clock in after.clocks:
        was, now = before.progress(clock), after.progress(clock)
        if now > was:
            running(after, clock.id)
        if now != was and not clock.ending:
            note = clue if now > was else f"Ruled out: {clue}"
            cards.append(clock_entry(after, clock, "moved", before=was, note=note))
    return record(after, label, *cards)


def add_member(
    state: State, kind: CastKind, name: str, notes: str = "", mystery: int | None = None
) -> Outcome:
    return _with_cards(state, with_member(state, kind, name, notes, mystery), f"new {kind}", name.strip())


def add_result(state: State, kind: CastKind, result: str, mystery: int | None = None) -> Outcome:
    name, notes = name_and_notes(result)
    if is_in_cast(state, name):
        raise Refusal(f"“{name}” is already on the list.")
    return add_member(state, kind, name, notes, mystery)


def edit_member(
    state: State, member_id: int, kind: CastKind, name: str, notes: str = "", mystery: int | None = None
) -> Outcome:
    member = _member(state, state.cast_member(member_id).id, kind, name, notes, mystery)
    after = state.replace(cast=with_replaced(state.cast, member))
    return _with_cards(state, after, f"editing a {kind}", member.name)


def delete_member(state: State, member_id: int) -> Outcome:
    member = state.cast_member(member_id)
    after = state.replace(cast=without(state.cast, member_id))
    return _with_cards(state, after, f"deleting a {member.kind}", member.name)


def why_no_pick(state: State, kind: CastKind) -> str:
    return "" if any(member.kind == kind for member in state.cast) else f"Add a {kind} first."


def pick_member(state: State, roller: Roller, kind: CastKind) -> Outcome:
    refuse_if(why_no_pick(state, kind))
    member = roller.pick([member for member in state.cast if member.kind == kind])
    return record(state, f"picking a {kind}", TableEntry(table=f"A {kind} at random", text=member.name))
