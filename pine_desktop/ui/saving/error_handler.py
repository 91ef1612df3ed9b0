"""An exception that nothing expected: saves the work, writes a log and says where it is."""

import logging
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _
from pine_desktop.ui.saving.desktop import show_folder
from pine_desktop.ui.saving.error_log import start_error_log
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import Label

_log = logging.getLogger(__name__)


def run_event_loop() -> int:
    """PySide crashes on an exception in a nested event handler if Python 3.11 has put off making it.

    Python makes an exception at once while another is being handled, so there the loop runs in an `except`.
    """
    if sys.version_info >= (3, 12):
        return QApplication.exec()
    try:
        raise RuntimeError("This is no fault: the event loop runs here.")
    except RuntimeError:
        return QApplication.exec()


class ErrorHandler(QObject):
    _raised = Signal(object)

    def __init__(self, window: QWidget, save: Callable[[], bool], data_folder: Path) -> None:
        super().__init__(window)
        self._log_path = start_error_log(data_folder)
        self._window = window
        self._save = save
        self._seen: set[object] = set()
        self._dialog: Dialog | None = None
        # The fault may come from the middle of a paint, or from another thread.
        self._raised.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def hook(self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        """For `sys.excepthook`."""
        if isinstance(error, Refusal):
            self._raised.emit(error)
            return
        # An error that repeats, as in every paint, is shown only once.
        place = (
            type(error),
            *((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)),
        )
        if place not in self._seen:
            self._seen.add(place)
            _log.error("Unexpected error", exc_info=error)
            self._raised.emit(error)

    def _tell(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            toast(self._window, str(error))
            return
        try:
            is_saved = self._save()
        except Exception:  # the fault may lie in saving itself
            _log.exception("Could not save after an error")
            is_saved = False
        if self._dialog:
            return
        self._dialog = dialog = Dialog(self._window, _("Something went wrong"))
        dialog.finished.connect(self._closed)
        work = (
            _("Your work is saved.")
            if is_saved
            else _("Your latest work could not be saved: try File, Save a copy.")
        )
        text = _(
            "{state_of_work} You can carry on; if anything looks wrong, close the app and start it again.",
            state_of_work=work,
        )
        where, buttons = _("No log could be written: {error}.", error=type(error).__name__), []
        if self._log_path:
            where = _("The details are in {path}", path=self._log_path)
            buttons.append(Button(_("Show the log’s folder"), partial(show_folder, self._log_path.parent)))
        okay = Button(_("OK"), dialog.accept, "primary")
        dialog.arrange(
            Label(text, wrap=True), Label(where, "dim", wrap=True), buttons=(*buttons, okay), width=540
        )
        okay.setFocus()
        dialog.open()

    def _closed(self) -> None:
        self._dialog = None
