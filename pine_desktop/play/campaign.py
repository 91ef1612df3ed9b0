"""The open campaign: the one place where a move's outcome takes effect."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import NamedTuple

from pydantic import ValidationError

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.keystroke import Keystroke
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.secrets import with_secrets_kept
from pine_desktop.moves.text.ordering import applied
from pine_desktop.play import history
from pine_desktop.play.history import Step
from pine_desktop.play.parts import Area, Part, Snapshot, changed_parts, without_leftovers
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.values import reason
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_encoding import Encoder


class Change(NamedTuple):
    outcome: Outcome
    document: Document
    parts: frozenset[Part]  # those that differ


class Campaign:
    def __init__(self, document: Document, save: Callable[[Document], None] = lambda document: None) -> None:
        """`save` is handed the document after every change."""
        self.document = document
        self._save = save
        self._encoder = Encoder()
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self.is_typing = False  # whether the latest change was a keystroke
        self.is_from_secret = False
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
        return self.labels(None)[0]

    @property
    def redo_label(self) -> str | None:
        return self.labels(None)[1]

    def labels(self, part: Part | None) -> tuple[str | None, str | None]:
        """Of what Undo and Redo would do in that part or, with None, in the whole campaign."""
        return history.next_label(self._done, part), history.next_label(self._undone, part)

    def play(
        self,
        move: Callable[[State], Outcome],
        place: Callable[[Outcome], int | None] | None = None,
        made_in: Part = Area.PLAY,
        where: object = None,
    ) -> Outcome:
        """Makes the move, or raises Refusal and changes nothing. `place` says where new entries go."""
        return self.take(self.work_out(move, place), made_in, where)

    def work_out(
        self, move: Callable[[State], Outcome], place: Callable[[Outcome], int | None] | None = None
    ) -> Change:
        """The first half of `play`, which changes nothing and so may run on another thread."""
        try:
            outcome, document = self._after(move, place)
        except ValidationError as error:
            raise Refusal(reason(error)) from None
        if parts := frozenset(changed_parts(Snapshot.of(self.document, outcome.pages), document)):
            self._encoder.check_fits(document, self.document)
        return Change(outcome, document, parts)

    def take(self, change: Change, made_in: Part, where: object) -> Outcome:
        before, (outcome, document, parts) = self.document, change
        if not parts:
            return outcome
        is_typing = outcome.keystroke is not None
        step = Step(
            outcome.label,
            Snapshot.of(before, parts),
            parts,
            frozenset([made_in]),
            is_typing,
            where,
            outcome.run,
        )
        if self._continues_step(outcome):
            step = self._done.pop().followed_by(step)
        self._done.append(step)
        self._undone = history.without_overtaken(self._undone, parts)
        self._next_id = document.state.next_id
        self._become(document, is_typing=is_typing)
        return outcome

    def _after(
        self, move: Callable[[State], Outcome], place: Callable[[Outcome], int | None] | None
    ) -> tuple[Outcome, Document]:
        before, state = self.document, self.state
        if state.next_id < self._next_id:  # an id that was undone is never given out again
            state = state.replace(next_id=self._next_id)
        outcome = with_secrets_kept(state, before.journal, move(state), self.is_from_secret)
        after, journal = applied(
            outcome, before.journal, place(outcome) if place and outcome.entries else None
        )
        document = Document(
            state if after is state or after == state else after,
            journal,
            before.notebook.with_texts(outcome.pages),
            {**before.pictures, **outcome.pictures} if outcome.pictures else before.pictures,
        )
        return outcome, without_leftovers(state, document)

    def _continues_step(self, outcome: Outcome) -> bool:
        continues = outcome.run is not None and outcome.run == self._run
        joined = None
        if continues and outcome.keystroke and self._typed:
            joined = self._typed.joined_by(outcome.keystroke)
            continues = joined is not None
        self._run, self._typed = outcome.run, joined or outcome.keystroke
        return continues

    def end_run(self, run: Hashable = None) -> None:
        """The next move of that run, or with None of any, starts an undo step of its own."""
        if run in (None, self._run):
            self._run = None

    @contextmanager
    def from_secret(self, is_secret: bool) -> Iterator[None]:
        """Says whether the moves made inside come from a secret text or card."""
        was = self.is_from_secret
        self.is_from_secret = was or is_secret
        try:
            yield
        finally:
            self.is_from_secret = was

    @contextmanager
    def one_step(self, with_run: Hashable = None) -> Iterator[None]:
        """The moves made inside undo together, under the last one's label, and with a run just before."""
        first, self._run = len(self._done), None
        while with_run and first and self._done[first - 1].run == with_run:
            first -= 1
        try:
            yield
        finally:
            if steps := self._done[first:]:
                step = reduce(Step.followed_by, steps)._replace(
                    label=steps[-1].label, is_typing=steps[-1].is_typing
                )
                parts = frozenset(changed_parts(step.other_side, self.document))
                self._done[first:] = [step._replace(parts=parts)] if parts else []
                self._run = self._run if parts else None

    def undo(self, part: Part | None = None) -> Step | None:
        """Undoes the part's latest step, or raises Refusal if another part cannot do without it."""
        return self._cross(self._done, self._undone, part)

    def redo(self, part: Part | None = None) -> Step | None:
        return self._cross(self._undone, self._done, part)

    def _cross(self, source: list[Step], destination: list[Step], part: Part | None) -> Step | None:
        if (crossed := history.cross(self.document, source, destination, part)) is None:
            return None
        self._run = None
        self._become(crossed[0])
        return crossed[1]

    def _become(self, document: Document, *, is_typing: bool = False) -> None:
        self.document, self.is_typing = document, is_typing
        self._save(document)
