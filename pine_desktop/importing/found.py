"""What an import finds: tables, each with the ways it could be read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from pydantic import ValidationError

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import MOST_ROWS, Row, Table
from pine_desktop.rules.values import LINE_LIMIT, reason
from pine_desktop.text import cut_short

Cells = list[str]
Progress = Callable[[float], None]  # is told the share done so far, and may raise to cancel

_BRACES_TO_BRACKETS = str.maketrans("{}", "()")
_MOST_QUOTED = 3


@dataclass(frozen=True)
class Reading:
    label: str
    tables: tuple[Table, ...]  # several when each column is a table
    guesses: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()  # what its columns were called
    left_out: tuple[str, ...] = ()

    @property
    def notes(self) -> tuple[str, ...]:
        return (*self.guesses, *note_on("Left out", self.left_out))

    def noting(self, *guesses: str) -> "Reading":
        return replace(self, guesses=(*self.guesses, *guesses))


@dataclass(frozen=True)
class Found:
    readings: tuple[Reading, ...]  # the one taken comes first

    @property
    def taken(self) -> Reading:
        return self.readings[0]

    def noting(self, *guesses: str) -> "Found":
        return Found(tuple(reading.noting(*guesses) for reading in self.readings))

    def headed(self, headers: Iterable[str]) -> "Found":
        filled = tuple(filter(None, headers))
        return Found(tuple(replace(each, headers=(*each.headers, *filled)) for each in self.readings))


def check_row_count(count: int) -> None:
    if count > MOST_ROWS:
        raise Refusal(
            f"That has more than {MOST_ROWS:,} rows, the most a campaign holds. Import a part of it."
        )


def make_table(name: str, dice: str, rows: Iterable[tuple[int, int, str]]) -> Table:
    name = name.translate(_BRACES_TO_BRACKETS).strip()[:LINE_LIMIT] or "Table"
    try:
        return Table(name=name, dice=dice, rows=tuple(Row(min=a, max=b, text=text) for a, b, text in rows))
    except ValidationError as error:
        raise Refusal(f"A row of {quoted([name])} cannot be imported. {reason(error)}") from None


def quoted(texts: Sequence[str]) -> str:
    """The start of the first few texts, for a note."""
    shown = ", ".join(f"“{cut_short(text, 40)}”" for text in texts[:_MOST_QUOTED])
    return shown + (f" and {len(texts) - _MOST_QUOTED:,} more" if len(texts) > _MOST_QUOTED else "")


def note_on(what: str, texts: Sequence[str]) -> tuple[str, ...]:
    """One note for all the texts, or none when there are none."""
    return (f"{what}: {quoted(texts)}",) if texts else ()
