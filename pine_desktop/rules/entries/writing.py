"""Entries that the player writes: prose, pictures and headings."""

from itertools import chain
from operator import lt
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pine_desktop.rules.entries.base import HeadingEntry, StoryEntry
from pine_desktop.rules.values import Count, Line, PictureKey, Prose, Value
from pine_desktop.translation import _

LARGEST_PICTURE = 1_600  # pixels each way

Step = Literal["frame", "interact", "resolve"]
BlockStyle = Literal["plain", "quote", "bullet", "number", "heading", "subheading", "aside"]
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
    synopsis: Line = ""  # for the outline and the recap; it is never exported


class ProseEntry(StoryEntry):
    written_fields = ("text",)

    kind: Literal["prose"] = "prose"
    step: Step | None = None
    text: Prose = ""  # one paragraph; a line feed is a break within it
    italic: Spans = ()
    bold: Spans = ()
    style: BlockStyle = "plain"

    @property
    def is_quote(self) -> bool:
        return self.style == "quote"

    @model_validator(mode="after")
    def _spans_fit(self) -> Self:
        for spans in filter(None, (self.italic, self.bold)):
            edges = [-1, *chain.from_iterable(spans), len(self.text) + 1]
            if not all(map(lt, edges, edges[1:])):
                raise ValueError(_("Emphasis must lie within its text, in order and apart."))
        return self


class PictureEntry(StoryEntry):
    written_fields = ("caption",)

    kind: Literal["picture"] = "picture"
    picture: PictureKey  # among the file's pictures
    width: Annotated[int, Field(ge=1, le=LARGEST_PICTURE)]
    height: Annotated[int, Field(ge=1, le=LARGEST_PICTURE)]
    caption: Line = ""


Block = Annotated[ProseEntry | PictureEntry, Field(discriminator="kind")]  # what a page is made of
