"""Copying a roll for a chat, and pasting the other side's line."""

from functools import partial

from PySide6.QtWidgets import QApplication, QGridLayout

from pine_desktop.moves import shared_rolls
from pine_desktop.moves.shared_rolls import Sheet, SheetsDisagree
from pine_desktop.play.public_view import public_entry
from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import card
from pine_desktop.ui.widgets.text import ElidedLabel, Label, key_text
from pine_desktop.wording.chat import chat_line
from pine_desktop.wording.differences import differences


def copy_roll(controller: CampaignController, entry: Entry) -> None:
    public = public_entry(controller.state, entry)
    if public is None:
        controller.tell(_("That roll is secret, so it was not copied. Reveal it in the journal first."))
        return
    try:
        shared = shared_rolls.shared(controller.state, public)
    except Refusal as refusal:
        controller.tell(str(refusal))
        return
    QApplication.clipboard().setText(chat_line(public, shared))
    if shared is None:
        controller.tell(_("Copied, ready to paste into a chat."))
    elif controller.state.seat is Seat.PLAYER:
        controller.tell(_("Copied. Paste it into the chat, for your Guide to paste on their Dice tab."))
    else:
        controller.tell(_("Copied. Paste it into the chat, for the player to paste on their Dice tab."))


def next_step(state: State) -> str:
    """What the latest roll's exchange waits for. Empty if it has none, or it is over."""
    roll, copy, paste = state.last_roll, key_text("Ctrl+C"), key_text("Ctrl+V")
    if roll and roll.tier is None and state.seat is Seat.PLAYER:
        return _(
            "Over a chat, {copy} copies this roll and {paste} takes the Guide’s answer",
            copy=copy,
            paste=paste,
        )
    if roll is None or not roll.is_shared or roll.tier is None:
        return ""
    is_players_choice = roll.tier is Tier.TRIUMPH and len(roll.choices) > 1
    if state.seat is Seat.PLAYER:
        return (
            _("{copy} copies your choice for the Guide", copy=copy)
            if is_players_choice and roll.choice
            else ""
        )
    if is_players_choice:
        return (
            ""
            if roll.choice
            else _("{copy} copies the answer, and {paste} takes the player’s choice", copy=copy, paste=paste)
        )
    return "" if roll.is_open else _("{copy} copies the answer", copy=copy)


class DisagreementDialog(Dialog):
    def __init__(self, controller: CampaignController, text: str, sheets: SheetsDisagree) -> None:
        super().__init__(controller.host, _("The two sheets disagree"))
        self._controller, self._text = controller, text
        is_guide = controller.state.seat is not Seat.PLAYER
        grid = QGridLayout()
        grid.setContentsMargins(12, 10, 12, 10)
        grid.addWidget(Label(_("Mine"), "caption"), 0, 1)
        grid.addWidget(Label(_("The player’s") if is_guide else _("The Guide’s"), "caption"), 0, 2)
        for line, each in enumerate(differences(controller.state.game, sheets.mine, sheets.theirs), 1):
            for place, words in enumerate((each.title, each.mine, each.theirs)):
                grid.addWidget(ElidedLabel(words, "strong" if place else "dim"), line, place)
                grid.setColumnStretch(place, 1)
        keep = Button(_("Keep mine"), partial(self._use, Sheet.MINE))
        take = Button(
            _("Take the player’s") if is_guide else _("Take the Guide’s"),
            partial(self._use, Sheet.THEIRS),
            "primary",
        )
        why_not = (
            ""
            if sheets.can_keep
            else _("Your sheet would not give those dice. To keep it, cancel and have them roll again.")
        )
        keep.set_reason(why_not)
        note = why_not or _(
            "If you keep yours, the other side is asked the same when they next paste a line."
        )
        self.arrange(
            Label(
                _("This is how each had {name} before the roll.", name=isolated(sheets.mine.display_name)),
                wrap=True,
            ),
            card(grid),
            Label(note, "dim", wrap=True),
            buttons=(self.cancel_button(), keep, take),
        )
        take.setFocus()

    def _use(self, sheet: Sheet) -> None:
        self.accept()
        paste_roll(self._controller, self._text, sheet)


def paste_roll(controller: CampaignController, text: str, sheet: Sheet | None = None) -> None:
    controller.gate.skip()
    try:
        shared_rolls.paste_roll(controller.state, controller.journal, text, sheet)
    except SheetsDisagree as sheets:
        DisagreementDialog(controller, text, sheets).open()
    except Refusal as refusal:
        controller.tell(str(refusal))
    else:
        controller.tell("")
        controller.do(shared_rolls.paste_roll, controller.journal, text, sheet)
