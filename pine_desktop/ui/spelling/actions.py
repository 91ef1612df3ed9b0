"""Menu items for the campaign's language and words."""

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController


def _choose_language(controller: CampaignController) -> None:
    from pine_desktop.ui.spelling import dialogs  # seldom used, with the installing of dictionaries

    dialogs.choose_language(controller)


def _choose_word(controller: CampaignController) -> None:
    from pine_desktop.ui.spelling import dialogs

    dialogs.choose_word_to_remove(controller)


def _why_no_words(controller: CampaignController) -> str:
    return "" if controller.state.words else _("There are none yet. Add one from a misspelt word’s menu.")


FILE = (CampaignAction(_("The campaign’s language…"), _choose_language),)
EDIT = (CampaignAction(_("This campaign’s words…"), _choose_word, why_not=_why_no_words),)
