"""Locks a campaign to one window. A second window asks the first to come forward instead."""

import ctypes
import logging
import sys
import time
from pathlib import Path

from PySide6.QtCore import QLockFile

from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.file_names import key_for
from pine_desktop.storage.io_errors import logging_failure
from pine_desktop.translation import _

_SECONDS_TO_REPLY = 3
_ANY_PROCESS = -1


class AlreadyOpen(Refusal):
    def __init__(self, path: Path, lock: "CampaignLock") -> None:
        super().__init__(_("{name} is already open in another window.", name=path.name))
        self.lock = lock


class CampaignLock:
    def __init__(self, data_folder: Path, campaign: Path) -> None:
        """Raises AlreadyOpen if a live process has the lock. Failing to write it does not stop play."""
        self.request_path = data_folder / "locks" / f"{key_for(campaign)}.request"
        self._file = QLockFile(str(self.request_path.with_suffix(".lock")))
        self._file.setStaleLockTime(0)
        with logging_failure("make the folder for locks"):
            self.request_path.parent.mkdir(parents=True, exist_ok=True)
        # Removal fails while the owner lives. It catches what Qt's own test of the process id misses.
        if self._file.tryLock(0) or (self._file.removeStaleLockFile() and self._file.tryLock(0)):
            self.take_request()
        elif self._file.error() is QLockFile.LockError.LockFailedError:
            raise AlreadyOpen(campaign, self)
        else:
            logging.getLogger(__name__).warning("Could not lock %s: %s", campaign, self._file.error().name)

    def release(self) -> None:
        self._file.unlock()

    def request_activation(self) -> None:
        if sys.platform == "win32":
            # On Windows, only the foreground process can allow another's window to come forward.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        with logging_failure("ask the other window to come forward"):
            self.request_path.touch()

    def take_request(self) -> bool:
        """Clears another window's request to come forward, and returns whether there was one."""
        try:
            self.request_path.unlink()
        except OSError:
            return False
        return True

    def wait_for_reply(self) -> bool:
        """Whether the lock's owner answered. It will not if it has hung or is quitting."""
        deadline = time.monotonic() + _SECONDS_TO_REPLY
        while self.request_path.exists():
            if time.monotonic() > deadline or not Path(self._file.fileName()).exists():
                return False
            time.sleep(0.02)
        return True
