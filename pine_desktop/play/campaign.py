"""The open campaign: the one place where a move's outcome takes effect."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from pydantic import ValidationError

from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.values import reason, storable
from pine_desktop.storage.campaign_encoding import Encoder
from pine_desktop.storage.document import Document
from pine_desktop.storage.journal import Journal


class _Step(NamedTuple):
    """A label, and the campaign on the far side of that step."""

    label: str
    state: State
    journal: Journal
    fits_with: str | None  # the draft with which it is known to fit in a file


class Campaign:
    def __init__(self, document: Document, save: Callable[[Document], None] = lambda document: None) -> None:
        """`save` is handed the document after every change."""
        self.document = document
        self._save = save
        self._encoder = Encoder()
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._run: Hashable = None
        self._fits_with: str | None = None

    @property
    def state(self) -> State:
        return self.document.state

    @property
    def journal(self) -> Journal:
        return self.document.journal

    @property
    def undo_label(self) -> str | None:
        return self._done[-1].label if self._done else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1].label if self._undone else None

    def play(self, move: Callable[[State], Outcome]) -> Outcome:
        """Makes the move, or raises Refusal and changes nothing."""
        try:
            outcome = move(self.state)
        except ValidationError as error:
            raise Refusal(reason(error)) from None
        journal = self.journal
        for entry_id in outcome.deleted:
            journal = journal.without(entry_id)
        for entry in outcome.entries:
            journal = journal.put(entry)
        if journal is self.journal and outcome.state == self.state:
            return outcome
        step = _Step(outcome.label, self.state, self.journal, self._fits_with)
        self._become(replace(self.document, state=outcome.state, journal=journal))
        if outcome.run is None or outcome.run != self._run:
            self._done.append(step)
        self._run = outcome.run
        self._undone.clear()
        return outcome

    def end_run(self, run: Hashable) -> None:
        """The next move of that run starts an undo step of its own."""
        if run == self._run:
            self._run = None

    def undo(self) -> None:
        self._cross(self._done, self._undone)

    def redo(self) -> None:
        self._cross(self._undone, self._done)

    def set_draft(self, draft: str) -> None:
        """A draft may be of any length that the file has room for; past that it is a Refusal."""
        if (draft := storable(draft)) != self.document.draft:
            self._become(replace(self.document, draft=draft))

    def _cross(self, source: list[_Step], destination: list[_Step]) -> None:
        if source:
            step = source[-1]
            back = _Step(step.label, self.state, self.journal, self._fits_with)
            self._become(replace(self.document, state=step.state, journal=step.journal), step.fits_with)
            source.pop()
            destination.append(back)
            self._run = None

    def _become(self, document: Document, fits_with: str | None = None) -> None:
        if document.draft != fits_with:  # the check encodes every changed table, which would slow an undo
            self._encoder.check_fits(document)
        self.document, self._fits_with = document, document.draft
        self._save(document)
