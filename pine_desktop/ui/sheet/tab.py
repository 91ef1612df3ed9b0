"""The Sheet tab: the chosen character, or an invitation to make the first."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.moves import party
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.sheet.layout_size import LayoutSize
from pine_desktop.ui.sheet.page import Page
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, panel, row, scrolled
from pine_desktop.ui.widgets.text import Label


class _Invitation(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.title = Label(role="title", wrap=True)
        self.premise = Label(role="prose", wrap=True)
        surprise = Button("Surprise me", partial(controller.roll, party.surprise), "big")
        own = Button("Make my own", partial(controller.roll, party.add_character))
        how = Label(
            "Start with a character. Surprise me rolls one, and you can change any of it.", "dim", wrap=True
        )
        words = panel(column(self.title, self.premise, 8, how, row(surprise, own, STRETCH), gap=10))
        words.setMaximumWidth(px(600))
        centred = column(STRETCH, row(STRETCH, (words, 100), STRETCH), STRETCH, margins=20)
        self.setLayout(column(scrolled(centred)))


class SheetTab(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        # Only one of the two exists at a time.
        self._pages: list[Page] = []
        self._invitations: list[_Invitation] = []
        self._rows = column(margins=2)
        self.setLayout(self._rows)

    def redraw(self) -> None:
        game, character = self.controller.state.game, self.controller.selected
        had_none = bool(self._invitations)
        keep_count(
            self._invitations, 0 if character else 1, self._rows, partial(_Invitation, self.controller)
        )
        keep_count(self._pages, 1 if character else 0, self._rows, partial(Page, self.controller))
        if character is None:
            self._invitations[0].title.setText(game.display_name)
            self._invitations[0].premise.setText(game.premise)
            return
        self._fit()
        self._pages[0].show_character(character)
        if had_none and self.isVisible():
            self._pages[0].show()
            self.take_focus()

    def _fit(self) -> None:
        for page in self._pages:
            page.fit(LayoutSize.of(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def take_focus(self) -> None:
        self.catch_up()
        if self._pages:
            self._pages[0].take_focus()
        else:
            self.setFocus()
