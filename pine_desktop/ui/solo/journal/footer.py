"""The row under the page: the steps of the loop, a hint, the word count, and buttons for rolls and scenes."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from pine_desktop.drawing.languages import count_words
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.word_count import WordCounter
from pine_desktop.moves import free_rolls
from pine_desktop.rules.seat import Seat
from pine_desktop.text import counted, isolated
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.solo.journal.editor import JournalEditor
from pine_desktop.ui.solo.journal.steps import STEPS
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item
from pine_desktop.ui.widgets.layout import row
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import ElidedLabel, Label
from pine_desktop.wording.entries import STEP_PROMPTS

_COUNT_AFTER_MS = 100  # so that the page is painted first


class Footer(View):
    def __init__(self, controller: CampaignController, page: JournalEditor) -> None:
        super().__init__(controller)
        self._page = page
        self._counter, self._counted = WordCounter(count_words), Journal()
        self._counting = SlicedJob(self)
        self._steps = Chips("Step of the loop", [step.capitalize() for step in STEPS])
        self._steps.chosen.connect(self._choose_step)
        for button, prompt in zip(self._steps.buttons, STEP_PROMPTS.values(), strict=True):
            button.setToolTip(prompt)
            button.setAccessibleDescription(prompt)
        self._hint = ElidedLabel(role="small")
        self._words = Label(role="small")
        self._roll = Picker("Roll", self._fill_rolls)
        self._scene = Button("New scene", page.start_scene)
        parts = (self._steps, 6, (self._hint, 1), self._words, 6, self._roll, self._scene)
        self.setLayout(row(*parts, gap=5, margins=(10, 7, 10, 8)))
        page.steps.changed.connect(self._show_mode)
        page.prompts.changed.connect(self._show_mode)

    def redraw(self) -> None:
        self._show_mode()
        if self._counted is not self.controller.journal:
            self._counted = self.controller.journal
            self._counting.start(self._count_words(), after_ms=_COUNT_AFTER_MS)

    def _count_words(self) -> Job:
        total = 0
        for count in self._counter.counts(self._counted):
            total += count
            yield "", None
        self._words.setText(counted(total, "word") if total else "")

    def _show_mode(self) -> None:
        is_solo, step, hint = (
            self.controller.state.seat is Seat.SOLO,
            self._page.steps.step,
            self._page.prompts.hint,
        )
        is_narrow = self.width() < px(560)
        self._steps.setVisible(is_solo and not hint)
        self._steps.show_choice(STEPS.index(step) if step else -1)
        self._words.setVisible(not hint and not is_narrow)
        usual = "? asks · / rolls · @ names" if is_solo else "/ rolls · @ names"
        self._hint.setText(hint or ("" if is_narrow and is_solo else usual))
        for button in (self._roll, self._scene):
            button.setVisible(not (hint and is_narrow))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_mode()

    def _choose_step(self, index: int) -> None:
        self._page.steps.choose(STEPS[index])

    def _fill_rolls(self, menu: QMenu) -> None:
        controller, who = self.controller, self.controller.selected
        why_not = "" if who else "Make a character first."
        for index, ability in enumerate(controller.state.game.abilities):
            text = f"{isolated(ability.name)} d{who.dice[index]}" if who else ability.name
            add_item(menu, text, partial(controller.set_up_roll, index), why_not=why_not)
        menu.addSeparator()
        add_item(menu, "A random difficulty", partial(turns.roll_difficulty, controller))
        add_item(menu, "The plain 2d6 move", partial(controller.roll, free_rolls.plain_move))
        add_item(menu, "Any dice…", partial(turns.roll_any_dice, controller, self))
