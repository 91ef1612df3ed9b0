"""What a game still lacks: what it cannot be played without, then what would show on its pages."""

from enum import StrEnum, auto
from typing import NamedTuple

from pine_desktop.rules.game.game import UNNAMED_NEMESIS, Game
from pine_desktop.rules.tables.calls import calls_in
from pine_desktop.rules.tables.rolling import called_table
from pine_desktop.text import counted, cut_short, isolated, listed

_LONGEST_NAME = 24


class Part(StrEnum):
    TITLE = auto()
    PREMISE = auto()
    NEMESES = auto()
    PLOTS = auto()
    TABLES = auto()
    GENERATORS = auto()
    AUTHOR = auto()


class Lack(NamedTuple):
    part: Part
    words: str  # completes "The game lacks …"
    place: int = 0  # among the nemeses, plots or tables
    stops_play: bool = False


def missing_tables(game: Game, pattern: str) -> list[str]:
    """The names that the pattern calls and no table has."""
    known = game.tables_by_key()
    return [
        name.strip() for key, name in calls_in([pattern]).items() if key and not called_table(known, name)
    ]


def _quoted(name: str) -> str:
    return f"“{isolated(cut_short(name, _LONGEST_NAME))}”"


def lacks(game: Game) -> list[Lack]:
    found = []
    if not game.title.strip():
        found.append(Lack(Part.TITLE, "a title", stops_play=True))
    unnamed = [place for place, nemesis in enumerate(game.nemeses) if nemesis.name == UNNAMED_NEMESIS]
    if len(unnamed) == len(game.nemeses):
        found.append(Lack(Part.NEMESES, "a nemesis", stops_play=True))
    else:
        found += [Lack(Part.NEMESES, f"a name for nemesis {place + 1}", place) for place in unnamed]
    for place, pattern in enumerate(game.plots):
        if names := missing_tables(game, pattern):
            found.append(Lack(Part.PLOTS, f"a table {_quoted(names[0])}", place))
    for place, table in enumerate(game.tables):
        if blanks := sum(not row.text.strip() for row in table.rows):
            found.append(Lack(Part.TABLES, f"{counted(blanks, 'result')} in {_quoted(table.name)}", place))
    if bool(game.roles.action) != bool(game.roles.subject):
        found.append(Lack(Part.GENERATORS, "the other half of a spark"))
    if not game.premise.strip():
        found.append(Lack(Part.PREMISE, "a premise"))
    if not game.author.strip():
        found.append(Lack(Part.AUTHOR, "an author"))
    return found


def why_unplayable(game: Game) -> str:
    needed = [lack.words for lack in lacks(game) if lack.stops_play]
    return f"It still needs {listed(needed)}." if needed else ""
