"""Puts the game editor together, with what it borrows from the tables and from printing."""

from pine_desktop.play.parts import Area
from pine_desktop.rules.game.game import Game
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.editor import Borrowed, GameEditor
from pine_desktop.ui.games.shelf_saver import ShelfSaver
from pine_desktop.ui.printing.preview import open_book_preview
from pine_desktop.ui.tables.tab import TablesTab


def new_editor(controller: CampaignController, saver: ShelfSaver | None) -> GameEditor:
    tables = TablesTab(controller, in_editor=True)
    tables.undo_part = Area.GAME

    def print_book(game: Game) -> None:
        open_book_preview(controller.host, controller.settings, game, controller.state)

    return GameEditor(controller, Borrowed(tables, tables.show_table, print_book), saver)
