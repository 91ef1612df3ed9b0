"""The game as others get it: without the tables that its author has left out."""

from collections import defaultdict

from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.tables.calls import calls_in, calls_of, some_of
from pine_desktop.text import counted


def _left_out(game: Game) -> set[str]:
    """The keys of the unshared tables, and of all that call them, however indirectly."""
    waiting = [table_key(table.name) for table in game.tables if not table.is_shared]
    if not waiting:
        return set()
    callers = defaultdict(list)
    for table in game.tables:
        for key in calls_of(table):
            callers[key].append(table_key(table.name))
    keys = set()
    while waiting:
        if (key := waiting.pop()) not in keys:
            keys.add(key)
            waiting += callers[key]
    return keys


def shared_game(game: Game) -> Game:
    """For the book, its attachment and the game file. No table, plot or generator points at what is gone."""
    if not (gone := _left_out(game)):
        return game
    return game.replace(
        tables=tuple(table for table in game.tables if table_key(table.name) not in gone),
        plots=tuple(pattern for pattern in game.patterns if gone.isdisjoint(calls_in([pattern]))),
        roles=game.roles.replace(**{role: "" for role, name in game.roles if table_key(name) in gone}),
    )


def left_out_words(game: Game) -> str:
    """What `shared_game` takes away, as a list in words. Empty if nothing."""
    shared = shared_game(game)
    kept = shared.tables_by_key()
    names = [f"“{table.name}”" for table in game.tables if table_key(table.name) not in kept]
    plots = len(game.patterns) - len(shared.patterns)
    return some_of([counted(plots, "plot"), *names] if plots else names)
