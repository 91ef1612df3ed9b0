"""The tray, the oracle, the clocks and the threads: beside the journal, or in its place on a narrow tab."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.prompts import Prompts
from pine_desktop.ui.rolling.tray_view import TrayView
from pine_desktop.ui.solo.clocks.clock_list import ClockList
from pine_desktop.ui.solo.story.oracle_card import OracleCard
from pine_desktop.ui.solo.story.thread_list import ThreadList
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, card, column, scrolled

_SHORTEST_TRAY = 96


class SideColumn(QWidget):
    def __init__(
        self,
        controller: CampaignController,
        prompts: Prompts,
        go_back: Callable[[], None],
    ) -> None:
        super().__init__()
        self.back = Button(_("Back to the story"), go_back)
        self._tray = TrayView(controller, _("The dice fall here"))
        self._moved: QWidget | None = None
        threads = ThreadList(controller)
        clocks = ClockList(controller, threads.add_to_menu)
        clocks.moved.connect(self._follow)
        self._area = scrolled(column(clocks, threads, STRETCH, gap=0, margins=(11, 0, 10, 2)))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setMinimumHeight(1)
        self._parts = column(
            column(self.back, (self._tray, 1), OracleCard(controller, prompts)),
            card(column(self._area, margins=(0, 3, 1, 4))),
        )
        self.setLayout(self._parts)

    def fit(self, width: int, height: int, *, is_alone: bool) -> None:
        direction = QBoxLayout.Direction
        self.setFixedWidth(width)
        self.back.setVisible(is_alone)
        self._parts.setDirection(direction.LeftToRight if is_alone else direction.TopToBottom)
        self._parts.setStretch(0, 9 if is_alone else 0)
        self._parts.setStretch(1, 10)
        tray = max(_SHORTEST_TRAY, min(round(height * 0.2), round(width * 0.52)))
        self._tray.setMinimumHeight(tray)
        self._tray.setMaximumHeight(height if is_alone else tray)

    def _follow(self, clock_card: QWidget) -> None:
        self._moved = clock_card
        QTimer.singleShot(0, clock_card, self._reveal)  # once it has been laid out

    def _reveal(self) -> None:
        for _unused in range(3):  # a new card's size reaches the scroll area a layout at a time
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if self._moved:
            self._area.ensureWidgetVisible(self._moved, 0, 0)
            self._moved = None
