"""When the keyboard follows a roll to its next step."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QTextEdit, QWidget

from pine_desktop.ui.controller.campaign_controller import CampaignController


class RollFocus(QObject):
    """Calls `take_focus` when a roll is thrown, answered, chosen, undone or redone while `view` shows."""

    def __init__(self, view: QWidget, controller: CampaignController, take_focus: Callable[[], None]) -> None:
        super().__init__(view)
        self._view, self._controller, self._take_focus = view, controller, take_focus
        self._roll = controller.state.last_roll
        controller.landed.connect(self._follow)
        controller.travelled.connect(self._follow)

    def _follow(self) -> None:
        before, self._roll = self._roll, self._controller.state.last_roll
        # Someone writing notes goes on writing, and their next space would press a button.
        is_writing = isinstance(QApplication.focusWidget(), QTextEdit)
        if self._roll != before and self._view.isVisible() and not is_writing:
            self._take_focus()
