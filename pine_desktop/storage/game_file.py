"""The .pinegame file: one game, to start campaigns from."""

import re
from pathlib import Path

from pine_desktop.rules.game import Game
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.file_format import VERSION, check_size, parts_of, read_limited, read_valid, reading

GAME_SUFFIX = ".pinegame"

_SPREAD_ROW = re.compile(r'\{\n +("min": -?\d+,)\n +("max": -?\d+,)\n +("text": ".*")\n +\}')


def write_game(path: Path, game: Game) -> None:
    """Indented for editors, with each table row on one line."""
    body = _SPREAD_ROW.sub(r"{\1 \2 \3}", game.model_dump_json(indent=2)).replace("\n", "\n  ")
    data = f'{{\n  "format": "pinegame",\n  "version": {VERSION},\n  "game": {body}\n}}\n'.encode()
    check_size(len(data), "game")
    write_atomically(path, [data])


def read_game(path: Path) -> Game:
    with reading(path.name, read_limited(path), "game") as reader:
        (game,) = (read_valid(reader, Game.model_validate) for _ in parts_of(reader, ["game"]))
    return game
