"""Which entries belong to which session."""

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import SessionEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.text import dotted
from pine_desktop.translation import _


def _starts(journal: Journal) -> dict[int, int]:
    """Each session's first index. Whatever came before the first session belongs with session 1."""
    starts = {1: 0} if len(journal) else {}
    for index in journal.indexes_of(SessionEntry):
        if isinstance(entry := journal[index], SessionEntry):
            if index == 0:
                starts.clear()
            starts.setdefault(entry.number, index)
    return starts


def session_names(journal: Journal) -> dict[int, str]:
    """Such as "Session 2 · The low tide", by number."""
    entries = (journal[index] for index in journal.indexes_of(SessionEntry))
    titles = {entry.number: entry.title.strip() for entry in entries if isinstance(entry, SessionEntry)}
    return {
        number: dotted(_("Session {number}", number=number), titles.get(number, ""))
        for number in _starts(journal)
    }


def session_range(journal: Journal, session: int | None) -> range:
    """The indexes of that session's entries, or of all for None."""
    if session is None:
        return range(len(journal))
    starts = _starts(journal)
    if session not in starts:
        last = _("Its last is session {number}.", number=max(starts)) if starts else _("It is empty.")
        raise Refusal(_("The journal has no session {number}. {last}", number=session, last=last))
    later = (start for start in starts.values() if start > starts[session])
    return range(starts[session], min(later, default=len(journal)))
