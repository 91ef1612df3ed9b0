"""What the window does with campaign files: opens, closes, copies, renames and discards them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pine_desktop.moves.party import rename_campaign
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import key_for
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX, read_campaign
from pine_desktop.storage.recovery.backups import Backups
from pine_desktop.storage.recovery.rescue import rescued_campaigns
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.saving.banner import Banner, Notice, Offer
from pine_desktop.ui.saving.campaign_library import CampaignLibrary
from pine_desktop.ui.saving.campaign_lock import AlreadyOpen, CampaignLock
from pine_desktop.ui.saving.desktop import activate, finish_typing, show_folder, showing_failure
from pine_desktop.ui.saving.open_failed_dialog import OpenFailedDialog
from pine_desktop.ui.saving.save_manager import SaveManager
from pine_desktop.ui.saving.save_status import SaveStatus
from pine_desktop.ui.saving.unsaved_work_dialog import UnsavedWorkDialog
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.file_dialogs import ask_save
from pine_desktop.ui.widgets.notices import toast


class CampaignFiles(QObject):
    opened = Signal(object)  # a Campaign, for the window to show in place of any other
    reloaded = Signal(object)  # a Campaign that is another version of the open one
    closed = Signal()  # the open campaign has gone to the trash
    status_changed = Signal(str)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self.banner = Banner(window)  # the window places it above everything
        self.status = _("Saved")
        self.held_elsewhere: CampaignLock | None = None  # if another window has the campaign last asked for
        self.may_reload: Callable[[], bool] = lambda: True  # if not, the banner asks the player
        self._window = window
        self._data = settings.places.data
        self._library = CampaignLibrary(settings)
        self._saver: SaveManager | None = None
        self._status: SaveStatus | None = None

    @property
    def path(self) -> Path | None:
        return self._saver.path if self._saver else None

    def known_paths(self) -> list[Path]:
        return self._library.paths()

    def reopen_last(self) -> None:
        if paths := self._library.recent_paths():
            self.open(paths[0])

    def create(self, document: Document) -> None:
        """Starts a campaign in the campaigns folder, with no questions."""
        self._after_saving(partial(self._open_new, document, document.state.display_name))

    def open(self, path: Path) -> None:
        if saver := self._saver_of(path):
            self.opened.emit(saver.campaign)
        else:
            self._after_saving(partial(self._open, path.absolute()))

    def save_now(self) -> bool:
        """Whether the work is now kept, in its file or in the rescue copy."""
        return self._saver is None or self._saver.save_now().is_kept

    def close(self) -> bool:
        """Saves and closes the campaign. If it can be saved nowhere, asks the player and returns False."""
        return self._after_saving(self._close, self._quit_anyway)

    def save_copy(self) -> None:
        if path := self._write_where_asked(_("Save a copy")):
            toast(self._window, _("Saved a copy as {name}.", name=isolated(path.name)))

    def show_in_folder(self, path: Path | None = None) -> None:
        if path := path or self.path:
            show_folder(path.parent)

    def choose_backup(self) -> None:
        if self._status:
            self._status.choose_backup()

    def rename(self, path: Path, title: str) -> None:
        """For a campaign that is not open. The open one is renamed by a move, and its file follows."""
        with showing_failure(self._window, _("That campaign cannot be renamed")):
            saver = SaveManager(self, path, self._library)
            try:
                if saver.is_from_rescue:
                    raise Refusal(_("It has rescued work waiting. Open it first."))
                saver.campaign.play(partial(rename_campaign, title=title))
                if saver.save_now().problem:
                    saver.campaign.undo()
                    raise Refusal(_("{name} cannot be saved. It may be read-only.", name=isolated(path.name)))
            finally:
                saver.close(is_saved_elsewhere=not saver.is_from_rescue)

    def duplicate(self, path: Path) -> None:
        with showing_failure(self._window, _("That campaign cannot be duplicated")):
            saver = self._saver_of(path)
            self._library.add_copy(saver.campaign.document if saver else read_campaign(path))

    def trash(self, path: Path) -> None:
        if saver := self._saver_of(path):
            saver.save_now()
            path = saver.path
            self._close()
            self.closed.emit()
        with showing_failure(self._window, _("That campaign cannot be moved to the trash")):
            self._library.trash(path)

    def forget(self, path: Path) -> None:
        self._library.forget(path)

    def _saver_of(self, path: Path) -> SaveManager | None:
        return self._saver if self._saver and key_for(self._saver.path) == key_for(path) else None

    def _after_saving(self, then: Callable[[], None], anyway: Callable[[], None] | None = None) -> bool:
        if self._saver:
            finish_typing()
        if self.save_now():
            then()
            return True
        UnsavedWorkDialog(self._window, self._save_elsewhere, anyway or then).open()
        return False

    def _quit_anyway(self) -> None:
        self._close()
        self._window.close()

    def _close(self, *, is_saved_elsewhere: bool = False) -> None:
        saver, self._saver, self._status = self._saver, None, None
        if saver:
            saver.close(is_saved_elsewhere=is_saved_elsewhere)
            self.banner.clear()

    def _open_new(
        self, document: Document, name: str, beside: Path | None = None, moves: bool = False
    ) -> None:
        if path := self._library.add(document, name, beside):
            self._open(path, moves=moves)
            if path.parent == self._library.spare_folder:
                headline = _("Nothing can be saved in your Documents folder.")
                detail = _("This campaign is saved in {folder} instead.", folder=path.parent)
                self._tell("mixed", headline, detail, (_("Save somewhere else…"), self._save_elsewhere))
        else:
            self._open(self._library.free_path(self._library.folders[0], name), unsaved=document)

    def _open(self, path: Path, unsaved: Document | None = None, *, moves: bool = False) -> None:
        """`moves` says that the open campaign is moving to that file, which already holds all its work."""
        try:
            if path.is_relative_to(self._data / "backups") or path.is_relative_to(self._data / "rescue"):
                document = read_campaign(path)  # the app deletes these in time, so play goes on in a copy
                self._open_new(document, _("{name} (restored)", name=document.state.display_name))
                return
            saver = SaveManager(self, path, self._library, unsaved)
        except AlreadyOpen as refusal:
            self.held_elsewhere = refusal.lock
            refusal.lock.request_activation()
            toast(self._window, str(refusal))
            return
        except (Refusal, OSError) as error:
            OpenFailedDialog(self._window, path, error, Backups(self._data, path), self._open_new).open_soon()
            return
        self._close(is_saved_elsewhere=moves)
        self._saver, self.held_elsewhere = saver, None
        self._library.remember(path)
        saver.activation_requested.connect(self._activate)
        self._status = status = SaveStatus(
            saver, self.banner, self._save_elsewhere, self._save_beside, self.may_reload
        )
        status.changed.connect(self._set_status)
        status.replaced.connect(self.reloaded)
        if unsaved or saver.is_from_rescue:
            report = saver.save_now()
            if not (report.problem or report.findings):
                self._tell("good", _("Your rescued work is back in its file."), _("Nothing was lost."))
        status.update()
        if moves:
            status.tell_new_place(path)
        self._mention_other_rescues()
        self.opened.emit(saver.campaign)

    def _mention_other_rescues(self) -> None:
        for path in rescued_campaigns(self._data):
            if not self._saver_of(path):
                headline = _("Work on {name} is waiting in a rescue copy.", name=isolated(path.stem))
                detail = _("It could not be saved in its own file.")
                self._tell("mixed", headline, detail, (_("Open it"), partial(self.open, path)))

    def _write_where_asked(self, title: str) -> Path | None:
        finish_typing()
        name = self._saver.campaign.state.display_name if self._saver else ""
        if (path := ask_save(self._window, title, name, CAMPAIGN_SUFFIX, _("Campaign"))) and self._saver:
            with showing_failure(self._window, _("It cannot be saved there")):
                if self._saver_of(path):
                    raise Refusal(
                        _("{name} is open just now. Choose another name or folder.", name=isolated(path.name))
                    )
                self._library.write_copy(self._saver.campaign.document, path)
                return path
        return None

    def _save_elsewhere(self) -> None:
        if path := self._write_where_asked(_("Save somewhere else")):
            self._open(path, moves=True)

    def _save_beside(self) -> None:
        """Leaves the file as it is, and goes on in a new one beside it."""
        if saver := self._saver:
            self._open_new(
                saver.campaign.document,
                _("{name} (this computer)", name=saver.path.stem),
                saver.path,
                moves=True,
            )

    def _tell(self, tone: str, headline: str, detail: str, *offers: Offer) -> None:
        self.banner.tell(Notice(tone, headline, detail, offers))

    def _activate(self) -> None:
        activate(self._window)

    def _set_status(self, status: str) -> None:
        if status != self.status:
            self.status = status
            self.status_changed.emit(status)
