"""Opens campaigns and keeps the open one saved."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.play.campaign_store import CampaignStore, cause_of
from pine_desktop.play.trouble import Conflict
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.backups import Backups, Occasion
from pine_desktop.storage.campaign_file import CAMPAIGN_SUFFIX, read_campaign, write_campaign
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import key_for, unused_path
from pine_desktop.storage.rescue import Rescue, rescued_campaigns
from pine_desktop.ui.saving.autosave import Autosave
from pine_desktop.ui.saving.backup_list import BackupList
from pine_desktop.ui.saving.banner import Banner, Notice, Offer
from pine_desktop.ui.saving.copies import write_copy
from pine_desktop.ui.saving.desktop import come_forward, finish_typing, show_folder
from pine_desktop.ui.saving.last_chance import LastChance
from pine_desktop.ui.saving.lock import Lock
from pine_desktop.ui.saving.remedies import notice_for, progress
from pine_desktop.ui.saving.unopened import Unopened
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.notices import announce, toast

_MOST_RECENT = 10


class CampaignFiles(QObject):
    opened = Signal(object)  # a Campaign, for the window to show in place of any other
    status_changed = Signal(str)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self.banner = Banner(window)  # the window places it above everything
        self.path: Path | None = None
        self.status = "Saved"
        self.knocked_at: Lock | None = None  # the last campaign asked for is open in another window
        self._window = window
        self._settings = settings
        self._data = settings.places.data
        self._autosave: Autosave | None = None
        self._news: Notice | None = None

    def reopen_last(self) -> None:
        if paths := [*map(Path, self._settings.recent), *rescued_campaigns(self._data)]:
            self.open(paths[0])

    def create(self, document: Document) -> None:
        """Starts a campaign in the campaigns folder, with no questions."""
        self._leave(partial(self.start_new, document, document.state.display_name))

    def open(self, path: Path) -> None:
        path = path.absolute()
        if self._autosave and self._autosave.lock.key == key_for(path):
            self.opened.emit(self._autosave.campaign)
        else:
            self._leave(partial(self._open, path))

    def save_now(self) -> bool:
        """Whether the work is now kept, in its file or in the rescue copy."""
        return self._autosave is None or self._autosave.save_now().is_kept

    def try_again(self) -> None:
        if self._autosave and self._autosave.save_now().trouble:
            toast(self._window, "It still cannot be saved.")

    def save_copy(self) -> None:
        if path := self._write_where_asked("Save a copy"):
            toast(self._window, f"Saved a copy as {path.name}.")

    def show_in_folder(self) -> None:
        if self.path:
            show_folder(self.path.parent)

    def choose_backup(self) -> None:
        if autosave := self._autosave:
            autosave.save_now()
            BackupList(self._window, autosave.safe.backups, self._restore).open()

    def close(self) -> bool:
        """Saves and lets go of the campaign. False if the work can be kept nowhere: the player is asked."""
        return self._leave(self._let_go, self._quit_anyway)

    def start_new(self, document: Document, name: str, folder: Path | None = None) -> None:
        """Writes a new file in the first folder that will take it, and opens that."""
        usual, spare = self._settings.places.campaigns, self._data / "campaigns"
        for each in filter(None, (folder, usual, spare)):
            with suppress(OSError):
                if each is not folder:
                    each.mkdir(parents=True, exist_ok=True)
                path = unused_path(each, name, CAMPAIGN_SUFFIX, self._is_taken)
                write_campaign(path, document)
                if folder is None:
                    Backups(self._data, path).put_aside()
                self._open(path)
                if each is spare:
                    headline = "Nothing can be saved in your Documents folder."
                    detail = f"This campaign is saved in {spare} instead."
                    self._tell("mixed", headline, detail, ("Save somewhere else…", self.move_elsewhere))
                return
        self._open(unused_path(usual, name, CAMPAIGN_SUFFIX, self._is_taken), unsaved=document)

    def move_elsewhere(self) -> None:
        if path := self._write_where_asked("Save somewhere else"):
            self._move(partial(self._open, path))

    def move_beside(self) -> None:
        """Leaves the file to whatever is in it, and goes on in a new one."""
        if self._autosave and self.path:
            name = f"{self.path.stem} (this computer)"
            self._move(partial(self.start_new, self._autosave.campaign.document, name, self.path.parent))

    def put_back(self) -> None:
        if autosave := self._autosave:
            autosave.wait()
            autosave.safe.forget_file()
            autosave.save_now()

    def keep_ours(self) -> None:
        if (autosave := self._autosave) and isinstance(rival := autosave.report.trouble, Conflict):
            autosave.wait()
            if self._backed_up(partial(autosave.safe.overrule, rival)):
                autosave.save_now()

    def take_theirs(self) -> None:
        if (autosave := self._autosave) and isinstance(rival := autosave.report.trouble, Conflict):
            autosave.wait()
            if self._backed_up(partial(autosave.safe.accept, rival, autosave.campaign.document)):
                self._go_on_from(rival.edition.document, "Now showing the version in the file")

    def _leave(self, then: Callable[[], None], anyway: Callable[[], None] | None = None) -> bool:
        if self._autosave:
            finish_typing()
        if self.save_now():
            then()
            return True
        LastChance(self._window, self.move_elsewhere, anyway or then).open()
        return False

    def _quit_anyway(self) -> None:
        self._let_go()
        self._window.close()

    def _let_go(self) -> None:
        autosave, self._autosave, self._news = self._autosave, None, None
        if autosave:
            autosave.stop()

    def _is_taken(self, path: Path) -> bool:
        is_ours = self._autosave is not None and path == self.path
        return is_ours or any(map(os.path.lexists, (path, Rescue(self._data, path).path)))

    def _open(self, path: Path, unsaved: Document | None = None) -> None:
        lock = Lock(self._data, path)
        if not lock.take():
            lock.knock()
            self.knocked_at = lock
            toast(self._window, f"{path.name} is already open in another window.")
            return
        try:
            if path.is_relative_to(self._data / "backups") or path.is_relative_to(self._data / "rescue"):
                # These get thinned and discarded, so nobody may play in one.
                lock.release()
                document = read_campaign(path)
                self.start_new(document, f"{document.state.display_name} (restored)")
                return
            safe = CampaignStore(path, self._data, unsaved)
        except (Refusal, OSError) as error:
            lock.release()
            Unopened(self._window, path, error, Backups(self._data, path), self.start_new).open_soon()
            return
        self._let_go()
        self.path, self.knocked_at = path, None
        self._autosave = autosave = Autosave(self, safe, lock)
        autosave.changed.connect(self._show_state)
        autosave.changed.connect(self._reload_if_superseded, Qt.ConnectionType.QueuedConnection)
        autosave.knocked.connect(partial(come_forward, self._window))
        if (recent := self._settings.recent)[:1] != [str(path)]:
            self._settings.recent = list(dict.fromkeys([str(path), *recent]))[:_MOST_RECENT]
        if unsaved or safe.is_from_rescue:
            self._mention_rescue(autosave)
        self._mention_other_rescues()
        self._show_state()
        self.opened.emit(autosave.campaign)

    def _mention_rescue(self, autosave: Autosave) -> None:
        if autosave.save_now().trouble is None:
            self._tell("good", "Your rescued work is back in its file.", "Nothing was lost.")

    def _mention_other_rescues(self) -> None:
        for path in rescued_campaigns(self._data):
            if self._autosave and key_for(path) != self._autosave.lock.key:
                headline = f"Work on {path.stem} is waiting in a rescue copy."
                detail = "It could not be saved in its own file."
                self._tell("mixed", headline, detail, ("Open it", partial(self.open, path)))

    def _move(self, open_new: Callable[[], None]) -> None:
        old = self._autosave
        open_new()
        if old and (new := self._autosave) and new is not old and new.report.trouble is None and self.path:
            old.safe.rescue.discard()
            self._tell(
                "good",
                f"From now on this campaign is saved as {self.path.name}.",
                f"It is in {self.path.parent}.",
            )

    def _write_where_asked(self, title: str) -> Path | None:
        autosave = self._autosave
        return write_copy(self._window, title, autosave.campaign, self._data) if autosave else None

    def _restore(self, document: Document) -> None:
        if autosave := self._autosave:
            autosave.wait()
            if self._backed_up(
                partial(autosave.safe.backups.add, autosave.campaign.document, Occasion.RESTORING)
            ):
                self._go_on_from(document, "Backup restored")

    def _reload_if_superseded(self) -> None:
        autosave = self._autosave
        # An open dialog is working on the campaign as it was, so then the banner asks.
        if autosave and not QApplication.activeModalWidget():
            rival = autosave.report.trouble
            if isinstance(rival, Conflict) and rival.supersedes is autosave.campaign.document:
                autosave.wait()
                with suppress(OSError):
                    autosave.safe.accept(rival, autosave.campaign.document)
                    self._go_on_from(rival.edition.document, "Reloaded with changes made somewhere else")

    def _backed_up(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except OSError as error:
            text = f"The version that would be replaced could not be backed up first. {cause_of(error)}"
            show_message(self._window, "Nothing was changed", text)
            return False
        return True

    def _go_on_from(self, document: Document, headline: str) -> None:
        if autosave := self._autosave:
            autosave.start_afresh(document)
            detail = "What you had before is among the backups."
            self._tell("good", f"{headline}: {progress(document)}.", detail, ("Backups…", self.choose_backup))
            self.opened.emit(autosave.campaign)

    def _tell(self, tone: str, headline: str, detail: str, *offers: Offer) -> None:
        self._news = Notice(tone, headline, detail, (("OK", self._dismiss), *offers))
        self._show_state()

    def _dismiss(self) -> None:
        self._news = None
        self._show_state()

    def _show_state(self) -> None:
        if autosave := self._autosave:
            if autosave.safe.is_stale:
                autosave.safe.is_stale = False
                headline = "This file lacks some of what you last saved on this computer."
                detail = "An older copy may have been synced over it. Your version is among the backups."
                self._tell("mixed", headline, detail, ("Backups…", self.choose_backup))
            trouble = autosave.report.trouble
            self._news = None if trouble else self._news
            self.banner.show_notice(notice_for(self, autosave) if trouble else self._news)
            status = "Not saved" if trouble else "Saving…" if autosave.is_behind else "Saved"
            if status != self.status:
                if self.status == "Not saved":
                    announce(self._window, "The campaign is being saved again.")
                self.status = status
                self.status_changed.emit(status)
