"""A sheet's PDF, opened or dropped on the window, joins the party."""

from pathlib import Path

from pine_desktop.importing.sheet_pdf import read_characters
from pine_desktop.rules.moves.party import import_characters
from pine_desktop.rules.text import listed
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey


def join_from_pdf(controller: CampaignController, path: Path) -> None:
    newcomers = read_characters(path)
    if controller.roll(import_characters, newcomers):
        controller.show_tab(TabKey.SHEET)
        names = listed([newcomer.display_name for newcomer in newcomers])
        controller.tell(f"{names} {'joins' if len(newcomers) == 1 else 'join'} the party.")
