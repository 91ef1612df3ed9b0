"""Entries for the oracle, tables, plots and clocks."""

from typing import Annotated, Literal

from pydantic import Field

from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.entries.base import CardEntry, HeadingEntry
from pine_desktop.rules.story.clock import LARGEST_CLOCK, ClockKind, Ending
from pine_desktop.rules.story.oracle import OracleResult
from pine_desktop.rules.story.scheme import Filled
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.rules.values import MOST_COUNTED, Count, Line, Prose

ChosenBy = Literal["roll", "reroll", "hand"]


class OracleEntry(CardEntry):
    written_fields = ("question",)
    is_guides_secret = True
    stands_out = True

    kind: Literal["oracle"] = "oracle"
    question: Prose = ""
    omen: OracleResult


class SparkEntry(CardEntry):
    is_guides_secret = True
    stands_out = True
    is_prompt = True

    kind: Literal["spark"] = "spark"
    action: Prose
    subject: Prose
    throws: tuple[Throw, ...]
    chosen_by: ChosenBy = "roll"


class TableEntry(CardEntry):
    is_guides_secret = True
    is_prompt = True

    kind: Literal["table"] = "table"
    table: Line
    text: Prose
    throw: Throw | None = None
    yields: CastKind | None = None
    chosen_by: ChosenBy = "roll"


class PlotEntry(HeadingEntry):
    """Opens a story, which runs to the next such entry."""

    written_fields = ("title", "text")
    has_effects = True
    is_guides_secret = True

    kind: Literal["plot"] = "plot"
    title: Line = ""
    text: Prose = ""
    throw: Throw | None = None  # None for a story of the player’s own
    clock_id: Count | None = None


class ClockEntry(CardEntry):
    written_fields = ("title", "note")
    has_effects = True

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


class TwistEntry(CardEntry):
    is_guides_secret = True
    stands_out = True
    is_prompt = True

    kind: Literal["twist"] = "twist"
    text: Prose
    involves: Line = ""  # a thread, one of the cast or a nemesis
    involves_secret: bool = False  # so that showing the twist does not give it away
    throws: tuple[Throw, ...] = ()
    chosen_by: ChosenBy = "roll"


class SchemeEntry(CardEntry):
    has_effects = True
    is_guides_secret = True

    kind: Literal["scheme"] = "scheme"
    event: Literal["begun", "changed", "moved", "interrupts", "showdown", "dropped"]
    owner: Line = ""
    aim: Line
    before: Filled
    after: Filled
    throw: Throw | None = None  # the d6 of an interruption
    move: Prose = ""


class ThreadEntry(CardEntry):
    written_fields = ("text",)
    has_effects = True
    is_prompt = True

    kind: Literal["thread"] = "thread"
    event: Literal["opened", "closed", "reopened", "picked"]
    thread_id: Count | None = None  # None in entries from earlier format versions
    text: Line
