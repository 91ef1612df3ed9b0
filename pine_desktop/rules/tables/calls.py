"""Which tables call which: unknown names, loops, callers, and following a change of name."""

from collections import deque
from collections.abc import Iterable, Mapping

from pine_desktop.rules.game.game import ROLE_PURPOSES, Game, table_key
from pine_desktop.rules.game.pages import GamePage, placed_name
from pine_desktop.rules.tables.rolling import CALL, called_table
from pine_desktop.rules.tables.table import Table
from pine_desktop.text import cut_short, listed
from pine_desktop.translation import _, ngettext

_MOST_NAMED = 6
_LONGEST_NAME = 60


def _short(name: str) -> str:
    return cut_short(name, _LONGEST_NAME)


def some_of(names: list[str]) -> str:
    """The first few as a list in words, and how many more there are."""
    rest = (
        [ngettext("{count} more", "{count} more", len(names) - _MOST_NAMED)]
        if len(names) > _MOST_NAMED
        else []
    )
    return listed([*map(_short, names[:_MOST_NAMED]), *rest])


def calls_in(texts: Iterable[str]) -> dict[str, str]:
    """Each name in braces, as written, by its key."""
    names = dict.fromkeys(CALL.findall("{}".join(texts)))  # no call can reach across the join
    return {table_key(name): name for name in names}


def _calling_texts(table: Table) -> list[str]:
    return [text for row in table.rows if "{" in (text := row.text)]


def calls_of(table: Table) -> dict[str, str]:
    return calls_in(_calling_texts(table))


def unknown_calls(texts: Iterable[str], tables: Mapping[str, Table]) -> str:
    """A sentence on the names in braces that are no table's. Empty if there are none."""
    unknown = [f"{{{name}}}" for name in calls_in(texts).values() if not called_table(tables, name)]
    if not unknown:
        return ""
    return ngettext(
        "No table is called {names}, so it stays as written",
        "No table is called {names}, so they stay as written",
        len(unknown),
        names=some_of(unknown),
    )


def loop_through(table: Table, tables: Mapping[str, Table]) -> list[str]:
    """The shortest chain of calls from the table back to itself, with both ends. Empty if there is none."""
    start = table_key(table.name)
    caller_of: dict[str, str] = {}
    waiting = deque([start])
    while waiting and start not in caller_of:
        caller = waiting.popleft()
        for key in calls_of(table if caller == start else tables[caller]):
            if key in tables and key not in caller_of:
                caller_of[key] = caller
                waiting.append(key)
    if start not in caller_of:
        return []
    chain = [start, caller_of[start]]
    while chain[-1] != start:
        chain.append(caller_of[chain[-1]])
    return [tables[key].name for key in reversed(chain)]


def call_problems(table: Table, tables: Mapping[str, Table]) -> list[str]:
    problems = [unknown_calls(_calling_texts(table), tables)]
    if loop := loop_through(table, tables):
        shown = loop if len(loop) <= _MOST_NAMED else [*loop[: _MOST_NAMED - 2], "…", loop[-1]]
        problems.append(_("A loop, which a roll cuts short: {chain}", chain=" → ".join(map(_short, shown))))
    return list(filter(None, problems))


def roles_of(game: Game, name: str) -> list[str]:
    """The generators that roll on the table, as fields of `Roles`."""
    return [role for role, table in game.roles if table_key(table) == table_key(name)]


def callers_of(game: Game, name: str) -> list[str]:
    """The plot patterns and other tables that call the table, in words."""
    key = table_key(name)
    others = (table for table in game.tables if table_key(table.name) != key)
    return [
        *(
            _("plot {number}", number=number)
            for number, plot in enumerate(game.plots, 1)
            if key in calls_in([plot])
        ),
        *(_("“{text}”", text=table.name) for table in others if key in calls_of(table)),
    ]


def users_of(game: Game, name: str) -> list[str]:
    """All that would miss the table, in words."""
    return [*(ROLE_PURPOSES[role] for role in roles_of(game, name)), *callers_of(game, name)]


def redirected(text: str, names: Mapping[str, str]) -> str:
    """The text with its calls renamed. `names` gives new names by old keys."""
    return CALL.sub(lambda call: f"{{{names.get(table_key(call[1]), call[1])}}}", text)


def with_calls_redirected(table: Table, names: Mapping[str, str]) -> Table:
    if not any(key in names for key in calls_of(table)):
        return table
    rows = (row.replace(text=redirected(row.text, names)) if "{" in row.text else row for row in table.rows)
    return table.replace(rows=tuple(rows))


def with_table_placed(page: GamePage, names: Mapping[str, str]) -> GamePage:
    """The page, placing its tables by their new names."""
    new = {block.id: names.get(table_key(name)) for block in page.blocks if (name := placed_name(block))}
    if not any(new.values()):
        return page
    return page.replace(
        blocks=[
            block.replace(text=f"{{{to}}}", italic=(), bold=()) if (to := new.get(block.id)) else block
            for block in page.blocks
        ]
    )


def tables_by_use(game: Game) -> tuple[list[Table], list[Table]]:
    """The tables made to be rolled in play, then those that mostly feed sparks, plots and sheets."""
    feeders = {table_key(name) for _unused, name in game.roles}
    feeders |= {table_key(name) for pattern in game.plots for name in CALL.findall(pattern)}
    return (
        [table for table in game.tables if table_key(table.name) not in feeders],
        [table for table in game.tables if table_key(table.name) in feeders],
    )
