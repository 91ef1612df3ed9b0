"""What a game still lacks: what it cannot be played without, then what would show on its pages."""

from enum import StrEnum, auto
from typing import NamedTuple

from pine_desktop.rules.game.game import UNNAMED_NEMESIS, Game
from pine_desktop.rules.tables.calls import calls_in
from pine_desktop.rules.tables.rolling import called_table
from pine_desktop.text import cut_short, isolated, listed
from pine_desktop.translation import _, in_english, ngettext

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
    return _("“{text}”", text=isolated(cut_short(name, _LONGEST_NAME)))


def lacks(game: Game) -> list[Lack]:
    found = []
    if not game.title.strip():
        found.append(Lack(Part.TITLE, _("a title"), stops_play=True))
    stand_ins = (UNNAMED_NEMESIS, *in_english(UNNAMED_NEMESIS))
    unnamed = [place for place, nemesis in enumerate(game.nemeses) if nemesis.name in stand_ins]
    if len(unnamed) == len(game.nemeses):
        found.append(Lack(Part.NEMESES, _("a nemesis"), stops_play=True))
    else:
        found += [
            Lack(Part.NEMESES, _("a name for nemesis {number}", number=place + 1), place) for place in unnamed
        ]
    for place, pattern in enumerate(game.plots):
        if names := missing_tables(game, pattern):
            found.append(Lack(Part.PLOTS, _("a table {name}", name=_quoted(names[0])), place))
    for place, table in enumerate(game.tables):
        if blanks := sum(not row.text.strip() for row in table.rows):
            found.append(
                Lack(
                    Part.TABLES,
                    ngettext(
                        "{count} result in {table}",
                        "{count} results in {table}",
                        blanks,
                        table=_quoted(table.name),
                    ),
                    place,
                )
            )
    if bool(game.roles.action) != bool(game.roles.subject):
        found.append(Lack(Part.GENERATORS, _("the other half of a spark")))
    if not game.premise.strip():
        found.append(Lack(Part.PREMISE, _("a premise")))
    if not game.author.strip():
        found.append(Lack(Part.AUTHOR, _("an author")))
    return found


def why_unplayable(game: Game) -> str:
    needed = [lack.words for lack in lacks(game) if lack.stops_play]
    return _("It still needs {things}.", things=listed(needed)) if needed else ""
