"""The undo history. Each step knows which parts it changed, so one part can be undone without the others."""

from collections.abc import Hashable
from typing import NamedTuple

from pine_desktop.play.parts import Part, Snapshot, with_parts
from pine_desktop.storage.document import Document


class Step(NamedTuple):
    label: str
    other_side: Snapshot  # the campaign before the step or, once it is undone, after
    parts: frozenset[Part]  # those that it changed
    made_in: frozenset[Part]  # where it can be undone from besides: the part that had the keyboard
    is_typing: bool
    where: object  # whatever the window needs to show the place again
    run: Hashable  # of its first move

    def is_for(self, part: Part | None) -> bool:
        return part is None or part in self.parts or part in self.made_in

    def followed_by(self, later: "Step") -> "Step":
        """The two as one step."""
        before = self.other_side._replace(pages=later.other_side.pages | self.other_side.pages)
        return self._replace(
            other_side=before, parts=self.parts | later.parts, made_in=self.made_in | later.made_in
        )


def _next_for(steps: list[Step], part: Part | None) -> tuple[int, frozenset[Part]] | None:
    """The part's latest step, and those of that step's parts in which it is still the latest."""
    changed_since: set[Part] = set()
    for index in reversed(range(len(steps))):
        step = steps[index]
        if step.is_for(part) and (free := step.parts - changed_since):
            return index, free
        changed_since |= step.parts
    return None


def next_label(steps: list[Step], part: Part | None) -> str | None:
    found = _next_for(steps, part)
    return steps[found[0]].label if found else None


def cross(
    document: Document, source: list[Step], destination: list[Step], part: Part | None
) -> tuple[Document, Step] | None:
    """Moves the part's latest step from one list to the other, and gives the campaign on its other side.

    A step is left standing in any other part that has changed since, so that nothing later is lost.
    """
    if (found := _next_for(source, part)) is None:
        return None
    index, free = found
    step = source[index]
    crossed = with_parts(document, step.other_side, free)
    rest = step.parts - free
    source[index : index + 1] = [step._replace(parts=rest, made_in=frozenset())] if rest else []
    destination.append(step._replace(other_side=Snapshot.of(document, free), parts=free))
    return crossed, destination[-1]


def without_overtaken(undone: list[Step], parts: frozenset[Part]) -> list[Step]:
    """The steps that can still be redone once those parts have changed."""
    overtaken, kept = set(parts), []
    for step in reversed(undone):
        if overtaken.isdisjoint(step.parts):
            kept.append(step)
        else:
            overtaken |= step.parts
    return kept[::-1]
