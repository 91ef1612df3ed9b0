"""The tray, the oracle and the story's threads: beside the journal, or in its place on a narrow tab."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QWidget

from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.rolling.tray_view import TrayView
from pine_desktop.ui.solo.page.composer import Composer
from pine_desktop.ui.solo.story.lists_card import ListsCard
from pine_desktop.ui.solo.story.oracle_card import OracleCard
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import column

_SHORTEST_TRAY = 96


class SideColumn(QWidget):
    def __init__(
        self, controller: CampaignController, composer: Composer, go_back: Callable[[], None]
    ) -> None:
        super().__init__()
        self.back = Button("Back to the story", go_back)
        self._tray = TrayView(controller, "The dice fall here")
        self._parts = column(
            column(self.back, (self._tray, 1), OracleCard(controller, composer)), ListsCard(controller)
        )
        self.setLayout(self._parts)

    def fit(self, width: int, height: int, *, is_alone: bool) -> None:
        direction = QBoxLayout.Direction
        self.setFixedWidth(width)
        self.back.setVisible(is_alone)
        self._parts.setDirection(direction.LeftToRight if is_alone else direction.TopToBottom)
        self._parts.setStretch(0, 9 * is_alone)
        self._parts.setStretch(1, 10)
        tray = max(_SHORTEST_TRAY, min(round(height * 0.21), round(width * 0.52)))
        self._tray.setMinimumHeight(tray)
        self._tray.setMaximumHeight(height if is_alone else tray)
