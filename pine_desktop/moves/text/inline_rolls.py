"""Rolling a table or a spark into the middle of a sentence."""

from typing import NamedTuple

from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Selection
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import cast, oracles
from pine_desktop.moves.text.page_edits import paragraph, replace_selection
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.state import State
from pine_desktop.rules.story.plot import capitalised
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.wording.entries import describe
from pine_desktop.wording.verdicts import tray_dice


class Drawn(NamedTuple):
    words: str  # for the sentence
    rolled: Outcome
    kind: CastKind | None = (
        None  # set if the result read "Name: description", and is someone or something new
    )


def draw(state: State, roller: Roller, table: str) -> Drawn:
    """With no table it is a spark."""
    rolled = oracles.roll_on_table(state, roller, table) if table else oracles.spark(state, roller)
    entry = rolled.entries[0]
    text = describe(entry).headline
    if isinstance(entry, TableEntry) and entry.yields:
        (name, notes), words = cast.name_and_notes(entry.text), entry.text.strip().partition(": ")[0]
        if notes and name == capitalised(words):
            return Drawn(words, rolled, None if cast.is_known(state, name) else entry.yields)
    return Drawn(text if table else text.lower(), rolled)


def remember(state: State, drawn: Drawn) -> Outcome:
    """Gives a new name a page, with the rest of the result on it."""
    entry = drawn.rolled.entries[0]
    if drawn.kind and isinstance(entry, TableEntry):
        return cast.add_result(state, drawn.kind, entry.text)._replace(label=drawn.rolled.label)
    return Outcome(state, drawn.rolled.label)


def write_result(state: State, journal: Journal, selection: Selection, drawn: Drawn) -> Outcome:
    """The result takes the selection's place, and leaves no card."""
    dice = tray_dice(drawn.rolled.entries[0])
    written = replace_selection(state, journal, selection, [paragraph(Run(drawn.words))])
    return written._replace(
        label=drawn.rolled.label, dice=dice and dice._replace(entry=None), run=None, keystroke=None
    )
