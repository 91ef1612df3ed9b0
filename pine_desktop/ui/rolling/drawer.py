"""The roll strip and a small tray, under a tab that has no dice of its own."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.rolling.strip import RollStrip
from pine_desktop.ui.rolling.tray_view import TrayView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.layout import row


class RollDrawer(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.strip = RollStrip(controller)
        self.strip.closed.connect(self.hide)
        self._tray = TrayView(controller)
        self._tray.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setLayout(row((self.strip, 1), self._tray, gap=10, margins=(0, 10, 0, 0)))

    def redraw(self) -> None:
        self._tray.setFixedWidth(self.width() // 3 if self.width() >= px(780) else px(160))
        self.setMinimumHeight(px(160))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def begin_roll(self) -> bool:
        self.show()
        self.strip.begin()
        return True
