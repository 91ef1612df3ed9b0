"""The Dice tab: the set-up, the tray, the recent rolls and the result table."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLineEdit, QMenu, QSizePolicy

from pine_desktop.moves import free_rolls
from pine_desktop.rules.dice.formula import EXAMPLES
from pine_desktop.rules.roll import Roll
from pine_desktop.rules.roll_code import lines_with_codes
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.dice.luck_chart import show_luck
from pine_desktop.ui.dice.recent_rolls import RecentRolls
from pine_desktop.ui.dice.result_table import ResultTable
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.rolling.controls import RollControls
from pine_desktop.ui.rolling.focus import RollFocus
from pine_desktop.ui.rolling.tray_view import TrayView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, card, column, panel, row, scrolled
from pine_desktop.ui.widgets.text import Label, tip

_COMMON_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100")
_WIDE_FROM, _TALL_FROM = 740, 500


class DiceTab(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.controls = controls = RollControls(controller, compact=False)
        self.tray = TrayView(controller)
        self.tray.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.results = ResultTable(controller)
        self.recent = RecentRolls(controller)
        self._again = Button(
            _("Same again"), partial(turns.same_again, controller), hint=_("Set up the last roll again")
        )
        self._next = Button(
            _("Same challenge"),
            partial(turns.next_character, controller),
            hint=_("Set up the last roll for the next character, against the same target"),
        )
        self._next.setAccessibleName(_("Same challenge, next character"))
        self._notation = LineField(_("Free roll"), _("Any dice"))
        self._notation.setToolTip(tip(EXAMPLES))
        self._notation.returnPressed.connect(self._roll_notation)
        for control in (self._notation, self.results.answer.total, self.recent.list):
            control.installEventFilter(self)
        other = Picker(
            pgettext("dice", "Other"),
            self._fill_other_dice,
            hint=_("Single dice, the plain 2d6 move, and your luck so far"),
        )
        other.setAccessibleName(_("Other dice"))

        mine = row(
            Label(_("Advantages"), "dim"), controls.advantages, controls.gear, controls.boon, STRETCH, gap=6
        )
        self._theirs = row(
            Label(_("Disadvantages"), "dim"), controls.disadvantages, controls.target, STRETCH, gap=6
        )
        self._difficulty = row(controls.difficulty, controls.difficulty_picker, STRETCH, gap=6)
        self._player = column(row(controls.abilities, STRETCH), mine, gap=6, margins=8)
        self._guide = card(column(self._difficulty, self._theirs, gap=6, margins=8))
        self._side = panel(
            column(
                controls.roll,
                controls.real,
                row(self._again, self._next, gap=4),
                (self.recent, 1),
                row((self._notation, 1), other, gap=4),
                gap=4,
            )
        )
        setup = row((card(self._player), 1), (self._guide, 1))
        self._page = column(setup, (row((self.tray, 1), self._side, gap=10), 1), self.results)
        self.setLayout(column(scrolled(self._page)))
        RollFocus(self, controller, self.take_focus)
        controller.gate.closed.connect(self._unlight)

    def _lit_roll(self) -> Roll | None:
        """The last roll while it is open, or while its dice lie in the tray and the set-up is untouched."""
        roll, dice = self.controller.state.last_roll, self.controller.dice
        if turns.awaited_by_guide(self.controller):
            return None
        if roll is None or roll.is_open:
            return roll
        return roll if dice and dice.entry == roll.entry and not self.controller.planner.is_touched else None

    def redraw(self) -> None:
        controls = self.controls
        controls.redraw()
        self._show_results(self._lit_roll())
        self._again.set_reason(turns.why_no_repeat(self.controller))
        self._next.set_reason(turns.why_no_next(self.controller))
        self._guide.setVisible(controls.has_guide)
        self._next.setVisible(len(self.controller.state.party) > 1)
        direction = QBoxLayout.Direction
        self._player.setDirection(direction.TopToBottom if controls.has_guide else direction.LeftToRight)
        hint = (
            _("Choose an ability and a difficulty, then roll")
            if controls.has_guide
            else _("Choose an ability, then roll")
        )
        has_roller = self.controller.selected is not None
        self.tray.tray.set_hint(hint if has_roller else _("Make a character, then roll"))
        self._fit()
        self.recent.redraw()

    def _fit(self) -> None:
        controls = self.controls
        is_wide, is_tall = self.width() >= px(_WIDE_FROM), self.height() >= px(_TALL_FROM)
        if controls.difficulty:
            controls.difficulty.setVisible(is_wide)
        controls.difficulty_picker.setVisible(not is_wide)
        wanted, other = (self._theirs, self._difficulty) if is_wide else (self._difficulty, self._theirs)
        if wanted.indexOf(controls.target) < 0:
            other.removeWidget(controls.target)
            wanted.insertWidget(wanted.count() - 1, controls.target)
        controls.real.setVisible(is_tall)  # or else it is among the other dice
        self.results.set_line_height(px(26 if self.height() >= px(590) else 22 if is_tall else 19))
        repeats = self._again.sizeHint().width() + self._next.sizeHint().width() + 4
        self._side.setFixedWidth(max(repeats, min(px(270), max(px(230), self.width() // 4))))
        self.tray.setMinimumHeight(px(120))
        self._page.setSpacing(8 if is_tall else 5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_results(self, lit: Roll | None) -> None:
        if lit:
            self.results.show_roll(lit)
        else:
            controls = self.controls
            self.results.show_set_up(controls.contest, controls.explanation, has_odds=controls.has_guide)

    def _unlight(self) -> None:
        """Under dice in flight, the last roll's row would pass for their result."""
        if self.isVisible() and not self.controller.state.open_roll:
            self._show_results(None)

    def begin_roll(self) -> bool:
        self.take_focus()
        return True

    def take_focus(self) -> None:
        if (roll := self.controller.state.open_roll) and not turns.awaited_by_guide(self.controller):
            self.results.take_focus(roll)
        elif turns.why_no_throw(self.controller):
            self.setFocus()
        else:
            self.controls.roll.setFocus(Qt.FocusReason.TabFocusReason)

    def _takes_for_chat(self, event: QEvent, field: QLineEdit | None = None) -> bool:
        """Copy and Paste, ahead of the Edit menu. A field keeps them for its selection and other text."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.matches(QKeySequence.StandardKey.Copy) and not (field and field.hasSelectedText()):
            run = self.recent.copy_last
        elif event.matches(QKeySequence.StandardKey.Paste) and not (field and self._is_for(field)):
            run = self.recent.paste
        else:
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            run()
        event.accept()
        return True

    def _is_for(self, field: QLineEdit) -> bool:
        """Whether what is on the clipboard belongs in that field."""
        text = QApplication.clipboard().text()
        return not lines_with_codes(text) if field is self._notation else text.strip().isdecimal()

    def event(self, event: QEvent) -> bool:
        return self._takes_for_chat(event) or super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return self._takes_for_chat(event, watched if isinstance(watched, QLineEdit) else None)

    def _roll_notation(self) -> None:
        self.controller.roll(free_rolls.free_roll, self._notation.text())

    def _fill_other_dice(self, menu: QMenu) -> None:
        if self.height() < px(_TALL_FROM):
            type_in = partial(turns.throw, self.controller, typed=True)
            add_item(menu, _("Type in real dice"), type_in, why_not=turns.why_no_throw(self.controller))
            menu.addSeparator()
        add_item(menu, _("The plain 2d6 move"), partial(self.controller.roll, free_rolls.plain_move))
        if self.controls.has_guide:
            add_item(menu, _("A random difficulty"), partial(turns.roll_difficulty, self.controller))
        menu.addSeparator()
        for notation in _COMMON_DICE:
            add_item(menu, notation, partial(self.controller.roll, free_rolls.free_roll, notation))
        menu.addSeparator()
        add_item(menu, _("Are the dice fair?"), partial(show_luck, self.controller))
