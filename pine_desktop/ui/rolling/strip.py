"""A whole Pine roll in little room: its set-up, then its result and choice."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.text import dotted
from pine_desktop.rules.wording.rolls import TIER_TONES
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.rolling.choice_bar import ChoiceBar
from pine_desktop.ui.rolling.controls import RollControls
from pine_desktop.ui.rolling.results import chance_text, outcome_text
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import Flow, column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look


class RollStrip(View):
    """Hidden until `begin`. It shows the set-up, and after the throw the result, until it is closed."""

    finished = Signal()  # the roll is settled, or the strip was closed: the keyboard is free again
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self._shows_result = False
        self.controls = controls = RollControls(controller, compact=True)
        self.choices = ChoiceBar(controller)
        self._title = ElidedLabel(role="strong")
        self._note = Label(role="small", wrap=True)
        self._outcome = Label(wrap=True)
        self._close = Button("Close", self.dismiss, "link")
        self._close.setAccessibleName("Close the roll")
        flow = Flow(
            controls.abilities,
            controls.gear,
            controls.boon,
            panel(row(Label("Advantages", "dim"), controls.advantages, gap=5)),
            controls.difficulty,
            panel(row(Label("Disadvantages", "dim"), controls.disadvantages, gap=5)),
            controls.target,
        )
        self._setup = panel(column(flow, row((self._note, 1), controls.roll), gap=6))
        self._result = panel(column(self._outcome, self.choices, gap=6))
        top = row((self._title, 1), controls.real, self._close, gap=0)
        self.setLayout(column(top, self._setup, self._result, gap=2, margins=(12, 3, 8, 9)))
        self.hide()
        controller.landed.connect(self._follow_roll)

    def begin(self) -> None:
        """Shows the set-up, or the open choice, and takes the keyboard."""
        self._shows_result = False
        self.redraw()
        self.show()
        if self.controller.state.open_roll:
            self.choices.take_focus()
        else:
            first = self.controls.roll if self.controls.roll.isEnabled() else self._close
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def dismiss(self) -> None:
        self.hide()
        self.closed.emit()
        self.finished.emit()

    def redraw(self) -> None:
        state, controls = self.controller.state, self.controls
        roll = state.last_roll if self._shows_result else state.open_roll
        self._setup.setVisible(roll is None)
        controls.real.setVisible(roll is None)
        self._result.setVisible(roll is not None)
        set_look(self, "tone", TIER_TONES[roll.tier] if roll else "chosen")
        if roll:
            self._title.setText(f"{roll.tier.title()}: {roll.totals[0]} against {roll.totals[1]}")
            self._outcome.setText(outcome_text(self.controller, roll))
            self.choices.show_roll(roll)
            return
        controls.redraw()
        who = self.controller.selected
        self._title.setText(
            dotted(who.display_name if who else "", controls.explanation if controls.roll.isEnabled() else "")
        )
        odds = controls.contest.odds() if controls.contest and controls.roll.isEnabled() else {}
        chances = (f"{tier.title()} {chance_text(odds[tier])}".replace(" ", "\u00a0") for tier in odds)
        self._note.setText(dotted(*chances) or controls.explanation)

    def _follow_roll(self, outcome: Outcome) -> None:
        if not self.isVisible():
            return
        if any(entry.kind == "roll" for entry in outcome.entries):
            self._shows_result = True
            self.redraw()
            if self.controller.state.open_roll:
                self.choices.take_focus()
            else:
                self._close.setFocus(Qt.FocusReason.TabFocusReason)
                self.finished.emit()
        elif outcome.entries and self._shows_result and not self.controller.state.open_roll:
            self.hide()  # the story has moved on
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._setup.isVisible():
            self.controls.roll.click()
        else:
            super().keyPressEvent(event)
