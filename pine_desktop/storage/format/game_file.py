"""The .pinegame file: one game, to start campaigns from."""

import re
from pathlib import Path

from pine_desktop.rules.game.game import Game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import Value
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.format.file_format import GAME, MOST_BYTES, check_parsable, read_limited, validated
from pine_desktop.translation import _

GAME_SUFFIX = ".pinegame"

_SPREAD_ROW = re.compile(r'\{\n +("min": -?\d+,)\n +("max": -?\d+,)\n +("text": ".*")\n +\}')
_UNUSED_FIELD = re.compile(r',\n +"(?:is_secret": false|step": null|(?:italic|bold)": \[\]|style": "plain")')


class _GameFile(Value):
    game: Game


def game_bytes(game: Game) -> bytes:
    """Indented for editors, with each table row and each picture on one line."""
    body = _SPREAD_ROW.sub(r"{\1 \2 \3}", game.model_dump_json(indent=2, exclude={"pictures"}))
    body = _UNUSED_FIELD.sub("", body).replace("\n", "\n  ").removesuffix("\n  }")
    parts = [GAME.opening, f'  "game": {body},\n    "pictures": ['.encode()]
    for place, each in enumerate(game.pictures):
        opening = f'{"," if place else ""}\n      {{"key": "{each.key}", "data": "'
        parts += [opening.encode(), each.data.encode(), b'"}']
    data = b"".join([*parts, b"]\n  }\n}\n"])
    if len(data) > MOST_BYTES:
        raise Refusal(_("That would take the game past 64 MB, the limit for one file."))
    return data


def game_from_bytes(name: str, data: bytes) -> Game:
    """`name` is what a refusal calls the file."""
    with GAME.reading(name, data) as data:
        check_parsable(name, data)
        return validated(_GameFile.model_validate, GAME.parse(data)).game


def write_game(path: Path, game: Game) -> None:
    write_atomically(path, [game_bytes(game)])


def read_game(path: Path) -> Game:
    return game_from_bytes(path.name, read_limited(path))
