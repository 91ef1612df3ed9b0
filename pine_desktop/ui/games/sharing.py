"""Saving the campaign's game as a file that anyone can start a campaign from."""

from PySide6.QtWidgets import QWidget

from pine_desktop.storage.game_file import GAME_SUFFIX, write_game
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_save


def save_game(controller: CampaignController, parent: QWidget) -> None:
    path = ask_save(parent, "Save the game as a file", controller.state.game.title, GAME_SUFFIX, "Pine game")
    if path is None:
        return
    try:
        write_game(path, controller.state.game)
    except OSError as error:
        show_message(parent, "The game was not saved", f"{path.name}: {error.strerror}.")
    else:
        controller.tell(f"Saved {path.name}. Anyone can open it to start a campaign of this game.")
