"""The games that a campaign can start from: the player's, one file each, and the built-in ones."""

import logging
import os
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from pine_desktop.rules.game.editions import (
    differences,
    digests_of,
    identity_from,
    identity_of,
    next_edition,
    out_of_campaign,
    update_among,
)
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import players_edition, shared_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import unused_path
from pine_desktop.storage.format.game_file import GAME_SUFFIX, read_game, write_game
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.storage.recovery.backups import Backups, Reason
from pine_desktop.translation import _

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
    return _apart_from_ours(read_game(path))


@cache
def _built_in_games() -> dict[Path, Game]:
    return {path: read_game(path) for path in game_paths()}


def _built_in_path(game: Game) -> Path | None:
    return next(
        (path for path, ours in _built_in_games().items() if ours.identity == identity_of(game)), None
    )


def _apart_from_ours(game: Game) -> Game:
    """A changed copy of a built-in game is a game of its own, so that neither ever updates the other."""
    if _built_in_path(game) is None:
        return game
    return game.replace(identity=identity_from(f"a copy of {game.title}"), earlier=())


def _has_nothing_new(game: Game, shelved: Game) -> bool:
    """Whether it is the shelf's game, or that game as it is given to others."""
    forms = (shelved, shared_game(shelved), shared_game(players_edition(shelved)))
    return any(not differences(form, game) for form in forms)


def read_shelved(path: Path) -> ShelvedGame:
    changed = 0.0
    try:
        facts = path.stat()
        changed = facts.st_mtime
        return ShelvedGame(path, _read(path, (facts.st_ino, facts.st_mtime_ns, facts.st_size)), changed)
    except (Refusal, OSError) as error:
        _log.warning("A game on the shelf cannot be read: %s", error)
        trouble = (
            _("{name}: {cause}", name=path.name, cause=cause_of(error))
            if isinstance(error, OSError)
            else str(error)
        )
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

    def update_for(self, game: Game) -> Game | None:
        """A later edition that would change a campaign's game."""
        own = (each.game for each in self.games() if each.game and not each.is_built_in)
        update = update_among(game, own, _built_in_games().values())
        return update.offered if update else None

    def path_of(self, game: Game) -> Path | None:
        """Where the shelf has all that the game has. An old copy of a built-in game counts as that game."""
        if (path := _built_in_path(game)) and digests_of(game) in _built_in_games()[path].earlier:
            return path
        namesakes = (each for each in self.games() if each.game and each.game.title == game.title)
        return next(
            (each.path for each in namesakes if each.game and _has_nothing_new(game, each.game)), None
        )

    def other_edition(self, game: Game) -> ShelvedGame | None:
        """The player's copy of the same game, the most recently changed if there are several."""
        identity = identity_of(_apart_from_ours(game))
        return next((each for each in self.games() if each.game and identity_of(each.game) == identity), None)

    def add(self, game: Game) -> Path:
        game = _apart_from_ours(out_of_campaign(game))
        write_game(path := self.new_path(game), game)
        return path


def in_place_of(shelved: Game, game: Game) -> Game:
    """Numbered so that the campaigns of the shelf's game are offered it."""
    following = next_edition(shelved, game.replace(origin=None))
    return following.replace(
        edition=max(following.edition, game.edition), earlier=following.earlier or game.earlier
    )
