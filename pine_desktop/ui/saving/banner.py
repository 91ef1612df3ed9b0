"""The strip above everything that says when the campaign and its file are out of step."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pine_desktop.translation import _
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
    offers: tuple[Offer, ...] = field(default=(), compare=False)  # the first is the one to recommend


class Banner(QWidget):
    """Shows a problem for as long as it lasts, and news, the latest first, until each is dismissed."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._problem: Notice | None = None
        self._news: list[Notice] = []
        self._cards: dict[Notice, QWidget] = {}
        self._layout = column(gap=6, margins=(10, 8, 10, 6))
        self.setLayout(self._layout)
        self.hide()

    @property
    def text(self) -> str:
        return " ".join(f"{notice.headline} {notice.detail}" for notice in self._cards)

    def set_problem(self, notice: Notice | None) -> None:
        if notice != self._problem:
            self._problem = notice
            self._news = [news for news in self._news if notice is None or news.tone != "good"]
            self._update()

    def tell(self, notice: Notice) -> None:
        self._news = [news for news in self._news if news != notice and news.tone != "good"]
        self._news.append(replace(notice, offers=((_("OK"), self._dismiss), *notice.offers)))
        self._update()

    def clear(self) -> None:
        self._problem, self._news = None, []
        self._update()

    def _dismiss(self) -> None:
        del self._news[-1:]
        self._update()

    def _update(self) -> None:
        wanted, before = list(filter(None, (self._problem, *self._news[-1:]))), self.text
        for notice in self._cards.keys() - wanted:
            self._cards[notice].hide()
            self._cards.pop(notice).deleteLater()
        for notice in (notice for notice in wanted if notice not in self._cards):
            words = column(
                Label(notice.headline, "strong", wrap=True), Label(notice.detail, wrap=True), gap=2
            )
            buttons = [Button(*offer, "" if n else "primary") for n, offer in enumerate(notice.offers)]
            for button in buttons:
                button.setAccessibleDescription(notice.headline)
            self._cards[notice] = card(row((words, 1), 8, *buttons, margins=(14, 8, 10, 8)))
            set_look(self._cards[notice], "tone", notice.tone)
            self._layout.addWidget(self._cards[notice])
        self.setVisible(bool(wanted))
        if self.text != before:
            QTimer.singleShot(0 if self.window().isVisible() else _LISTENING_BY_MS, self, self._announce)

    def _announce(self) -> None:
        if self._cards:
            announce(self.window(), self.text)
