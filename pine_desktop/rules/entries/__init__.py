"""Journal entries. Each stands alone, so renaming a character or editing a table never rewrites the past."""

from functools import cache
from typing import Annotated, get_args

from pydantic import Field

from pine_desktop.rules.entries.base import BaseEntry, CardEntry, HeadingEntry, StoryEntry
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
    SchemeEntry,
    SparkEntry,
    TableEntry,
    ThreadEntry,
    TwistEntry,
)
from pine_desktop.rules.entries.writing import (
    Block,
    BlockStyle,
    Draw,
    PictureEntry,
    ProseEntry,
    SceneEntry,
    SessionEntry,
    Spans,
    Step,
)

# Adding a kind here registers it. mypy then asks for its wording.
Entry = Annotated[
    SessionEntry
    | SceneEntry
    | ProseEntry
    | PictureEntry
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
    | SchemeEntry
    | ThreadEntry,
    Field(discriminator="kind"),
]

ENTRY_CLASSES: dict[str, type[BaseEntry]] = {
    each.model_fields["kind"].default: each for each in get_args(get_args(Entry)[0])
}


@cache
def kinds_of(*classes: type[BaseEntry]) -> tuple[str, ...]:
    """What files call the entries of those classes and their subclasses."""
    return tuple(kind for kind, each in ENTRY_CLASSES.items() if issubclass(each, classes))
