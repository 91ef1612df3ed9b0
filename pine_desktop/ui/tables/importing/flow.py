"""The steps of one import: a file or some text, its reading, and the preview."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import Table
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.tables.importing.paste_dialog import PasteDialog
from pine_desktop.ui.tables.importing.reading_dialog import ReadingDialog
from pine_desktop.ui.tables.importing.unfinished_import import UnfinishedImport
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_open

if TYPE_CHECKING:  # the readers and the preview load when they are first used
    from pine_desktop.importing.build import Found

_PATTERNS = "*.txt *.csv *.tsv *.xlsx *.ods *.docx *.md *.markdown *.json *.html *.htm"
_KINDS = f"{_('Tables')} ({_PATTERNS});;{_('All files')} (*)"
_READ_AT_ONCE = 30_000  # bytes, which take less time than a progress bar needs to be seen
_LONGEST_IN_THE_BOX = 100_000  # more would only stall it


def _tables_in(source: Path | str | tuple[Table, ...], progress: Callable[[float], None]) -> "list[Found]":
    from pine_desktop.importing import tables

    if isinstance(source, tuple):
        return list(map(tables.as_found, source))
    if isinstance(source, Path):
        return tables.read_file(source, progress)
    return tables.read_text(source, progress=progress)


class ImportFlow(QObject):
    """One import at a time, into the controller's game."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.controller, self._parent = controller, parent
        self._data = controller.settings.places.data
        self._begin("")

    def _begin(self, replacing: str) -> None:
        self._unfinished = UnfinishedImport.begin(self._data)
        self._replacing, self._is_kept = replacing, True

    def fill_menu(self, menu: QMenu) -> None:
        add_item(menu, _("Paste or type a table…"), self.ask_for_text)
        add_item(menu, _("From a file…"), self.ask_for_file)
        menu.addSeparator()
        for unfinished in UnfinishedImport.all_in(self._data):
            add_item(
                menu,
                _("Carry on with “{name}”", name=isolated(unfinished.title)),
                partial(self._resume, unfinished),
            )

    def ask_for_text(self, replacing: str = "") -> None:
        self._begin(replacing)
        self._show_text()

    def ask_for_file(self) -> None:
        if path := ask_open(self._parent, _("Import tables"), _KINDS):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        self._begin("")
        self._read(path, partial(show_message, self._parent, _("That file cannot be imported")))

    def import_text(self, text: str, replacing: str = "") -> None:
        if not text.strip():
            self.controller.tell(_("There is no text to paste. Copy a table first."))
            return
        self._begin(replacing)
        self._read(text, self.controller.tell)

    def _resume(self, unfinished: UnfinishedImport) -> None:
        self._begin("")
        self._unfinished = unfinished
        if tables := unfinished.content.tables:
            self._show_preview(_tables_in(tables, lambda share_done: None))
        elif len(unfinished.content.text) > _LONGEST_IN_THE_BOX:
            self._read(unfinished.content.text, self.controller.tell)
        else:
            self._show_text()

    def _keep_text(self, text: str) -> None:
        self._is_kept = self._unfinished.keep(text)

    def _keep_tables(self, tables: tuple[Table, ...]) -> None:
        self._is_kept = self._unfinished.keep(self._unfinished.content.text, tables)

    def _show_text(self, complaint: str = "") -> None:
        dialog = PasteDialog(self._parent, self._replacing, self._unfinished.content.text, complaint)
        dialog.box.typed.connect(self._keep_text)
        dialog.entered.connect(self._read_entered)
        dialog.rejected.connect(self._say_kept)
        dialog.open()

    def _read_entered(self, text: str) -> None:
        if len(text) <= _LONGEST_IN_THE_BOX:
            self._keep_text(text)
        self._read(text, self._show_text)

    def _back_to_text(self) -> None:
        if self._unfinished.content.tables:  # the edited tables stay, as an import of their own
            text = self._unfinished.content.text
            self._begin(self._replacing)
            self._keep_text(text)
        self._show_text()

    def _read(self, source: Path | str, complain: Callable[[str], object]) -> None:
        def use(result: Callable[[], "list[Found]"]) -> None:
            try:
                found = result()
            except Refusal as refusal:
                complain(str(refusal))
            except OSError as error:
                logging.getLogger(__name__).exception("Could not read the file to import")
                name = Path(error.filename).name if error.filename else _("The file")
                complain(_("{name}: {reason}.", name=name, reason=error.strerror))
            else:
                if isinstance(source, str):
                    self._keep_text(source)
                self._show_preview(found)

        try:
            size = source.stat().st_size if isinstance(source, Path) else len(source)
        except OSError:
            size = 0  # reading it will say what is wrong
        is_packed = isinstance(source, Path) and source.suffix.lower() in (".xlsx", ".ods", ".docx")
        if size <= _READ_AT_ONCE and not is_packed:
            use(partial(_tables_in, source, lambda share_done: None))
        else:
            ReadingDialog(self._parent, partial(_tables_in, source), use).open()

    def _show_preview(self, found: "list[Found]") -> None:
        from pine_desktop.ui.tables.importing.preview import Preview

        has_text = 0 < len(self._unfinished.content.text) <= _LONGEST_IN_THE_BOX
        preview = Preview(self.controller, self._parent, found, self._replacing, has_text=has_text)
        preview.edited.connect(self._keep_tables)
        preview.text_wanted.connect(self._back_to_text)
        preview.imported.connect(self._forget)
        preview.rejected.connect(self._say_kept)
        preview.open()

    def _forget(self) -> None:
        self._unfinished.keep("")

    def _say_kept(self) -> None:
        if not self._is_kept:
            self.controller.tell(_("Nothing was imported, and the disk would not keep it for later."))
        elif not self._unfinished.is_empty:
            self.controller.tell(_("Nothing was imported. You can carry on with it from the Import button."))


def import_file(controller: CampaignController, parent: QWidget, path: Path) -> None:
    """For a file that was opened or dropped. A file that holds no tables gets a message."""
    flows = (flow for flow in parent.findChildren(ImportFlow) if flow.controller is controller)
    (next(flows, None) or ImportFlow(controller, parent)).import_file(path)
