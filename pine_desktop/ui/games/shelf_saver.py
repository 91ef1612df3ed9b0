"""Keeps a game's file on the shelf up to date, and backed up, while it is edited."""

import logging
import time
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.game.editions import differences, next_edition
from pine_desktop.rules.game.game import Game, empty_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.game_file import write_game
from pine_desktop.storage.game_shelf import GameShelf, read_shelved
from pine_desktop.storage.io_errors import cause_of, logging_failure
from pine_desktop.storage.recovery.backups import SECONDS_BETWEEN_BACKUPS, Reason
from pine_desktop.translation import _

_log = logging.getLogger(__name__)

_DELAY_MS = 250  # a burst of keys is one write
_WAIT_PER_WRITE = 30  # a game with many pictures is written less often, so that typing stays smooth
_RETRY_MS = 3000


class ShelfSaver(QObject):
    """With no path, the game gets a file once there is something to keep.

    A changed game is the edition after the one that was opened, or last printed or saved for others.
    """

    status_changed = Signal(str)
    backup_failed = Signal(str)

    def __init__(self, parent: QObject, shelf: GameShelf, path: Path | None, game: Game) -> None:
        self._lock = _locked(path) if path else None
        super().__init__(parent)
        self.path = path
        self.trouble = ""
        self._shelf = shelf
        self._given_out: tuple[Game, Game] | None = (
            (game, game) if path else None
        )  # as edited, and as numbered
        self._delay_ms = _DELAY_MS
        self._saved: Game | None = None
        self._unsaved: Game | None = None
        self._backed_up_at = time.monotonic()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save_now)
        if isinstance(app := QApplication.instance(), QApplication):
            app.commitDataRequest.connect(self._save_for_logout)

    def numbered(self, game: Game) -> Game:
        if self._given_out is None:
            return game
        edited, numbered = self._given_out
        return numbered if game == edited else next_edition(numbered, game)

    def give_out(self, game: Game) -> Game:
        """The game with its edition, which any further change will follow."""
        self.save_now()
        self._given_out = game, self.numbered(game)
        return self._given_out[1]

    def take(self, game: Game) -> None:
        self._unsaved = game
        if not self._timer.isActive():
            self._timer.start(self._delay_ms)
        self.status_changed.emit(_("Not saved") if self.trouble else _("Saving…"))

    def save_now(self) -> bool:
        if self._unsaved is None:
            return True
        try:
            if self.path is None:
                path = self._shelf.new_path(self._unsaved)
                self._lock, self.path = _locked(path), path
            self._shelf.folder.mkdir(parents=True, exist_ok=True)
            started = time.process_time()
            write_game(self.path, game := self.numbered(self._unsaved))
            self._delay_ms = max(_DELAY_MS, round((time.process_time() - started) * 1000 * _WAIT_PER_WRITE))
        except (Refusal, OSError) as error:
            _log.warning("A game could not be saved on the shelf: %s", error)
            self.trouble = cause_of(error)
            self._timer.start(_RETRY_MS)
        else:
            self._saved, self._unsaved, self.trouble = game, None, ""
            self._timer.stop()
            if time.monotonic() - self._backed_up_at > SECONDS_BETWEEN_BACKUPS:
                self.back_up(self._saved, Reason.PLAYING)
        self.status_changed.emit(_("Not saved") if self.trouble else _("Saved"))
        return not self.trouble

    def stop(self) -> None:
        """Backs up, renames and unlocks the file. Changes that could not be written are dropped."""
        self._timer.stop()
        self._unsaved = None
        with logging_failure("tidy up a game’s file"):
            if self.path and self._saved and not differences(self._saved, empty_game()):
                self.path.unlink(missing_ok=True)
            elif self.path and self._saved:
                self.back_up(self._saved, Reason.CLOSING)
                self.path = self._shelf.follow_title(self.path, self._saved)
        if self._lock:
            self._lock.unlock()

    def back_up(self, game: Game, reason: Reason) -> None:
        self._backed_up_at = time.monotonic()
        try:
            if self.path:
                self._shelf.back_up(self.path, game, reason)
        except (Refusal, OSError) as error:
            _log.warning("A game could not be backed up: %s", error)
            self.backup_failed.emit(_("No backup of this game can be made. {cause}", cause=cause_of(error)))

    def _save_for_logout(self, _manager: object) -> None:
        self.save_now()


def replace_game(shelf: GameShelf, path: Path, game: Game, reason: Reason) -> Path:
    """Backs up the file, writes the game over it and returns its new path. Raises Refusal or OSError."""
    lock = _locked(path)
    try:
        if present := read_shelved(path).game:
            shelf.back_up(path, present, reason)
        elif path.exists():  # it cannot be read, so its bytes are kept
            shelf.back_up(path, game, reason, original=path)
        write_game(path, game)
        return shelf.follow_title(path, game)
    finally:
        lock.unlock()


def _locked(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # only the death of its process frees it
    if not lock.tryLock(0) and lock.error() is QLockFile.LockError.LockFailedError:
        raise Refusal(_("That game is being edited in another window."))
    return lock
