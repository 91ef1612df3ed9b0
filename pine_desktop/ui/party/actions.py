"""Menu items for the party and its sessions."""

from functools import partial

from pine_desktop.moves import party, recovery, seat
from pine_desktop.moves.nemeses import why_no_session
from pine_desktop.moves.outcome import why_waiting
from pine_desktop.rules.seat import SEAT_TITLES, Seat
from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction, needs_character
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, TabKey
from pine_desktop.ui.party.recovery import offer_recovery
from pine_desktop.ui.party.session import offer_session


def _add_character(controller: CampaignController) -> None:
    if controller.roll(party.add_character):
        controller.show_tab(TabKey.SHEET)


def _choose_character(number: int, controller: CampaignController) -> None:
    if number <= len(controller.state.party):
        controller.select(controller.state.party[number - 1].id)


def _seat_action(chosen: Seat) -> CampaignAction:
    return CampaignAction(
        SEAT_TITLES[chosen],
        lambda controller: controller.do_long(seat.change_seat, chosen),
        is_on=lambda controller: controller.state.seat is chosen,
    )


PLAY = (
    CampaignAction(
        _("Get &help…"), offer_recovery, ("Ctrl+Shift+H",), needs_character, key=ActionKey.GET_HELP
    ),
    CampaignAction(
        _("Let time pass: a &full rest"),
        lambda controller: controller.do(recovery.full_rest),
        why_not=lambda controller: why_waiting(controller.state),
    ),
    None,
    CampaignAction(_("New &character"), _add_character, ("Ctrl+Shift+N",), key=ActionKey.NEW_CHARACTER),
    CampaignAction(
        _("S&urprise me"),
        lambda controller: controller.roll(party.surprise),
        ("Ctrl+Shift+M",),
        lambda controller: party.why_no_surprise(controller.state.game),
    ),
    CampaignAction(
        _("Start the next &session…"),
        offer_session,
        ("Ctrl+Shift+E",),
        lambda controller: why_no_session(controller.state),
        key=ActionKey.START_SESSION,
    ),
    None,
    *map(_seat_action, Seat),
)
CHARACTER_KEYS = tuple(
    CampaignAction(_("Choose character {place}", place=n), partial(_choose_character, n), (str(n),))
    for n in range(1, 10)
)
