"""A roll's chances and its result, in words."""

from fractions import Fraction

from pine_desktop.rules.dice.contest import Tier, percentage
from pine_desktop.rules.entries import RollEntry
from pine_desktop.rules.roll import Roll
from pine_desktop.rules.seat import Seat
from pine_desktop.text import dotted
from pine_desktop.translation import _, number
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.roll_display import entry_with_id
from pine_desktop.wording.explanations import verdict_explained
from pine_desktop.wording.roll_setup import lowering_text
from pine_desktop.wording.rolls import call_text, roll_changes
from pine_desktop.wording.verdicts import consequence

_WHO_CHOOSES = {
    Seat.SOLO: _("you choose"),
    Seat.GUIDE: _("your call"),
    Seat.PLAYER: _("the Guide’s call"),
}


def chance_text(chance: Fraction) -> str:
    """Never rounds a possible result to nothing, or an uncertain one to certainty."""
    if not chance:
        return _("can’t happen")
    if chance == 1:
        return _("{percent}%", percent=100)
    rounded = percentage(chance)
    text = _("{percent}%", percent=number(min(max(rounded, 0.1), 99.9), 1))
    return {0.0: f"< {text}", 100.0: f"> {text}"}.get(rounded, text)


def outcome_text(controller: CampaignController, roll: Roll) -> str:
    """Who rolled and what came of it."""
    entry = entry_with_id(controller.journal, roll.entry)
    if not isinstance(entry, RollEntry):
        return lowering_text(roll)
    if roll.tier is None:
        return _("Call out “{words}”.", words=call_text(entry))
    who_chooses = _WHO_CHOOSES[controller.state.seat] if roll.is_open and roll.tier is Tier.MIXED else ""
    outcome = dotted(lowering_text(roll), consequence(entry)[0], who_chooses, roll_changes(entry))
    return f"{outcome}\n{verdict_explained(entry)}".strip()
