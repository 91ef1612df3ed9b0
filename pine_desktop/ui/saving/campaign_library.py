"""The player's campaigns as files: listing, making, copying and discarding them."""

import os
from dataclasses import replace
from pathlib import Path

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import unused_path
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX, read_campaign, write_campaign
from pine_desktop.storage.format.lineage import Lineage
from pine_desktop.storage.io_errors import logging_failure
from pine_desktop.storage.recovery.backups import Backups, Reason
from pine_desktop.storage.recovery.rescue import Rescue, rescued_campaigns
from pine_desktop.translation import _
from pine_desktop.ui.saving import desktop
from pine_desktop.ui.saving.campaign_lock import CampaignLock
from pine_desktop.ui.settings import Settings

_MOST_REMEMBERED = 200


class CampaignLibrary:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.data_folder = settings.places.data
        self.spare_folder = self.data_folder / "campaigns"
        self.folders = (settings.places.campaigns, self.spare_folder)

    def recent_paths(self) -> list[Path]:
        """Those that were opened, the latest first, and any others with rescued work."""
        return [*map(Path, self._settings.recent), *rescued_campaigns(self.data_folder)]

    def paths(self) -> list[Path]:
        own = (path for folder in self.folders for path in sorted(folder.glob(f"[!.]*{CAMPAIGN_SUFFIX}")))
        return list(dict.fromkeys([*self.recent_paths(), *own]))

    def remember(self, path: Path) -> None:
        if (recent := self._settings.recent)[:1] != [str(path)]:
            self._settings.recent = list(dict.fromkeys([str(path), *recent]))[:_MOST_REMEMBERED]

    def note_move(self, old: Path, new: Path) -> None:
        moved = (str(new) if each == str(old) else each for each in self._settings.recent)
        self._settings.recent = list(dict.fromkeys(moved))

    def forget(self, path: Path) -> None:
        self._settings.recent = [each for each in self._settings.recent if each != str(path)]

    def free_path(self, folder: Path, name: str, own: Path | None = None) -> Path:
        """An unused path for that name. `own`, the campaign's present file, counts as unused."""

        def is_taken(path: Path) -> bool:
            if own and path.exists() and path.samefile(own):
                return False
            return os.path.lexists(path) or os.path.lexists(Rescue(self.data_folder, path).path)

        return unused_path(folder, name, CAMPAIGN_SUFFIX, is_taken)

    def add(self, document: Document, name: str, beside: Path | None = None) -> Path | None:
        """Writes to the first writable folder. A file that replaces a lost one keeps its backups."""
        for folder in (beside.parent, *self.folders) if beside else self.folders:
            with logging_failure(f"start a campaign in {folder}"):
                if folder in self.folders:
                    folder.mkdir(parents=True, exist_ok=True)
                path = self.free_path(folder, name)
                write_campaign(path, document, Lineage.new())
                if path != beside:
                    Backups(self.data_folder, path).put_aside()
                return path
        return None

    def add_copy(self, document: Document) -> None:
        title = f"{document.state.display_name[: LINE_LIMIT - 7]} (copy)"
        if not self.add(replace(document, state=document.state.replace(title=title)), title):
            raise Refusal(_("Nothing can be saved in {folder}.", folder=self.folders[0]))

    def write_copy(self, document: Document, path: Path) -> None:
        """A campaign that it replaces is backed up first."""
        lock, backups = CampaignLock(self.data_folder, path), Backups(self.data_folder, path)
        try:
            if path.exists():
                try:
                    backups.add(read_campaign(path), Reason.THEIRS, original=path)
                except Refusal:  # damaged, or from a newer version
                    backups.add(Document(document.state), Reason.THEIRS, original=path)
            else:
                backups.put_aside()
            write_campaign(path, document, Lineage.new())
        finally:
            lock.release()

    def trash(self, path: Path) -> None:
        """Moves the file to the trash. Its backups are kept, in case it is put back."""
        lock = CampaignLock(self.data_folder, path)
        try:
            if not desktop.move_to_trash(path):
                raise Refusal(
                    _("{name} is still there. Its drive may have no trash, or be read-only.", name=path.name)
                )
        finally:
            lock.release()
        if (rescue := Rescue(self.data_folder, path)).path.exists():
            rescue.put_aside("Discarded")
        self.forget(path)
