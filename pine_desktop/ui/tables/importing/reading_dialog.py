"""Reading a large import on another thread, with progress and Cancel."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Event, Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from pine_desktop.translation import _
from pine_desktop.ui.widgets.dialogs import Dialog

T = TypeVar("T")
Read = Callable[[Callable[[float], None]], T]  # is given a function to tell its progress to

_POLL_MS = 40


class _Job(Generic[T]):
    """Holds no Qt object, so the thread may outlive its dialog."""

    def __init__(self, read: Read[T]) -> None:
        self.result: Future[T] = Future()
        self.share_done = 0.0
        self.cancelled = Event()
        Thread(target=self._run, args=(read,), name="table import", daemon=True).start()

    def _report(self, share_done: float) -> None:
        self.share_done = share_done
        if self.cancelled.is_set():
            raise CancelledError

    def _run(self, read: Read[T]) -> None:
        try:
            self.result.set_result(read(self._report))
        except Exception as error:  # raised again on the window's thread, unless it was cancelled
            self.result.set_exception(error)


class ReadingDialog(Dialog):
    """Unless it is cancelled, hands `use` a function that returns the tables or raises the reason why not."""

    def __init__(self, parent: QWidget, read: Read[T], use: Callable[[Callable[[], T]], None]) -> None:
        super().__init__(parent, _("Looking for tables"))
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(_("Looking for tables"))
        self.arrange(self._bar, buttons=(self.cancel_button(),), width=380)
        self._job = job = _Job(read)
        self._finish: Callable[[], None] = lambda: use(job.result.result)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def _poll(self) -> None:
        self._bar.setValue(round(100 * self._job.share_done))
        if self._job.result.done():
            self.accept()
            self._finish()

    def done(self, result: int) -> None:
        self._timer.stop()
        self._job.cancelled.set()
        super().done(result)
