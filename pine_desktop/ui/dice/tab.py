"""The Dice tab: the set-up, the tray and the result table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSizePolicy

from pine_desktop.rules.moves import free_rolls
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.moves.rolling import dice_of
from pine_desktop.rules.roll import Roll
from pine_desktop.rules.wording.story import oracle_dice
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.rolling.controls import RollControls
from pine_desktop.ui.rolling.results import ResultTable
from pine_desktop.ui.rolling.tray_view import TrayView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, card, column, panel, row, scrolled
from pine_desktop.ui.widgets.text import Label

_COMMON_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100")


class DiceTab(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.controls = controls = RollControls(controller, compact=False)
        self.tray = TrayView(controller, "Choose an ability and a difficulty, then roll")
        self.tray.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.results = ResultTable(controller)
        self._again = Button(
            "Same again", partial(turns.same_again, controller), hint="Set up the last roll again"
        )
        self._next = Button("Same challenge, next character", partial(turns.next_character, controller))
        self._notation = LineField("Free roll", "Any dice: 2d6+1")
        self._notation.returnPressed.connect(self._roll_notation)
        other = Picker("Other", self._fill_other_dice, hint="Single dice, and the plain 2d6 move")
        other.setAccessibleName("Other dice")

        mine = row(
            Label("Advantages", "dim"), controls.advantages, controls.gear, controls.boon, STRETCH, gap=6
        )
        theirs = row(Label("Disadvantages", "dim"), controls.disadvantages, controls.target, STRETCH, gap=6)
        player = card(column(row(controls.abilities, STRETCH), mine, gap=6, margins=9))
        guide = card(column(row(controls.difficulty, STRETCH), theirs, gap=6, margins=9))
        self._side = panel(
            column(
                controls.roll,
                controls.real,
                self._again,
                self._next,
                STRETCH,
                row((self._notation, 1), other, gap=5),
                gap=4,
            )
        )
        self._setup = row((player, 1), (guide, 1))
        page = column(self._setup, (row((self.tray, 1), self._side, gap=10), 1), self.results)
        self.setLayout(column(scrolled(page)))
        controller.landed.connect(self._follow_roll)
        controller.gate.closed.connect(self._unlight)

    def _lit_roll(self) -> Roll | None:
        """The last roll, while its choice is open or its dice lie in the tray."""
        roll, dice = self.controller.state.last_roll, self.controller.dice
        if roll is None or roll.is_open:
            return roll
        own = [dice_of(self.controller.state, roll), *([oracle_dice(roll.omen)] if roll.omen else [])]
        faces = [[group.faces for group in display.groups] for display in own]
        return roll if dice and [group.faces for group in dice.groups] in faces else None

    def redraw(self) -> None:
        self.controls.redraw()
        self.results.show_results(self.controls.contest, self.controls.explanation, self._lit_roll())
        self._again.set_reason(turns.why_no_repeat(self.controller))
        self._next.set_reason(turns.why_no_next(self.controller))
        self._side.setFixedWidth(self._next.sizeHint().width())
        self.tray.setMinimumHeight(px(130))

    def _unlight(self) -> None:
        """Under dice in flight, the last roll's row would pass for their result."""
        if self.isVisible() and not self.controller.state.open_roll:
            self.results.show_results(self.controls.contest, self.controls.explanation, None)

    def begin_roll(self) -> bool:
        self.take_focus()
        return True

    def take_focus(self) -> None:
        if self.controller.state.open_roll:
            self.results.choices.take_focus()
        elif self.controls.roll.isEnabled():
            self.controls.roll.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.setFocus()

    def _follow_roll(self, outcome: Outcome) -> None:
        if self.isVisible() and any(entry.kind == "roll" for entry in outcome.entries):
            self.take_focus()

    def _roll_notation(self) -> None:
        self.controller.roll(free_rolls.free_roll, self._notation.text())

    def _fill_other_dice(self, menu: QMenu) -> None:
        add_item(menu, "The plain 2d6 move", partial(self.controller.roll, free_rolls.plain_move))
        add_item(menu, "A random difficulty", partial(turns.roll_difficulty, self.controller))
        menu.addSeparator()
        for notation in _COMMON_DICE:
            add_item(menu, notation, partial(self.controller.roll, free_rolls.free_roll, notation))
