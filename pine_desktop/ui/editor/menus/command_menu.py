"""The menu that floats by the caret. The keyboard stays with the page."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.ui.editor.menus.command import Match
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.layout import column
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.two_part_list import TwoPartList

_MOST_ROWS = 9
_EDGE = 5
_FRAME = 2 * _EDGE + 2
_GAP = 4


class CommandMenu(QFrame):
    clicked = Signal()

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self.setProperty("role", "card")
        self.setProperty("tone", "chosen")
        self._host = host
        self._matches: list[Match] = []
        self.rows = TwoPartList(_("Commands"), stacked=False)
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.itemClicked.connect(self.clicked)
        self.setLayout(column(self.rows, margins=_EDGE))
        self.hide()

    @property
    def chosen(self) -> Match | None:
        return self._matches[self.rows.currentRow()] if self.rows.currentRow() >= 0 else None

    def show_matches(self, matches: list[Match], chosen: int) -> None:
        before = self.chosen.command.title if self.chosen and self.isVisible() else None
        self._matches = matches
        self.rows.show_rows((match.command.title, match.detail) for match in matches)
        self.rows.setCurrentRow(chosen)
        if self.chosen and self.chosen.command.title != before:
            self._announce()

    def float_at(self, page: QWidget, line: QRect) -> None:
        """Under that line of the page, or over it if there is more room there."""
        line, room = line.translated(page.mapTo(self._host, QPoint())), self._host.size()
        above, below = line.top() - _GAP, room.height() - line.bottom() - _GAP
        wanted = max(1, min(len(self._matches), _MOST_ROWS)) * px(30) + _FRAME
        is_below = below >= min(wanted, above)
        height = min(wanted, max(1, (max(above, below) - _FRAME) // px(30)) * px(30) + _FRAME)
        width = min(px(500), room.width())
        left = max(0, min(line.left() - px(12), room.width() - width - _GAP))
        self.setGeometry(left, line.bottom() + _GAP if is_below else above - height, width, height)
        self.show()
        self.raise_()

    def step(self, by: int) -> None:
        self.rows.setCurrentRow(max(0, min(self.rows.currentRow() + by, len(self._matches) - 1)))
        self._announce()

    def _announce(self) -> None:
        if match := self.chosen:
            announce(self._host, dotted(match.command.title, match.detail))
