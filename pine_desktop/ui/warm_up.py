"""Uses the quiet just after start-up for one-off work that would otherwise delay a first click."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer

from pine_desktop.ui.gate import Gate

BEGIN_AFTER_MS = 250
_BREATH_MS = 15


class WarmUp(QObject):
    """Runs the steps one at a time, letting clicks through in between, and never while dice fly."""

    def __init__(self, gate: Gate, steps: Iterable[Callable[[], object]]) -> None:
        super().__init__(gate)
        self._gate = gate
        self._steps = iter(steps)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._timer.start(BEGIN_AFTER_MS)

    def _step(self) -> None:
        if self._gate.is_holding:
            self._timer.start(BEGIN_AFTER_MS)
        elif step := next(self._steps, None):
            step()
            self._timer.start(_BREATH_MS)
