"""A tray that shows the campaign's dice."""

from pine_desktop.rules.moves.rolling import dice_of
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.tray.sound import DiceSound
from pine_desktop.ui.tray.tray import Tray
from pine_desktop.ui.widgets.layout import column


class TrayView(View):
    """While it is in view, every move's dice are thrown here."""

    def __init__(self, controller: CampaignController, hint: str = "") -> None:
        super().__init__(controller)
        self.tray = Tray(self)
        self.tray.set_hint(hint)
        self.setLayout(column(self.tray))
        self._sound = controller.findChild(DiceSound) or DiceSound(controller)
        controller.gate.add_tray(self.tray)

    def redraw(self) -> None:
        self.tray.sound = self._sound if self.controller.settings.sound else None
        if not self.controller.gate.is_holding:
            roll = self.controller.state.open_roll
            self.tray.lay(self.controller.dice or (dice_of(self.controller.state, roll) if roll else None))
