"""Entries that the player writes: prose and headings."""

from typing import Literal

from pine_desktop.rules.entries.base import BaseEntry
from pine_desktop.rules.values import Line, Prose, Value

Step = Literal["frame", "interact", "resolve"]


class Draw(Value):
    character: Line
    nemesis: Line


class SessionEntry(BaseEntry):
    kind: Literal["session"] = "session"
    number: int
    draws: tuple[Draw, ...] = ()


class SceneEntry(BaseEntry):
    kind: Literal["scene"] = "scene"
    session: int
    number: int
    title: Line = ""


class ProseEntry(BaseEntry):
    kind: Literal["prose"] = "prose"
    step: Step | None = None
    text: Prose
