"""The last roll's choice and target, while they are open or can be changed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.moves import rolling
from pine_desktop.rules.dice.contest import choices_of
from pine_desktop.rules.roll import Roll
from pine_desktop.rules.seat import Seat
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.roll_keys import CHOICE_KEYS, ORACLE_KEY
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.rolling.key_button import KeyButton
from pine_desktop.ui.widgets.buttons import Picker, add_item
from pine_desktop.ui.widgets.layout import Flow
from pine_desktop.ui.widgets.text import set_look
from pine_desktop.wording.roll_setup import choice_text


class ChoiceBar(QWidget):
    def __init__(self, controller: CampaignController, *, has_target: bool = True) -> None:
        """Without `has_target`, it leaves the target to a picker that is in view already."""
        super().__init__()
        self._has_target = has_target
        self._controller = controller
        self._choices = [
            KeyButton("", partial(turns.choose, controller, index), keys)
            for index, keys in enumerate(CHOICE_KEYS)
        ]
        self._oracle = KeyButton(
            _("Let the oracle choose"), partial(turns.let_oracle_choose, controller), ORACLE_KEY
        )
        self._target = Picker(
            "", self._fill_targets, hint=_("Change this roll’s target. The dice stay as they fell.")
        )
        self._target.let_shrink()
        self.setLayout(Flow(*self._choices, self._oracle, self._target))

    def show_roll(self, roll: Roll | None) -> None:
        """It hides when there is nothing to choose or to change."""
        state = self._controller.state
        if roll is None or roll.tier is None:
            self.hide()
            return
        why_fixed, offered = rolling.why_fixed(state), choices_of(roll.tier)
        for button in self._choices:
            button.setVisible(bool(offered))
        for button, choice in zip(self._choices, offered, strict=False):
            button.set_text(choice_text(state, roll, choice))
            button.show_keys(roll.is_open)
            button.setCheckable(not roll.is_open)
            button.setChecked(choice is roll.choice)
            button.set_reason(
                why_fixed or ("" if choice in roll.choices else _("There is no stress to lose."))
            )
            set_look(button, "role", "primary" if roll.is_open else "")
        self._oracle.setVisible(not turns.why_no_oracle(self._controller))
        target = roll.setup.target
        whom = isolated(state.game.nemesis(target).name) if target else ""
        name = _("That roll was against {name}", name=whom) if target else _("That roll was against nobody")
        short = _("Against {name}", name=whom) if target else _("Against nobody")
        self._target.setAccessibleName(name)
        self._target.set_text(short if offered else name)
        self._target.set_reason(rolling.SHOWDOWN_TARGET if roll.is_showdown else why_fixed)
        has_targets = self._has_target and bool(
            target or (state.seat is not Seat.PLAYER and rolling.possible_targets(state))
        )
        self._target.setVisible(has_targets)
        self.setVisible(bool(offered) or has_targets)

    def take_focus(self) -> None:
        self._choices[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _fill_targets(self, menu: QMenu) -> None:
        state = self._controller.state
        others = [(other.nemesis.id, other.nemesis.name) for other in rolling.possible_targets(state)]
        for target, name in ((None, _("Nobody")), *others):
            is_target = state.last_roll is not None and state.last_roll.setup.target == target
            add_item(menu, name, partial(turns.retarget, self._controller, target), checked=is_target)
