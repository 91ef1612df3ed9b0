"""The game as others get it: without the tables that are not shared and, for players, its secrets."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from pine_desktop.rules.game.editions import out_of_campaign
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.game.pages import GamePage, pictures_for, placed_name
from pine_desktop.rules.tables.calls import calls_in, calls_of, some_of
from pine_desktop.rules.tables.table import Table
from pine_desktop.translation import _, ngettext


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
    game = out_of_campaign(game)
    if not (gone := _left_out(game)):
        return game
    return game.replace(
        pages=[
            page.replace(blocks=[each for each in page.blocks if table_key(placed_name(each)) not in gone])
            for page in game.pages
        ],
        tables=tuple(table for table in game.tables if table_key(table.name) not in gone),
        plots=tuple(pattern for pattern in game.patterns if gone.isdisjoint(calls_in([pattern]))),
        roles=game.roles.replace(**{role: "" for role, name in game.roles if table_key(name) in gone}),
    )


def placed_keys(pages: Iterable[GamePage]) -> set[str]:
    """The keys of the tables that the pages place in their text."""
    return {table_key(name) for page in pages for block in page.blocks if (name := placed_name(block))}


def _reached(keys: Iterable[str], tables: Mapping[str, Table]) -> set[str]:
    """Those tables, and all that they call, however indirectly."""
    waiting, found = list(keys), set()
    while waiting:
        if (key := waiting.pop()) in tables and key not in found:
            found.add(key)
            waiting += calls_of(tables[key])
    return found


def _secret_tables(game: Game, public: Iterable[GamePage]) -> set[str]:
    """Those that only secret text places, and that nothing else in the game rolls on."""
    tables = game.tables_by_key()
    hidden = _reached(placed_keys(game.pages), tables)
    used = [*placed_keys(public), *calls_in(game.plots), *(table_key(name) for _unused, name in game.roles)]
    return hidden - _reached([*used, *(tables.keys() - hidden)], tables) if hidden else set()


def _has_secrets(game: Game) -> bool:
    return any(page.is_secret or any(block.is_secret for block in page.blocks) for page in game.pages)


def players_edition(game: Game) -> Game:
    """Without the secret pages and blocks, and the pictures and tables that only they show."""
    if not _has_secrets(game):
        return game
    pages = [
        page.replace(blocks=[block for block in page.blocks if not block.is_secret])
        for page in game.pages
        if not page.is_secret
    ]
    gone = _secret_tables(game, pages)
    return out_of_campaign(game).replace(
        pages=pages,
        pictures=pictures_for(pages, game.pictures),
        tables=[table for table in game.tables if table_key(table.name) not in gone],
        is_for_players=True,
    )


def left_out_words(game: Game) -> str:
    """What `shared_game` takes away, as a list in words. Empty if nothing."""
    shared = shared_game(game.replace(origin=None, pages=()))
    kept = shared.tables_by_key()
    names = [_("“{text}”", text=table.name) for table in game.tables if table_key(table.name) not in kept]
    plots = len(game.patterns) - len(shared.patterns)
    return some_of([ngettext("{count} plot", "{count} plots", plots), *names] if plots else names)
