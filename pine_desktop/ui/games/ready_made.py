"""Offers a campaign its game's ready-made characters."""

from PySide6.QtCore import Qt

from pine_desktop.moves.game_pages import add_ready_made
from pine_desktop.rules.seat import Seat
from pine_desktop.text import cut_short, dotted
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.widgets.buttons import Button, Toggle
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import STRETCH, card, column, row, scrolled
from pine_desktop.ui.widgets.text import Label

_LONGEST = 200


def why_no_ready_made(controller: CampaignController) -> str:
    return "" if controller.state.game.characters else _("This game has no ready-made characters.")


class ReadyMadeDialog(Dialog):
    """At first a Guide takes all who are not in the party yet, and anyone else the first of them."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller.host, _("Ready-made characters"))
        state, cards = controller.state, []
        self._controller = controller
        self._ticks: dict[str, Toggle] = {}
        names = {who.name for who in state.party}
        absent = [page for page in state.game.characters if page.title not in names and not page.is_secret]
        for page in state.game.characters:
            tick = self._ticks[page.key] = Toggle(page.display_name, self._show_choice)
            tick.let_shrink()
            tick.setChecked(page in (absent if state.seat is Seat.GUIDE else absent[:1]))
            dice = (
                f"{each.name} d{sides}" for each, sides in zip(state.game.abilities, page.dice, strict=True)
            )
            concept = Label(cut_short(page.concept, _LONGEST), wrap=True)
            facts = Label(cut_short(dotted(*dice, page.equipment), _LONGEST), "dim", wrap=True)
            cards.append(card(column(row(tick, STRETCH), concept, facts, gap=3, margins=10)))
        listing = column(*cards, STRETCH, gap=6)
        area = scrolled(listing)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._go = Button(_("Add to the party"), self._finish, "primary")
        self.arrange(
            Label(
                _("Tick those who will play. You can change anything about them afterwards."),
                "dim",
                wrap=True,
            ),
            (area, 1),
            buttons=(self.cancel_button(_("Not now")), self._go),
            width=540,
            height=min(560, 150 + 100 * len(cards)),
        )
        self._show_choice()
        self._go.setFocus()

    def _chosen(self) -> list[str]:
        return [key for key, tick in self._ticks.items() if tick.isChecked()]

    def _show_choice(self) -> None:
        self._go.set_reason("" if self._chosen() else _("Tick at least one."))

    def _finish(self) -> None:
        if self._controller.roll(add_ready_made, self._chosen()):
            self.accept()
            self._controller.show_tab(TabKey.SHEET)
