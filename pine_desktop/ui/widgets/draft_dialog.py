"""A dialog whose edits take effect only when it is accepted."""

from PySide6.QtWidgets import QWidget

from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look


class DraftDialog(Dialog):
    """Closing it with edits in it takes two goes, and the first says what would be lost.

    A subclass puts `status` and `cancel` among its buttons.
    """

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.status = Label(wrap=True)
        self.cancel: Button = self.cancel_button()
        self._warned_of: object = None

    def edits(self) -> object:
        """A value that stands for all that has been changed, or None if nothing has."""

    def keep_unasked(self) -> None:
        """The app is being stopped, so the edits go into the campaign as best they can."""
        raise NotImplementedError

    def say(self, text: str) -> None:
        """With no text, takes back whatever was said."""
        self.status.setText(text)
        set_look(self.status, "tone", "bad")
        self.cancel.set_text("Cancel")
        self._warned_of = None
        if text:
            announce(self, text)

    def reject(self) -> None:
        edits = self.edits()
        if edits is None or edits == self._warned_of:
            super().reject()
        else:
            self.say("Your changes are not kept yet. Close again to discard them.")
            self.cancel.set_text("Discard changes")
            self._warned_of = edits
