"""Keys that differ from one system or keyboard to another."""

import re
import sys
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication
from shiboken6 import delete, isValid

# The keys 1 to 9 and 0 above the letters. macOS numbers them as virtual keys, the others as scan codes.
_DIGIT_ROW = {
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    "win32": tuple(range(2, 12)),
}.get(sys.platform, tuple(range(10, 20)))


def digit_on_key(event: QKeyEvent) -> str:
    """The digit printed on the key, if any. On AZERTY and others it takes Shift to type it."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return "1234567890"[_DIGIT_ROW.index(code)] if code in _DIGIT_ROW else ""


def is_function_key(keys: str) -> bool:
    return re.fullmatch(r"F\d+", keys) is not None


def handiest_first(keys: Sequence[str]) -> list[str]:
    """Orders keys for menus and the help, which show the first. A Mac's F-keys control the system."""
    return sorted(keys, key=is_function_key) if sys.platform == "darwin" else list(keys)


class _NoShortcuts(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return False


def press_in_focus(standard: QKeySequence.StandardKey) -> None:
    """Gives Cut, Copy and the like to whatever has the focus, so that a menu does just what the key does."""
    if focus := QApplication.focusWidget():
        keys = QKeySequence(standard)[0]  # type: ignore[index]
        no_shortcuts = _NoShortcuts(focus)  # or the key would come straight back to the menu
        focus.installEventFilter(no_shortcuts)
        QApplication.sendEvent(focus, QKeyEvent(QEvent.Type.KeyPress, keys.key(), keys.keyboardModifiers()))
        if isValid(no_shortcuts):
            delete(no_shortcuts)
