"""A box to paste or type a table into."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import ProseField
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look


class _TableText(ProseField):
    pasted = Signal(str)  # several lines, into the empty box

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self.document().isEmpty() and "\n" in source.text().strip():
            self.pasted.emit(source.text())
        else:
            super().insertFromMimeData(source)


class PasteDialog(Dialog):
    entered = Signal(str)  # the dialog has closed, and this is to be previewed

    def __init__(self, parent: QWidget, replacing: str, text: str, complaint: str) -> None:
        super().__init__(
            parent, _("Replace {name}", name=isolated(replacing)) if replacing else _("Paste or type a table")
        )
        self.box = _TableText(_("Table text"), _("Paste here, or type one row to a line"))
        self.box.show_text(text)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.box.pasted.connect(self._enter)
        advice = _(
            "Copy a table from a PDF, a spreadsheet, a web page or your notes. You will see a preview first."
        )
        if replacing:
            kept = _("The table keeps its name, so everything that rolls on it gets the new rows.")
            advice = f"{advice} {kept}"
        status = Label(complaint, wrap=True)
        set_look(status, "tone", "bad")
        self.box.typed.connect(status.clear)
        self.arrange(
            Label(advice, "dim", wrap=True),
            (self.box, 1),
            buttons=((status, 100), self.cancel_button(), Button(_("Preview"), self._enter_box, "primary")),
            width=580,
            height=380,
        )
        if complaint:
            announce(parent, complaint)

    def _enter_box(self) -> None:
        self._enter(self.box.text())

    def _enter(self, text: str) -> None:
        self.accept()
        self.entered.emit(text)
