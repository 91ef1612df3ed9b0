"""The choice that every export and printout offers."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pine_desktop.translation import _
from pine_desktop.ui.widgets.buttons import Toggle
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.text import Label, set_look


class SecretsChoice(QWidget):
    """It is never remembered: each dialog opens with it unticked."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._toggle = Toggle(_("Include secrets"), on_click, hint=_("For a copy that no player will see"))
        self._effect = Label(role="small", wrap=True)
        self.setLayout(column(row(self._toggle, STRETCH), self._effect, gap=3))

    def show_choice(self, *, is_on: bool, has_secrets: bool) -> None:
        effect = (
            _("This has secrets in it. Keep it from the players.")
            if is_on
            else _("Secrets are being left out.")
        )
        self._toggle.setChecked(is_on)
        self._toggle.setAccessibleDescription(effect if has_secrets else "")
        self._effect.setText(effect)
        self._effect.setVisible(has_secrets)
        set_look(self._effect, "tone", "bad" if is_on else "")
