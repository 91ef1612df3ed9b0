"""The home page: campaigns to carry on, and games to start. With no campaigns yet, it offers the example."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from pine_desktop import APP_NAME
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.seat import SEAT_TITLES, Seat
from pine_desktop.storage.campaign_summary_list import ListedCampaign
from pine_desktop.storage.game_shelf import GameShelf
from pine_desktop.text import folded
from pine_desktop.translation import _
from pine_desktop.ui.home.campaign_list import CampaignActions, CampaignList
from pine_desktop.ui.home.shelf import GameActions, Shelf
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, Chips
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, card, column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look

_SEAT_HINTS = {
    Seat.SOLO: _("You write the story, and an oracle answers your questions."),
    Seat.GUIDE: _("You run the game for others, with private notes and a players’ screen."),
    Seat.PLAYER: _("You keep your own sheet and dice, and your Guide rolls elsewhere."),
}
_FEW_CAMPAIGNS = 5  # more than these get a search field


def _searched_text(campaign: ListedCampaign) -> str:
    summary = campaign.summary
    others = (summary.game, *(member.name for member in summary.party)) if summary else ()
    return folded(" ".join((campaign.title, *others)))


class HomePage(QFrame):
    campaign_wanted = Signal(object, str, object)  # a Game, the campaign's title and a Seat
    example_wanted = Signal()
    manual_wanted = Signal()
    file_wanted = Signal()
    back_wanted = Signal()

    def __init__(
        self,
        list_campaigns: Callable[[], list[ListedCampaign]],
        campaign_actions: CampaignActions,
        shelf: GameShelf,
        game_actions: GameActions,
    ) -> None:
        super().__init__()
        name_group(self, _("Home"))
        self._list_campaigns = list_campaigns
        self._campaigns: list[ListedCampaign] = []
        self._seat = Seat.SOLO
        self._list = CampaignList(campaign_actions, self._campaigns_changed)
        self._search = LineField(_("Find a campaign"), _("Find by title, game or character"))
        self._search.textChanged.connect(self._show_campaigns)
        self._search.returnPressed.connect(self._list.setFocus)
        self._no_match = Label(_("No campaign matches that."), "dim")
        self._carry_on = panel(
            column(Label(_("Carry on"), "caption"), self._search, self._no_match, (self._list, 1), gap=8)
        )
        self._example = Button(_("Open the example"), self.example_wanted.emit, "primary")
        self._example_link = Button(_("Open the example"), self.example_wanted.emit, "link")
        words = _("Join Mabel Quill in the middle of a case. It is your own copy, so try anything.")
        invitation = column(Label(_("New to Pine?"), "heading"), Label(words, wrap=True), gap=2)
        manual = Button(_("Read the manual"), self.manual_wanted.emit, "link")
        self._invitation = card(row((invitation, 1), manual, self._example, margins=(18, 10, 18, 10)))
        set_look(self._invitation, "tone", "good")
        self._shelf = Shelf(shelf, game_actions)
        self._shelf.game_chosen.connect(self.start)
        self._name = LineField(_("Campaign name"), _("Campaign name (optional)"))
        self._name.returnPressed.connect(self._shelf.start_offered)
        seats = Chips(_("Your seat"), list(SEAT_TITLES.values()))
        seats.show_choice(0)
        seats.chosen.connect(self._choose_seat)
        self._seat_hint = ElidedLabel(_SEAT_HINTS[self._seat], "small")
        heading = row(Label(_("Start a game"), "caption"), (self._seat_hint, 1), gap=10)
        games = panel(column(heading, row(seats, (self._name, 1)), (self._shelf, 1), gap=8))
        self._back = Button(_("Back to my campaign"), self.back_wanted.emit)
        self._tagline = ElidedLabel(
            _("Sheets, dice and a journal for Pine. Everything saves by itself."), "dim"
        )
        open_file = Button(
            _("Open a file…"), self.file_wanted.emit, "link", hint=_("A campaign, a game or a PDF")
        )
        top = row(Label(APP_NAME, "title"), STRETCH, self._example_link, open_file, self._back, gap=6)
        self._columns = row((self._carry_on, 1), (games, 1))
        self._page = panel(
            column(
                column(top, self._tagline, gap=0),
                self._invitation,
                (self._columns, 1),
                gap=14,
            )
        )
        self._frame = row(STRETCH, (self._page, 1000), STRETCH, gap=0)
        self.setLayout(self._frame)

    def refresh(self) -> None:
        self._campaigns = self._list_campaigns()
        has_any = bool(self._campaigns)
        for widget in (self._carry_on, self._example_link):
            widget.setVisible(has_any)
        for widget in (self._invitation, self._tagline):
            widget.setVisible(not has_any)
        if len(self._campaigns) <= _FEW_CAMPAIGNS:
            self._search.clear()
        self._search.setVisible(len(self._campaigns) > _FEW_CAMPAIGNS)
        self._show_campaigns()
        self._shelf.refresh()
        self._fit()

    def set_can_go_back(self, can_go_back: bool) -> None:
        self._back.setVisible(can_go_back)

    def take_focus(self) -> None:
        self._shelf.offer(None)
        (self._list if self._campaigns else self._example).setFocus()

    def ask_for_name(self) -> None:
        self._name.setFocus()

    def offer(self, game_path: Path | None) -> None:
        self._shelf.offer(game_path)

    def start(self, game: Game) -> None:
        """Starts a campaign of the game, with the seat and the name chosen on this page."""
        self.campaign_wanted.emit(game, self._name.text().strip() or game.display_name, self._seat)

    def _campaigns_changed(self) -> None:
        self.refresh()
        self.take_focus()

    def _show_campaigns(self) -> None:
        words = folded(self._search.text()).split()
        found = [each for each in self._campaigns if all(word in _searched_text(each) for word in words)]
        self._list.show_campaigns(found)
        self._no_match.setVisible(not found)

    def _choose_seat(self, index: int) -> None:
        self._seat = list(SEAT_TITLES)[index]
        self._seat_hint.setText(_SEAT_HINTS[self._seat])

    def _fit(self) -> None:
        self._page.setMaximumWidth(px(1300 if self._campaigns else 1060))
        side = 48 if self.width() >= px(1240) else 18
        top = max(8, min(px(64), (self.height() - px(600)) // 5))
        self._frame.setContentsMargins(side, top, side, 10)
        is_narrow = self.width() < px(1130)  # then the games take the room for two columns of cards
        self._columns.setSpacing(16 if is_narrow else 32)
        self._columns.setStretch(0, 58 if is_narrow else 100)
        self._columns.setStretch(1, 100)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)
