"""Asking the dice: the oracle, sparks and tables, with rerolls and picks by hand."""

from pine_desktop.moves.outcome import Outcome, record
from pine_desktop.moves.story.twists import rolled_twist
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import Entry, OracleEntry, SparkEntry, TableEntry, TwistEntry
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.oracle import Likelihood, consult
from pine_desktop.rules.tables.rolling import picked_text, roll_tables
from pine_desktop.rules.tables.table import Table
from pine_desktop.translation import _, pgettext
from pine_desktop.wording.entries import describe

DrawnEntry = TableEntry | SparkEntry | TwistEntry


def ask_oracle(state: State, roller: Roller, question: str, likelihood: Likelihood) -> Outcome:
    entry = OracleEntry(question=question.strip(), omen=consult(state.game, roller, likelihood))
    return record(state, _("asking the oracle"), entry)


def _rolled_spark(state: State, roller: Roller) -> SparkEntry:
    game = state.game
    if not game.has_sparks:
        raise Refusal(_("This game has no sparks."))
    action, subject = roll_tables(
        game, roller, game.table(game.roles.action), game.table(game.roles.subject), language=state.language
    )
    throws = tuple(filter(None, (action.throw, subject.throw)))
    return SparkEntry(action=action.text, subject=subject.text, throws=throws)


def spark(state: State, roller: Roller) -> Outcome:
    return record(state, pgettext("undo", "spark"), _rolled_spark(state, roller))


def _rolled_row(state: State, roller: Roller, name: str) -> TableEntry:
    game = state.game
    table = game.table(name)
    (result,) = roll_tables(game, roller, table, language=state.language)
    return TableEntry(table=table.name, text=result.text, throw=result.throw, yields=table.yields)


def roll_on_table(state: State, roller: Roller, name: str) -> Outcome:
    entry = _rolled_row(state, roller, name)
    return record(state, _("rolling on {table}", table=entry.table), entry)


def pick_from_table(state: State, roller: Roller, name: str, index: int) -> Outcome:
    table = state.game.table(name)
    text = picked_text(state.game, roller, table, index, language=state.language)
    entry = TableEntry(table=table.name, text=text, yields=table.yields, chosen_by="hand")
    return record(state, _("picking from {table}", table=table.name), entry)


def tables_behind(game: Game, entry: Entry) -> list[Table]:
    """Those that gave the entry its words, if the game still has them all."""
    match entry:
        case TableEntry():
            tables = [game.tables_by_key().get(table_key(entry.table))]
        case SparkEntry():
            tables = [game.generator("action"), game.generator("subject")]
        case TwistEntry():
            tables = [game.generator("complications")]
        case _:
            tables = []
    return list(filter(None, tables)) if all(tables) else []


def reroll(state: State, roller: Roller, entry: DrawnEntry) -> Outcome:
    again: DrawnEntry
    if isinstance(entry, TableEntry):
        again = _rolled_row(state, roller, entry.table)
    elif isinstance(entry, SparkEntry):
        again = _rolled_spark(state, roller)
    else:
        again = rolled_twist(state, roller)
    again = again.replace(id=entry.id, chosen_by="reroll")
    return Outcome(state, _("rerolling"), (again,), dice=describe(again).dice)


def pick_by_hand(state: State, roller: Roller, entry: DrawnEntry, part: int, index: int) -> Outcome:
    """`part` counts along `tables_behind`. The dice go, as they no longer chose the result."""
    tables = tables_behind(state.game, entry)
    if part >= len(tables):
        raise Refusal(_("That table is no longer in the game."))
    text = picked_text(state.game, roller, tables[part], index, language=state.language)
    if isinstance(entry, TableEntry):
        entry = entry.replace(text=text, throw=None)
    elif isinstance(entry, SparkEntry):
        entry = entry.replace(**{"subject" if part else "action": text}, throws=())
    else:
        entry = entry.replace(text=text, throws=())
    return Outcome(state, _("picking by hand"), (entry.replace(chosen_by="hand"),))
