"""Making, changing, importing and deleting a game's tables."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pine_desktop.moves.outcome import Outcome, refuse_if, typed
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.tables.calls import (
    callers_of,
    redirected,
    roles_of,
    some_of,
    with_calls_redirected,
    with_table_placed,
)
from pine_desktop.rules.tables.table import Table, listed_table
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.translation import _, ngettext

Edit = Callable[[Table], Table]


class Typing(NamedTuple):
    """An edit that is one key in a field."""

    field: Hashable
    before: str
    after: str


@dataclass(frozen=True)
class ImportedTable:
    """An imported table, and where it is to go."""

    table: Table
    replaces: str = ""  # empty to add it as a new table
    known_as: str = ""  # what the other imported tables call it, if that is not its name


class _Names:
    """Hands out names that no table has: “Villain”, then “Villain 2”."""

    def __init__(self, tables: Iterable[Table]) -> None:
        self._taken = {table_key(table.name) for table in tables}
        self._numbers: dict[str, int] = {}

    def take(self, wanted: str) -> str:
        name, stem = wanted, wanted[: LINE_LIMIT - 8]
        while table_key(name) in self._taken:
            number = self._numbers[table_key(stem)] = self._numbers.get(table_key(stem), 1) + 1
            name = f"{stem} {number}"
        self._taken.add(table_key(name))
        return name


def _with_tables(state: State, tables: Iterable[Table]) -> State:
    return state.replace(game=state.game.replace(tables=tuple(tables)))


def new_table(state: State) -> Outcome:
    table = listed_table(_Names(state.game.tables).take(_("New table")), [""] * 6)
    return Outcome(_with_tables(state, (*state.game.tables, table)), _("new table"))


def duplicate_table(state: State, name: str) -> Outcome:
    original, tables = state.game.table(name), list(state.game.tables)
    tables.insert(tables.index(original) + 1, original.replace(name=_Names(tables).take(original.name)))
    return Outcome(_with_tables(state, tables), _("duplicating {name}", name=original.name))


def edit_table(state: State, name: str, edit: Edit, typing: Typing | None = None) -> Outcome:
    """Any edit to one table. A new name is followed by all that called the old one."""
    old = state.game.table(name)
    new = edit(old)
    tables = tuple(new if table is old else table for table in state.game.tables)
    if new.name == old.name:
        state, label = _with_tables(state, tables), _("editing {name}", name=old.name)
        return typed(state, label, *typing) if typing else Outcome(state, label)

    names = {table_key(old.name): new.name}
    game, plot = state.game, state.plot
    game = game.replace(
        tables=tuple(with_calls_redirected(table, names) for table in tables),
        plots=tuple(redirected(pattern, names) for pattern in game.plots),
        pages=[with_table_placed(page, names) for page in game.pages],
        roles=game.roles.replace(
            **{role: names.get(table_key(filler), filler) for role, filler in game.roles}
        ),
    )
    if plot:
        plot = plot.replace(
            patterns=tuple(redirected(pattern, names) for pattern in plot.patterns),
            terms=tuple(
                term.replace(table=names.get(table_key(term.table), term.table)) for term in plot.terms
            ),
        )
    state = state.replace(game=game, plot=plot)
    return (
        typed(state, _("renaming a table"), *typing)
        if typing
        else Outcome(state, _("renaming {name}", name=old.name))
    )


def why_in_use(state: State, name: str) -> str:
    """Why the table cannot be deleted. Empty if it can."""
    users = callers_of(state.game, name)
    if not users and state.plot and any(table_key(t.table) == table_key(name) for t in state.plot.terms):
        users = [_("the plot that is waiting on the Solo tab")]
    return (
        _("“{name}” cannot be deleted while it is used by {users}.", name=name, users=some_of(users))
        if users
        else ""
    )


def delete_table(state: State, name: str) -> Outcome:
    """A generator that rolled on it is left out of the game."""
    game, deleted = state.game, state.game.table(name)
    refuse_if(why_in_use(state, deleted.name))
    game = game.replace(
        tables=tuple(table for table in game.tables if table is not deleted),
        roles=game.roles.replace(**dict.fromkeys(roles_of(game, name), "")),
    )
    return Outcome(state.replace(game=game), _("deleting {name}", name=deleted.name))


def with_final_names(game: Game, imported: Sequence[ImportedTable]) -> list[Table]:
    """The tables as they would be in the game: each under its final name, calling the others by theirs."""
    unused, existing = _Names(game.tables), game.tables_by_key()
    tables = []
    names: dict[str, str] = {}
    for each in imported:
        table = each.table
        if each.replaces:
            old = existing.get(table_key(each.replaces)) or game.table(each.replaces)
            table = table.replace(name=old.name, yields=old.yields, is_shared=old.is_shared)
        elif (name := unused.take(table.name)) != table.name:
            table = table.replace(name=name)
        names.setdefault(table_key(each.known_as or each.table.name), table.name)
        tables.append(table)
    moved = {key: name for key, name in names.items() if key != table_key(name)}
    return [with_calls_redirected(table, moved) for table in tables] if moved else tables


def import_tables(state: State, imported: Sequence[ImportedTable]) -> Outcome:
    """A table is replaced only when its replacement says so; it keeps its name, its place and its uses."""
    by_key: dict[str, Table] = {}
    for table in with_final_names(state.game, imported):
        if by_key.setdefault(table_key(table.name), table) is not table:
            raise Refusal(_("Two tables cannot both replace “{name}”.", name=table.name))
    label = ngettext("importing {count} table", "importing {count} tables", len(imported))
    if len(imported) == 1:
        name = next(iter(by_key.values())).name
        label = _("replacing {name}", name=name) if imported[0].replaces else _("importing {name}", name=name)
    return Outcome(_with_tables(state, (state.game.tables_by_key() | by_key).values()), label)
