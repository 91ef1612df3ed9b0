"""Menu items for the campaign’s game."""

from functools import partial

from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.games.sharing import save_game


def _edit(controller: CampaignController, page: str = "") -> None:
    from pine_desktop.ui.games.editor import open_game_editor  # a whole feature, seldom used

    open_game_editor(controller, controller.host, page)


FILE = (
    CampaignAction("Save the &game as a file…", lambda controller: save_game(controller, controller.host)),
)
EDIT = (CampaignAction("Edit the &game…", _edit, key=ActionKey.EDIT_GAME),)
IN_NO_MENU = (
    CampaignAction("Edit the nemeses…", partial(_edit, page="Nemeses"), key=ActionKey.EDIT_NEMESES),
)
