"""Entries that the player writes: prose and headings."""

from itertools import chain
from operator import lt
from typing import Literal, Self

from pydantic import model_validator

from pine_desktop.rules.entries.base import HeadingEntry, StoryEntry
from pine_desktop.rules.values import Count, Line, Prose, Value

Step = Literal["frame", "interact", "resolve"]
Spans = tuple[tuple[int, int], ...]  # starts and ends, in code points


class Draw(Value):
    character: Line
    nemesis: Line


class SessionEntry(HeadingEntry):
    written_fields = ("title",)

    kind: Literal["session"] = "session"
    number: Count
    title: Line = ""
    draws: tuple[Draw, ...] = ()


class SceneEntry(HeadingEntry):
    written_fields = ("title",)

    kind: Literal["scene"] = "scene"
    session: Count
    number: Count  # both follow from its place, and are put right when it moves
    title: Line = ""
    is_epilogue: bool = False


class ProseEntry(StoryEntry):
    written_fields = ("text",)

    kind: Literal["prose"] = "prose"
    step: Step | None = None
    text: Prose = ""  # one paragraph; a line feed is a break within it
    italic: Spans = ()
    bold: Spans = ()
    is_quote: bool = False  # set off, as a letter or a sign

    @model_validator(mode="after")
    def _spans_fit(self) -> Self:
        for spans in filter(None, (self.italic, self.bold)):
            edges = [-1, *chain.from_iterable(spans), len(self.text) + 1]
            if not all(map(lt, edges, edges[1:])):
                raise ValueError("Emphasis must lie within its text, in order and apart.")
        return self
