"""Saving a game as a file that anyone can start a campaign from."""

from PySide6.QtWidgets import QWidget

from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import left_out_words, shared_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.game_file import GAME_SUFFIX, write_game
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.text import isolated
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_save
from pine_desktop.ui.widgets.notices import toast


def save_game(parent: QWidget, game: Game, *, whole: bool = False) -> None:
    """`whole` keeps the tables that are otherwise left out."""
    path = ask_save(parent, "Save the game as a file", game.display_name, GAME_SUFFIX, "Pine game")
    if path is None:
        return
    try:
        write_game(path, game if whole else shared_game(game))
    except (Refusal, OSError) as error:
        show_message(parent, "The game was not saved", cause_of(error))
    else:
        without = f", without {words}" if not whole and (words := left_out_words(game)) else ""
        toast(parent, f"Saved {isolated(path.name)}{without}. Anyone can open it to start a campaign.")
