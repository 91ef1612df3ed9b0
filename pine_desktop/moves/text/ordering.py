"""Puts an outcome's entries in their places in the journal, and keeps the scenes numbered."""

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.entries import Entry, PlotEntry, ProseEntry, SceneEntry, SessionEntry
from pine_desktop.rules.state import State


def _is_always_last(entry: Entry) -> bool:
    """A new session, story or epilogue follows all that has been played."""
    return isinstance(entry, SessionEntry | PlotEntry) or (
        isinstance(entry, SceneEntry) and entry.is_epilogue
    )


def applied(outcome: Outcome, journal: Journal, at: int | None) -> tuple[State, Journal]:
    """New entries go at that index, or with None at the end; one that comes with an old entry follows it."""
    before = journal
    for splice in outcome.splices:
        journal = journal.spliced(*splice)
    for entry in outcome.entries:
        index = journal.index_of(entry.id)
        if index is not None:
            journal = journal.spliced(index, index + 1, (entry,))
        else:
            index = len(journal) if at is None or _is_always_last(entry) else at
            if isinstance(entry, SceneEntry):
                index = above_any_opening(journal, index)
            journal = journal.spliced(index, index, (entry,))
        at = index + 1
    for entry_id in outcome.deleted:
        journal = journal.without(entry_id)
    if outcome.run and outcome.keystroke:  # typing within one entry
        return outcome.state, journal
    start, old_end, new_end = before.difference(journal)
    changed = (*map(before.kind, range(start, old_end)), *map(journal.kind, range(start, new_end)))
    if SceneEntry in changed or SessionEntry in changed:
        return _renumbered(outcome.state, journal, start, new_end)
    return outcome.state, journal


def above_any_opening(journal: Journal, index: int) -> int:
    """Prose that was written before a session's first scene falls under its heading."""
    heading = journal.last_of(SceneEntry, SessionEntry, before=index)
    if heading is not None and journal.is_a(heading, SceneEntry):
        return index
    opened = journal.last_of(SessionEntry, PlotEntry, before=index)
    opening = journal.next_of(ProseEntry, after=-1 if opened is None else opened)
    return index if opening is None else min(opening, index)


def _renumbered(state: State, journal: Journal, start: int, end: int) -> tuple[State, Journal]:
    """Goes through the sessions that the entries from `start` up to `end` touch."""
    first = journal.last_of(SessionEntry, before=start) or 0
    session = number = 0
    for index in (index for index in journal.indexes_of(SessionEntry, SceneEntry) if index >= first):
        entry = journal[index]
        if isinstance(entry, SessionEntry):
            if index >= end:
                return state, journal
            session, number = entry.number, 0
        elif isinstance(entry, SceneEntry):
            number += 1
            if (entry.session, entry.number) != (session, number):
                journal = journal.spliced(index, index + 1, (entry.replace(session=session, number=number),))
    return state if state.scene == number else state.replace(scene=number), journal
