"""Saves the open campaign on another thread, soon after each change, and again and again while that fails."""

from threading import Thread

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pine_desktop.play.campaign import Campaign
from pine_desktop.play.campaign_store import CampaignStore
from pine_desktop.play.trouble import Missing, Report, Unwritable
from pine_desktop.storage.document import Document
from pine_desktop.ui.saving.lock import Lock
from pine_desktop.ui.saving.watch import Watch

_SAVE_AFTER_MS = 200
_FIRST_LOOK_AFTER_MS = 500  # the opening backup and the watches wait until the window is painted
_RETRY_MS = (500, 1000, 2000, 4000)


class Autosave(QObject):
    changed = Signal()  # the campaign has, or the report
    knocked = Signal()
    _finished = Signal()

    def __init__(self, parent: QObject, safe: CampaignStore, lock: Lock) -> None:
        super().__init__(parent)
        self.safe = safe
        self.lock = lock
        self.campaign = Campaign(safe.document, self._edited)
        self.report = Report(safe.document)
        self._is_stopped = False
        self._is_due = False
        self._failures = 0
        self._thread: Thread | None = None
        self._result: Report | Exception | None = None
        self._watch: Watch | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._start)
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)
        self._timer.start(_FIRST_LOOK_AFTER_MS)

    @property
    def is_behind(self) -> bool:
        return self.report.document is not self.campaign.document

    def save_now(self) -> Report:
        self.wait()
        self._take(self.safe.keep(self.campaign.document))
        return self.report

    def start_afresh(self, document: Document) -> None:
        """Goes on from that document, with no undo history."""
        self.campaign = Campaign(document, self._edited)
        self.report = Report(self.safe.document)

    def wait(self) -> None:
        """Leaves the safe free for this thread, until the event loop next runs."""
        if self._thread:
            self._thread.join()
        self._thread = self._result = None
        self._soon()

    def stop(self) -> None:
        self.wait()
        self._is_stopped = True
        self._timer.stop()
        self.safe.back_up_closing(self.campaign.document)
        self.lock.release()
        self.deleteLater()

    def _edited(self, _document: Document) -> None:
        if not self._is_stopped:
            self._soon()
            self.changed.emit()

    def _soon(self) -> None:
        if not 0 <= self._timer.remainingTime() <= _SAVE_AFTER_MS:
            self._timer.start(_SAVE_AFTER_MS)

    def _start(self) -> None:
        if self._is_stopped:
            return
        if self._watch is None:
            self._watch = Watch(self, self.safe.path, _SAVE_AFTER_MS)
            self._watch.changed.connect(self._start)
            Watch(self, self.lock.knocker, 0).changed.connect(self._answer)
            self._answer()
        self._is_due = self._thread is not None
        if not self._is_due:
            self._thread = Thread(target=self._work, args=(self.campaign.document,), name="autosave")
            self._thread.start()

    def _answer(self) -> None:
        if not self._is_stopped and self.lock.answer():
            self.knocked.emit()

    def _work(self, document: Document) -> None:
        try:
            self._result = self.safe.keep(document)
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
            self._take(Report(self.campaign.document, Unwritable("The app met a fault."), is_kept=False))
            raise result
        self._take(result)

    def _take(self, report: Report) -> None:
        self.report = report
        if self._watch:
            self._watch.renew()
        is_failing = isinstance(report.trouble, Unwritable | Missing) or not report.is_kept
        self._failures = self._failures + 1 if is_failing else 0
        if self._is_due:
            self._timer.start(0)
        elif is_failing and not self._timer.isActive():
            self._timer.start(_RETRY_MS[min(self._failures, len(_RETRY_MS)) - 1])
        self.changed.emit()
