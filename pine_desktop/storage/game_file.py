"""The .pinegame file: one game, to start campaigns from."""

import re
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from pine_desktop.rules.game import Game
from pine_desktop.rules.values import Refusal, Value, reason
from pine_desktop.storage.atomic import write_atomically

GAME_SUFFIX = ".pinegame"

_SPREAD_ROW = re.compile(r'\{\n +("min": -?\d+,)\n +("max": -?\d+,)\n +("text": ".*")\n +\}')


class _GameFile(Value):
    format: Literal["pinegame"]
    version: Literal[1]
    game: Game


def indented_json(value: Value) -> str:
    """Indented for editors, with each table row on one line."""
    return _SPREAD_ROW.sub(r"{\1 \2 \3}", value.model_dump_json(indent=2))


def write_game(path: Path, game: Game) -> None:
    text = indented_json(_GameFile(format="pinegame", version=1, game=game))
    write_atomically(path, [text.encode(), b"\n"])


def read_game(path: Path) -> Game:
    try:
        return _GameFile.model_validate_json(path.read_text(encoding="utf-8-sig")).game
    except ValidationError as error:
        raise Refusal(f"{path.name} is not a Pine game: {reason(error)}") from None
