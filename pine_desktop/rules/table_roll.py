"""Rolling on tables, whose entries may call other tables as {Name}."""

import re
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from pine_desktop.rules.dice import DiceRequest, Roller, Throw
from pine_desktop.rules.game import Game, table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.table import Row, Table, coverage
from pine_desktop.rules.values import ROW_LIMIT

CALL = re.compile(r"\{([^{}]+)\}")
MOST_CALLS = 50
_MOST_REROLLS = 20
_LAST_ARTICLE = re.compile(r"\b([Aa])n? $")
_VOWEL_SOUND = re.compile(
    r"(?!uni[^dmn]|u[kst][eu]|ufo|eu|ewe|onc?e\b)[aeiouàáâéèêíóú]|hour|hon[eo]u?[rs]|heir", re.I
)


class Result(NamedTuple):
    text: str
    throw: Throw | None  # None when the gaps were so wide that a row was drawn without dice


def _land(table: Table, roller: Roller, throw: Throw | None) -> tuple[Row, Throw | None]:
    formula = table.formula
    request = DiceRequest(table.name, formula.sides)
    throw = throw or roller.throw(request)[0]
    if row := table.row_for(formula.total(throw.faces)):
        return row, throw
    covered = coverage(table)
    if not covered.winners:
        raise Refusal(f"The table “{table.name}” has no row that a {table.dice} can reach.")
    for _ in range(_MOST_REROLLS):
        (throw,) = roller.throw(request)
        if (index := covered.winners.get(formula.total(throw.faces))) is not None:
            return table.rows[index], throw
    # The same chances as rolling on and on, without the wait.
    bounds = list(accumulate(covered.weights))
    return table.rows[bisect_left(bounds, roller.face(bounds[-1]))], None


def followed_by(text: str, words: str) -> str:
    """Joins the two, making a closing "a" or "an" agree with the words."""
    article = _LAST_ARTICLE.search(text, max(0, len(text) - 3))
    if not article or not words:
        return text + words
    return f"{text[: article.start()]}{article[1]}{'n' if _VOWEL_SOUND.match(words) else ''} {words}"


class _Expansion:
    """One roll's calls. Past its allowance a call stays as written, so no loop can hang."""

    def __init__(self, game: Game, roller: Roller) -> None:
        self._tables = game.tables_by_key()
        self._roller = roller
        self._calls_left = MOST_CALLS
        self._room = ROW_LIMIT

    def of(self, written: str) -> str:
        text, *rest = CALL.split(written)
        for name, after in zip(rest[::2], rest[1::2], strict=True):
            table = self._tables.get(table_key(name))
            if table is None or self._calls_left <= 0 or self._room <= 0:
                text += f"{{{name}}}{after}"
                continue
            self._calls_left -= 1
            row = _land(table, self._roller, None)[0]
            self._room -= len(row.text)
            text = followed_by(text, self.of(row.text)) + after
        return text


def roll_tables(game: Game, roller: Roller, *tables: Table) -> tuple[Result, ...]:
    """Rolls the tables with one throw of all their dice."""
    throws = roller.throw(*(DiceRequest(table.name, table.formula.sides) for table in tables))
    landed = [_land(table, roller, throw) for table, throw in zip(tables, throws, strict=True)]
    return tuple(Result(_Expansion(game, roller).of(row.text), throw) for row, throw in landed)


def roll_text(game: Game, roller: Roller, name: str) -> str:
    return roll_tables(game, roller, game.table(name))[0].text
