"""The ways in to the import preview: a file, text, or a box to paste into."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QWidget

from pine_desktop.importing.tables import read_file, read_text
from pine_desktop.rules.moves.tables import import_tables
from pine_desktop.rules.refusal import Refusal
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.tables.drafts import drafts_of
from pine_desktop.ui.tables.preview import Preview
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.draft_dialog import DraftDialog
from pine_desktop.ui.widgets.fields import ProseField
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.text import Label

_KINDS = "Tables (*.txt *.csv *.tsv *.md *.markdown *.json *.html *.htm);;All files (*)"
_LONGEST_KEPT = 100_000  # of a paste that was no table; more would only stall the box


def import_file(controller: CampaignController, parent: QWidget, path: Path) -> None:
    """Raises Refusal or OSError if the file gives no tables."""
    Preview(controller, parent, read_file(path)).open()


def import_text(controller: CampaignController, parent: QWidget, text: str, replacing: str = "") -> None:
    if not text.strip():
        controller.tell("There is no text to paste. Copy a table first.")
        return
    try:
        Preview(controller, parent, read_text(text), replacing).open()
    except Refusal as refusal:
        controller.tell(str(refusal))


def ask_for_file(controller: CampaignController, parent: QWidget) -> None:
    if path := ask_open(parent, "Import tables", _KINDS):
        try:
            import_file(controller, parent, path)
        except Refusal as refusal:
            show_message(parent, "That file cannot be imported", str(refusal))
        except OSError as error:
            show_message(parent, "That file cannot be imported", f"{path.name}: {error.strerror}.")


class _Box(ProseField):
    pasted = Signal(str)  # several lines, into the empty box

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self.document().isEmpty() and "\n" in source.text().strip():
            self.pasted.emit(source.text())
        else:
            super().insertFromMimeData(source)


class PasteDialog(DraftDialog):
    def __init__(self, controller: CampaignController, parent: QWidget, replacing: str) -> None:
        super().__init__(parent, f"Replace {replacing}" if replacing else "Paste or type a table")
        self._controller, self._replacing = controller, replacing
        self._box = _Box("Table text", "Paste here, or type one row to a line")
        self._box.pasted.connect(self._preview)
        advice = (
            "Copy a table from a PDF, a spreadsheet, a web page or your notes. You will see a preview first."
        )
        if replacing:
            advice += " The table keeps its name, so everything that rolls on it gets the new rows."
        self.arrange(
            Label(advice, "dim", wrap=True),
            (self._box, 1),
            buttons=((self.status, 100), self.cancel, Button("Preview", self._preview_box, "primary")),
            width=580,
            height=380,
        )

    def edits(self) -> object:
        return self._box.text().strip() or None

    def keep_unasked(self) -> None:
        with suppress(Refusal):
            arrivals = [draft.arrival for draft in drafts_of(read_text(self._box.text()), "")]
            if self._controller.do(import_tables, arrivals):
                self.accept()

    def _preview_box(self) -> None:
        self._preview(self._box.text(), is_typed=True)

    def _preview(self, text: str, *, is_typed: bool = False) -> None:
        try:
            found = read_text(text)
        except Refusal as refusal:
            if len(text) <= _LONGEST_KEPT:
                self._box.show_text(text)
            self.say(str(refusal))
            return
        window = self.parentWidget()
        assert window
        self.accept()
        Preview(self._controller, window, found, self._replacing, is_typed=is_typed).open()


def ask_for_paste(controller: CampaignController, parent: QWidget, replacing: str = "") -> None:
    PasteDialog(controller, parent, replacing).open()
