"""Menu items for the campaign's language and words."""

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.spelling.dialogs import choose_language, choose_word_to_remove


def _why_no_words(controller: CampaignController) -> str:
    return "" if controller.state.words else _("There are none yet. Add one from a misspelt word’s menu.")


FILE = (CampaignAction(_("The campaign’s language…"), choose_language),)
EDIT = (CampaignAction(_("This campaign’s words…"), choose_word_to_remove, why_not=_why_no_words),)
