"""Finds the built-in game that a campaign began with, if that game has gained tables since."""

from functools import cache

from pine_desktop.rules.game.game import Game
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.format.game_file import read_game


@cache
def _built_in_games() -> tuple[Game, ...]:
    return tuple(map(read_game, game_paths()))


def game_with_new_tables(game: Game) -> Game | None:
    if game.roles.complications:
        return None
    is_same = (each for each in _built_in_games() if each.title == game.title or each.nemeses == game.nemeses)
    return next(is_same, None)
