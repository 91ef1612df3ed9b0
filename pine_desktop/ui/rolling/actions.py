"""Menu items for rolling."""

from pine_desktop.ui.controller.action import CampaignAction, needs_character
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.rolling import turns

PLAY = (
    CampaignAction("Set up a &roll", CampaignController.set_up_roll, ("Ctrl+R",), needs_character),
    CampaignAction("Same &again", turns.same_again, ("Ctrl+G",), turns.why_no_repeat),
    CampaignAction("Same challenge, &next character", turns.next_character, ("Ctrl+J",), turns.why_no_next),
)
