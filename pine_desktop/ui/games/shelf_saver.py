"""Keeps a game's file on the shelf up to date while it is edited."""

import logging
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.game.game import Game, empty_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.game_file import write_game
from pine_desktop.storage.game_shelf import GameShelf
from pine_desktop.storage.io_errors import cause_of, logging_failure

_log = logging.getLogger(__name__)

_DELAY_MS = 250  # a burst of keys is one write
_RETRY_MS = 3000


class ShelfSaver(QObject):
    """With no path, the game gets a file once there is something to keep."""

    status_changed = Signal(str)

    def __init__(self, parent: QObject, shelf: GameShelf, path: Path | None) -> None:
        self._lock = _locked(path) if path else None
        super().__init__(parent)
        self.path = path
        self.trouble = ""
        self._shelf = shelf
        self._saved: Game | None = None
        self._unsaved: Game | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save_now)
        if isinstance(app := QApplication.instance(), QApplication):
            app.commitDataRequest.connect(self._save_for_logout)

    def take(self, game: Game) -> None:
        self._unsaved = game
        if not self._timer.isActive():
            self._timer.start(_DELAY_MS)
        self.status_changed.emit("Not saved" if self.trouble else "Saving…")

    def save_now(self) -> bool:
        if self._unsaved is None:
            return True
        try:
            if self.path is None:
                path = self._shelf.new_path(self._unsaved)
                self._lock, self.path = _locked(path), path
            self._shelf.folder.mkdir(parents=True, exist_ok=True)
            write_game(self.path, self._unsaved)
        except (Refusal, OSError) as error:
            _log.warning("A game could not be saved on the shelf: %s", error)
            self.trouble = cause_of(error)
            self._timer.start(_RETRY_MS)
        else:
            self._saved, self._unsaved, self.trouble = self._unsaved, None, ""
            self._timer.stop()
        self.status_changed.emit("Not saved" if self.trouble else "Saved")
        return not self.trouble

    def stop(self) -> None:
        """Lets go of the file, and of whatever could not be written to it."""
        self._timer.stop()
        self._unsaved = None
        with logging_failure("tidy up a game’s file"):
            if self.path and self._saved == empty_game():
                self.path.unlink(missing_ok=True)
            elif self.path and self._saved:  # it was named at the first keystroke
                self.path = self._shelf.follow_title(self.path, self._saved)
        if self._lock:
            self._lock.unlock()

    def _save_for_logout(self, _manager: object) -> None:
        self.save_now()


def _locked(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # only the death of its process frees it
    if not lock.tryLock(0) and lock.error() is QLockFile.LockError.LockFailedError:
        raise Refusal("That game is being edited in another window.")
    return lock
