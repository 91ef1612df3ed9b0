"""The one object that talks to the store. It saves on another thread, soon after each change."""

import time
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pine_desktop.play.campaign import Campaign
from pine_desktop.play.campaign_store import CampaignStore
from pine_desktop.play.save_report import Conflict, Missing, SaveReport, Unwritable
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import key_for
from pine_desktop.storage.io_errors import logging_failure
from pine_desktop.storage.recovery.backups import Backups, Reason
from pine_desktop.translation import _
from pine_desktop.ui.saving.campaign_library import CampaignLibrary
from pine_desktop.ui.saving.campaign_lock import CampaignLock
from pine_desktop.ui.saving.file_watcher import FileWatcher

MS_BETWEEN_TYPING_SAVES = 1600  # each save rewrites the whole file, which costs battery and syncing

_SAVE_AFTER_MS = 200
_FIRST_LOOK_AFTER_MS = 500  # the opening backup and the watchers wait until the window is painted
_RETRY_MS = (500, 1000, 2000, 4000)


class SaveManager(QObject):
    changed = Signal()  # there is a new report, or a first unsaved change since the last
    found = Signal(object)  # a Finding
    followed = Signal(Path)  # the file was moved, and is saved in its new place
    activation_requested = Signal()  # by another window, which wanted this campaign
    _finished = Signal()

    def __init__(
        self, parent: QObject, path: Path, library: CampaignLibrary, unsaved: Document | None = None
    ) -> None:
        """Opens the campaign, or raises Refusal or OSError. With `unsaved` it starts a new file."""
        self._lock = CampaignLock(library.data_folder, path)
        try:
            self._store = CampaignStore(path, library.data_folder, unsaved)
        except BaseException:
            self._lock.release()
            raise
        super().__init__(parent)
        self._library = library
        self._title = self._store.document.state.title  # as it was when the file was last named
        self.is_from_rescue = self._store.is_from_rescue
        self.campaign = Campaign(self._store.document, self._edited)
        self.report = SaveReport(self._store.document)
        self.is_closed = False
        self._is_only_typing = True  # whether every unsaved change is typing
        self._saved_at = 0.0
        self._has_told_behind = False
        self._failures = 0
        self._thread: Thread | None = None
        self._result: SaveReport | Exception | None = None
        self._watchers: list[FileWatcher] = []
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._start_saving)
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)
        self._timer.start(_FIRST_LOOK_AFTER_MS)

    @property
    def path(self) -> Path:
        return self._store.path

    @property
    def backups(self) -> Backups:
        return Backups(self._library.data_folder, self.path)

    @property
    def is_behind(self) -> bool:
        return self.report.document is not self.campaign.document

    def save_now(self) -> SaveReport:
        store = self._idle_store()
        self._publish(store.save(self._document_to_save()))
        return self.report

    def close(self, *, is_saved_elsewhere: bool = False) -> None:
        self.is_closed = True
        store = self._idle_store()
        self._timer.stop()
        store.close(self.campaign.document)
        if is_saved_elsewhere:
            store.discard_rescue()
        self._lock.release()
        self.deleteLater()

    def keep_ours(self) -> None:
        """Like the next two, it raises OSError and changes nothing if no backup can be made first."""
        store = self._idle_store()
        if isinstance(conflict := self.report.problem, Conflict):
            store.keep_ours(conflict)
            self.save_now()

    def take_theirs(self) -> None:
        store = self._idle_store()
        if isinstance(conflict := self.report.problem, Conflict):
            store.take_theirs(conflict, self.campaign.document)
            self._restart_from(conflict.theirs.document)

    def restore(self, document: Document) -> None:
        self._idle_store().set_aside(self.campaign.document, Reason.RESTORING)
        self._restart_from(document)

    def recreate_file(self) -> None:
        self._idle_store().recreate_file()
        self.save_now()

    def follow_file(self, path: Path) -> None:
        if not self._idle_store().is_held_by(path):
            raise Refusal(_("{name} is not the file that this campaign was saved in.", name=path.name))
        self._relocate(
            path, CampaignLock(self._library.data_folder, path) if path != self.path else self._lock
        )
        if self.save_now().problem is None:
            self.followed.emit(path)

    def _rename_file(self, name: str) -> None:
        """A file in one of our own folders is named after its campaign."""
        if self.path.parent in self._library.folders:
            with logging_failure("rename the campaign's file", Refusal):
                path, lock = self._library.free_path(self.path.parent, name, own=self.path), self._lock
                if key_for(path) != key_for(self.path):  # on some systems, a change of case keeps the key
                    lock = CampaignLock(self._library.data_folder, path)
                    Backups(self._library.data_folder, path).put_aside()
                self._relocate(self.path.rename(path), lock)

    def _relocate(self, path: Path, lock: CampaignLock) -> None:
        if lock is not self._lock:
            self._lock.release()
        self._lock = lock
        self._library.note_move(self.path, path)
        self._store.follow_file(path)
        while self._watchers:
            self._watchers.pop().deleteLater()
        self._schedule()

    def _idle_store(self) -> CampaignStore:
        """Waits for any save to finish. This thread may then use the store until the event loop runs."""
        while self._thread:
            self._thread.join()
            self._collect()
        return self._store

    def _restart_from(self, document: Document) -> None:
        """Replaces the campaign with a new one of that document, which has no undo history."""
        self.campaign, self._title = Campaign(document, self._edited), document.state.title
        self.report, self._is_only_typing = SaveReport(self._store.document), False
        self._has_told_behind = False
        self._schedule()

    def _edited(self, _document: Document) -> None:
        if not self.is_closed:
            self._is_only_typing &= self.campaign.is_typing
            if not (self._is_only_typing and self._timer.isActive()):
                self._schedule()
            if not self._has_told_behind:
                self._has_told_behind = True
                self.changed.emit()

    def _schedule(self) -> None:
        delay = max(_SAVE_AFTER_MS, self._ms_until_allowed())
        if not 0 <= self._timer.remainingTime() <= delay:
            self._timer.start(delay)

    def _ms_until_allowed(self) -> int:
        if not (self.is_behind and self._is_only_typing):
            return 0
        return round(MS_BETWEEN_TYPING_SAVES - 1000 * (time.monotonic() - self._saved_at))

    def _document_to_save(self) -> Document:
        if self.is_behind:
            self._saved_at = time.monotonic()
        self._is_only_typing = True
        return self.campaign.document

    def _start_saving(self) -> None:
        if self.is_closed:
            return
        if not self._watchers:
            self._watchers = [FileWatcher(self, self.path), FileWatcher(self, self._lock.request_path)]
            self._watchers[0].changed.connect(self._schedule)
            self._watchers[1].changed.connect(self._reply)
            self._reply()
        if self._thread:
            self._timer.start(_SAVE_AFTER_MS)
        elif (delay := self._ms_until_allowed()) > 0:
            self._timer.start(delay)
        else:
            self._thread = Thread(target=self._save, args=(self._document_to_save(),), name="saving")
            self._thread.start()

    def _reply(self) -> None:
        if not self.is_closed and self._lock.take_request():
            self.activation_requested.emit()

    def _save(self, document: Document) -> None:
        try:
            self._result = self._store.save(document)
        except Exception as error:
            self._result = error
        self._finished.emit()

    def _collect(self) -> None:
        result = self._result
        if self._thread is None or result is None:
            return
        self._thread.join()
        self._thread = self._result = None
        if isinstance(result, Exception):
            self._publish(
                SaveReport(self.campaign.document, Unwritable(_("The app met a fault.")), is_kept=False)
            )
            raise result
        self._publish(result)

    def _publish(self, report: SaveReport) -> None:
        if self.is_closed:
            return
        self.report, self._has_told_behind = report, False
        for finding in report.findings:
            self.found.emit(finding)
        if isinstance(report.problem, Missing) and report.problem.found_at:
            with logging_failure("follow the campaign's file", Refusal):
                self.follow_file(report.problem.found_at)
                return
        if report.problem is None and report.document.state.title != self._title:
            self._title = report.document.state.title
            self._rename_file(report.document.state.display_name)
        for watcher in self._watchers:
            watcher.renew()
        is_failing = isinstance(report.problem, Unwritable | Missing) or not report.is_kept
        self._failures = self._failures + 1 if is_failing else 0
        if is_failing and not self._timer.isActive():
            self._timer.start(_RETRY_MS[min(self._failures, len(_RETRY_MS)) - 1])
        self.changed.emit()
