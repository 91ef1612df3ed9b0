"""A newcomer's next step, at the foot of the page: one sentence and one button."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from pine_desktop.journal.typed_commands import sign_at
from pine_desktop.moves import nemeses, party
from pine_desktop.moves.story import clocks, oracles, plots
from pine_desktop.play.first_steps import FIRST_QUESTION, STEP_KEYS, FirstStep, StepKey, first_steps
from pine_desktop.play.story_lookup import latest_made
from pine_desktop.rules.entries import Entry, ProseEntry
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.tab_order import has_keyboard
from pine_desktop.ui.widgets.text import Label

_STOP = _("No more hints")


def _written(entries: list[Entry]) -> list[int]:
    """The ids of the paragraphs, without questions and commands."""
    return [each.id for each in entries if isinstance(each, ProseEntry) and not sign_at(each.text, 0)]


class _StepButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair must not take the next step."""


class FirstStepsBar(QFrame):
    """The tab shows it while `step` is set."""

    changed = Signal()
    stopped = Signal()

    def __init__(self, controller: CampaignController, page: EditorView) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setProperty("tone", "chosen")
        name_group(self, _("First steps"))
        self.step: FirstStep | None = None
        self._controller, self._page = controller, page
        self._skipped: set[StepKey] = set()
        self._last_written = 0  # the id of the newest paragraph when the step came up
        self._sentence, self._count = Label(wrap=True), Label(role="small")
        self._button = _StepButton(on_click=self._take, role="primary")
        self._button.let_shrink()
        stop = Button(_STOP, self._stop, "link", hint=_("The View menu brings them back"))
        foot = row(self._button, STRETCH, self._count, stop, gap=4)
        self.setLayout(column(self._sentence, foot, gap=6, margins=(12, 9, 4, 9)))
        self.hide()
        page.entry_entered.connect(self._follow_caret)

    def _follow_caret(self) -> None:
        """A paragraph that was begun and left since the step came up skips it."""
        if self.step:
            written = _written(latest_made(self._page.journal))
            left = sum(self._last_written < each != self._page.caret_entry.id for each in written)
            # After "Give me an opening", the first paragraph is the frame that the step before asked for.
            if left > (1 if self.step.key == "question" and not self._last_written else 0):
                self._skipped.add(self.step.key)
                self.redraw()
                self.changed.emit()

    def redraw(self) -> None:
        controller, step, latest = self._controller, None, []
        if controller.settings.shows_first_steps and controller.state.session <= 1:
            latest = latest_made(controller.journal)
            steps = first_steps(controller.state, latest)
            step = next((each for each in steps if each.key not in self._skipped), None)
        if step == self.step:
            return
        self.step, self._last_written = step, max(_written(latest), default=0)
        if has_keyboard(self):
            self._page.setFocus()
        if step:
            self._sentence.setText(step.sentence)
            self._count.setText(
                _("{place} of {total}", place=STEP_KEYS.index(step.key) + 1, total=len(STEP_KEYS))
            )
            self._button.set_text(step.button)
            self._button.updateGeometry()
            self._read_out()

    def showEvent(self, event: QShowEvent) -> None:
        self._read_out()

    def _read_out(self) -> None:
        if self.step and self.isVisible():
            announce(
                self,
                _(
                    "{advice} Type a slash and press Enter for: {button}",
                    advice=self.step.sentence,
                    button=self.step.button,
                ),
            )

    def commands(self) -> Iterator[Command]:
        if self.step:
            yield Command(self.step.button, self._take, _("The next step"))
            yield Command(_STOP, self._stop)

    def _stop(self) -> None:
        self._controller.settings.shows_first_steps = False
        self.stopped.emit()
        self._controller.redraw()

    def _take(self) -> None:
        controller = self._controller
        controller.gate.skip()
        state = controller.state
        self._page.setFocus()
        match self.step and self.step.key:
            case "hero" if party.can_surprise(state.game):
                controller.roll(party.surprise)
            case "hero":
                controller.run_action(ActionKey.NEW_CHARACTER)
            case "nemesis":
                controller.roll(nemeses.start_session)
            case "plot" if state.game.has_plots:
                controller.roll(plots.roll_plot)
            case "plot":
                new_clock(controller, self, kind=ClockKind.STORY)
            case "frame":
                with controller.campaign.one_step():
                    controller.begin_scene(_("How it began"))
                    if state.game.roles.hooks:
                        controller.roll(oracles.roll_on_table, state.game.roles.hooks)
            case "question":
                controller.roll(oracles.ask_oracle, FIRST_QUESTION, Likelihood.EVEN)
            case "roll":
                turns.throw(controller)
            case "fill" if state.story_clock and controller.do(clocks.fill, state.story_clock.id, 1):
                controller.tell(_("That is the game: frame, ask, roll and fill. Type / for everything else."))
