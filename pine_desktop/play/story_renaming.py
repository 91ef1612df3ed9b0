"""Follows a change of name through what the player has written."""

from collections.abc import Iterator
from typing import NamedTuple

from pine_desktop.rules.cast import without_article
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.moves import cast
from pine_desktop.rules.moves.outcome import Outcome, Splice
from pine_desktop.rules.moves.writing import with_replacements
from pine_desktop.rules.names import NameIndex, Subject, name_index, short_names
from pine_desktop.rules.state import State
from pine_desktop.storage.appearances import candidates
from pine_desktop.storage.journal import Journal, read_line

# What the player wrote. Rolls and results record what happened, and are left alone.
_WRITTEN = {
    "prose": "text",
    "scene": "title",
    "oracle": "question",
    "clock": "note",
    "plot": "text",
    "thread": "text",
}


def renamed(written: str, old: str, new: str) -> str:
    """What one way of writing the old name becomes. A nickname that owes nothing to it stays."""
    old_bare, new_bare = without_article(old), without_article(new)
    if without_article(written).lower() == old_bare.lower():
        if old_bare == old and new_bare != new and written[0].isupper():
            return new[0].lower() + new[1:]  # Ida becomes the fishmonger
        if old_bare != old and new_bare != new:  # the article that was written stays
            return written[: len(written) - len(old_bare)] + new_bare
        return new[0].lower() + new[1:] if written[0].islower() and new[1:].islower() and " " in new else new
    old_words, new_words = old.split(), new.split()
    if not set(written.split()) <= set(old_words) or set(written.split()) <= set(new_words):
        return written
    if written in short_names(old)[:1] or len(old_words) != len(new_words):
        return next(iter(short_names(new)), new)
    return " ".join(new_words[old_words.index(word)] for word in written.split())


def _ranges(text: str, index: NameIndex, subject: Subject, new: str) -> Iterator[tuple[int, int, str]]:
    old = index.named[subject].name
    for start, end, found in index.find(text):
        if found != subject:
            continue
        written, lead_in = text[start:end], text[max(0, start - 5) : start].lower().split()[-1:]
        if lead_in in (["the"], ["a"], ["an"]) and without_article(old) != old and text[start - 1] == " ":
            start -= len(lead_in[0]) + 1
            written = text[start:end]
        words = renamed(written, old, new)
        if text[max(0, start - 2) : start].strip() in ("", ".", "!", "?", "“") and written[0].isupper():
            words = words[0].upper() + words[1:]
        if words != written:
            yield start, end, words


class Renaming(NamedTuple):
    before: NameIndex  # the names as the journal has them
    subject: Subject
    name: str

    def _in_journal(self, journal: Journal) -> Iterator[tuple[int, Entry, list[tuple[int, int, str]]]]:
        for lines in candidates(journal, self.before, self.subject):
            for place, line in lines:
                entry = read_line(line)
                text = getattr(entry, _WRITTEN[entry.kind]) if entry.kind in _WRITTEN else ""
                if ranges := list(_ranges(text, *self)):
                    yield place, entry, ranges

    def places(self, journal: Journal) -> int:
        return sum(len(ranges) for _, _, ranges in self._in_journal(journal))

    @property
    def _other_names(self) -> list[str]:
        old, *others = self.before.all_names(self.subject)
        return [renamed(other, old, self.name) for other in others]

    def beside_old_names(self, state: State) -> Outcome:
        """They stay as other names, so that what has been written is still marked."""
        others = (*self._other_names, *self.before.all_names(self.subject))
        return cast.rename(state, self.subject, self.name, others)

    def everywhere(self, state: State, journal: Journal) -> Outcome:
        known = (*self.before.all_names(self.subject), *self._other_names)
        added = [name for name in name_index(state).other_names(self.subject) if name not in known]
        others: list[str] | None = [*self._other_names, *added]
        if not added and self.before.named[self.subject].other_names is None:  # back to the suggested ones
            chosen = (each for each in state.other_names if each.subject != self.subject)
            state, others = state.replace(other_names=tuple(chosen)), None
        threads = []
        for thread in state.threads:
            text = thread.text
            for start, end, words in reversed(list(_ranges(text, *self))):
                text = text[:start] + words + text[end:]
            threads.append(thread.replace(text=text))
        state = state.replace(threads=tuple(threads))
        splices = (
            Splice(place, place + 1, (with_replacements(entry, _WRITTEN[entry.kind], ranges),))
            for place, entry, ranges in self._in_journal(journal)
        )
        outcome = cast.rename(state, self.subject, self.name, others)
        return outcome._replace(splices=tuple(splices))
