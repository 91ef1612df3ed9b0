"""Follows a change of name through what the player has written."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from pine_desktop.journal.appearances import candidates
from pine_desktop.journal.journal import Journal, read_line
from pine_desktop.journal.names import NameIndex, Subject, name_index
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.story import cast
from pine_desktop.moves.text.writing import with_replacements
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import without_article
from pine_desktop.rules.story.short_names import short_names
from pine_desktop.rules.values import Value

_WRITTEN_IN_STATE = {"threads": "text", "clocks": "title", "cast": "notes", "party": "notes"}

_Ranges = list[tuple[int, int, str]]  # where each starts and ends, and what it becomes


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
    added: tuple[str, ...] = ()  # other names that the player has typed meanwhile

    def again(self, state: State, name: str) -> "Renaming":
        """For a change of mind, while the prose still has the first name."""
        known = (*self.before.all_names(self.subject), *self._other_names)
        added = (other for other in name_index(state).other_names(self.subject) if other not in known)
        return self._replace(name=name, added=tuple(added))

    def _in_journal(self, journal: Journal) -> Iterator[tuple[int, Entry, dict[str, _Ranges]]]:
        for place in chain.from_iterable(candidates(journal, self.before, self.subject)):
            entry = read_line(journal.line(place))
            fields = {field: self._in(getattr(entry, field)) for field in entry.written_fields}
            if any(fields.values()):
                yield place, entry, fields

    def _in(self, text: str) -> _Ranges:
        return list(_ranges(text, self.before, self.subject, self.name))

    def _reworded(self, item: Value, field: str) -> Value:
        text = getattr(item, field)
        for start, end, words in reversed(self._in(text)):
            text = text[:start] + words + text[end:]
        return item if text == getattr(item, field) else item.replace(**{field: text})

    def places(self, state: State, journal: Journal) -> int:
        in_journal = (ranges for _, _, fields in self._in_journal(journal) for ranges in fields.values())
        in_state = (
            self._in(getattr(item, field))
            for part, field in _WRITTEN_IN_STATE.items()
            for item in getattr(state, part)
        )
        return sum(map(len, chain(in_journal, in_state)))

    @property
    def _other_names(self) -> list[str]:
        old, *others = self.before.all_names(self.subject)
        return [renamed(other, old, self.name) for other in others]

    def beside_old_names(self, state: State) -> Outcome:
        """They stay as other names, so that what has been written is still marked."""
        others = (*self._other_names, *self.before.all_names(self.subject), *self.added)
        return cast.rename(state, self.subject, self.name, others)

    def everywhere(self, state: State, journal: Journal) -> Outcome:
        others: list[str] | None = [*self._other_names, *self.added]
        if not self.added and self.before.named[self.subject].other_names is None:  # the suggested ones again
            chosen = (each for each in state.other_names if each.subject != self.subject)
            state, others = state.replace(other_names=tuple(chosen)), None
        for part, field in _WRITTEN_IN_STATE.items():
            state = state.replace(
                **{part: tuple(self._reworded(item, field) for item in getattr(state, part))}
            )
        splices = []
        for place, entry, fields in self._in_journal(journal):
            changed = entry
            for field, ranges in fields.items():
                changed = with_replacements(changed, field, ranges)
            splices.append(Splice(place, place + 1, (changed,)))
        outcome = cast.rename(state, self.subject, self.name, others)
        return outcome._replace(splices=tuple(splices))
