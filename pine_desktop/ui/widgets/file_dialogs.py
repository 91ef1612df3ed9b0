"""Asking for a file to open or to save."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from pine_desktop.storage.file_names import file_name_for


def _run(dialog: QFileDialog) -> Path | None:
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def ask_open(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    """`kinds` is a Qt name filter, such as "Pictures (*.png *.jpg)"."""
    dialog = QFileDialog(parent, title, str(folder or _documents()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _run(dialog)


def ask_save(parent: QWidget, title: str, name: str, suffix: str, kind: str) -> Path | None:
    """`name` may be any text; `suffix` has its dot."""
    dialog = QFileDialog(parent, title, _documents(), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix.removeprefix("."))
    dialog.selectFile(file_name_for(name) + suffix)
    return _run(dialog)
