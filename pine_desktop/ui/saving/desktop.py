"""Small requests to the desktop and the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QFile, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.ui.widgets.dialogs import show_message


@contextmanager
def showing_failure(parent: QWidget, title: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, OSError) as error:
        show_message(parent, title, cause_of(error))


def show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def move_to_trash(path: Path) -> bool:
    return QFile(path).moveToTrash()


def activate(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    QApplication.alert(window)  # for desktops that let no window take the focus


def finish_typing() -> None:
    """Commits text that is still in an input method, or in a field that stores its text when left."""
    QApplication.inputMethod().commit()
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()
