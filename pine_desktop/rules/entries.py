"""Journal entries. Each stands alone, so renaming a character or editing a table never rewrites the past."""

from typing import Annotated, Literal

from pydantic import Field

from pine_desktop.rules.clock import ClockKind, Ending
from pine_desktop.rules.contest import Choice, Difficulty, Tier
from pine_desktop.rules.dice import Throw
from pine_desktop.rules.oracle import Omen
from pine_desktop.rules.table import CastKind
from pine_desktop.rules.values import Line, Prose, Value

Step = Literal["frame", "interact", "resolve"]


class _Entry(Value):
    id: int = 0  # given when the entry is recorded; ids rise through the journal


class Change(Value):
    name: Line  # whose
    what: Literal["stress", "damage", "animosity"]
    before: int
    after: int


class Draw(Value):
    character: Line
    nemesis: Line


class SessionEntry(_Entry):
    kind: Literal["session"] = "session"
    number: int
    draws: tuple[Draw, ...] = ()


class SceneEntry(_Entry):
    kind: Literal["scene"] = "scene"
    session: int
    number: int
    title: Line = ""


class ProseEntry(_Entry):
    kind: Literal["prose"] = "prose"
    step: Step | None = None
    text: Prose


class RollEntry(_Entry):
    kind: Literal["roll"] = "roll"
    who: Line
    ability: Line
    gear: Line = ""
    boon: bool = False
    difficulty: Difficulty
    disadvantages: int = 0
    player: Throw
    player_plus: int = 0
    guide: Throw
    guide_plus: int = 0
    tier: Tier
    lowered_from: Tier | None = None  # what the dice gave, when damage crossed it out
    choice: Choice | None = None
    omen: Omen | None = None
    target: Line = ""
    helping: Line = ""
    changes: tuple[Change, ...] = ()


class NemesisEntry(_Entry):
    kind: Literal["nemesis"] = "nemesis"
    event: Literal["drawn", "brought in", "beaten", "retired", "back on the list"]
    nemesis: Line
    who: Line = ""


class RecoveryEntry(_Entry):
    kind: Literal["recovery"] = "recovery"
    who: Line
    omen: Omen | None = None  # None when the help just worked
    changes: tuple[Change, ...] = ()


class RestEntry(_Entry):
    kind: Literal["rest"] = "rest"
    changes: tuple[Change, ...] = ()


class OracleEntry(_Entry):
    kind: Literal["oracle"] = "oracle"
    question: Prose = ""
    omen: Omen


class SparkEntry(_Entry):
    kind: Literal["spark"] = "spark"
    action: Prose
    subject: Prose
    throws: tuple[Throw, ...]


class TableEntry(_Entry):
    kind: Literal["table"] = "table"
    table: Line
    text: Prose
    throw: Throw | None = None
    yields: CastKind | None = None


class PlotEntry(_Entry):
    kind: Literal["plot"] = "plot"
    text: Prose
    throw: Throw


class ClockEntry(_Entry):
    kind: Literal["clock"] = "clock"
    event: Literal["started", "moved", "ended", "reopened"]
    clock: ClockKind
    title: Line
    size: int
    before: int
    after: int
    note: Prose = ""
    throw: Throw | None = None
    bonus: int = 0
    ending: Ending | None = None


class DiceEntry(_Entry):
    kind: Literal["dice"] = "dice"
    formula: Line
    throw: Throw
    modifier: int = 0
    total: int
    band: Ending | None = None  # for the plain 2d6 move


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
