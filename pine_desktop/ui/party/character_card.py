"""One character in the party panel: a line at a glance, which opens out when chosen."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from pine_desktop.moves import party
from pine_desktop.rules.character import OUT_AT, Character
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.party.name_button import NameButton
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.counters import Pips
from pine_desktop.ui.widgets.die_button import DieButton
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.text import Label, set_look


class _Details(QWidget):
    """The chosen character's dice, which set up a roll, and their stress and damage."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._dice = [DieButton(48, named=True) for _unused in range(3)]
        for ability, die in enumerate(self._dice):
            die.clicked.connect(partial(self._set_up_roll, ability))
        self._stress = Pips(_("Stress"), "mixed", 14)
        self._damage = Pips(_("Damage"), "bad", 14, square=True)
        self._stress.valueChanged.connect(partial(self._correct, "stress"))
        self._damage.valueChanged.connect(partial(self._correct, "damage"))
        self._names = Label(_("Stress")), Label(_("Damage"))
        lines = zip(self._names, (self._stress, self._damage), strict=True)
        self._tracks = row(*(row((name, 1), pips) for name, pips in lines), gap=0, margins=(5, 0, 0, 0))
        self._help: Button | None = None
        self._rows = column(
            row(*((die, 1) for die in self._dice), gap=0), self._tracks, gap=2, margins=(0, 0, 0, 4)
        )
        self.setLayout(self._rows)

    def show_character(self, character: Character, *, is_crowded: bool) -> None:
        abilities = self._controller.state.game.abilities
        for die, ability, sides in zip(self._dice, abilities, character.dice, strict=True):
            die.show_die(ability.name, sides)
            die.set_size(34 if is_crowded else 48)
        self._stress.setAccessibleName(_("{name}’s stress", name=character.display_name))
        self._stress.setToolTip(_("Stress: click to correct it"))
        self._damage.setAccessibleName(_("{name}’s damage", name=character.display_name))
        self._damage.setToolTip(_("Damage: click to correct it"))
        self._tracks.setDirection(
            QBoxLayout.Direction.LeftToRight if is_crowded else QBoxLayout.Direction.TopToBottom
        )
        for name in self._names:
            name.setVisible(not is_crowded)
        needs_help = character.is_out and not character.sitting_out
        if needs_help and self._help is None:
            self._help = Button(_("Out! What now?…"), self._offer_help, "primary")
            self._rows.addWidget(self._help)
        if self._help:
            self._help.setVisible(needs_help)

    def show_pips(self, character: Character) -> None:
        self._stress.show_value(character.stress, character.max_stress)
        self._damage.show_value(character.damage, OUT_AT)

    def _set_up_roll(self, ability: int, _checked: bool = False) -> None:
        self._controller.set_up_roll(ability)

    def _correct(self, field: Literal["stress", "damage"], value: int) -> None:
        if character := self._controller.selected:
            self._controller.do(party.correct, character.id, field, value)

    def _offer_help(self) -> None:
        self._controller.run_action(ActionKey.GET_HELP)


class CharacterCard(QFrame):
    chosen = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._controller = controller
        self._id = 0
        self._shown: object = None
        self.name = NameButton()
        self.name.clicked.connect(self._choose)
        self._details: _Details | None = None  # built when the card is first opened
        self._rows = column(self.name, gap=0, margins=(4, 1, 5, 1))
        self.setLayout(self._rows)

    def show_character(
        self, character: Character, number: int, *, is_chosen: bool, is_crowded: bool, is_folded: bool
    ) -> None:
        # A click changes these two controls even if the move is then refused, so always reset them.
        self.name.setChecked(is_chosen)
        is_open = self.name.is_open = is_chosen and not is_folded
        if is_open:
            self._opened().show_pips(character)
        shown = (character, number, is_chosen, is_open, is_crowded, self._controller.state.game.abilities)
        if self._shown == shown:
            return
        self._id, self._shown = character.id, shown
        set_look(self, "tone", "chosen" if is_chosen else "")
        self.name.show_character(character, number)
        if is_open:
            self._opened().show_character(character, is_crowded=is_crowded)
        if self._details:
            self._details.setVisible(is_open)

    def _opened(self) -> _Details:
        if self._details is None:
            self._details = _Details(self._controller)
            self._rows.addWidget(self._details)
        return self._details

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose()

    def _choose(self) -> None:
        self._controller.select(self._id)
        self.chosen.emit()
