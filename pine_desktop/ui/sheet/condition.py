"""Stress, damage, boon and recovery."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QGridLayout, QWidget

from pine_desktop.moves import party
from pine_desktop.rules.character import OUT_AT, Character
from pine_desktop.rules.dice.contest import best_tier
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.sheet.layout_size import LayoutSize
from pine_desktop.ui.widgets.buttons import Button, Toggle
from pine_desktop.ui.widgets.counters import Pips
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, set_look
from pine_desktop.wording.terms import TIER_TEXTS


class Condition(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._stress = Pips(_("Stress"), "mixed", 26)
        self._damage = Pips(_("Damage"), "bad", 26, square=True)
        self._boon = Toggle(_("Boon"), hint=_("The next roll is one step up"))
        self._helped = Toggle(pgettext("recovery", "Used"), hint=_("This session’s recovery has been used"))
        self._helped.setAccessibleName(_("Recovery used"))
        self._stress.valueChanged.connect(partial(self._correct, "stress"))
        self._damage.valueChanged.connect(partial(self._correct, "damage"))
        self._boon.clicked.connect(self._toggle_boon)
        self._helped.clicked.connect(self._toggle_helped)
        self._notes = [ElidedLabel(role="dim") for _unused in range(3)]
        controls = (
            (_("Stress and boon"), row(self._stress, self._boon, STRETCH)),
            (_("Damage"), row(self._damage, STRETCH)),
            (
                _("Recovery · once a session"),
                row(Button(_("Get help…"), self._get_help), self._helped, STRETCH, gap=5),
            ),
        )
        self._parts = [
            panel(column(ElidedLabel(title, "caption"), (control, 1), note, gap=3))
            for (title, control), note in zip(controls, self._notes, strict=True)
        ]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)

    def fit(self, size: LayoutSize) -> None:
        across = 2 if size is LayoutSize.NARROW else 3
        for place, part in enumerate(self._parts):
            self._grid.removeWidget(part)
            self._grid.addWidget(part, *divmod(place, across))
            self._grid.setColumnStretch(place, 1 if place < across else 0)

    def show_character(self, character: Character) -> None:
        self._stress.show_value(character.stress, character.max_stress)
        self._damage.show_value(character.damage, OUT_AT)
        self._boon.setChecked(character.boon)
        self._helped.setChecked(character.helped)
        stress, damage, recovery = self._notes
        is_full = character.stress == character.max_stress
        stress.setText(_("Full: more stress is damage") if is_full else _("Once full, stress is damage"))
        set_look(stress, "tone", "mixed" if is_full else "")
        best = _("Best result now: {tier}", tier=TIER_TEXTS[best_tier(character.damage)])
        damage.setText(_("Out: cannot roll until helped") if character.is_out else best)
        set_look(damage, "tone", "bad" if character.is_out else "")
        recovery.setText(
            _("Renewed next session") if character.helped else _("Takes 1 off damage and stress")
        )

    def _correct(self, field: Literal["stress", "damage", "boon", "helped"], value: int) -> None:
        if character := self._controller.selected:
            self._controller.do(party.correct, character.id, field, value)

    def _toggle_boon(self) -> None:
        if character := self._controller.selected:
            self._correct("boon", not character.boon)

    def _toggle_helped(self) -> None:
        if character := self._controller.selected:
            self._correct("helped", not character.helped)

    def _get_help(self) -> None:
        self._controller.run_action(ActionKey.GET_HELP)
