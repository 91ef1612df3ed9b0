"""A sheet's PDF, opened or dropped on the window, joins the party."""

from collections.abc import Sequence
from pathlib import Path

from pine_desktop.importing.sheet_pdf import read_characters
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice import Roller
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.moves.party import welcome_character
from pine_desktop.rules.state import State
from pine_desktop.rules.wording import listed
from pine_desktop.ui.stage import Stage


def _welcome_all(state: State, roller: Roller, newcomers: Sequence[Character]) -> Outcome:
    """As one move, so that it undoes as one."""
    entries: list[Entry] = []
    for newcomer in newcomers:
        outcome = welcome_character(state, roller, newcomer)
        state = outcome.state
        entries += outcome.entries
    label = outcome.label if len(newcomers) == 1 else f"adding {len(newcomers)} characters"
    return Outcome(state, label, tuple(entries))


def join_from_pdf(stage: Stage, path: Path) -> None:
    newcomers = read_characters(path)
    if stage.roll(_welcome_all, newcomers):
        stage.tab_wanted.emit("Sheet")
        names = listed([newcomer.called for newcomer in newcomers])
        stage.tell(f"{names} {'joins' if len(newcomers) == 1 else 'join'} the party.")
