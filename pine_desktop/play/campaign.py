"""The open campaign: the one place where a move's outcome takes effect."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import ValidationError

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.keystroke import Keystroke
from pine_desktop.moves.outcome import Outcome
from pine_desktop.play.page_order import applied
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.values import reason
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_encoding import Encoder


class Step(NamedTuple):
    """A label, and the campaign on the far side of that step."""

    label: str
    state: State
    journal: Journal
    is_typing: bool


class Campaign:
    def __init__(self, document: Document, save: Callable[[Document], None] = lambda document: None) -> None:
        """`save` is handed the document after every change."""
        self.document = document
        self._save = save
        self._encoder = Encoder()
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self.is_typing = False  # whether the latest change was a keystroke
        self._run: Hashable = None
        self._typed: Keystroke | None = None  # all that the last step has typed
        self._next_id = document.state.next_id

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

    def play(
        self, move: Callable[[State], Outcome], place: Callable[[], int | None] | None = None
    ) -> Outcome:
        """Makes the move, or raises Refusal and changes nothing. `place` says where new entries go."""
        before = self.document
        state = before.state
        try:
            if state.next_id < self._next_id:  # an id that was undone is never given out again
                state = state.replace(next_id=self._next_id)
            outcome = move(state)
            after, journal = applied(outcome, before.journal, place() if place and outcome.entries else None)
        except ValidationError as error:
            raise Refusal(reason(error)) from None
        if after is state or after == state:
            if journal is before.journal:
                return outcome
            after = state
        document = Document(after, journal)
        self._encoder.check_fits(document, before)
        if not self._continues_step(outcome):
            self._done.append(
                Step(outcome.label, before.state, before.journal, outcome.keystroke is not None)
            )
        self._next_id = after.next_id
        self._undone.clear()
        self._become(document, is_typing=outcome.keystroke is not None)
        return outcome

    def _continues_step(self, outcome: Outcome) -> bool:
        continues = outcome.run is not None and outcome.run == self._run
        joined = None
        if continues and outcome.keystroke and self._typed:
            joined = self._typed.joined_by(outcome.keystroke)
            continues = joined is not None
        self._run, self._typed = outcome.run, joined or outcome.keystroke
        return continues

    def end_run(self, run: Hashable) -> None:
        """The next move of that run starts an undo step of its own."""
        if run == self._run:
            self._run = None

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """The moves made inside undo together, under the last one's label."""
        first, self._run = len(self._done), None
        try:
            yield
        finally:
            if steps := self._done[first:]:
                step = steps[0]._replace(label=steps[-1].label, is_typing=steps[-1].is_typing)
                is_change = (step.state, step.journal) != (self.state, self.journal)
                self._done[first:] = [step] if is_change else []
                self._run = self._run if is_change else None

    def undo(self) -> Step | None:
        return self._cross(self._done, self._undone)

    def redo(self) -> Step | None:
        return self._cross(self._undone, self._done)

    def _cross(self, source: list[Step], destination: list[Step]) -> Step | None:
        if not source:
            return None
        step, self._run = source.pop(), None
        destination.append(step._replace(state=self.state, journal=self.journal))
        self._become(Document(step.state, step.journal))
        return step

    def _become(self, document: Document, *, is_typing: bool = False) -> None:
        self.document, self.is_typing = document, is_typing
        self._save(document)
