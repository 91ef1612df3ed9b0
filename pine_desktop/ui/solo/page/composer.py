"""Where the player writes: prose, a question after `?`, or a command after `/`."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.moves import oracles, writing
from pine_desktop.rules.oracle import CHANCE_OF_YES, Likelihood
from pine_desktop.rules.wording.entries import STEP_PROMPTS
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.latest import latest_entries, present_scene, step_called_for, step_in_force
from pine_desktop.ui.solo.page.completer import Completer
from pine_desktop.ui.solo.page.loop_bar import LoopBar
from pine_desktop.ui.solo.page.slash_commands import slash_commands
from pine_desktop.ui.solo.page.writing_box import WritingBox
from pine_desktop.ui.solo.slash.command import Command
from pine_desktop.ui.solo.story.offer_bar import OfferBar, run_option
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Chips
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import ElidedLabel

_SIGNS = {"?": "?", "？": "?", "؟": "?", "/": "/", "／": "/"}  # as Chinese and Arabic keyboards type them too
_HINTS = {
    "?": "Enter asks the oracle · Up is likelier, Down less so · Esc keeps it as prose",
    "/": "Enter picks · Tab completes · Esc keeps it as prose",
}
_ADVICE = {
    "frame": "Stuck? Roll a spark, and make of it what you like.",
    "interact": "If it could go wrong, roll for it.",
    "resolve": "If it was a real step forward, fill a clock.",
}
_EPILOGUE_PROMPT = "A week later: what has changed, and who has learned nothing?"
_LIKELIHOODS = tuple(Likelihood)
_EVEN = _LIKELIHOODS.index(Likelihood.EVEN)
_FEWEST_LINES, _MOST_LINES = 2, 6


class Composer(View):
    journal_wanted = Signal()
    page_wanted = Signal(int)

    def __init__(self, controller: CampaignController, host: QWidget, offers: OfferBar) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self.completer: Completer | None = None  # built at the first slash
        self._host = host
        self._offers = offers
        self._drawn: tuple[object, ...] = ()
        self._is_epilogue = False
        self._is_prose = False  # Esc has said so, until the sign is deleted
        self._just_landed = False
        self.box = WritingBox("Writing box", self._take_key)
        self.loop = LoopBar(controller, step_called_for(latest_entries(controller.journal)) or "frame")
        texts = [f"{odds.capitalize()} · {CHANCE_OF_YES[odds]}% yes" for odds in _LIKELIHOODS]
        texts[_EVEN] = Likelihood.EVEN
        self._odds = Chips("Chance of a yes", texts)
        self._odds.show_choice(_EVEN)
        self._asking = panel(row(self._odds, STRETCH))
        self._hint = ElidedLabel(role="small")
        self._add = Button("Add", self._send, "link", hint="Enter")
        foot = row(2, (self._hint, 1), self._add, gap=0)
        self.setLayout(column(self.loop, self._asking, 6, self.box, 1, foot, gap=0, margins=(10, 9, 10, 2)))

        self.box.show_text(controller.campaign.document.draft)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.box.typed.connect(self._typed)
        self.box.sent.connect(self._send)
        self.box.document().documentLayout().documentSizeChanged.connect(self._fit_box)
        self.loop.turned.connect(self._show_prompt)
        controller.gate.opened.connect(self._note_landing)

    @property
    def _sign(self) -> str:
        return "" if self._is_prose else _SIGNS.get(self.box.document().characterAt(0), "")

    @property
    def question(self) -> str:
        return self.box.text()[1:].strip() if self._sign == "?" else ""

    def redraw(self) -> None:
        drawn = (id(self.controller.journal), px(100))
        if drawn != self._drawn:
            self._drawn = drawn
            scene = present_scene(latest_entries(self.controller.journal))
            self._is_epilogue = scene is not None and scene.is_epilogue
            self._fit_box()
            self._show_prompt()
        elif self._sign == "/":
            self._show_mode()

    def _show_prompt(self) -> None:
        step = self.loop.step
        prompt = _EPILOGUE_PROMPT if self._is_epilogue else f"{STEP_PROMPTS[step]}\n{_ADVICE[step]}"
        self.box.setPlaceholderText(prompt)
        if self.isVisible():  # the first call is slow: PySide loads every widget class to identify it
            self.box.viewport().update()  # Qt leaves the old prompt on screen
        self.box.setAccessibleDescription(f"{prompt} Begin with ? to ask the oracle, or / for a menu.")
        self._show_mode()

    def _show_mode(self) -> None:
        sign, text = self._sign, self.box.text()
        if text.strip():
            hint = _HINTS.get(sign, "Enter adds it · Shift+Enter starts a new line")
        else:
            hint = f"? asks the oracle · / rolls and tables · Enter: on to {self.loop.next_step.capitalize()}"
        self._hint.setText(hint)
        self._add.set_text({"?": "Ask", "/": "Do it"}.get(sign, "Add"))
        self._add.set_reason("" if text.strip() else "Write something first.")
        self.loop.setVisible(sign != "?")
        self._asking.setVisible(sign == "?")
        if sign != "?":
            self._odds.show_choice(_EVEN)
        if sign == "/" and self.completer is None:
            self.completer = Completer(self.box, self._host, self._commands, self._write)
        if self.completer:
            self.completer.complete(text[1:] if sign == "/" else None)

    def _fit_box(self) -> None:
        most = min(_MOST_LINES, self._host.height() // px(110))
        lines = max(_FEWEST_LINES, min(ceil(self.box.document().size().height()), most))
        self.box.ensurePolished()
        self.box.setFixedHeight(lines * (self.box.fontMetrics().lineSpacing() + 1) + 22)

    def _typed(self, text: str) -> None:
        self.controller.campaign.set_draft(text)
        self._is_prose = self._is_prose and text[:1] in _SIGNS
        self._show_mode()

    def _note_landing(self) -> None:
        self._just_landed = True
        QTimer.singleShot(0, self, self._forget_landing)

    def _forget_landing(self) -> None:
        self._just_landed = False

    def _send(self) -> None:
        if self._sign == "?":
            if self.controller.roll(oracles.ask_oracle, self.question, _LIKELIHOODS[self._odds.current]):
                self.box.setPlainText("")
        elif self._sign == "/" and self.completer:
            self.completer.run()
        elif self.box.text().strip():
            self._write()
        elif not self._just_landed:  # an Enter that only hurried the dice
            self.loop.turn_to(self.loop.next_step)
            announce(self, f"{self.loop.step.capitalize()}. {STEP_PROMPTS[self.loop.step]}")

    def _write(self) -> None:
        """A step's label is written once, over the first prose that belongs to it."""
        step = self.loop.step
        is_labelled = self._is_epilogue or step_in_force(latest_entries(self.controller.journal)) == step
        if self.controller.do(writing.add_prose, self.box.text(), None if is_labelled else step):
            self.box.setPlainText("")

    def _commands(self, query: str) -> Iterator["Command"]:
        offer = self._offers.offer
        for option in offer.options if offer else ():
            yield Command(option.text, partial(run_option, self.controller, self, option), "Suggested")
        yield from slash_commands(self.controller, self, query)
        for step, prompt in STEP_PROMPTS.items():
            yield Command(f"On to {step.capitalize()}", partial(self.loop.turn_to, step), prompt)
        if offer:
            yield Command("Not now", self._offers.decline, "Put the suggestion away")

    def _take_key(self, event: QKeyEvent) -> bool:
        key, sign = event.key(), self._sign
        if sign and key == Qt.Key.Key_Escape:
            self._is_prose = True
            self._show_mode()
        elif sign == "/" and self.completer:
            return self.completer.take_key(event)
        elif sign == "?" and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            index = self._odds.current + (1 if key == Qt.Key.Key_Up else -1)
            self._odds.show_choice(max(0, min(index, len(_LIKELIHOODS) - 1)))
            announce(self, _LIKELIHOODS[self._odds.current])
        elif key == Qt.Key.Key_Up and self.box.document().isEmpty():
            self.journal_wanted.emit()
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.page_wanted.emit(1 if key == Qt.Key.Key_PageDown else -1)
        else:
            return False
        return True
