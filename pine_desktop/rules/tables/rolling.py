"""Rolling on tables, whose entries may call other tables as {Name}, and dice as {2d6}."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pine_desktop.rules.dice.formula import parse_formula, ways
from pine_desktop.rules.dice.throws import DiceRequest, Roller, Throw
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.language import ENGLISH, is_english
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import Row, Table, coverage, listed_table
from pine_desktop.rules.values import LINE_LIMIT, ROW_LIMIT
from pine_desktop.translation import _

CALL = re.compile(r"\{([^{}]+)\}")
MOST_CALLS = 50
_MOST_REROLLS = 20
_LAST_ARTICLE = re.compile(r"\b([Aa])n? $")
_VOWEL_SOUND = re.compile(
    r"(?!uni[^dmn]|u[kst][eu]|ufo|eu|ewe|onc?e\b)[aeiouàáâéèêíóú]|hour|hon[eo]u?[rs]|heir|8|1[18](?!\d)", re.I
)


class Result(NamedTuple):
    text: str
    throw: Throw | None  # None when the row was picked, or drawn without dice to avoid a gap or a repeat


@lru_cache(maxsize=32)
def _dice_as_table(name: str) -> Table | None:
    try:
        formula = parse_formula(name)
    except Refusal:
        return None
    return listed_table(name[:LINE_LIMIT], [str(total) for total in ways(formula)], str(formula))


def called_table(tables: Mapping[str, Table], name: str) -> Table | None:
    """What a name in braces calls: one of the tables, which are given by key, or else dice such as 2d6."""
    return tables.get(table_key(name)) or _dice_as_table(" ".join(name.split()))


def _drawn(table: Table, weights: list[int], roller: Roller) -> Row:
    """The same chances as rolling on and on until a row with some weight comes up, without the wait."""
    bounds = list(accumulate(weights))
    return table.rows[bisect_left(bounds, roller.face(bounds[-1]))]


def _land(table: Table, roller: Roller, throw: Throw | None) -> tuple[Row, Throw | None]:
    """A roll into a gap, or on a row that is still blank, is rolled again."""
    formula = table.formula
    request = DiceRequest.of(table.name, formula)
    throw = throw or roller.throw(request)[0]
    if (row := table.row_for(formula.total(throw.faces))) and row.text.strip():
        return row, throw
    covered = coverage(table)
    if table.is_blank:
        raise Refusal(_("The table “{name}” has no results yet.", name=table.name))
    if not covered.winners:
        raise Refusal(
            _("The table “{name}” has no result that a {dice} can reach.", name=table.name, dice=table.dice)
        )
    for _unused in range(_MOST_REROLLS):
        (throw,) = roller.throw(request)
        if (index := covered.winners.get(formula.total(throw.faces))) is not None:
            return table.rows[index], throw
    return _drawn(table, covered.weights, roller), None


def followed_by(text: str, words: str, language: str = ENGLISH) -> str:
    """Joins the two, making a closing "a" or "an" agree with the words if they are English."""
    article = _LAST_ARTICLE.search(text, max(0, len(text) - 3))
    if not (article and words and is_english(language)):
        return text + words
    return f"{text[: article.start()]}{article[1]}{'n' if _VOWEL_SOUND.match(words) else ''} {words}"


class _TableRoll:
    """One roll and its calls. Past its allowance a call stays as written, so no loop can hang."""

    def __init__(self, game: Game, roller: Roller, language: str) -> None:
        self._language = language
        self._tables = game.tables_by_key()
        self._roller = roller
        self._given: dict[str, set[str]] = defaultdict(set)
        self._calls_left = self._room = 0

    def land(self, table: Table, throw: Throw | None) -> tuple[Row, Throw | None]:
        """A table gives each of its results once, for as long as it has others. Dice may repeat."""
        row, throw = _land(table, self._roller, throw)
        given = self._given[table_key(table.name)]
        if row.text in given and table_key(table.name) in self._tables:
            chances = zip(table.rows, coverage(table).weights, strict=True)
            weights = [0 if each.text in given else weight for each, weight in chances]
            if any(weights):
                row, throw = _drawn(table, weights, self._roller), None
        given.add(row.text)
        return row, throw

    def text_of(self, row: Row) -> str:
        self._calls_left, self._room = MOST_CALLS, ROW_LIMIT
        return self._expanded(row.text)

    def _expanded(self, written: str) -> str:
        text, *rest = CALL.split(written)
        for name, after in zip(rest[::2], rest[1::2], strict=True):
            table = called_table(self._tables, name) if self._calls_left > 0 and self._room > 0 else None
            if table is None or table.is_blank:
                text += f"{{{name}}}{after}"
                continue
            self._calls_left -= 1
            row = self.land(table, None)[0]
            self._room -= len(row.text)
            text = followed_by(text, self._expanded(row.text), self._language) + after
        return text


def roll_tables(game: Game, roller: Roller, *tables: Table, language: str = ENGLISH) -> tuple[Result, ...]:
    """Rolls the tables with one throw of all their dice."""
    throws = roller.throw(*(DiceRequest.of(table.name, table.formula) for table in tables))
    roll = _TableRoll(game, roller, language)
    landed = [roll.land(table, throw) for table, throw in zip(tables, throws, strict=True)]
    return tuple(Result(roll.text_of(row), throw) for row, throw in landed)


def picked_text(game: Game, roller: Roller, table: Table, index: int, *, language: str = ENGLISH) -> str:
    """The text of a row chosen by hand, with its calls rolled."""
    if not 0 <= index < len(table.rows):
        raise Refusal(_("The table “{name}” has no such row.", name=table.name))
    if not table.rows[index].text.strip():
        raise Refusal(_("That row of “{name}” is still blank.", name=table.name))
    return _TableRoll(game, roller, language).text_of(table.rows[index])


def roll_text(game: Game, roller: Roller, name: str, *, language: str = ENGLISH) -> str:
    return roll_tables(game, roller, game.table(name), language=language)[0].text
