"""Being told to stop, by a signal or by the player's logging out."""

import os
import signal
import sys
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.ui.keeping.desktop import finish_typing
from pine_desktop.ui.keeping.keeper import Keeper

_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")


class Endings(QObject):
    def __init__(self, app: QApplication, window: QWidget, keeper: Keeper) -> None:
        super().__init__(window)
        self._window = window
        self._keeper = keeper
        app.commitDataRequest.connect(self._save)
        for name in _SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._signalled)
        if sys.platform != "win32":
            # Python runs a signal's handler only between two of its own steps, so something must wake it.
            self._pipe, wakes = os.pipe()
            os.set_blocking(wakes, False)
            signal.set_wakeup_fd(wakes)
            QSocketNotifier(self._pipe, QSocketNotifier.Type.Read, self).activated.connect(self._woken)

    def _woken(self) -> None:
        os.read(self._pipe, 64)

    def _signalled(self, _number: int, _frame: FrameType | None) -> None:
        QTimer.singleShot(0, self, self._quit)  # not here, which may be the middle of a move

    def _save(self) -> None:
        """Logging out can still be called off, so the campaign stays open."""
        finish_typing()
        self._keeper.save_now()

    def _quit(self) -> None:
        self._save()
        self._window.close()
        QApplication.exit(0)
