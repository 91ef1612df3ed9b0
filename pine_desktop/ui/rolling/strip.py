"""A whole Pine roll in little room: its set-up, then its result and choice."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.entries import RollEntry
from pine_desktop.rules.roll import Roll
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.rolling.choice_bar import ChoiceBar
from pine_desktop.ui.rolling.controls import RollControls
from pine_desktop.ui.rolling.focus import RollFocus
from pine_desktop.ui.rolling.guide_answer import GuideAnswer
from pine_desktop.ui.rolling.key_button import KeyButton
from pine_desktop.ui.rolling.results import chance_text, outcome_text
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import Flow, column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look
from pine_desktop.wording.rolls import TIER_TONES

_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _title(roll: Roll) -> str:
    if roll.tier is None:
        return _("What does the Guide say?")
    totals = roll.totals
    return (
        _("{tier}: {player} against {guide}", tier=roll.tier.text, player=totals[0], guide=totals[1])
        if totals
        else roll.tier.text
    )


class RollStrip(View):
    """Hidden until `begin`. It shows the set-up, and after the throw the result, until it is closed.

    Under the journal's page it takes the keyboard only when asked to.
    """

    finished = Signal()  # the roll is settled, or the strip was closed
    closed = Signal()
    left = Signal()  # it hands the keyboard back to the page

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        name_group(self, _("The roll"))
        self._shows_result = False
        self._shown_roll: Roll | None = None
        self.controls = controls = RollControls(controller, compact=True)
        self.choices = ChoiceBar(controller)
        self.answer = GuideAnswer(controller, compact=True)
        self._title = ElidedLabel(role="strong")
        self._note = Label(role="small", wrap=True)
        self._outcome = Label(wrap=True)
        self._close = Button(_("Close"), self.dismiss, "link")
        self._close.setAccessibleName(_("Close the roll"))
        self._disadvantages = panel(row(Label(_("Disadvantages"), "dim"), controls.disadvantages, gap=5))
        flow = Flow(
            controls.abilities,
            controls.gear,
            controls.boon,
            panel(row(Label(_("Advantages"), "dim"), controls.advantages, gap=5)),
            controls.difficulty_picker,
            self._disadvantages,
            controls.target,
        )
        self._setup = panel(column(flow, row((self._note, 1), controls.roll), gap=6))
        self._result = panel(column(self._outcome, self.choices, self.answer, gap=6))
        top = row((self._title, 1), controls.real, self._close, gap=0)
        self.setLayout(column(top, self._setup, self._result, gap=2, margins=(12, 3, 8, 9)))
        self.hide()
        for control in self.findChildren(QWidget):
            if not (control.isWindow() or isinstance(control, QLineEdit)):
                control.installEventFilter(self)
        controller.landed.connect(self._follow_roll)
        controller.travelled.connect(self._follow_undo)
        RollFocus(self, controller, self._offer_focus)
        controller.planner.keyboard_wanted.connect(self._take_focus)

    @property
    def _is_under_prose(self) -> bool:
        return self.controller.tab is TabKey.JOURNAL

    def begin(self) -> None:
        """Shows the set-up, or the open choice."""
        self._shows_result = False
        self.redraw()
        self.show()
        if self._is_under_prose:
            self.left.emit()
        else:
            self._take_focus()

    def dismiss(self) -> None:
        self.hide()
        self.closed.emit()
        self.finished.emit()

    def redraw(self) -> None:
        state, controls = self.controller.state, self.controls
        roll = state.open_roll or (state.last_roll if self._shows_result else None)
        roll = None if turns.awaited_by_guide(self.controller) else roll
        has_moved_on, self._shown_roll = roll != self._shown_roll, roll
        if (
            has_moved_on
            and self._is_under_prose
            and self.isAncestorOf(QApplication.focusWidget() or self.window())
        ):
            self.left.emit()
        self._setup.setVisible(roll is None)
        controls.real.setVisible(roll is None)
        self._result.setVisible(roll is not None)
        self._report_to_planner()
        set_look(self, "tone", TIER_TONES[roll.tier] if roll and roll.tier else "chosen")
        if roll:
            self._title.setText(_title(roll))
            self._outcome.setText(outcome_text(self.controller, roll))
            self.choices.show_roll(roll)
            self.answer.show_roll(roll)
            return
        controls.redraw()
        controls.difficulty_picker.setVisible(controls.has_guide)
        self._disadvantages.setVisible(controls.has_guide)
        who, can_roll = self.controller.selected, not controls.why_not
        self._title.setText(dotted(who.display_name if who else "", controls.explanation if can_roll else ""))
        odds = controls.contest.odds() if controls.contest and can_roll and controls.has_guide else {}
        chances = (f"{tier.text} {chance_text(odds[tier])}".replace(" ", "\u00a0") for tier in odds)
        self._note.setText(dotted(*chances) or controls.why_not)

    def _report_to_planner(self) -> None:
        if self.isVisible():
            self.controller.planner.is_strip_open = self._shown_roll is None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._report_to_planner()

    def hideEvent(self, event: QHideEvent) -> None:
        self.controller.planner.is_strip_open = False

    def _offer_focus(self) -> None:
        if not self._is_under_prose:
            self._take_focus()

    def _take_focus(self) -> None:
        roll, reason = self._shown_roll, Qt.FocusReason.TabFocusReason
        if not self.isVisible():
            return
        if roll and roll.tier is None:
            self.answer.total.setFocus(reason)
        elif roll and roll.is_open:
            self.choices.take_focus()
        elif roll or self.controls.why_not:
            self._close.setFocus(reason)
        elif self._is_under_prose:
            self.controls.abilities.focus_choice()
        else:
            self.controls.roll.setFocus(reason)

    def _follow_roll(self, outcome: Outcome) -> None:
        if not self.isVisible():
            return
        if any(isinstance(entry, RollEntry) for entry in outcome.entries):
            self._shows_result = True
            self.redraw()
            if not self.controller.state.open_roll:
                self.finished.emit()
        elif outcome.entries and self._shows_result and not self.controller.state.open_roll:
            self.hide()  # the story has moved on
            self.closed.emit()

    def _follow_undo(self) -> None:
        """A roll that is undone gives way to its set-up."""
        if self.isVisible() and self._shows_result and self.controller.planner.is_touched:
            self._shows_result = False
            self.redraw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The journal's tab sends text to its page. That leaves Enter, and the digits that are shortcuts."""
        if not (isinstance(event, QKeyEvent) and self._is_under_prose):
            return False
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if event.type() == QEvent.Type.ShortcutOverride and event.text().isdigit():
            event.accept()
            return True
        is_roll_or_choice = isinstance(watched, KeyButton) or watched is self.controls.real
        if event.type() == QEvent.Type.KeyPress and event.key() in _ENTER_KEYS and is_roll_or_choice:
            self.left.emit()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in _ENTER_KEYS:
            if not (self._shown_roll or self._is_under_prose or event.isAutoRepeat()):
                self.controls.roll.click()
        else:
            super().keyPressEvent(event)
