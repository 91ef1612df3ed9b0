"""`pine-desktop [FILE]`: opens the window."""

import gc
import os
from pathlib import Path


def prepare_process() -> None:
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")  # threads for the tray's small fills cost frames
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every installed package's list


def run(path: Path | None) -> int:
    prepare_process()
    gc.disable()  # start-up makes many objects and little garbage; the app turns it on again
    from pine_desktop.storage.format.campaign_file import load_validator

    load_validator()  # before Qt: PySide reads the source of each module that is imported after it
    from pine_desktop.ui.window import app  # the other commands need no widgets

    return app.run(path)
