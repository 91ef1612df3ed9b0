"""The strip above everything that says when the campaign and its file are out of step."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import card, column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_LISTENING_BY_MS = 800  # at start-up, a screen reader has found the window by then

Offer = tuple[str, Callable[[], object]]


@dataclass(frozen=True)
class Notice:
    tone: str
    headline: str
    detail: str
    offers: tuple[Offer, ...] = field(compare=False)  # the first is the one to recommend


class Banner(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.notice: Notice | None = None
        self._card: QWidget | None = None
        self._layout = column(margins=(10, 8, 10, 6))
        self.setLayout(self._layout)
        self.hide()

    def show_notice(self, notice: Notice | None) -> None:
        if notice == self.notice:
            return
        self.notice = notice
        if self._card:
            self._card.hide()
            self._card.deleteLater()
            self._card = None
        if notice:
            words = column(
                Label(notice.headline, "strong", wrap=True), Label(notice.detail, wrap=True), gap=2
            )
            buttons = [Button(*offer, "" if n else "primary") for n, offer in enumerate(notice.offers)]
            self._card = card(row((words, 1), 8, *buttons, margins=(14, 8, 10, 8)))
            set_look(self._card, "tone", notice.tone)
            self._layout.addWidget(self._card)
            for button in buttons:
                button.setAccessibleDescription(notice.headline)
        self.setVisible(notice is not None)
        if self.window().isVisible():
            self._announce()
        else:
            QTimer.singleShot(_LISTENING_BY_MS, self, self._announce)

    def _announce(self) -> None:
        if self.notice:
            announce(self.window(), f"{self.notice.headline} {self.notice.detail}")
