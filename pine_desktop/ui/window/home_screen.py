"""Puts the home page together, and carries out its commands on campaigns and games."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pine_desktop.moves.party import rename_campaign
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.state import State
from pine_desktop.storage.campaign_summary_list import ListedCampaign, list_campaigns
from pine_desktop.storage.recovery.backups import Reason
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.games.sharing import save_campaigns_game
from pine_desktop.ui.games.shelf_saver import replace_game
from pine_desktop.ui.home.campaign_list import CampaignActions
from pine_desktop.ui.home.page import HomePage
from pine_desktop.ui.home.shelf import GameActions
from pine_desktop.ui.saving import desktop
from pine_desktop.ui.saving.backups_dialog import BackupsDialog
from pine_desktop.ui.saving.campaign_files import CampaignFiles
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.window.editor_screen import EditorScreen
from pine_desktop.ui.window.workspace import Workspace


def new_home(
    host: QWidget,
    settings: Settings,
    files: CampaignFiles,
    editing: EditorScreen,
    open_workspace: Callable[[], Workspace | None],
) -> HomePage:
    def campaigns() -> list[ListedCampaign]:
        files.save_now()  # so that the open campaign's row is up to date
        return list_campaigns((), files.known_paths())

    def rename(path: Path, title: str) -> bool:
        if (workspace := open_workspace()) and path == files.path:
            return workspace.controller.do(rename_campaign, title) is not None
        files.rename(path, title)
        return True

    def trash(path: Path) -> None:
        title = ListedCampaign(path).title
        files.trash(path)
        if not path.exists():
            toast(host, _("“{title}” is in the trash, from where it can be put back.", title=isolated(title)))

    def print_book(game: Game) -> None:
        from pine_desktop.ui.printing.preview import open_book_preview  # a whole feature, seldom used

        open_book_preview(host, settings, game)

    def choose_backup(path: Path) -> None:
        backups = editing.shelf.backups_of(path)
        BackupsDialog(host, backups, lambda backup: restore(path, backup.state.game), of_game=True).open()

    def restore(path: Path, game: Game) -> None:
        with desktop.showing_failure(host, _("The backup cannot be restored")):
            restored = replace_game(editing.shelf, path, game, Reason.RESTORING)
            home.refresh()
            home.offer(restored)
            toast(host, _("Backup restored. What you had before is among the backups."))

    home = HomePage(
        campaigns,
        CampaignActions(files.open, rename, files.duplicate, files.show_in_folder, trash, files.forget),
        editing.shelf,
        GameActions(
            editing.make_game,
            editing.edit_shelved,
            print_book,
            lambda game: save_campaigns_game(host, State(title="", game=game)),
            choose_backup,
            desktop.move_to_trash,
        ),
    )
    return home
