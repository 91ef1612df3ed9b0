"""Saves when the app is told to stop, by a signal or because the player is logging out."""

import os
import signal
import sys
from functools import partial
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.ui.saving.campaign_files import CampaignFiles
from pine_desktop.ui.saving.desktop import finish_typing


def _drain(pipe: int, *_details: object) -> None:
    os.read(pipe, 64)


class ShutdownHandler(QObject):
    def __init__(self, app: QApplication, window: QWidget, files: CampaignFiles) -> None:
        super().__init__(window)
        self._window = window
        self._files = files
        app.commitDataRequest.connect(self._save)
        signal.signal(signal.SIGTERM, self._signalled)
        signal.signal(signal.SIGINT, self._signalled)
        if sys.platform != "win32":
            if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
                signal.signal(signal.SIGHUP, self._signalled)
            # Python runs a signal's handler only between two of its own steps, so something must wake it.
            pipe, wakes = os.pipe()
            os.set_blocking(wakes, False)
            signal.set_wakeup_fd(wakes)
            QSocketNotifier(pipe, QSocketNotifier.Type.Read, self).activated.connect(partial(_drain, pipe))

    def _signalled(self, _number: int, _frame: FrameType | None) -> None:
        QTimer.singleShot(0, self, self._quit)  # not here, which may be the middle of a move

    def _save(self) -> None:
        """Logging out can still be called off, so the campaign and any dialog stay as they are."""
        finish_typing()
        self._files.save_now()

    def _quit(self) -> None:
        self._save()
        self._window.close()
        QApplication.exit(0)
