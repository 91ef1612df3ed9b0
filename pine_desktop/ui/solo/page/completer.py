"""Keeps the / menu in step with what is typed in the writing box."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from pine_desktop.ui.solo.page.writing_box import WritingBox
from pine_desktop.ui.solo.slash.command import Command, Match, matching
from pine_desktop.ui.solo.slash.menu import CommandMenu
from pine_desktop.ui.widgets.notices import toast

_LONGEST_COMMAND = 2_000
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8}


class Completer(QObject):
    def __init__(
        self,
        box: WritingBox,
        host: QWidget,
        commands: Callable[[str], Iterable[Command]],
        write: Callable[[], None],
    ) -> None:
        super().__init__(box)
        self.menu = CommandMenu(host)
        self.menu.clicked.connect(self.run)
        self._box = box
        self._commands = commands
        self._as_prose = Match(Command("Write it as prose", write, "Just as it is typed"))
        self._query: str | None = None
        self._picked = ""  # the line chosen by arrow key, which stays chosen as typing goes on
        box.installEventFilter(self)

    def complete(self, query: str | None) -> None:
        """`query` is what follows the slash; None puts the menu away."""
        self._query = query
        if query is None:
            self._picked = ""
        else:
            matches = matching(self._commands(query), query) if len(query) <= _LONGEST_COMMAND else []
            titles = [match.command.title for match in matches]
            # With no match nothing is chosen: a slip of the fingers must not become prose.
            chosen = titles.index(self._picked) if self._picked in titles else 0 if matches else -1
            self.menu.show_matches([*matches, self._as_prose], chosen)
        self._place()

    def _place(self) -> None:
        if self._query is not None and self._box.hasFocus():
            self.menu.float_above(self._box)
        else:
            self.menu.hide()

    def run(self) -> None:
        match = self.menu.chosen
        if match is None:
            toast(self._box, "Nothing in the menu matches. Press Esc to keep it as prose.")
        elif match.run() and match is not self._as_prose:
            self._box.setPlainText("")

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in _STEPS:
            self.menu.step(_STEPS[Qt.Key(event.key())])
            self._picked = self.menu.chosen.command.title if self.menu.chosen else ""
        elif event.key() == Qt.Key.Key_Tab:
            if (match := self.menu.chosen) and match is not self._as_prose:
                self._picked = match.command.title
                self._box.setPlainText(match.completion)
                self._box.moveCursor(QTextCursor.MoveOperation.End)
        else:
            return False
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.complete(self._query)
        elif event.type() == QEvent.Type.Resize and self._query is not None:
            QTimer.singleShot(0, self, self._place)  # once the layout has come to rest
        return False
