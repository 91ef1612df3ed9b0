"""What a screen reader says once a move is on screen."""

from PySide6.QtWidgets import QWidget

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.dice.contest import CHOICES
from pine_desktop.rules.entries import ProseEntry, SceneEntry
from pine_desktop.rules.state import State
from pine_desktop.translation import _
from pine_desktop.ui.controller.roll_keys import CHOICE_KEYS
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import key_text
from pine_desktop.wording.entries import describe
from pine_desktop.wording.roll_setup import choice_text
from pine_desktop.wording.schemes import scheme_summary


def read_out(host: QWidget, state: State, journal: Journal, outcome: Outcome) -> None:
    """Its new cards, then the keys for any choice that they leave open."""
    places = (journal.index_of(entry.id) for entry in outcome.entries if not isinstance(entry, ProseEntry))
    lines = [str(describe(journal[index])) for index in places if index is not None]  # as now numbered
    if state.running_scheme and [type(entry) for entry in outcome.entries] == [SceneEntry]:
        lines.append(scheme_summary(state))  # a quiet scene has no card
    announce(host, "\n".join(lines))
    if lines and (roll := state.open_roll) and roll.tier:
        for choice, keys in zip(CHOICES.get(roll.tier, ()), CHOICE_KEYS, strict=False):
            announce(host, _("{label}: {text}", label=choice_text(state, roll, choice), text=key_text(keys)))
