"""Dialogs in the app's own style."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from pine_desktop.translation import _
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, Part, column, row
from pine_desktop.ui.widgets.tab_order import move_focus
from pine_desktop.ui.widgets.text import ElidedLabel, Label


class Dialog(QDialog):
    """Call `arrange`, then `open`. It deletes itself once closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.heading = ElidedLabel(title, "heading")
        self.addAction(_("Close"), QKeySequence("Ctrl+W"), self.close)

    def arrange(self, *parts: Part, buttons: tuple[Part, ...], width: int = 460, height: int = 0) -> None:
        """A primary button among `buttons` is what Enter presses."""
        layout = column(self.heading, *parts, 4, row(STRETCH, *buttons), gap=10, margins=18)
        self.setLayout(layout)
        for button in buttons:
            if isinstance(button, Button) and button.property("role") == "primary":
                button.setDefault(True)
        room = self.screen().availableSize()
        width = min(px(width), room.width() - 16)
        height = px(height) or layout.totalHeightForWidth(width)
        self.resize(width, min(max(height, layout.totalMinimumSize().height()), room.height() - 40))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward=forward)

    def cancel_button(self, text: str = "") -> Button:
        return Button(text or _("Cancel"), self.reject)


def show_message(parent: QWidget, title: str, text: str) -> None:
    """Shows a message that must be dismissed. Use a toast for anything less important."""
    dialog = Dialog(parent, title)
    dialog.arrange(Label(text, wrap=True), buttons=(Button(_("OK"), dialog.accept, "primary"),))
    dialog.open()


class TextPrompt(Dialog):
    """Asks for one line, and stays open until `use` takes it by returning something true."""

    def __init__(
        self, parent: QWidget, title: str, use: Callable[[str], object], text: str = "", placeholder: str = ""
    ) -> None:
        super().__init__(parent, title)
        self._use = use
        self.field = LineField(title, placeholder)
        self.field.setText(text)
        self.field.selectAll()
        self.arrange(self.field, buttons=(self.cancel_button(), Button(_("OK"), self._finish, "primary")))

    def _finish(self) -> None:
        if self._use(self.field.text()):
            self.accept()


def prompt(parent: QWidget, title: str, use: Callable[[str], object], text: str = "", hint: str = "") -> bool:
    TextPrompt(parent, title, use, text, hint).open()
    return True
