"""Says why a campaign cannot be opened, and offers a backup or a salvaged copy. The file is unchanged."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.plot import capitalised
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.file_format import Damaged
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.storage.recovery.backups import Backups
from pine_desktop.storage.recovery.salvage import salvage_file
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.saving.backups_dialog import BackupsDialog, when
from pine_desktop.ui.saving.save_notices import progress
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import card, column, row
from pine_desktop.ui.widgets.text import Label

_LONGEST_CAUSE = 500


def _cause(path: Path, error: Refusal | OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return _(
            "{name} is not in {folder}. It may have been moved or deleted, or be on a drive that is "
            "not plugged in.",
            name=path.name,
            folder=path.parent,
        )
    if isinstance(error, OSError):
        return _("{name} cannot be read. {cause}", name=path.name, cause=cause_of(error))
    text = str(error)
    half = _LONGEST_CAUSE // 2
    return text if len(text) <= _LONGEST_CAUSE else f"{text[:half]}…{text[-half:]}"


def _option_card(heading: str, detail: str, button: Button) -> QWidget:
    button.setAccessibleDescription(f"{heading}. {detail}")
    words = column(Label(heading, "strong"), Label(detail, wrap=True), gap=2)
    return card(row((words, 1), button, margins=(14, 10, 12, 10)))


class OpenFailedDialog(Dialog):
    def __init__(
        self,
        window: QWidget,
        path: Path,
        error: Refusal | OSError,
        backups: Backups,
        open_new: Callable[[Document, str, Path], None],
    ) -> None:
        super().__init__(window, _("That campaign cannot be opened"))
        self._path, self._backups, self._open_new = path, backups, open_new
        self._name = (
            path.stem if isinstance(error, FileNotFoundError) else _("{name} (restored)", name=path.stem)
        )
        options: list[QWidget] = []
        buttons = []
        if newest := backups.newest_good():
            backup, document = newest
            button = Button(_("Open the backup"), partial(self._choose, document, self._name), "primary")
            options.append(
                _option_card(
                    _("The newest good backup"),
                    _("{subject}: {progress}.", subject=when(backup.made), progress=progress(document)),
                    button,
                )
            )
            buttons.append(Button(_("All backups…"), self._list_backups, "link"))
        if isinstance(error, Damaged) and (salvaged := salvage_file(path, newest[1] if newest else None)):
            choose = partial(self._choose, salvaged, _("{name} (salvaged)", name=path.stem))
            party = ngettext("{count} character", "{count} characters", len(salvaged.state.party))
            button = Button(_("Open a salvaged copy"), choose, "" if options else "primary")
            options.append(
                _option_card(
                    _("What can be salvaged"), f"{capitalised(progress(salvaged))}, {party}.", button
                )
            )
        close = Button(_("Not now"), self.reject) if options else Button(_("OK"), self.reject, "primary")
        parts = [Label(_cause(path, error), wrap=True), *options]
        if not isinstance(error, FileNotFoundError):
            note = _("The file stays exactly as it is.")
            if options:
                note = _("The file stays exactly as it is. What you open here is saved as a new one.")
            parts.append(Label(note, "dim", wrap=True))
        self.arrange(*parts, buttons=(*buttons, close), width=580)
        first = options[0].findChild(Button) if options else None
        (first or close).setDefault(True)
        (first or close).setFocus()

    def open_soon(self) -> None:
        if (window := self.parentWidget()) and window.isVisible():
            self.open()  # at once, or a key could open a dialog on the campaign that this one replaces
        else:
            QTimer.singleShot(0, self, self.open)  # or, at start-up, it would end up behind the window

    def _choose(self, document: Document, name: str) -> None:
        self.accept()
        self._open_new(document, name, self._path)

    def _list_backups(self) -> None:
        BackupsDialog(self, self._backups, partial(self._choose, name=self._name)).open()
