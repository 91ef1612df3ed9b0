"""The editor with the journal in it, and the journal's cards, steps and scenes plugged in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Place
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import oracles
from pine_desktop.moves.text import writing
from pine_desktop.moves.text.page_edits import is_blank
from pine_desktop.rules.entries import ProseEntry, SceneEntry, SessionEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import PageAction
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.editor.source import Source
from pine_desktop.ui.rolling.correction import add_correction_item
from pine_desktop.ui.solo.journal.amend_roll import amend_roll_commands
from pine_desktop.ui.solo.journal.cards import JournalCards
from pine_desktop.ui.solo.journal.caret_follower import CaretFollower
from pine_desktop.ui.solo.journal.steps import STEPS, StepChooser
from pine_desktop.ui.solo.story.commands import entry_commands
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.wording.terms import STEP_TEXTS


class JournalSource(Source):
    styles = ("quote", "bullet", "number", "aside")
    has_margin_labels = True

    @property
    def text(self) -> Journal:
        return self.controller.journal

    def play(self, move: Callable[[State], Outcome]) -> Outcome | None:
        return self.controller.do(move)


class JournalEditor(Editor):
    def __init__(self, controller: CampaignController, menu_host: QWidget) -> None:
        super().__init__(JournalSource(controller), _("Journal"), menu_host)
        self.loaded.cards = JournalCards()
        self.steps = StepChooser(controller, self)
        self.steps.changed.connect(self.viewport().update)
        self._follower = CaretFollower(controller, self, self.editing)
        self.editing.fresh_paragraph = self.steps.fresh_paragraph
        self.editing.takes_enter = self._take_enter
        self.entry_menu.add_own_items = self._add_to_menu
        self.reload()

    def redraw(self) -> None:
        is_solo = self._controller.state.seat is Seat.SOLO
        self.prompts.ask_oracle = self._ask_oracle if is_solo else None
        if is_solo != self.decorations.shows_steps or not self.accessibleDescription():
            self.decorations.shows_steps = is_solo
            self.setAccessibleDescription(
                _("Begin a paragraph with ? to ask the oracle, or / for a menu.")
                if is_solo
                else _("Begin a paragraph with / for a menu.")
            )
            self.viewport().update()
        super().redraw()

    def run(self, action: PageAction) -> None:
        if action is PageAction.NEW_SCENE:
            self.start_scene()
        else:
            super().run(action)

    def _ask_oracle(self, question: str, likelihood: Likelihood) -> Outcome | None:
        return self._controller.roll(oracles.ask_oracle, question, likelihood)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:  # a shortcut pressed here is about to run
            self._follower.note_shortcut()
        return super().event(event)

    def _take_enter(self) -> bool:
        if self.selection.is_empty and self.selection.caret.entry == len(self.journal):
            self.steps.go_on()
            return True
        return self._follower.leave_new_title()

    def start_scene(self, title: str = "") -> bool:
        """Above the caret's paragraph if the caret is at its start, and otherwise below it."""
        caret, entry = self.selection.caret, self.caret_entry
        if caret.offset or is_blank(entry) or not isinstance(entry, ProseEntry):
            with self.editing.acting(takes_words=False):
                return self._controller.begin_scene(title) is not None
        return self._start_scene_at(caret.entry, title)

    def _start_scene_at(self, index: int, title: str = "") -> bool:
        is_secret = self._controller.campaign.is_from_secret
        start = partial(writing.start_scene_at, index=index, title=title, is_secret=is_secret)
        is_started = self.editing.play(start, Place(index + bool(title)))
        if is_started and not title:
            self._follower.after_title(Place(index + 1))
        return is_started

    def _run_here(self, command: Command) -> None:
        with self.editing.acting():
            command.run()

    def _add_to_menu(self, menu: QMenu) -> None:
        controller, state, entry = self._controller, self._controller.state, self.caret_entry
        if isinstance(entry, ProseEntry) and state.seat is Seat.SOLO:
            labels = menu.addMenu(_("Label"))
            for step in (*STEPS, None):
                relabel = partial(controller.do, writing.relabel_prose, entry, step)
                text = STEP_TEXTS[step] if step else pgettext("no label", "None")
                add_item(labels, text, relabel, checked=step == entry.step)
        is_last_roll = state.last_roll is not None and state.last_roll.entry == entry.id
        for command in (
            *entry_commands(controller, entry),
            *(amend_roll_commands(controller) if is_last_roll else ()),
        ):
            add_item(menu, command.title, partial(self._run_here, command))
        add_correction_item(menu, controller, entry)
        if not isinstance(entry, SessionEntry | SceneEntry):
            add_item(menu, _("Start a scene here"), partial(self._start_scene_at, self.selection.caret.entry))
