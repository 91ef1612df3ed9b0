"""The last roll's choice and target, open or up for second thoughts."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.rules.contest import CHOICES, Tier
from pine_desktop.rules.moves import rolling
from pine_desktop.rules.roll import Roll
from pine_desktop.rules.wording.roll_setup import choice_text
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.layout import Flow
from pine_desktop.ui.widgets.text import set_look


class ChoiceBar(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._choices = [Button(on_click=partial(self._choose, index)) for index in range(2)]
        self._oracle = Button(
            "Let the oracle choose", partial(controller.roll, rolling.let_oracle_choose), hint="Even odds"
        )
        self._target = Picker(
            "", self._fill_targets, hint="Change this roll’s target. The dice stay as they fell."
        )
        self._target.let_shrink()
        self.setLayout(Flow(*self._choices, self._oracle, self._target))

    def show_roll(self, roll: Roll) -> None:
        state = self._controller.state
        why_fixed = rolling.why_fixed(state)
        offered = CHOICES.get(roll.tier, ())
        for button in self._choices:
            button.setVisible(bool(offered))
        for button, choice in zip(self._choices, offered, strict=False):
            button.set_text(choice_text(state, roll, choice))
            button.setCheckable(not roll.is_open)
            button.setChecked(choice is roll.choice)
            button.set_reason(why_fixed or ("" if choice in roll.choices else "There is no stress to lose."))
            set_look(button, "role", "primary" if roll.is_open else "")
        self._oracle.setVisible(roll.is_open and roll.tier is Tier.MIXED)
        target = roll.setup.target
        whom = state.game.nemesis(target).name if target else "nobody"
        self._target.setAccessibleName(f"That roll was against {whom}")
        self._target.set_text(f"Against {whom}" if offered else self._target.accessibleName())
        has_options = target is not None or rolling.possible_targets(state)
        self._target.set_reason(why_fixed or ("" if has_options else "No nemesis is in play."))

    def take_focus(self) -> None:
        self._choices[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _choose(self, index: int) -> None:
        if roll := self._controller.state.last_roll:
            self._controller.do(rolling.choose, CHOICES[roll.tier][index])

    def _fill_targets(self, menu: QMenu) -> None:
        state = self._controller.state
        foes = [(foe.nemesis.id, foe.nemesis.name) for foe in rolling.possible_targets(state)]
        for target, name in ((None, "Nobody"), *foes):
            is_target = state.last_roll is not None and state.last_roll.setup.target == target
            add_item(menu, name, partial(turns.retarget, self._controller, target), checked=is_target)
