"""Uses the quiet just after start-up for one-off work that would otherwise delay a first click."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from threading import Thread

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QScrollArea

from pine_desktop.rules.contest import LADDER
from pine_desktop.storage.journal import entry_adapter
from pine_desktop.ui.gate import Gate

BEGIN_AFTER_MS = 250
_BREATH_MS = 15


def _load_accessibility() -> bool:
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def _rehearse_die(sides: int) -> None:
    from pine_desktop.ui.tray.scene import rehearse

    rehearse(sides)


def first_uses(*, sound: bool) -> Iterator[Callable[[], object]]:
    """What is slow only once, on whichever tab that happens."""
    yield entry_adapter
    # PySide loads a class when it first meets it, and every widget class to identify one of Qt's making.
    yield QApplication.style
    yield lambda: QScrollArea().viewport()
    yield _load_accessibility
    for sides in LADDER:
        yield partial(_rehearse_die, sides)
    if sound:  # too slow for the window's thread, and during a throw it would cost frames
        yield Thread(target=import_module, args=("miniaudio",), name="load sound").start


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
