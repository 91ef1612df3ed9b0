"""Rolling a table or a spark into the middle of a sentence."""

from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Selection
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import oracles
from pine_desktop.moves.text.page_edits import paragraph, replace_selection
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.state import State
from pine_desktop.wording.entries import describe
from pine_desktop.wording.verdicts import tray_dice


def write_result(state: State, roller: Roller, journal: Journal, selection: Selection, table: str) -> Outcome:
    """The result takes the selection's place, and leaves no card. With no table it is a spark."""
    rolled = oracles.roll_on_table(state, roller, table) if table else oracles.spark(state, roller)
    text, dice = describe(rolled.entries[0]).headline, tray_dice(rolled.entries[0])
    written = replace_selection(state, journal, selection, [paragraph(Run(text if table else text.lower()))])
    return written._replace(
        label=rolled.label, dice=dice and dice._replace(entry=None), run=None, keystroke=None
    )
