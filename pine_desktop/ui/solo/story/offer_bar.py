"""The Guide's suggestion, at the foot of the journal. The tab shows it when there is room."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.moves import (
    clocks,
    oracles,
    party,
    plots,
    recovery,
    writing,
)
from pine_desktop.rules.offers import EPILOGUE, Offer, Option, offers
from pine_desktop.rules.text import cut_short
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.rolling.turns import enter_scene_as_target
from pine_desktop.ui.solo.cast.cast_dialog import add_result_to_cast
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.solo.latest import latest_entries
from pine_desktop.ui.solo.scenes import new_scene
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import Flow, column
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_MOST_OPTIONS = 4
_LONGEST = 220


class OfferBar(QFrame):
    left = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName("Suggestion")
        self.offer: Offer | None = None
        self._controller = controller
        self._declined: set[Hashable] = set()
        self._text = Label(wrap=True)
        self._buttons = [Button(on_click=partial(self._take, index)) for index in range(_MOST_OPTIONS)]
        for button in self._buttons:
            button.let_shrink()
        set_look(self._buttons[0], "role", "primary")
        options = Flow(*self._buttons, Button("Not now", self.decline, "link"))
        self.setLayout(column(self._text, options, gap=6, margins=(12, 8, 10, 9)))
        self.hide()

    def redraw(self) -> None:
        standing = offers(self._controller.state, latest_entries(self._controller.journal))
        offer = next((offer for offer in standing if offer.key not in self._declined), None)
        if offer == self.offer:
            return
        self.offer = offer
        if (focus := QApplication.focusWidget()) and self.isAncestorOf(focus):
            self.left.emit()
        if offer:
            self._text.setText(cut_short(offer.text, _LONGEST))
            set_look(self, "tone", offer.tone if offer.tone in ("mixed", "bad") else "chosen")
            for index, button in enumerate(self._buttons):
                button.set_text(offer.options[index].text if index < len(offer.options) else "")
                button.setVisible(bool(button.label))
            self._read_out()
        else:
            self.hide()

    def _read_out(self) -> None:
        if self.offer and self.isVisible():
            announce(self, f"{self.offer.text} Type a slash to see the options.")

    def showEvent(self, event: QShowEvent) -> None:
        self._read_out()

    def decline(self) -> None:
        if self.offer:
            self._declined.add(self.offer.key)
            self.redraw()

    def _take(self, index: int) -> None:
        if self.offer:
            option = self.offer.options[index]
            self.left.emit()
            run_option(self._controller, self, option)


def run_option(controller: CampaignController, parent: QWidget, option: Option) -> None:
    """Does what an offer's button says."""
    subject = option.subject or 0
    match option.act:
        case "surprise":
            controller.roll(party.surprise)
        case "character":
            controller.run_action(ActionKey.NEW_CHARACTER)
        case "session":
            controller.run_action(ActionKey.START_SESSION)
        case "help":
            controller.select(subject)
            controller.run_action(ActionKey.GET_HELP)
        case "plot":
            controller.roll(plots.roll_plot)
        case "clock":
            new_clock(controller, parent)
        case "scene":
            new_scene(controller, parent)
        case "epilogue":
            controller.do(writing.new_scene, EPILOGUE, is_epilogue=True)
        case "spark":
            controller.roll(oracles.spark)
        case "rest":
            controller.do(recovery.full_rest)
        case "nemesis":
            enter_scene_as_target(controller, subject)
        case "resolve":
            controller.roll(clocks.resolve, subject)
        case "keep":
            if isinstance(entry := controller.journal[-1], TableEntry) and entry.yields:
                add_result_to_cast(controller, entry.yields, entry.text, option.subject)
