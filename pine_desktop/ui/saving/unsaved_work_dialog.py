"""Asks before leaving a campaign whose work could be kept nowhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from pine_desktop.translation import _
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label


class UnsavedWorkDialog(Dialog):
    def __init__(
        self, window: QWidget, save_elsewhere: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(window, _("Your latest work is not saved"))
        text = _(
            "Neither the campaign’s file nor a rescue copy can be written. "
            "Make some room on the disk, or save the campaign somewhere else, such as a memory stick."
        )
        save = Button(_("Save somewhere else…"), partial(self._choose, save_elsewhere), "primary")
        lose = Button(_("Lose it"), partial(self._choose, leave))
        self.arrange(Label(text, wrap=True), buttons=(lose, self.cancel_button(_("Stay")), save), width=500)
        save.setFocus()

    def _choose(self, step: Callable[[], None]) -> None:
        self.accept()
        step()
