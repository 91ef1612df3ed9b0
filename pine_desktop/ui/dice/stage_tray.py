"""A tray that shows the campaign's dice."""

from pine_desktop.rules.moves.rolling import dice_of
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.tray.sound import DiceSound
from pine_desktop.ui.tray.tray import Tray
from pine_desktop.ui.view import View
from pine_desktop.ui.widgets.layout import column


class StageTray(View):
    """While it is in view, every move's dice are thrown here."""

    def __init__(self, stage: Stage, hint: str = "") -> None:
        super().__init__(stage)
        self.tray = Tray(self)
        self.tray.set_hint(hint)
        self.setLayout(column(self.tray))
        self._sound = stage.findChild(DiceSound) or DiceSound(stage)
        stage.gate.add_tray(self.tray)

    def redraw(self) -> None:
        self.tray.sound = self._sound if self.stage.settings.sound else None
        if not self.stage.gate.is_holding:
            roll = self.stage.state.open_roll
            self.tray.lay(self.stage.dice or (dice_of(self.stage.state, roll) if roll else None))
