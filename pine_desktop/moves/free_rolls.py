"""Rolls that are no character’s: any dice, the plain 2d6 move and a random difficulty."""

from pine_desktop.moves.outcome import Outcome, record
from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.rules.dice.formula import Formula
from pine_desktop.rules.dice.notation import parse_notation
from pine_desktop.rules.dice.throws import DiceRequest, Roller
from pine_desktop.rules.entries import DiceEntry, DifficultyEntry
from pine_desktop.rules.state import State
from pine_desktop.rules.story.clock import band
from pine_desktop.translation import _

DIFFICULTY_ON_D6 = (
    Difficulty.TRIVIAL,
    Difficulty.EASY,
    Difficulty.AVERAGE,
    Difficulty.AVERAGE,
    Difficulty.HARD,
    Difficulty.CRUSHING,
)


def random_difficulty(state: State, roller: Roller) -> Outcome:
    """Stands in for the Guide."""
    (throw,) = roller.throw(DiceRequest(_("Difficulty"), (6,)))
    entry = DifficultyEntry(difficulty=DIFFICULTY_ON_D6[throw.faces[0] - 1], throw=throw)
    return record(state, _("rolling a difficulty"), entry)


def _thrown(roller: Roller, formula: Formula) -> DiceEntry:
    (throw,) = roller.throw(DiceRequest.of(str(formula), formula))
    kept = [die for die in throw.dice if die.is_kept]
    return DiceEntry(
        formula=str(formula),
        throw=throw,
        kept=kept[0].face if len(kept) == 1 and kept[0].term.keeps else None,
        modifier=formula.modifier,
        total=formula.total(throw.faces),
    )


def free_roll(state: State, roller: Roller, notation: str) -> Outcome:
    entry = _thrown(roller, parse_notation(notation))
    return record(state, _("rolling {dice}", dice=entry.formula), entry)


def plain_move(state: State, roller: Roller, modifier: int = 0) -> Outcome:
    entry = _thrown(roller, Formula((6, 6), modifier))
    return record(state, "2d6 move", entry.replace(band=band(entry.total)))
