"""Making, changing, importing and deleting a game's tables."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from pine_desktop.rules.game import Game, table_key
from pine_desktop.rules.moves.outcome import Outcome, refuse_if
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.table import Table, listed_table
from pine_desktop.rules.table_calls import redirected, some_of, users_of, with_calls_redirected
from pine_desktop.rules.values import LINE_LIMIT

Edit = Callable[[Table], Table]


@dataclass(frozen=True)
class Arrival:
    """An imported table, and where it is to go."""

    table: Table
    replaces: str = ""  # empty to add it as a new table
    known_as: str = ""  # what the other arrivals call it, if that is not its name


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
    table = listed_table(_Names(state.game.tables).take("New table"), [""] * 6)
    return Outcome(_with_tables(state, (*state.game.tables, table)), "new table")


def duplicate_table(state: State, name: str) -> Outcome:
    original, tables = state.game.table(name), list(state.game.tables)
    tables.insert(tables.index(original) + 1, original.replace(name=_Names(tables).take(original.name)))
    return Outcome(_with_tables(state, tables), f"duplicating {original.name}")


def edit_table(state: State, name: str, edit: Edit, run: Hashable = None) -> Outcome:
    """Any edit to one table. A new name is followed by all that called the old one."""
    old = state.game.table(name)
    new = edit(old)
    tables = tuple(new if table is old else table for table in state.game.tables)
    if new.name == old.name:
        return Outcome(_with_tables(state, tables), f"editing {old.name}", run=run)

    names = {table_key(old.name): new.name}
    game, plot = state.game, state.plot
    game = game.replace(
        tables=tuple(with_calls_redirected(table, names) for table in tables),
        plots=tuple(redirected(pattern, names) for pattern in game.plots),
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
    return Outcome(state.replace(game=game, plot=plot), f"renaming {old.name}")


def why_kept(state: State, name: str) -> str:
    """Why the table cannot be deleted. Empty if it can."""
    users = users_of(state.game, name)
    if not users and state.plot and any(table_key(t.table) == table_key(name) for t in state.plot.terms):
        users = ["the plot that is waiting on the Solo tab"]
    return f"“{name}” cannot be deleted while it is used by {some_of(users)}." if users else ""


def delete_table(state: State, name: str) -> Outcome:
    doomed = state.game.table(name)
    refuse_if(why_kept(state, doomed.name))
    tables = (table for table in state.game.tables if table is not doomed)
    return Outcome(_with_tables(state, tables), f"deleting {doomed.name}")


def settled(game: Game, arrivals: Sequence[Arrival]) -> list[Table]:
    """The arrivals as they would be in the game: each under its final name, calling the others by theirs."""
    unused, existing = _Names(game.tables), game.tables_by_key()
    tables = []
    names: dict[str, str] = {}
    for arrival in arrivals:
        table = arrival.table
        if arrival.replaces:
            old = existing.get(table_key(arrival.replaces)) or game.table(arrival.replaces)
            table = table.replace(name=old.name, yields=old.yields)
        elif (name := unused.take(table.name)) != table.name:
            table = table.replace(name=name)
        names.setdefault(table_key(arrival.known_as or arrival.table.name), table.name)
        tables.append(table)
    moved = {key: name for key, name in names.items() if key != table_key(name)}
    return [with_calls_redirected(table, moved) for table in tables] if moved else tables


def import_tables(state: State, arrivals: Sequence[Arrival]) -> Outcome:
    """A table is replaced only when an arrival says so; it keeps its name, its place and its uses."""
    arrived: dict[str, Table] = {}
    for table in settled(state.game, arrivals):
        if arrived.setdefault(table_key(table.name), table) is not table:
            raise Refusal(f"Two tables cannot both replace “{table.name}”.")
    label = f"importing {len(arrivals):,} tables"
    if len(arrivals) == 1:
        label = f"{'replacing' if arrivals[0].replaces else 'importing'} {next(iter(arrived.values())).name}"
    return Outcome(_with_tables(state, (state.game.tables_by_key() | arrived).values()), label)
