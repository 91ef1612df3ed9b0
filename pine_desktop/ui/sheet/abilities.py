"""The build and the three abilities. Dice can only be swapped, so no illegal spread can be shown."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.moves import party
from pine_desktop.moves.outcome import why_waiting
from pine_desktop.rules.character import Build, Character
from pine_desktop.text import dotted
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.sheet.layout_size import LayoutSize
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item, set_reason
from pine_desktop.ui.widgets.die_button import DieButton
from pine_desktop.ui.widgets.layout import STRETCH, card, column, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label

BUILDS = list(Build)
_DIE_SIZES = {LayoutSize.NARROW: 52, LayoutSize.SNUG: 70, LayoutSize.AMPLE: 92}


def _build_text(build: Build, size: LayoutSize) -> str:
    dice = " ".join(f"d{sides}" for sides in build.dice)
    return dotted(
        build.title,
        dice,
        (_("{limit} stress", limit=build.max_stress) if size is not LayoutSize.NARROW else ""),
    )


class AbilityCard:
    def __init__(self, controller: CampaignController, index: int) -> None:
        self._controller = controller
        self._index = index
        self._die = DieButton(70)
        self._die.clicked.connect(self._roll_it)
        self._name = ElidedLabel(role="heading")
        self._hint = Label(role="dim", wrap=True)
        self._roll = Button(pgettext("verb", "Roll"), self._roll_it, "primary")
        self._swap = Picker(_("Swap"), self._fill_swaps)
        words = column(
            STRETCH, self._name, self._hint, 4, row(self._roll, self._swap, STRETCH, gap=5), STRETCH, gap=0
        )
        self._parts = row(self._die, (words, 1), margins=(9, 7, 7, 7))
        self.frame = card(self._parts)

    def fit(self, size: LayoutSize) -> None:
        self._die.set_size(_DIE_SIZES[size])
        self._parts.setDirection(size.direction)
        self._parts.setSpacing(0 if size is LayoutSize.NARROW else 8)
        self._parts.setAlignment(self._die, Qt.AlignmentFlag.AlignLeft)

    def show_character(self, character: Character) -> None:
        state = self._controller.state
        ability = state.game.abilities[self._index]
        self._die.show_die(ability.name, character.dice[self._index])
        self._name.setText(ability.name)
        self._hint.setText(ability.hint)
        self._roll.setAccessibleName(_("Roll {name}", name=ability.name))
        self._swap.setAccessibleName(_("Swap {ability}", ability=ability.name))
        self._swap.setVisible(character.build is Build.SPECIALIST)
        self._swap.set_reason(why_waiting(state, character.id))

    def _roll_it(self) -> None:
        self._controller.set_up_roll(self._index)

    def _fill_swaps(self, menu: QMenu) -> None:
        if character := self._controller.selected:
            for other, ability in enumerate(self._controller.state.game.abilities):
                if other != self._index:
                    swap = partial(self._controller.do, party.swap_dice, character.id, self._index, other)
                    add_item(
                        menu,
                        _(
                            "Take the d{sides} from {ability}",
                            sides=character.dice[other],
                            ability=ability.name,
                        ),
                        swap,
                    )


class Abilities(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._builds = Chips(_("Build"), [build.title for build in BUILDS])
        self._builds.chosen.connect(self._choose_build)
        self._cards = [AbilityCard(controller, index) for index in range(3)]
        cards = row(*((each.frame, 1) for each in self._cards), gap=12)
        self.setLayout(column(row(Label(_("Build"), "caption"), 8, self._builds, STRETCH), cards, gap=12))

    def fit(self, size: LayoutSize) -> None:
        for button, build in zip(self._builds.buttons, BUILDS, strict=True):
            button.set_text(_build_text(build, size))
        for each in self._cards:
            each.fit(size)

    def show_character(self, character: Character) -> None:
        self._builds.show_choice(BUILDS.index(character.build))
        set_reason(self._builds, why_waiting(self._controller.state, character.id))
        for each in self._cards:
            each.show_character(character)

    def _choose_build(self, index: int) -> None:
        if character := self._controller.selected:
            self._controller.do(party.choose_build, character.id, BUILDS[index])
