"""Reads a leading `?` or `/` in the writing box, and keeps its menu in step with the typing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.moves import fortune
from pine_desktop.rules.oracle import CHANCE_OF_YES, Likelihood
from pine_desktop.ui.solo.commands import Command, Match, matching
from pine_desktop.ui.solo.writing_box import WritingBox
from pine_desktop.ui.stage import Stage

if TYPE_CHECKING:
    from pine_desktop.ui.solo.command_menu import CommandMenu

_SIGNS = {"?": "?", "？": "?", "؟": "?", "/": "/", "／": "/"}  # as Chinese and Arabic keyboards type them too
_LIKELIHOODS = (Likelihood.LIKELY, Likelihood.EVEN, Likelihood.UNLIKELY)
_LONGEST_COMMAND = 2_000
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8}
_HINTS = {
    "?": "Up and Down set the odds · Enter asks · Esc keeps it as prose",
    "/": "Enter picks · Tab completes · Esc keeps it as prose",
}


class Completer(QObject):
    def __init__(
        self,
        stage: Stage,
        box: WritingBox,
        host: QWidget,
        own_commands: Callable[[], tuple[list[Command], list[Command]]],
        write: Callable[[], None],
    ) -> None:
        super().__init__(box)
        self.menu: CommandMenu | None = None
        self._stage = stage
        self._box = box
        self._host = host
        self._own_commands = own_commands
        self._as_prose = Match(Command("Write it as prose", write, "Just as it is typed"))
        self._is_prose = False  # Esc has said so, until the sign is deleted
        self._shown_for = ""
        self._picked = ""  # the line chosen by arrow key, which stays chosen as typing goes on
        box.installEventFilter(self)

    @property
    def _sign(self) -> str:
        return "" if self._is_prose else _SIGNS.get(self._box.text()[:1], "")

    @property
    def is_asking(self) -> bool:
        return bool(self._sign)

    @property
    def hint(self) -> str:
        return _HINTS.get(self._sign, "")

    @property
    def question(self) -> str:
        """What stands after a `?`, for the oracle's buttons."""
        return self._box.text()[1:].strip() if self._sign == "?" else ""

    def follow_text(self) -> None:
        if self._box.text()[:1] not in _SIGNS:
            self._is_prose = False
        if self._sign and self._box.hasFocus():
            self._filled().float_above(self._box)
            return
        if self.menu:
            self.menu.hide()
        if not self._sign:
            self._shown_for = self._picked = ""

    def _filled(self) -> "CommandMenu":
        # Imported here because most visits to the tab start with prose.
        from pine_desktop.ui.solo.command_menu import CommandMenu
        from pine_desktop.ui.solo.repertoire import repertoire

        if self.menu is None:
            self.menu = CommandMenu(self._host)
            self.menu.clicked.connect(self.run)
        query = self._box.text()[1:]
        if self._sign == "?":
            matches = [
                Match(Command(odds.capitalize(), partial(self._ask, odds), f"{CHANCE_OF_YES[odds]}% yes"))
                for odds in _LIKELIHOODS
            ]
            chosen = self.menu.rows.currentRow() if self._shown_for == "?" else 1
        else:
            first, last = self._own_commands()
            commands = (*first, *repertoire(self._stage, self._box, query), *last)
            matches = matching(commands, query) if len(query) <= _LONGEST_COMMAND else []
            titles = [match.command.title for match in matches]
            # With no match nothing is chosen: a slip of the fingers must not become prose.
            chosen = titles.index(self._picked) if self._picked in titles else 0 if matches else -1
        self._shown_for = self._sign
        self.menu.show_matches([*matches, self._as_prose], chosen)
        return self.menu

    def _ask(self, likelihood: Likelihood) -> None:
        if self._stage.roll(fortune.ask_oracle, self.question, likelihood):
            self._box.setPlainText("")

    def run(self) -> None:
        match = (self.menu if self.menu and self.menu.isVisible() else self._filled()).chosen
        if match is None:
            self._stage.tell("Nothing in the menu matches. Press Esc to keep it as prose.")
        elif match is self._as_prose or self._sign == "?":
            match.run()
        elif match.run():
            self._box.setPlainText("")

    def take_key(self, event: QKeyEvent) -> bool:
        if not (self.menu and self.menu.isVisible()):
            return False
        if event.key() == Qt.Key.Key_Escape:
            self._is_prose = True
            self.follow_text()
        elif event.key() in _STEPS:
            self.menu.step(_STEPS[Qt.Key(event.key())])
            self._picked = self.menu.chosen.command.title if self.menu.chosen else ""
        elif event.key() == Qt.Key.Key_Tab and self._sign == "/":
            if (match := self.menu.chosen) and match is not self._as_prose:
                self._complete(match)
        else:
            return False
        return True

    def _complete(self, match: Match) -> None:
        self._box.setPlainText(match.completion)
        self._box.moveCursor(QTextCursor.MoveOperation.End)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.follow_text()
        elif event.type() == QEvent.Type.Resize and self.menu and self.menu.isVisible():
            QTimer.singleShot(0, self, self.follow_text)  # once the layout has come to rest
        return False
