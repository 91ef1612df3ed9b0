"""The games that a campaign can start from: the player's, one file each, and the built-in ones."""

import logging
import os
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from pine_desktop.rules.game.gains import origin_of
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import shared_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import unused_path
from pine_desktop.storage.format.game_file import GAME_SUFFIX, read_game, write_game
from pine_desktop.storage.recovery.backups import Backups, Reason

_log = logging.getLogger(__name__)


class ShelvedGame(NamedTuple):
    path: Path
    game: Game | None  # None if the file cannot be read
    changed: float | None = None  # None for a built-in game
    trouble: str = ""

    @property
    def is_built_in(self) -> bool:
        return self.changed is None

    @property
    def title(self) -> str:
        return self.game.display_name if self.game else self.path.stem


@lru_cache(maxsize=64)
def _read(path: Path, _version: tuple[int, ...]) -> Game:
    return read_game(path)


@cache
def _built_in_games() -> dict[Path, Game]:
    return {path: read_game(path) for path in game_paths()}


def built_in_origin(game: Game) -> Game | None:
    return origin_of(game, _built_in_games().values())


def read_shelved(path: Path) -> ShelvedGame:
    changed = 0.0
    try:
        facts = path.stat()
        changed = facts.st_mtime
        return ShelvedGame(path, _read(path, (facts.st_ino, facts.st_mtime_ns, facts.st_size)), changed)
    except (Refusal, OSError) as error:
        _log.warning("A game on the shelf cannot be read: %s", error)
        trouble = f"{path.name}: {error.strerror}." if isinstance(error, OSError) else str(error)
        return ShelvedGame(path, None, changed, trouble)


class GameShelf:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "games"
        self._data = data_folder

    def backups_of(self, path: Path) -> Backups:
        return Backups(self._data, path)

    def back_up(self, path: Path, game: Game, reason: Reason, *, original: Path | None = None) -> None:
        """A game's backup is an empty campaign of that game. Raises OSError."""
        self.backups_of(path).add(Document(State(title=game.title, game=game)), reason, original=original)

    def games(self) -> list[ShelvedGame]:
        """The player's games, the most recently changed first, and then the built-in ones."""
        theirs = map(read_shelved, self.folder.glob(f"[!.]*{GAME_SUFFIX}"))
        ours = (ShelvedGame(path, game) for path, game in _built_in_games().items())
        return [*sorted(theirs, key=lambda each: -(each.changed or 0)), *ours]

    def new_path(self, game: Game) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        path = unused_path(self.folder, game.display_name, GAME_SUFFIX)
        self.backups_of(path).put_aside()
        return path

    def follow_title(self, path: Path, game: Game) -> Path:
        """Renames the game's file to suit its title."""

        def is_taken(other: Path) -> bool:
            return other != path and os.path.lexists(other)

        renamed = path.rename(unused_path(self.folder, game.display_name, GAME_SUFFIX, is_taken))
        self.backups_of(path).move_to(self.backups_of(renamed))
        return renamed

    def add(self, game: Game) -> Path:
        """Returns the game's path. If the shelf has it already, or the original of it, nothing is added."""
        for each in self.games():
            if each.game and each.game.title == game.title and game in (each.game, shared_game(each.game)):
                return each.path
        write_game(path := self.new_path(game), game)
        return path
