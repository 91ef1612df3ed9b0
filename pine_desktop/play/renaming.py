"""A change of name, from its first key to following it through what the player has written."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pine_desktop.journal.appearances import candidates, needles_for, pages_with
from pine_desktop.journal.names import NameIndex, name_index
from pine_desktop.journal.renaming import renamed, renaming_spots
from pine_desktop.moves.outcome import Outcome, typed
from pine_desktop.moves.story.cast import with_name, with_other_names
from pine_desktop.moves.text.replacing import Hit, hits_in_entries, hits_in_state, replace_hits
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import MOST_OTHER_NAMES, Subject
from pine_desktop.storage.document import Document
from pine_desktop.translation import _


class Renaming(NamedTuple):
    before: NameIndex  # the names as the prose has them
    subject: Subject

    @property
    def old_name(self) -> str:
        return self.before.named[self.subject].name

    @property
    def run(self) -> Hashable:
        return "name", self.subject, self.old_name

    def _other_names(self, name: str) -> list[str]:
        others = self.before.other_names(self.subject)
        return [renamed(other, self.old_name, name) for other in others] if name else []

    def _added_since(self, state: State, name: str) -> list[str]:
        """Other names that the player has typed meanwhile. `name` is the one that the state has."""
        ours = {*self.before.all_names(self.subject), *self._other_names(name.strip())}
        chosen = next((each.names for each in state.other_names if each.subject == self.subject), ())
        return [each for each in chosen if each not in ours]

    def type_name(self, state: State, before: str, name: str) -> Outcome:
        """The old names stay as other names, so that what has been written is still marked."""
        state = with_name(state, self.subject, name)
        if self.old_name:
            others = (*self.before.all_names(self.subject), *self._other_names(name.strip()))
            others += tuple(self._added_since(state, before))
            kept = [each for each in dict.fromkeys(others) if each != name.strip()]
            state = with_other_names(state, self.subject, kept[:MOST_OTHER_NAMES])
        return typed(state, _("typing in name"), self.run, before, name)

    def hits(self, document: Document, name: str) -> Iterator[Hit]:
        find = partial(
            renaming_spots,
            names=self.before,
            subject=self.subject,
            new=name,
            language=document.state.language,
        )
        needles = needles_for([*self.before.all_names(self.subject), *self.old_name.split()[-1:]])
        for page in (None, *pages_with(document.notebook, needles)):
            for indexes in candidates(document.text(page), needles):
                yield from hits_in_entries(document.text(page), page, indexes, find)
        yield from hits_in_state(document.state, find)

    def forget_old_names(self, state: State, name: str) -> Outcome:
        """For when nothing is written under them. It undoes together with the typing."""
        added = self._added_since(state, name_index(state).named[self.subject].name)
        state = with_name(state, self.subject, name)
        if self.before.named[self.subject].other_names is None and not added:  # suggestions follow the name
            state = state.replace(
                other_names=[each for each in state.other_names if each.subject != self.subject]
            )
        else:
            state = with_other_names(
                state, self.subject, (each for each in (*self._other_names(name), *added) if each != name)
            )
        return Outcome(state, _("typing in name"), run=self.run)

    def follow(
        self, state: State, document: Document, name: str, hits: Sequence[Hit], is_everywhere: bool
    ) -> Outcome:
        if is_everywhere:
            state = self.forget_old_names(state, name).state
        return replace_hits(state, document.journal, document.notebook, hits)._replace(
            label=_("renaming to {name}", name=name)
        )
