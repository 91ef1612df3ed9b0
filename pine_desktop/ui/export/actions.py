"""Menu items for exporting."""

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey


def _export(controller: CampaignController) -> None:
    from pine_desktop.ui.export.dialog import export_journal  # a whole feature, seldom used

    export_journal(controller, controller.host)


FILE = (CampaignAction(_("Export the &journal…"), _export, ("Ctrl+E",), key=ActionKey.EXPORT),)
