"""`pine-desktop [FILE]`: opens the window."""

import os
from pathlib import Path

from pine_desktop.storage.format.campaign_file import load_validator


def prepare_process() -> None:
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")  # threads for the tray's small fills cost frames


def run(path: Path | None) -> int:
    prepare_process()
    load_validator()  # before Qt: PySide reads the source of each module that is imported after it
    from pine_desktop.ui.window import app  # the other commands need no widgets

    return app.run(path)
