"""Says why a campaign cannot be opened, and offers what can still be had. The file is never touched."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pine_desktop.play.campaign_store import cause_of
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.text import counted
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.storage.backups import Backups
from pine_desktop.storage.builtin import default_game_path
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_format import Damaged, read_limited
from pine_desktop.storage.game_file import read_game
from pine_desktop.storage.salvage import salvage
from pine_desktop.ui.saving.backup_list import BackupList, when
from pine_desktop.ui.saving.remedies import progress
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import card, column, row
from pine_desktop.ui.widgets.text import Label

_LONGEST_CAUSE = 500


def _cause(path: Path, error: Refusal | OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return (
            f"{path.name} is not in {path.parent}. It may have been moved or deleted, "
            "or be on a drive that is not plugged in."
        )
    if isinstance(error, OSError):
        return f"{path.name} cannot be read. {cause_of(error)}"
    text = str(error)
    half = _LONGEST_CAUSE // 2
    return text if len(text) <= _LONGEST_CAUSE else f"{text[:half]}…{text[-half:]}"


def _way_out(heading: str, detail: str, button: Button) -> QWidget:
    button.setAccessibleDescription(f"{heading}. {detail}")
    words = column(Label(heading, "strong"), Label(detail, wrap=True), gap=2)
    return card(row((words, 1), button, margins=(14, 10, 12, 10)))


class Unopened(Dialog):
    def __init__(
        self,
        window: QWidget,
        path: Path,
        error: Refusal | OSError,
        backups: Backups,
        start_new: Callable[[Document, str, Path], None],
    ) -> None:
        super().__init__(window, "That campaign cannot be opened")
        self._path, self._backups, self._start_new = path, backups, start_new
        self._name = path.stem if isinstance(error, FileNotFoundError) else f"{path.stem} (restored)"
        ways: list[QWidget] = []
        buttons = []
        spare = None
        if newest := backups.newest_good():
            backup, document = newest
            spare = document.state
            button = Button("Open the backup", partial(self._choose, document, self._name), "primary")
            ways.append(
                _way_out("The newest good backup", f"{when(backup.made)}: {progress(document)}.", button)
            )
            buttons.append(Button("All backups…", self._list_backups, "link"))
        if isinstance(error, Damaged) and (salvaged := self._salvaged(spare)):
            choose = partial(self._choose, salvaged, f"{path.stem} (salvaged)")
            party = counted(len(salvaged.state.party), "character")
            button = Button("Open a salvaged copy", choose, "" if ways else "primary")
            ways.append(
                _way_out("What can be salvaged", f"{progress(salvaged).capitalize()}, {party}.", button)
            )
        close = Button("Not now", self.reject) if ways else Button("OK", self.reject, "primary")
        parts = [Label(_cause(path, error), wrap=True), *ways]
        if not isinstance(error, FileNotFoundError):
            note = "The file stays exactly as it is." + (
                " What you open here is saved as a new one." if ways else ""
            )
            parts.append(Label(note, "dim", wrap=True))
        self.arrange(*parts, buttons=(*buttons, close), width=580)
        first = ways[0].findChild(Button) if ways else None
        (first or close).setDefault(True)
        (first or close).setFocus()

    def open_soon(self) -> None:
        """At start-up the window is not shown yet, and a dialog opened now would end up behind it."""
        QTimer.singleShot(0, self, self.open)

    def _salvaged(self, spare: State | None) -> Document | None:
        with suppress(Refusal, OSError):
            spare = spare or State(title=self._path.stem[:LINE_LIMIT], game=read_game(default_game_path()))
            return salvage(read_limited(self._path), spare)
        return None

    def _choose(self, document: Document, name: str) -> None:
        self.accept()
        self._start_new(document, name, self._path.parent)

    def _list_backups(self) -> None:
        BackupList(self, self._backups, partial(self._choose, name=self._name)).open()
