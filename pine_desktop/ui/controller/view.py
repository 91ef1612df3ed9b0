"""The base of every widget that draws the campaign."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from pine_desktop.play.parts import Area, Part
from pine_desktop.ui.controller.campaign_controller import CampaignController


class View(QFrame):
    """Redraws after each change if it is in view, and otherwise when it is next shown."""

    def __init__(self, controller: CampaignController, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.controller = controller
        self._is_stale = True
        controller.changed.connect(self._follow_change)

    def redraw(self) -> None:
        """Brings the widgets into line with `controller.state`."""

    def _follow_change(self) -> None:
        self._is_stale = not self.isVisible()
        if not self._is_stale:
            self.redraw()

    def setVisible(self, visible: bool) -> None:
        if visible:
            self.catch_up()  # before the layout measures it
        super().setVisible(visible)

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()
        super().showEvent(event)

    def catch_up(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self.redraw()


class Tab(View):
    undo_part: Part = Area.PLAY

    def catch_up(self) -> None:
        """Its parts too, so that it is laid out once."""
        super().catch_up()
        for part in self.findChildren(View):
            if part.isVisibleTo(self):
                part.catch_up()

    def begin_roll(self) -> bool:
        """Shows the roll's set-up or its open choice. False leaves that to the workspace's drawer."""
        return False

    def take_focus(self) -> None:
        """Puts the keyboard where a player who has just come to the tab wants it."""
        self.setFocus()

    def begin_search(self) -> None:
        """Puts the keyboard in the tab's search field, if it has one."""
