"""The pane that keeps the Guide's notes at hand on every tab."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from pine_desktop.moves import seat
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.fields import ProseField
from pine_desktop.ui.widgets.layout import column
from pine_desktop.ui.widgets.text import Label

NOTES_KEY = "Ctrl+Shift+G"


class GuideNotes(View):
    left = Signal()  # by Esc

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        name_group(self, "For the Guide")
        self.field = ProseField("Private notes", "Secrets and plans", bound=True)
        self.field.typed.connect(self._write)
        promise = Label("Never exported, printed or shown on the players’ screen.", "small", wrap=True)
        title = Label("Private notes", "heading")
        self.setLayout(column(title, (self.field, 1), promise, gap=6, margins=(12, 10, 12, 12)))

    def redraw(self) -> None:
        self.field.show_text(self.controller.state.guide_notes)

    def _write(self, text: str) -> None:
        self.controller.do(seat.write_guide_notes, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)
