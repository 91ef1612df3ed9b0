"""Entries for the oracle, tables, plots and clocks."""

from typing import Annotated, Literal

from pydantic import Field

from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.entries.base import BaseEntry
from pine_desktop.rules.story.clock import LARGEST_CLOCK, ClockKind, Ending
from pine_desktop.rules.story.oracle import OracleResult
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.rules.values import MOST_COUNTED, Count, Line, Prose

ChosenBy = Literal["roll", "reroll", "hand"]


class OracleEntry(BaseEntry):
    kind: Literal["oracle"] = "oracle"
    question: Prose = ""
    omen: OracleResult


class SparkEntry(BaseEntry):
    kind: Literal["spark"] = "spark"
    action: Prose
    subject: Prose
    throws: tuple[Throw, ...]
    chosen_by: ChosenBy = "roll"


class TableEntry(BaseEntry):
    kind: Literal["table"] = "table"
    table: Line
    text: Prose
    throw: Throw | None = None
    yields: CastKind | None = None
    chosen_by: ChosenBy = "roll"


class PlotEntry(BaseEntry):
    """Opens a story, which runs to the next such entry."""

    kind: Literal["plot"] = "plot"
    title: Line = ""
    text: Prose = ""
    throw: Throw | None = None  # None for a story of the player’s own
    clock_id: Count | None = None


class ClockEntry(BaseEntry):
    kind: Literal["clock"] = "clock"
    event: Literal["started", "moved", "ended", "reopened"]
    clock_id: Count | None = None  # None in entries from format version 1
    clock: ClockKind
    title: Line
    size: Annotated[int, Field(ge=1, le=LARGEST_CLOCK)]
    before: Count
    after: Count
    note: Prose = ""
    throw: Throw | None = None
    bonus: Annotated[int, Field(ge=-LARGEST_CLOCK, le=MOST_COUNTED)] = 0
    ending: Ending | None = None


class TwistEntry(BaseEntry):
    kind: Literal["twist"] = "twist"
    text: Prose
    involves: Line = ""  # a thread, one of the cast or a nemesis
    throws: tuple[Throw, ...] = ()
    chosen_by: ChosenBy = "roll"


class ThreadEntry(BaseEntry):
    kind: Literal["thread"] = "thread"
    event: Literal["opened", "closed", "reopened", "picked"]
    text: Line
