"""Small requests to the desktop."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget


def show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def come_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    QApplication.alert(window)  # for desktops that let no window take the focus


def finish_typing() -> None:
    """Has an input method, or a field that waits to be left, hand over what it holds."""
    QApplication.inputMethod().commit()
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()
