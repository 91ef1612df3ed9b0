"""Menu items for whichever editor has the keyboard."""

from functools import partial

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import SECRET_KEY, PageAction


def _why_no_editor(controller: CampaignController) -> str:
    return (
        ""
        if controller.current_writer
        else _("That is for when you are writing in the journal or on a page.")
    )


def _run(action: PageAction, controller: CampaignController) -> None:
    if controller.return_to_writer():
        controller.writer_action_wanted.emit(action)


def _on_page(text: str, action: PageAction, *keys: str) -> CampaignAction:
    return CampaignAction(text, partial(_run, action), keys, _why_no_editor)


EDIT = (
    _on_page(_("&Italic"), PageAction.ITALIC, "Ctrl+I"),
    _on_page(_("&Bold"), PageAction.BOLD, "Ctrl+B"),
    _on_page(_("Asi&de"), PageAction.ASIDE, "Ctrl+Shift+A"),
    _on_page(_("&Make secret, or reveal"), PageAction.SECRET, SECRET_KEY),
    _on_page(_("Add a picture…"), PageAction.PICTURE),
    _on_page(_("Open the &name at the caret"), PageAction.NAME, "Ctrl+K"),
    _on_page(_("This &entry’s menu"), PageAction.MENU, "Ctrl+Shift+K"),
)
SPELLING = (
    _on_page(_("Next misspelt word"), PageAction.NEXT_MISSPELT, "F7", "Ctrl+Shift+Y"),
    _on_page(_("Previous misspelt word"), PageAction.PREVIOUS_MISSPELT, "Shift+F7", "Ctrl+Shift+B"),
)
