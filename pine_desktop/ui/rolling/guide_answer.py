"""Where a player enters the answer of a Guide who rolls elsewhere: a number and its die, or just the tier."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.moves import rolling
from pine_desktop.rules.dice.contest import Difficulty, Pool, Tier
from pine_desktop.rules.roll import Roll
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import Flow, panel, row
from pine_desktop.ui.widgets.text import Label

# A difficulty and its steps up, for each die that a Guide is likely to name.
_DICE = [(difficulty, 0) for difficulty in Difficulty] + [(Difficulty.CRUSHING, n) for n in range(1, 5)]


def _die_text(difficulty: Difficulty, steps: int) -> str:
    die = Pool.stepped(difficulty.sides, steps)
    return str(die) if steps else f"{die}, {difficulty.text}"


class GuideAnswer(QWidget):
    def __init__(self, controller: CampaignController, *, compact: bool) -> None:
        super().__init__()
        self._controller = controller
        self._die = (controller.planner.plan.difficulty, 0)
        self.total = LineField(_("The Guide’s roll"))
        self.total.returnPressed.connect(self._enter_roll)
        self._picker = Picker(_die_text(*self._die), self._fill_dice)
        self._picker.setAccessibleName(_("The Guide’s die"))
        use = Button(_("Use it"), self._enter_roll, "primary")
        number = row(Label(_("The Guide rolled")), self.total, Label(_("on a")), self._picker, use, 8, gap=6)
        said: list[QWidget] = [
            Picker(_("Or just the result"), self._fill_tiers) if compact else Label(_("or said"))
        ]
        if not compact:
            said += [Button(tier.text, partial(controller.do, rolling.enter_tier, tier)) for tier in Tier]
        self.setLayout(Flow(panel(number), panel(row(*said, gap=5))))

    def show_roll(self, roll: Roll | None) -> None:
        """It shows only while that roll waits for the Guide."""
        self.setVisible(roll is not None and roll.tier is None)
        self.total.setFixedWidth(px(44))
        if self.isHidden():
            self.total.clear()

    def _enter_roll(self) -> None:
        text = self.total.text().strip()
        if text.isdecimal() and len(text) < 4:
            self._controller.do(rolling.enter_guide_roll, int(text), *self._die)
        else:
            self._controller.tell(_("Type the number that the Guide rolled, or pick the result."))
        self.total.selectAll()

    def _pick_die(self, die: tuple[Difficulty, int]) -> None:
        self._die = die
        self._picker.set_text(_die_text(*die))

    def _fill_dice(self, menu: QMenu) -> None:
        for die in _DICE:
            add_item(menu, _die_text(*die), partial(self._pick_die, die), checked=die == self._die)

    def _fill_tiers(self, menu: QMenu) -> None:
        for tier in Tier:
            add_item(menu, tier.text, partial(self._controller.do, rolling.enter_tier, tier))
