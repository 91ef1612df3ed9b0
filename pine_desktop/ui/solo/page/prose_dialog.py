"""Mending prose that is already in the journal."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.moves import writing
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.solo.page.writing_box import WritingBox
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label


class ProseDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget, entry: ProseEntry) -> None:
        super().__init__(parent, "Edit the entry")
        self._controller = controller
        self._entry = entry
        self._box = WritingBox("Entry")
        self._box.show_text(entry.text)
        self._box.moveCursor(QTextCursor.MoveOperation.End)
        self._box.sent.connect(self._save)
        self.arrange(
            (self._box, 1),
            Label("Enter saves · Shift+Enter starts a new line", "small"),
            buttons=(self.cancel_button(), Button("Save", self._save, "primary")),
            width=640,
            height=340,
        )

    def _save(self) -> None:
        if self._controller.do(writing.edit_prose, self._entry, self._box.text()):
            self.accept()
