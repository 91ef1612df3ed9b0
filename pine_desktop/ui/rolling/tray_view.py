"""A tray that shows the campaign's dice."""

from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.tray.sound import DiceSound
from pine_desktop.ui.tray.tray import Tray
from pine_desktop.ui.widgets.layout import column


def dice_sound(controller: CampaignController) -> DiceSound | None:
    """The one that all its trays share. None while they are muted."""
    if not controller.settings.sound:
        return None
    return controller.findChild(DiceSound) or DiceSound(controller)


class TrayView(View):
    """While it is in view, every move's dice are thrown here."""

    def __init__(self, controller: CampaignController, hint: str = "") -> None:
        super().__init__(controller)
        self.tray = Tray(self)
        self.tray.set_hint(hint)
        self.setLayout(column(self.tray))
        controller.gate.add_tray(self.tray)

    def redraw(self) -> None:
        controller = self.controller
        self.tray.sound = dice_sound(controller)
        if not controller.gate.is_holding:
            self.tray.lay(controller.dice, animated=not controller.settings.instant_dice)
