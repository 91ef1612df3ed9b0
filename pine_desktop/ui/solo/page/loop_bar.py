"""The row above the writing box: the Frame, Interact, Resolve loop, and buttons for rolls and scenes."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from pine_desktop.rules.entries import Step
from pine_desktop.rules.moves import free_rolls
from pine_desktop.rules.wording.entries import STEP_PROMPTS
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.rolling.turns import roll_any_dice
from pine_desktop.ui.solo.scenes import new_scene
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item
from pine_desktop.ui.widgets.layout import STRETCH, row
from pine_desktop.ui.widgets.text import Label

_STEPS = tuple(STEP_PROMPTS)


class LoopBar(QWidget):
    turned = Signal()

    def __init__(self, controller: CampaignController, step: Step) -> None:
        super().__init__()
        self._controller = controller
        self._steps = Chips("Step of the loop", [each.capitalize() for each in _STEPS])
        self._steps.show_choice(_STEPS.index(step))
        self._steps.chosen.connect(self.turned)
        for button, prompt in zip(self._steps.buttons, STEP_PROMPTS.values(), strict=True):
            button.setToolTip(prompt)
            button.setAccessibleDescription(prompt)
        if isinstance(line := self._steps.layout(), QBoxLayout):
            line.setSpacing(3)
            for place in (1, 3):
                line.insertWidget(place, Label("›", "dim"))
        scene = Button("New scene", partial(new_scene, controller, self))
        scene.let_shrink()
        self.setLayout(row(self._steps, STRETCH, Picker("Roll", self._fill_rolls), scene, gap=5))

    @property
    def step(self) -> Step:
        return _STEPS[self._steps.current]

    @property
    def next_step(self) -> Step:
        return _STEPS[(self._steps.current + 1) % len(_STEPS)]

    def turn_to(self, step: Step) -> None:
        self._steps.show_choice(_STEPS.index(step))
        self.turned.emit()

    def _fill_rolls(self, menu: QMenu) -> None:
        controller, who = self._controller, self._controller.selected
        why_not = "" if who else "Make a character first."
        for index, ability in enumerate(controller.state.game.abilities):
            text = ability.name + (f" d{who.dice[index]}" if who else "")
            add_item(menu, text, partial(controller.set_up_roll, index), why_not=why_not)
        menu.addSeparator()
        add_item(menu, "A random difficulty", partial(turns.roll_difficulty, controller))
        add_item(menu, "The plain 2d6 move", partial(controller.roll, free_rolls.plain_move))
        add_item(menu, "Any dice…", partial(roll_any_dice, controller, self))
