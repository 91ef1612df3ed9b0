"""Journal entries. Each stands alone, so renaming a character or editing a table never rewrites the past."""

from typing import Annotated

from pydantic import Field

from pine_desktop.rules.entries.rolls import (
    Change,
    DiceEntry,
    NemesisEntry,
    RecoveryEntry,
    RestEntry,
    RollEntry,
)
from pine_desktop.rules.entries.story import ClockEntry, OracleEntry, PlotEntry, SparkEntry, TableEntry
from pine_desktop.rules.entries.writing import Draw, ProseEntry, SceneEntry, SessionEntry, Step

__all__ = [
    "Change",
    "ClockEntry",
    "DiceEntry",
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
    "SparkEntry",
    "Step",
    "TableEntry",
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
    | DiceEntry,
    Field(discriminator="kind"),
]
