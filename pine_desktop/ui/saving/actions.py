"""Menu items for the campaign’s file."""

from collections.abc import Callable

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.saving.campaign_files import CampaignFiles


def file_actions(files: CampaignFiles, why_not: Callable[[], str]) -> tuple[Action, ...]:
    return (
        Action(_("Save a &copy…"), files.save_copy, ("Ctrl+Shift+S",), why_not),
        Action(_("Show in &folder"), files.show_in_folder, why_not=why_not),
        Action(_("Restore a &backup…"), files.choose_backup, why_not=why_not),
    )
