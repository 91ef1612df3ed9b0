"""Menu items for the campaign’s game."""

from pine_desktop.storage.game_shelf import GameShelf
from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.games.editions import UpdateDialog
from pine_desktop.ui.games.ready_made import ReadyMadeDialog, why_no_ready_made
from pine_desktop.ui.games.sharing import save_campaigns_game

FILE = (
    CampaignAction(
        _("Save the &game as a file…"),
        lambda controller: save_campaigns_game(controller.host, controller.state),
    ),
)


def offer_update(controller: CampaignController) -> None:
    if edition := GameShelf(controller.settings.places.data).update_for(controller.state.game):
        UpdateDialog(controller, edition).open()
    else:
        controller.tell(
            _("Your shelf has no later edition of this game. If you were sent one, open it first.")
        )


EDIT = (
    # The editor takes the workspace's place, so it is the window that opens it.
    CampaignAction(_("Edit the &game…"), lambda controller: controller.run_action(ActionKey.EDIT_GAME)),
    CampaignAction(_("Update the game…"), offer_update),
    CampaignAction(
        _("Add a ready-made character…"),
        lambda controller: ReadyMadeDialog(controller).open(),
        why_not=why_no_ready_made,
    ),
)
