"""The strip that marks a clock, a plot or a page as secret, and reveals it."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from pine_desktop.translation import _
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, row
from pine_desktop.ui.widgets.text import Label, set_look


def secret_label() -> Label:
    label = Label(_("Secret"), "caption")
    set_look(label, "tone", "secret")
    return label


class SecretMark(QFrame):
    def __init__(self, reveal: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "secret")
        self.button = Button(
            _("Reveal"),
            reveal,
            "link",
            hint=_("Exports, printouts and the players’ screen leave it out until then"),
        )
        self.button.setFixedHeight(px(22))
        self.setLayout(row(secret_label(), STRETCH, self.button, gap=0, margins=(9, 0, 0, 0)))

    def show_for(self, name: str, is_secret: bool) -> None:
        self.button.setAccessibleName(_("Reveal {name}", name=name))
        self.setVisible(is_secret)
