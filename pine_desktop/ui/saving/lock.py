"""One window to a campaign. A second that wants it knocks, by leaving a file beside the lock."""

import ctypes
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from pine_desktop.storage.file_names import key_for

_SECONDS_TO_ANSWER = 3
_ANY_PROCESS = -1


class Lock:
    def __init__(self, data_folder: Path, campaign: Path) -> None:
        self.key = key_for(campaign)
        self.knocker = data_folder / "locks" / f"{self.key}.knock"
        self._file = QLockFile(str(self.knocker.with_suffix(".lock")))
        self._file.setStaleLockTime(0)

    def take(self) -> bool:
        """False only if a living process has it: a full disk must not keep the player out."""
        with suppress(OSError):
            self.knocker.parent.mkdir(parents=True, exist_ok=True)
        # Removal fails while the owner lives. It catches what Qt's own test of the process id misses.
        if self._file.tryLock(0) or (self._file.removeStaleLockFile() and self._file.tryLock(0)):
            self.answer()
            return True
        return self._file.error() is not QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._file.unlock()

    def knock(self) -> None:
        if sys.platform == "win32":
            # Windows lets a window come forward only by leave of the process in front.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        with suppress(OSError):
            self.knocker.touch()

    def answer(self) -> bool:
        """Whether anyone had knocked."""
        try:
            self.knocker.unlink()
        except OSError:
            return False
        return True

    def wait_for_answer(self) -> bool:
        """False if the owner has hung, or was on its way out."""
        deadline = time.monotonic() + _SECONDS_TO_ANSWER
        while self.knocker.exists():
            if time.monotonic() > deadline or not Path(self._file.fileName()).exists():
                return False
            time.sleep(0.02)
        return True
