"""Keeps what has been typed into open dialogs, when the app must stop and cannot ask."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.draft_dialog import DraftDialog


def _is_typed_in(dialog: Dialog) -> bool:
    return any(field.isModified() for field in dialog.findChildren(QLineEdit)) or any(
        field.document().isModified() for field in dialog.findChildren(QPlainTextEdit)
    )


def keep_unfinished(window: QWidget) -> None:
    for dialog in window.findChildren(Dialog):
        # One that blocks the whole app is a question in the middle of a move, such as which dice fell.
        if not dialog.isVisible() or dialog.windowModality() is not Qt.WindowModality.WindowModal:
            continue
        if isinstance(dialog, DraftDialog):
            if dialog.edits() is not None:
                dialog.keep_unasked()
        elif _is_typed_in(dialog):
            for button in filter(Button.isDefault, dialog.findChildren(Button)):
                button.click()
