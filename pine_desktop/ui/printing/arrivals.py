"""Characters who arrive at the open campaign. Those whom it knows already can be updated, or added beside."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from pine_desktop.moves.arrivals import receive
from pine_desktop.rules.character import Character
from pine_desktop.rules.character_sending import Match, SentCharacters, differences, matches
from pine_desktop.text import cut_short, isolated, listed
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.widgets.buttons import Button, Chips
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import STRETCH, card, column, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label


def _news(names: list[str], one: str, many: str) -> str:
    return f"{listed(names)} {many if names[1:] else one}" if names else ""


def _show_arrival(controller: CampaignController, sent: SentCharacters, updates: list[int | None]) -> None:
    if updates[0] is not None:
        controller.select(updates[0])
    controller.show_tab(TabKey.SHEET)
    pairs = list(zip(sent.characters, updates, strict=True))
    updated = _news(
        [who.display_name for who, known in pairs if known is not None], "is up to date.", "are up to date."
    )
    added = _news(
        [who.display_name for who, known in pairs if known is None], "joins the party.", "join the party."
    )
    controller.tell(f"{updated} {added}".strip())


class ArrivalsDialog(Dialog):
    def __init__(
        self, controller: CampaignController, sent: SentCharacters, found: list[Match | None]
    ) -> None:
        is_one = len(found) == 1
        super().__init__(
            controller.host, "This character is here already" if is_one else "Some of them are here already"
        )
        self._controller, self._sent, self._found = controller, sent, found
        self._updates = [match.known.id if match and match.is_same else None for match in found]
        cards = column(*(self._card(place, who) for place, who in enumerate(sent.characters)), STRETCH)
        area = scrolled(cards)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._go = Button("", self._finish, "primary")
        self._show_choices()
        self.arrange(
            (area, 1),
            buttons=(self.cancel_button(), self._go),
            width=560,
            height=min(460, cards.sizeHint().height() + 130),
        )
        self._go.setFocus()

    def _card(self, place: int, who: Character) -> QWidget:
        name = ElidedLabel(who.display_name, "heading")
        if not (match := self._found[place]):
            return card(column(name, Label("New here, and will join the party.", "dim"), gap=4, margins=12))
        choice = Chips(f"What to do with {who.display_name}", ["Update", "Add as new"])
        choice.show_choice(0 if match.is_same else 1)
        choice.chosen.connect(partial(self._choose, place, match.known.id))
        changes = list(
            differences(self._controller.state.game, match.known, self._sent.updated(match.known, who))
        )
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(3)
        for line, (what, how) in enumerate(changes):
            grid.addWidget(Label(cut_short(what, 24), "dim"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(how, wrap=True), line, 1)
        remarks = (
            []
            if match.is_same
            else [
                f"The {isolated(cut_short(match.known.display_name, 60))} in this party was made separately."
            ]
        )
        remarks += [] if changes else ["Nothing has changed."]
        labels = (Label(remark, "dim", wrap=True) for remark in remarks)
        return card(column(row((name, 1), choice), *labels, grid, gap=6, margins=12))

    def _choose(self, place: int, known_id: int, index: int) -> None:
        self._updates[place] = known_id if index == 0 else None
        self._show_choices()

    def _show_choices(self) -> None:
        added = self._updates.count(None)
        self._go.set_text(
            {0: "Update the party", len(self._updates): "Add to the party"}.get(added, "Update and add")
        )

    def _finish(self) -> None:
        if self._controller.roll(receive, self._sent, self._updates):
            self.accept()
            _show_arrival(self._controller, self._sent, self._updates)


def offer_arrivals(controller: CampaignController, sent: SentCharacters) -> None:
    controller.gate.skip()
    found = matches(controller.state, sent)
    if any(found):
        ArrivalsDialog(controller, sent, found).open()
        return
    updates: list[int | None] = [None] * len(found)
    if controller.roll(receive, sent, updates):
        _show_arrival(controller, sent, updates)
