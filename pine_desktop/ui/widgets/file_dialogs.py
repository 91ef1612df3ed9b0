"""Asking for a file to open or to save."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from pine_desktop.storage.file_names import file_name_for
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label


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


def ask_open_several(parent: QWidget, title: str, kinds: str) -> list[Path]:
    dialog = QFileDialog(parent, title, _documents(), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return list(map(Path, dialog.selectedFiles())) if _run(dialog) else []


def ask_folder(parent: QWidget, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, _documents())
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _run(dialog)


def ask_save(parent: QWidget, title: str, name: str, suffix: str, kind: str) -> Path | None:
    """`name` may be any text; `suffix` has its dot."""
    dialog = QFileDialog(parent, title, _documents(), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(file_name_for(name) + suffix)
    path = _run(dialog)
    if path is None or path.name.lower().endswith(suffix):
        return path
    # Not Qt's default suffix: that is added after a desktop's own dialog has asked about replacing.
    path = path.with_name(path.name.removesuffix(".") + suffix)
    return path if not os.path.lexists(path) or _may_replace(parent, path) else None


def _may_replace(parent: QWidget, path: Path) -> bool:
    dialog = Dialog(parent, _("Replace that file?"))
    text = Label(
        _("There is already a file called {name} in that folder.", name=isolated(path.name)), wrap=True
    )
    dialog.arrange(
        text, buttons=(Button(_("Replace"), dialog.accept), Button(_("Cancel"), dialog.reject, "primary"))
    )
    return bool(dialog.exec())
