"""What the tab shows for a game that has no tables."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from pine_desktop.translation import _
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, card, column, row
from pine_desktop.ui.widgets.text import Label, key_text


def empty_state(*buttons: Button) -> QFrame:
    heading = Label(_("No tables yet"), "heading")
    advice = Label(
        _(
            "A table is a list to roll on: names, finds, things that go wrong. Write one, or copy one "
            "from a PDF, a spreadsheet or a web page and press {key} here.",
            key=key_text("Ctrl+V"),
        ),
        "dim",
        wrap=True,
    )
    for label in (heading, advice):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    advice.setMaximumWidth(px(420))
    middle = row(STRETCH, (advice, 100), STRETCH)
    return card(column(STRETCH, heading, middle, 6, row(STRETCH, *buttons, STRETCH), STRETCH, margins=16))
