"""Asking the dice: the oracle, sparks, tables, a difficulty and free rolls."""

from pine_desktop.rules.clock import band
from pine_desktop.rules.contest import Difficulty
from pine_desktop.rules.dice import Handful, Roller
from pine_desktop.rules.entries import DiceEntry, OracleEntry, SparkEntry, TableEntry
from pine_desktop.rules.formula import Formula, parse_formula
from pine_desktop.rules.moves.outcome import Outcome, record
from pine_desktop.rules.oracle import Likelihood, consult
from pine_desktop.rules.state import State
from pine_desktop.rules.table_roll import roll_tables

DIFFICULTY_ON_D6 = (
    Difficulty.TRIVIAL,
    Difficulty.EASY,
    Difficulty.AVERAGE,
    Difficulty.AVERAGE,
    Difficulty.HARD,
    Difficulty.CRUSHING,
)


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


def random_difficulty(state: State, roller: Roller) -> Outcome:
    """Stands in for the Guide. The entry's text is the difficulty's name."""
    (throw,) = roller.throw(Handful("Difficulty", (6,)))
    text = DIFFICULTY_ON_D6[throw.faces[0] - 1].title()
    return record(state, "rolling a difficulty", TableEntry(table="Difficulty", text=text, throw=throw))


def _thrown(roller: Roller, formula: Formula) -> DiceEntry:
    (throw,) = roller.throw(Handful(str(formula), formula.sides))
    return DiceEntry(
        formula=str(formula), throw=throw, modifier=formula.modifier, total=formula.total(throw.faces)
    )


def free_roll(state: State, roller: Roller, notation: str) -> Outcome:
    entry = _thrown(roller, parse_formula(notation))
    return record(state, f"rolling {entry.formula}", entry)


def plain_move(state: State, roller: Roller, modifier: int = 0) -> Outcome:
    entry = _thrown(roller, Formula((6, 6), modifier))
    return record(state, "2d6 move", entry.replace(band=band(entry.total)))
