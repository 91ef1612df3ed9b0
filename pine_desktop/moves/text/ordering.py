"""Puts an outcome's entries in their places in the journal, and keeps the scenes numbered."""

from bisect import bisect_left

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.entries import Entry, HeadingEntry, PlotEntry, ProseEntry, SceneEntry, SessionEntry
from pine_desktop.rules.state import State


def _is_always_last(entry: Entry) -> bool:
    """A new session, story or epilogue follows all that has been played."""
    return isinstance(entry, SessionEntry | PlotEntry) or (
        isinstance(entry, SceneEntry) and entry.is_epilogue
    )


def applied(outcome: Outcome, journal: Journal, at: int | None) -> tuple[State, Journal]:
    """New entries go at that index, or with None at the end; one that comes with an old entry follows it."""
    before = journal = journal.with_secrecy(outcome.secrecy) if outcome.secrecy else journal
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

    def has_changed(kind: type[HeadingEntry]) -> bool:
        spans = ((before, old_end), (journal, new_end))
        return any(
            (last := text.last_of(kind, before=end)) is not None and last >= start for text, end in spans
        )

    if has_changed(HeadingEntry):
        return _renumbered(outcome.state, journal, start, len(journal) if has_changed(PlotEntry) else new_end)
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
    """After a change to the entries from `start` up to `end`.

    Scenes count from their story's heading or, before any story, from their session's. The state's count
    is of the last session's scenes.
    """
    stories, sessions = set(journal.indexes_of(PlotEntry)), set(journal.indexes_of(SessionEntry))
    first_story = min(stories, default=len(journal))
    session_at: int | None = None
    number = 0
    for index in journal.indexes_of(HeadingEntry):
        if index in sessions:
            session_at, number = index, number if index > first_story else 0
        elif index in stories:
            number = 0
        else:
            number += 1
            if index >= start and isinstance(scene := journal[index], SceneEntry):
                opening = None if session_at is None else journal[session_at]
                session = opening.number if isinstance(opening, SessionEntry) else 0
                if (scene.session, scene.number) != (session, number):
                    journal = journal.spliced(
                        index, index + 1, (scene.replace(session=session, number=number),)
                    )
                elif index >= end:
                    break
    scenes = journal.indexes_of(SceneEntry)
    count = len(scenes) - bisect_left(scenes, max(sessions, default=0))
    return state if state.scene == count else state.replace(scene=count), journal
