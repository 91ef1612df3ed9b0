"""Writing a campaign to a place that the player chooses."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pine_desktop.play.campaign import Campaign
from pine_desktop.play.campaign_store import cause_of
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.backups import Backups, Occasion
from pine_desktop.storage.campaign_file import CAMPAIGN_SUFFIX, read_campaign, write_campaign
from pine_desktop.ui.saving.desktop import finish_typing
from pine_desktop.ui.saving.lock import Lock
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_save


def write_copy(window: QWidget, title: str, campaign: Campaign, data_folder: Path) -> Path | None:
    """Returns where it went. A campaign that it replaces is backed up first."""
    finish_typing()
    path = ask_save(window, title, campaign.state.display_name, CAMPAIGN_SUFFIX, "Campaign")
    if path is None:
        return None
    lock, backups = Lock(data_folder, path), Backups(data_folder, path)
    try:
        if not lock.take():
            raise Refusal(f"{path.name} is open just now. Choose another name or another folder.")
        if path.exists():
            with suppress(Refusal):
                backups.add(read_campaign(path), Occasion.THEIRS)
        else:
            backups.put_aside()
        write_campaign(path, campaign.document)
    except (Refusal, OSError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else str(error)
        show_message(window, "It cannot be saved there", cause)
        return None
    finally:
        lock.release()
    return path
