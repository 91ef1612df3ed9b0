"""Menu items for the campaign’s game."""

from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.games.sharing import save_campaigns_game

FILE = (
    CampaignAction(
        "Save the &game as a file…", lambda controller: save_campaigns_game(controller.host, controller.state)
    ),
)
# The editor takes the workspace's place, so it is the window that opens it.
EDIT = (CampaignAction("Edit the &game…", lambda controller: controller.run_action(ActionKey.EDIT_GAME)),)
