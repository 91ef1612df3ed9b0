"""Asking the dice: the oracle, sparks and tables."""

from pine_desktop.rules.dice import Roller
from pine_desktop.rules.entries import OracleEntry, SparkEntry, TableEntry
from pine_desktop.rules.moves.outcome import Outcome, record
from pine_desktop.rules.oracle import Likelihood, consult
from pine_desktop.rules.state import State
from pine_desktop.rules.table_roll import roll_tables


def ask_oracle(state: State, roller: Roller, question: str, likelihood: Likelihood) -> Outcome:
    entry = OracleEntry(question=question.strip(), omen=consult(state.game, roller, likelihood))
    return record(state, "asking the oracle", entry)


def spark(state: State, roller: Roller) -> Outcome:
    game = state.game
    action, subject = roll_tables(game, roller, game.table(game.roles.action), game.table(game.roles.subject))
    throws = tuple(filter(None, (action.throw, subject.throw)))
    return record(state, "spark", SparkEntry(action=action.text, subject=subject.text, throws=throws))


def roll_on_table(state: State, roller: Roller, name: str) -> Outcome:
    table = state.game.table(name)
    (result,) = roll_tables(state.game, roller, table)
    entry = TableEntry(table=table.name, text=result.text, throw=result.throw, yields=table.yields)
    return record(state, f"rolling on {table.name}", entry)
