"""Menu items for printing."""

from functools import partial

from pine_desktop.rules.seat import Seat
from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction, needs_character
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, TabKey


def _run(controller: CampaignController, key: ActionKey | None = None) -> None:
    from pine_desktop.ui.printing import preview, sending  # a whole feature, seldom used

    who, page = controller.selected, controller.open_subject
    if key is ActionKey.PRINT_CHOSEN_SHEET and who:
        preview.open_preview(controller, "sheets", who.id)
    elif key is ActionKey.SEND_CHOSEN_SHEET and who:
        sending.save_for_guide(controller, who.id)
    elif key is ActionKey.COPY_PAGE and page:
        sending.copy_page(controller, page)
    elif page and (key is ActionKey.PRINT_PAGE or controller.keyboard_part == page):
        preview.open_preview(controller, "page")
    elif key is None:
        preview.open_preview(controller, "journal" if controller.tab is TabKey.JOURNAL else "sheets")


def _why_no_sending(controller: CampaignController) -> str:
    return _("You are the Guide.") if controller.state.seat is Seat.GUIDE else needs_character(controller)


def _action(text: str, key: ActionKey) -> CampaignAction:
    return CampaignAction(text, partial(_run, key=key), key=key)


def _needs_page(controller: CampaignController) -> str:
    return "" if controller.open_subject else _("Open a page first.")


FILE = (CampaignAction(_("&Print or save as PDF…"), _run, ("Ctrl+P",)),)
IN_NO_MENU = (
    _action(_("Print this sheet…"), ActionKey.PRINT_CHOSEN_SHEET),
    _action(_("Send to the Guide…"), ActionKey.SEND_CHOSEN_SHEET)._replace(why_not=_why_no_sending),
    _action(_("Print this page…"), ActionKey.PRINT_PAGE)._replace(why_not=_needs_page),
    _action(_("Copy this page as a picture"), ActionKey.COPY_PAGE)._replace(why_not=_needs_page),
)
