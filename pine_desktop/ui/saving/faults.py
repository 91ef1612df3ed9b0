"""An exception that nothing expected: saves the work, writes a log and says where it is."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from pine_desktop import APP_NAME, __version__
from pine_desktop.rules.refusal import Refusal
from pine_desktop.ui.saving.desktop import show_folder
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import Label

_MOST_LOG_BYTES = 1_000_000


class Faults(QObject):
    _met = Signal(object, bool)

    def __init__(self, window: QWidget, save: Callable[[], bool], data_folder: Path) -> None:
        super().__init__(window)
        self.log = data_folder / "errors.log"
        self._window = window
        self._save = save
        self._seen: set[object] = set()
        self._dialog: Dialog | None = None
        # The fault may come from the middle of a paint, or from another thread.
        self._met.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def hook(self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        """For `sys.excepthook`."""
        if isinstance(error, Refusal):
            self._met.emit(error, False)
            return
        # One that recurs, as in every paint, is told once.
        place = (
            type(error),
            *((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)),
        )
        if place not in self._seen:
            self._seen.add(place)
            self._met.emit(error, self._write("".join(traceback.format_exception(error))))

    def _write(self, text: str) -> bool:
        with suppress(OSError):
            print(text, file=sys.stderr)
        try:
            self.log.parent.mkdir(parents=True, exist_ok=True)
            if self.log.exists() and self.log.stat().st_size > _MOST_LOG_BYTES:
                self.log.replace(self.log.with_suffix(".old.log"))
            with self.log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(
                    f"{datetime.now():%Y-%m-%d %H:%M:%S} {APP_NAME} {__version__} {sys.platform}\n{text}\n"
                )
        except OSError:
            return False
        return True

    def _tell(self, error: BaseException, is_logged: bool) -> None:
        if isinstance(error, Refusal):
            toast(self._window, str(error))
            return
        is_saved = False
        with suppress(Exception):  # the fault may lie in saving itself
            is_saved = self._save()
        if self._dialog:
            return
        self._dialog = dialog = Dialog(self._window, "Something went wrong")
        dialog.finished.connect(self._closed)
        work = (
            "Your work is saved."
            if is_saved
            else "Your latest work could not be saved: try File, Save a copy."
        )
        where = (
            f"The details are in {self.log}"
            if is_logged
            else f"No log could be written: {type(error).__name__}."
        )
        text = f"{work} You can carry on; if anything looks wrong, close the app and start it again."
        folder = Button("Show the log’s folder", partial(show_folder, self.log.parent))
        okay = Button("OK", dialog.accept, "primary")
        buttons = (folder, okay) if is_logged else (okay,)
        dialog.arrange(Label(text, wrap=True), Label(where, "dim", wrap=True), buttons=buttons, width=540)
        okay.setFocus()
        dialog.open()

    def _closed(self) -> None:
        self._dialog = None
