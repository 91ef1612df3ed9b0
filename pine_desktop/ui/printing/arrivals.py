"""Characters who arrive at the open campaign. Those whom it knows already can be updated, or added beside."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from pine_desktop.moves.arrivals import Update, has_rolled_since, receive
from pine_desktop.rules.character_sending import Match, SentCharacters, fields_to_take, matches
from pine_desktop.rules.sheet import Sheet
from pine_desktop.text import cut_short, isolated, listed
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.widgets.buttons import Button, Chips
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import STRETCH, card, column, panel, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look, tip
from pine_desktop.wording.differences import Difference, differences


def _show_arrival(controller: CampaignController, sent: SentCharacters, updates: list[Update | None]) -> None:
    if updates[0] is not None:
        controller.select(updates[0].character)
    controller.show_tab(TabKey.SHEET)
    pairs = list(zip(sent.characters, updates, strict=True))
    updated = [who.display_name for who, known in pairs if known is not None]
    added = [who.display_name for who, known in pairs if known is None]
    news = []
    if updated:
        news.append(
            ngettext("{names} is up to date.", "{names} are up to date.", len(updated), names=listed(updated))
        )
    if added:
        news.append(
            ngettext("{names} joins the party.", "{names} join the party.", len(added), names=listed(added))
        )
    controller.tell(" ".join(news))


def _warning(text: str) -> Label:
    label = Label(text, "strong", wrap=True)
    set_look(label, "tone", "bad")
    return label


def _field_choices(changes: list[Difference], taken: set[str]) -> QWidget:
    """A row for each field that differs. `taken` follows the choices."""

    def choose(field: str, index: int) -> None:
        (taken.add if index else taken.discard)(field)

    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setColumnStretch(1, 1)
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(4)
    grid.addLayout(
        row((Label(_("Keep mine"), "caption"), 1), (Label(_("Take the sheet’s"), "caption"), 1)), 0, 1
    )
    for line, change in enumerate(changes, 1):
        chips = Chips(change.title, [change.mine, change.theirs])
        chips.show_choice(int(change.field in taken))
        chips.chosen.connect(partial(choose, change.field))
        for button, whose in zip(chips.buttons, (_("Mine"), _("The sheet’s")), strict=True):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.setAccessibleName(_("{label}: {value}", label=whose, value=button.label))
            button.setToolTip(tip(button.label))
        grid.addWidget(Label(change.title, "dim"), line, 0)
        grid.addWidget(chips, line, 1)
    return panel(grid)


class ArrivalsDialog(Dialog):
    def __init__(
        self, controller: CampaignController, sent: SentCharacters, found: list[Match | None]
    ) -> None:
        is_one = len(found) == 1
        super().__init__(
            controller.host,
            _("This character is here already") if is_one else _("Some of them are here already"),
        )
        self._controller, self._sent, self._found = controller, sent, found
        self._updates: list[Update | None] = [None] * len(found)
        cards = column(*(self._card(place, who) for place, who in enumerate(sent.characters)), STRETCH)
        area = scrolled(cards)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._go = Button("", self._finish, "primary")
        self._show_choices()
        self.arrange(
            (area, 1),
            buttons=(self.cancel_button(), self._go),
            width=640,
            height=min(560, cards.sizeHint().height() + 130),
        )
        self._go.setFocus()

    def _card(self, place: int, who: Sheet) -> QWidget:
        name = ElidedLabel(who.display_name, "heading")
        if not (match := self._found[place]):
            return card(
                column(name, Label(_("New here, and will join the party."), "dim"), gap=4, margins=12)
            )
        state, known = self._controller.state, match.known
        is_superseded = 0 < self._sent.sent_at < known.sent_at
        taken = set(() if is_superseded else fields_to_take(state.seat))
        update = Update(known.id, taken)
        self._updates[place] = update if match.is_same else None
        page = self._controller.document.sheet(known).notes
        mine = Sheet.of(known, (block for block in page if not block.is_secret))
        changes = differences(state.game, mine, self._sent.as_here(state, who, known))
        fields = _field_choices(changes, taken)
        fields.setEnabled(match.is_same)
        choice = Chips(_("What to do with {name}", name=who.display_name), [_("Update"), _("Add as new")])
        choice.show_choice(0 if match.is_same else 1)
        choice.chosen.connect(partial(self._choose, place, update, fields))
        remarks = []
        if not match.is_same:
            shown = isolated(cut_short(known.display_name, 60))
            remarks.append(
                Label(_("The {name} in this party was made separately.", name=shown), "dim", wrap=True)
            )
        if not changes:
            remarks.append(Label(_("Nothing has changed."), "dim"))
            fields.hide()
        elif is_superseded:
            remarks.append(_warning(_("This sheet is older than one that you have taken already.")))
        elif has_rolled_since(self._controller.journal, known.id, self._sent.sent_at):
            remarks.append(
                _warning(_("This sheet is older than your copy: they have rolled since it was made."))
            )
        return card(column(row((name, 1), choice), *remarks, fields, gap=6, margins=12))

    def _choose(self, place: int, update: Update, fields: QWidget, index: int) -> None:
        self._updates[place] = update if index == 0 else None
        fields.setEnabled(index == 0)
        self._show_choices()

    def _show_choices(self) -> None:
        added = self._updates.count(None)
        self._go.set_text(
            {0: _("Update the party"), len(self._updates): _("Add to the party")}.get(
                added, _("Update and add")
            )
        )

    def _finish(self) -> None:
        if self._controller.roll(receive, self._sent, self._updates, self._controller.document.notebook):
            self.accept()
            _show_arrival(self._controller, self._sent, self._updates)


def offer_arrivals(controller: CampaignController, sent: SentCharacters) -> None:
    controller.gate.skip()
    found = matches(controller.state, sent)
    if any(found):
        ArrivalsDialog(controller, sent, found).open()
        return
    updates: list[Update | None] = [None] * len(found)
    if controller.roll(receive, sent, updates, controller.document.notebook):
        _show_arrival(controller, sent, updates)
