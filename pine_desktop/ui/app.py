"""Starts the application."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pine_desktop import APP_NAME, __version__
from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.rules.dice import Roller
from pine_desktop.ui.settings import Places, Settings
from pine_desktop.ui.window import Window


def run(path: Path | None) -> int:
    QApplication.setStyle("Fusion")
    app = QApplication(sys.argv[:1])
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("pine-desktop")
    load_fonts()
    window = Window(Settings(Places.standard()), Roller())
    window.start(path)
    window.show()
    return app.exec()
