"""The Sheet tab: the chosen character, or an invitation to make the first."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.moves import party
from pine_desktop.rules.game.game import Game
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.sheet.character_sheet import CharacterSheet
from pine_desktop.ui.sheet.layout_size import LayoutSize
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, panel, row, scrolled
from pine_desktop.ui.widgets.text import Label, set_look


class _Invitation(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._title = Label(role="title", wrap=True)
        self._premise = Label(role="prose", wrap=True)
        self._how = Label(role="dim", wrap=True)
        self._surprise = Button(_("Surprise me"), partial(controller.roll, party.surprise), "big")
        self._own = Button(_("Make my own"), partial(controller.roll, party.add_character))
        words = panel(
            column(self._title, self._premise, 8, self._how, row(self._surprise, self._own, STRETCH), gap=10)
        )
        words.setMaximumWidth(px(600))
        centred = column(STRETCH, row(STRETCH, (words, 100), STRETCH), STRETCH, margins=20)
        self.setLayout(column(scrolled(centred)))

    def show_game(self, game: Game) -> None:
        self._title.setText(game.display_name)
        self._premise.setText(game.premise)
        can_surprise = party.can_surprise(game)
        rolled = _("Surprise me rolls one, and you can change any of it.") if can_surprise else ""
        self._how.setText(" ".join((_("Start with a character."), rolled)).strip())
        self._surprise.setVisible(can_surprise)
        self._own.set_text(_("Make my own") if can_surprise else _("Make a character"))
        set_look(self._own, "role", "" if can_surprise else "big")

    def take_focus(self) -> None:
        (self._own if self._surprise.isHidden() else self._surprise).setFocus()


class SheetTab(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        # Only one of the two exists at a time.
        self._pages: list[CharacterSheet] = []
        self._invitations: list[_Invitation] = []
        self._rows = column(margins=2)
        self.setLayout(self._rows)

    def redraw(self) -> None:
        game, character = self.controller.state.game, self.controller.selected
        had_none = bool(self._invitations)
        keep_count(
            self._invitations, 0 if character else 1, self._rows, partial(_Invitation, self.controller)
        )
        keep_count(self._pages, 1 if character else 0, self._rows, partial(CharacterSheet, self.controller))
        if character is None:
            self._invitations[0].show_game(game)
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
        for shown in self._pages or self._invitations:
            shown.take_focus()
