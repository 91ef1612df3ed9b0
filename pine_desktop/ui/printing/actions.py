"""Menu items for printing."""

from pine_desktop.rules.seat import Seat
from pine_desktop.ui.controller.action import CampaignAction, needs_character
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, TabKey


def _open_preview(controller: CampaignController, what: str, character_id: int | None = None) -> None:
    from pine_desktop.ui.printing.preview import open_preview  # a whole feature, seldom used

    open_preview(controller, what, character_id)


def _print_for_tab(controller: CampaignController) -> None:
    _open_preview(controller, "journal" if controller.tab is TabKey.JOURNAL else "sheets")


def _print_chosen_sheet(controller: CampaignController) -> None:
    if controller.selected:
        _open_preview(controller, "sheets", controller.selected.id)


def _why_no_sending(controller: CampaignController) -> str:
    return "You are the Guide." if controller.state.seat is Seat.GUIDE else needs_character(controller)


def _send_chosen_sheet(controller: CampaignController) -> None:
    from pine_desktop.ui.printing.sending import save_for_guide  # brings in all of printing

    if controller.selected:
        save_for_guide(controller, controller.selected.id)


FILE = (CampaignAction("&Print or save as PDF…", _print_for_tab, ("Ctrl+P",)),)
IN_NO_MENU = (
    CampaignAction("Print this sheet…", _print_chosen_sheet, key=ActionKey.PRINT_CHOSEN_SHEET),
    CampaignAction(
        "Send to the Guide…", _send_chosen_sheet, why_not=_why_no_sending, key=ActionKey.SEND_CHOSEN_SHEET
    ),
)
