"""Journal entries. Each stands alone, so renaming a character or editing a table never rewrites the past."""

from typing import Annotated

from pydantic import Field

from pine_desktop.rules.entries.rolls import (
    Change,
    DiceEntry,
    DifficultyEntry,
    NemesisEntry,
    RecoveryEntry,
    RestEntry,
    RollEntry,
)
from pine_desktop.rules.entries.story import (
    ClockEntry,
    OracleEntry,
    PlotEntry,
    SparkEntry,
    TableEntry,
    ThreadEntry,
    TwistEntry,
)
from pine_desktop.rules.entries.writing import Draw, ProseEntry, SceneEntry, SessionEntry, Spans, Step

__all__ = [
    "Change",
    "ClockEntry",
    "DiceEntry",
    "DifficultyEntry",
    "Draw",
    "Entry",
    "NemesisEntry",
    "OracleEntry",
    "PlotEntry",
    "ProseEntry",
    "RecoveryEntry",
    "RestEntry",
    "RollEntry",
    "SceneEntry",
    "SessionEntry",
    "Spans",
    "SparkEntry",
    "Step",
    "TableEntry",
    "ThreadEntry",
    "TwistEntry",
]

Entry = Annotated[
    SessionEntry
    | SceneEntry
    | ProseEntry
    | RollEntry
    | NemesisEntry
    | RecoveryEntry
    | RestEntry
    | OracleEntry
    | SparkEntry
    | TableEntry
    | PlotEntry
    | ClockEntry
    | DiceEntry
    | DifficultyEntry
    | TwistEntry
    | ThreadEntry,
    Field(discriminator="kind"),
]
