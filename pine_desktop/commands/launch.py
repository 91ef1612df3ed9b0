"""`pine-desktop [FILE]`: opens the window."""

import gc
import os
from pathlib import Path


def prepare_process() -> None:
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")  # threads for the tray's small fills cost frames


def run(path: Path | None) -> int:
    prepare_process()
    gc.disable()  # start-up makes many objects and little garbage; the app turns it on again
    from pine_desktop.ui.window import app  # the other commands need no widgets

    return app.run(path)
