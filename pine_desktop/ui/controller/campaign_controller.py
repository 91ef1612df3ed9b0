"""The one way through: widgets make moves here, and redraw from what is shown here."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story.schemes import begin_scene
from pine_desktop.moves.text.writing import new_scene
from pine_desktop.play.campaign import Campaign
from pine_desktop.play.parts import Area
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import SceneEntry, SessionEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.translation import _
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.controller.navigation import Navigation
from pine_desktop.ui.controller.read_out import read_out
from pine_desktop.ui.controller.roll_display import dice_in_tray, dice_to_show, with_verdict
from pine_desktop.ui.controller.roll_input import typed_roller
from pine_desktop.ui.controller.roll_planner import RollPlanner
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.notices import announce, toast
from pine_desktop.ui.widgets.waiting import waiting_for

P = ParamSpec("P")

_PAUSE_IN_TYPING_MS = 400


def _text_with_the_keyboard() -> object:
    """Something that differs once the text in the focused field does."""
    field = QApplication.focusWidget()
    if isinstance(field, QPlainTextEdit | QTextEdit):
        return field.document().toRawText()
    return field.text() if isinstance(field, QLineEdit) else None


class CampaignController(Navigation):
    """`state` and `journal` are what the player may see: they lag behind the campaign while dice fly."""

    changed = Signal()
    typed = Signal()  # a key has changed a text, and `changed` waits for a pause
    travelled = Signal()  # an undo or a redo is on screen
    landed = Signal(object)  # an Outcome, once it is on screen
    roll_wanted = Signal()  # show the roll's set-up, or its open choice, without leaving the tab

    def __init__(self, host: QWidget, campaign: Campaign, settings: Settings, roller: Roller) -> None:
        last_tab = (key for key in TabKey if key == settings.tab.lower() and campaign.state.party)
        super().__init__(host, next(last_tab, TabKey.SHEET))
        self.campaign = campaign
        self.settings = settings
        self.roller = roller
        self._shown = campaign.document
        self._outcome: Outcome | None = None
        self._dice: Display | None = None
        self._card_place: Callable[[Outcome], int | None] = lambda outcome: None
        self._was_refused = False  # the last thing told was a refusal
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING_MS)
        self._pause.timeout.connect(self.changed)
        self.gate.opened.connect(self._show)
        self.planner = RollPlanner(self.gate, lambda: self.state, self.do)
        roll, heading = self.state.last_roll, self.journal.last_of(SceneEntry, SessionEntry)
        if roll and heading is not None and self.journal[heading].id > roll.entry:
            self.planner.start_scene()
        self.planner.changed.connect(self.changed)

    @property
    def state(self) -> State:
        return self._shown.state

    @property
    def journal(self) -> Journal:
        return self._shown.journal

    @property
    def document(self) -> Document:
        return self._shown

    @property
    def history_labels(self) -> tuple[str | None, str | None]:
        """Of what Undo and Redo would do where the keyboard is."""
        return self.campaign.labels(self.keyboard_part)

    @property
    def selected(self) -> Character | None:
        """Whose sheet is open, and who rolls."""
        return self.planner.selected

    @property
    def dice(self) -> Display | None:
        """The dice that last fell."""
        return dice_in_tray(self._dice, self.state, self.journal)

    def select(self, character_id: int) -> None:
        self.planner.select(character_id)

    def place_cards_by(self, place: Callable[[Outcome], int | None]) -> None:
        """While the journal is in view, `place` gives the index for new entries, or None for the end."""
        self._card_place = place

    def redraw(self) -> None:
        """For what changes the look of the campaign and is no move, such as a setting."""
        self.changed.emit()

    def switch_real_dice(self) -> None:
        self.settings.real_dice = not self.settings.real_dice
        self.redraw()

    def set_up_roll(self, ability: int | None = None) -> None:
        if ability is not None:
            self.planner.set_plan(self.planner.plan._replace(ability=ability))
        self.roll_wanted.emit()

    def do(
        self, move: Callable[Concatenate[State, P], Outcome], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome | None:
        """Makes a move. If it is refused, the player is told why and the result is None."""
        return self._play(lambda state: move(state, *args, **kwargs))

    def do_long(
        self, move: Callable[Concatenate[State, P], Outcome], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome | None:
        """As `do`, for a move that may go through a whole story. Any new entries go at the end."""
        return self._play(lambda state: move(state, *args, **kwargs), is_long=True)

    def roll(
        self, move: Callable[Concatenate[State, Roller, P], Outcome], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome | None:
        """Makes a move that takes dice: the app's, or the player's own if they have said so."""
        QApplication.inputMethod().commit()  # its unfinished word belongs before the card
        roller = self.chosen_roller()
        return self._play(lambda state: move(state, roller, *args, **kwargs))

    def begin_scene(self, title: str = "") -> Outcome | None:
        """At the journal's end, the scheme's owner may act."""
        self.gate.skip()
        at = self._card_place(new_scene(self.state)) if self.tab is TabKey.JOURNAL else None
        return self.roll(begin_scene, self.campaign.journal, title, at)

    def chosen_roller(self) -> Roller:
        return self.typed_roller() if self.settings.real_dice else self.roller

    def typed_roller(self) -> Roller:
        return typed_roller(self.host, self.roller)

    def undo(self) -> None:
        self._travel(is_undo=True)

    def redo(self) -> None:
        self._travel(is_undo=False)

    def tell(self, text: str) -> None:
        self._was_refused = False
        toast(self.host, text)

    def delete(self, move: Callable[[State, int], Outcome], its_id: int, name: str) -> None:
        if self.do(move, its_id):
            self.tell(_("Deleted “{name}”. Undo brings it back.", name=name))

    def _travel(self, *, is_undo: bool) -> None:
        self.gate.skip()
        QApplication.inputMethod().commit()
        text_before, part = _text_with_the_keyboard(), self.keyboard_part
        try:
            step = self.campaign.undo(part) if is_undo else self.campaign.redo(part)
        except Refusal as refusal:
            self.tell(str(refusal))
            return
        if step:
            self._dice = None
            if part is Area.PLAY and isinstance(step.where, TabKey) and step.where is not self.tab:
                self.show_tab(step.where)  # where the change can be seen
            self._show(is_undo=is_undo)
            self.travelled.emit()
            news = (
                _("Undone: {label}", label=step.label) if is_undo else _("Redone: {label}", label=step.label)
            )
            is_in_sight = step.is_typing and _text_with_the_keyboard() != text_before
            toast(self.host, "" if is_in_sight else news, spoken=False)
            announce(self.host, news)

    def _play(self, move: Callable[[State], Outcome], *, is_long: bool = False) -> Outcome | None:
        self.gate.skip()
        part = self.keyboard_part
        history, place = self.campaign.labels(part), self._card_place if self.tab is TabKey.JOURNAL else None
        try:
            work_out = self.campaign.work_out
            change = waiting_for(work_out, move) if is_long else work_out(move, place)
            outcome = self.campaign.take(change, part, self.tab)
        except Refusal as refusal:
            self.tell(str(refusal))
            self._was_refused = True
            self.changed.emit()  # puts back whatever control was ahead of the state
            return None
        if self._was_refused and not outcome.keystroke:  # typing on is no sign that it was read
            self.tell("")
        is_history_alike = history == self.campaign.labels(part)
        if outcome.keystroke and self.campaign.state is self.state and is_history_alike:
            self._shown = self.campaign.document
            self.typed.emit()
            self._pause.start()  # the page shows its own typing, and the rest can wait
            return outcome
        self._outcome = outcome = with_verdict(outcome)
        if outcome.dice is None or self.settings.instant_dice or not self.gate.hold_for(outcome.dice):
            self._show()
        return outcome

    def _show(self, *, is_undo: bool = False) -> None:
        outcome, self._outcome = self._outcome, None
        before, self._shown = self.state, self.campaign.document
        if outcome and (dice := dice_to_show(outcome)):
            self._dice = dice
        self._pause.stop()
        self.planner.follow(before, self.state, is_undo=is_undo)
        if outcome is None:
            self.planner.select_changed(before, self.state)
        self.changed.emit()
        if len(self.state.party) > len(before.party) and self.selected:
            announce(self.host, _("{name} joins the party.", name=self.selected.display_name))
        if outcome:
            self.landed.emit(outcome)
            read_out(self.host, self.state, self.journal, outcome)
