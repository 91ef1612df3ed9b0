"""The choice of the window's language, which takes a restart."""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop import LANGUAGE_VARIABLE
from pine_desktop.translation import LANGUAGE, _, first_spoken, languages
from pine_desktop.ui.settings import Settings, system_languages
from pine_desktop.ui.widgets.buttons import add_item


class LanguageMenu(QMenu):
    def __init__(self, window: QWidget, settings: Settings, restart: Callable[[], object]) -> None:
        super().__init__(_("Lan&guage"), window)
        self._settings = settings
        self._restart = restart
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for code, name in {"": _("Follow the system’s language"), **languages()}.items():
            add_item(self, name, partial(self._choose, code), checked=code == self._settings.language)

    def _choose(self, code: str) -> None:
        self._settings.language = code
        if first_spoken(code or system_languages()) != LANGUAGE:
            self._restart()


def start_again(campaign: Path | None) -> None:
    """Replaces this process with a new one, which settles its language afresh."""
    launcher = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]  # such as -m pine_desktop
    command = [sys.executable, *launcher, *([str(campaign)] if campaign else [])]
    environment = os.environ | {LANGUAGE_VARIABLE: "", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    if sys.platform == "win32":  # whose exec splits arguments at their spaces
        subprocess.Popen(command, env=environment)
    else:
        os.execve(sys.executable, command, environment)
