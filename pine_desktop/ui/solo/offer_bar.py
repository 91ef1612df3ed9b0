"""The Guide's suggestion, at the foot of the journal. The tab shows it when there is room."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame

from pine_desktop.rules.offers import Offer, offers
from pine_desktop.rules.wording import cut_short
from pine_desktop.ui.solo import deeds
from pine_desktop.ui.solo.latest import latest_entries
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import Flow, column
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_MOST_OPTIONS = 4
_LONGEST = 220


class OfferBar(QFrame):
    left = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName("Suggestion")
        self.offer: Offer | None = None
        self._stage = stage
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
        standing = offers(self._stage.state, latest_entries(self._stage.journal))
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
            deeds.take_up(self._stage, self, option)
