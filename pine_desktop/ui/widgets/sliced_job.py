"""Runs a long job a few milliseconds at a time, so that the window stays alive and the job can be dropped."""

from collections.abc import Generator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from pine_desktop.rules.refusal import Refusal

Job = Generator[tuple[str, float | None], None, None]  # what it is doing and, if known, how far it has got

_SLICE = 0.012


class SlicedJob(QObject):
    progressed = Signal(str, object)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    def start(self, job: Job, *, at_once: bool = False, after_ms: int = 0) -> None:
        """`at_once` is for a job too short to be worth showing."""
        self.stop()
        self._job = job
        if at_once:
            self._work(float("inf"))
        else:
            self._timer.start(after_ms)

    def stop(self) -> None:
        self._timer.stop()
        if self._job:
            self._job.close()
            self._job = None

    def _work(self, seconds: float = _SLICE) -> None:
        until = perf_counter() + seconds
        try:
            for text, fraction in self._job or ():
                if perf_counter() > until:
                    self._timer.start(0)
                    self.progressed.emit(text, fraction)
                    return
        except Refusal as refusal:
            self.failed.emit(str(refusal))
        else:
            self.finished.emit()
