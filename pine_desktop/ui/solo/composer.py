"""Where the player writes: the Frame, Interact, Resolve loop, `?` for the oracle and `/` for the rest."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.rules.entries import Entry, Step
from pine_desktop.rules.moves import fortune, writing
from pine_desktop.rules.offers import EPILOGUE
from pine_desktop.ui.dice import turns
from pine_desktop.ui.solo import deeds
from pine_desktop.ui.solo.commands import Command
from pine_desktop.ui.solo.completer import Completer
from pine_desktop.ui.solo.latest import latest_entries, present_scene, step_in_force
from pine_desktop.ui.solo.offer_bar import OfferBar
from pine_desktop.ui.solo.writing_box import WritingBox
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.theme import px
from pine_desktop.ui.view import View
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import ElidedLabel

PROMPTS: dict[Step, str] = {
    "frame": "Where are we, and what is going on?",
    "interact": "What do you do?",
    "resolve": "How does it turn out?",
}
STEPS = tuple(PROMPTS)
_EPILOGUE_PROMPT = "A week later: what has changed, and who has learned nothing?"
_LINES = range(2, 7)


class Composer(View):
    journal_wanted = Signal()
    page_wanted = Signal(int)

    def __init__(self, stage: Stage, host: QWidget, offers: OfferBar) -> None:
        super().__init__(stage)
        self.setProperty("role", "card")
        self._offers = offers
        self._drawn: tuple[object, ...] = ()
        self._is_epilogue = False
        self._just_landed = False
        self.box = WritingBox("Writing box", self._take_key)
        self.completer = Completer(stage, self.box, host, self._own_commands, self._write)
        self.steps = Chips("Step of the loop", [step.capitalize() for step in STEPS])
        for button, prompt in zip(self.steps.buttons, PROMPTS.values(), strict=True):
            button.setToolTip(prompt)
            button.setAccessibleDescription(prompt)
        self.steps.show_choice(STEPS.index(step_in_force(latest_entries(stage.journal)) or "frame"))
        self._hint = ElidedLabel(role="small")
        self._add = Button("Add", self._send, "link", hint="Enter")
        self._add.setAccessibleName("Add to the journal")
        roll = Picker("Roll", self._fill_rolls)
        scene = Button("New scene", partial(deeds.new_scene, stage, self))
        scene.let_shrink()
        top = row(self.steps, STRETCH, roll, scene, gap=5)
        foot = row(2, (self._hint, 1), self._add, gap=0)
        self.setLayout(column(top, 6, self.box, 1, foot, gap=0, margins=(10, 9, 10, 2)))

        self.box.show_text(stage.campaign.document.draft)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.box.typed.connect(self._typed)
        self.box.sent.connect(self._send)
        self.box.document().documentLayout().documentSizeChanged.connect(self._fit_box)
        self.steps.chosen.connect(self._show_prompt)
        stage.gate.opened.connect(self._note_landing)

    @property
    def step(self) -> Step:
        return STEPS[self.steps.current]

    def redraw(self) -> None:
        drawn = (id(self.stage.journal), px(100))
        if drawn != self._drawn:
            self._drawn = drawn
            self._fit_box()
            self._show_prompt()
            self.completer.follow_text()

    def _turn_to(self, step: Step) -> None:
        self.steps.show_choice(STEPS.index(step))
        self._show_prompt()

    def _show_prompt(self) -> None:
        scene = present_scene(latest_entries(self.stage.journal))
        self._is_epilogue = scene is not None and scene.title == EPILOGUE
        prompt = _EPILOGUE_PROMPT if self._is_epilogue else PROMPTS[self.step]
        self.box.setPlaceholderText(prompt)
        self.box.setAccessibleDescription(f"{prompt} Begin with ? to ask the oracle, or / for a menu.")
        self.box.viewport().update()
        self._show_hint()

    def _next_step(self) -> Step:
        return STEPS[(self.steps.current + 1) % len(STEPS)]

    def _show_hint(self) -> None:
        is_blank = not self.box.text().strip()
        if self.completer.hint:
            hint = self.completer.hint
        elif is_blank:
            hint = f"? asks the oracle · / rolls and tables · Enter: on to {self._next_step().capitalize()}"
        else:
            hint = "Enter adds it · Shift+Enter starts a new line"
        self._hint.setText(hint)
        self._add.set_reason("Write something first." if is_blank else "")

    def _fit_box(self) -> None:
        document = self.box.document()
        lines = max(_LINES[0], min(ceil(document.size().height()), _LINES[-1]))
        self.box.ensurePolished()
        self.box.setFixedHeight(lines * (self.box.fontMetrics().lineSpacing() + 1) + 22)

    def _typed(self, text: str) -> None:
        self.stage.campaign.set_draft(text)
        self.completer.follow_text()
        self._show_hint()

    def _note_landing(self) -> None:
        self._just_landed = True
        QTimer.singleShot(0, self, self._forget_landing)

    def _forget_landing(self) -> None:
        self._just_landed = False

    def _send(self) -> None:
        if self.completer.is_asking:
            self.completer.run()
        elif self.box.text().strip():
            self._write()
        elif not self._just_landed:  # an Enter that only hurried the dice
            self._turn_to(self._next_step())
            announce(self, f"{self.step.capitalize()}. {PROMPTS[self.step]}")

    def _write(self) -> None:
        """A step's label is written once, over the first prose that belongs to it."""
        is_labelled = self._is_epilogue or step_in_force(latest_entries(self.stage.journal)) == self.step
        if self.stage.do(writing.add_prose, self.box.text(), None if is_labelled else self.step):
            self.box.setPlainText("")

    def follow_story(self, added: Sequence[Entry]) -> None:
        kinds = {entry.kind for entry in added}
        if kinds & {"scene", "session"}:
            self._turn_to("frame")
        elif "roll" in kinds:
            self._turn_to("resolve")

    def _own_commands(self) -> tuple[list[Command], list[Command]]:
        """What goes ahead of the menu's usual lines, and what goes after."""
        offer = self._offers.offer
        offered = [
            Command(option.text, partial(deeds.take_up, self.stage, self, option), "Suggested")
            for option in (offer.options if offer else ())
        ]
        steps = [Command(step.capitalize(), partial(self._turn_to, step), PROMPTS[step]) for step in STEPS]
        decline = [Command("Not now", self._offers.decline, "Put the suggestion away")] if offer else []
        return offered, [*steps, *decline]

    def _take_key(self, event: QKeyEvent) -> bool:
        if self.completer.take_key(event):
            self._show_hint()
        elif event.key() == Qt.Key.Key_Up and self.box.document().isEmpty():
            self.journal_wanted.emit()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.page_wanted.emit(1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            return False
        return True

    def _fill_rolls(self, menu: QMenu) -> None:
        stage, who = self.stage, self.stage.selected
        for index, ability in enumerate(stage.state.game.abilities):
            text = ability.name + (f" d{who.dice[index]}" if who else "")
            add_item(
                menu,
                text,
                partial(stage.set_up_roll, index),
                why_not="" if who else "Make a character first.",
            )
        menu.addSeparator()
        add_item(menu, "A random difficulty", partial(turns.roll_difficulty, stage))
        add_item(menu, "The plain 2d6 move", partial(stage.roll, fortune.plain_move))
        add_item(menu, "Any dice…", partial(deeds.free_roll, stage, self))
