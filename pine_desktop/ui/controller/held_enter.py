"""A held Enter rolls once, even where Qt reports some of its repeats as new presses."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

# X11 repeats a key as a release and a press with one timestamp. When it is busy, Qt misses the pairing.
_QUICKEST_FINGER_MS = 10
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class HeldEnter(QObject):
    """From `watch` until the next true press of any key or button, swallows Enter's repeats."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released_at = 0

    def watch(self) -> None:
        if app := QCoreApplication.instance():
            app.installEventFilter(self)  # again, if need be, which puts it ahead of other filters

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and event.key() in _ENTER_KEYS:
            if kind == QEvent.Type.KeyRelease:
                self._released_at = event.timestamp()
                return False
            is_paired = self._released_at and 0 <= event.timestamp() - self._released_at < _QUICKEST_FINGER_MS
            if is_paired or event.isAutoRepeat():
                event.accept()  # a shortcut then comes back as a key, and is swallowed too
                return True
        if kind in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress) and (
            app := QCoreApplication.instance()
        ):
            app.removeEventFilter(self)
        return False
