"""The tables and generator roles that a built-in game has gained since a campaign of it began."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.tables.table import Table


def _table_part(name: str) -> str:
    return f"table {table_key(name)}"


def _role_part(role: str) -> str:
    return f"role {role}"


def parts_of(game: Game) -> tuple[str, ...]:
    """A key for each of the game's tables and filled roles, such as "table hooks" and "role hooks"."""
    roles = (_role_part(role) for role, name in game.roles if name)
    return (*(_table_part(table.name) for table in game.tables), *roles)


def origin_of(game: Game, built_in_games: Iterable[Game]) -> Game | None:
    """The built-in game that this one began as, known by its title or else its nemeses."""
    return next(
        (each for each in built_in_games if each.title == game.title or each.nemeses == game.nemeses), None
    )


class Gains(NamedTuple):
    tables: tuple[Table, ...]
    roles: dict[str, str]  # each with the name of its table

    @property
    def parts(self) -> tuple[str, ...]:
        return (*(_table_part(table.name) for table in self.tables), *map(_role_part, self.roles))


def gains(game: Game, built_in: Game, skipped: Collection[str]) -> Gains | None:
    """What the built-in game has and this one lacks, less the `skipped` parts. None if that is nothing.

    A table that the game already has by that name is kept, and takes the new role.
    """
    unwanted = {*skipped, *parts_of(game)}
    tables = tuple(table for table in built_in.tables if _table_part(table.name) not in unwanted)
    available = {table_key(table.name) for table in (*game.tables, *tables)}
    roles = {
        role: name
        for role, name in built_in.roles
        if _role_part(role) not in unwanted and table_key(name) in available
    }
    return Gains(tables, roles) if tables or roles else None
