"""The menu that floats above the writing box. The keyboard stays in the box."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from pine_desktop.ui.solo.slash.command import Match
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.layout import column
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.two_part_list import TwoPartList

_MOST_ROWS = 9
_EDGE = 5


class CommandMenu(QFrame):
    clicked = Signal()

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self.setProperty("role", "card")
        self.setProperty("tone", "chosen")
        self._host = host
        self._matches: list[Match] = []
        self.rows = TwoPartList("Commands", stacked=False)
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

    def float_above(self, anchor: QWidget) -> None:
        corner = anchor.mapTo(self._host, QPoint(0, -4))
        rows = max(1, min(len(self._matches), _MOST_ROWS, (corner.y() - 2 * _EDGE - 2) // px(30)))
        height = rows * px(30) + 2 * _EDGE + 2
        self.setGeometry(corner.x(), corner.y() - height, min(anchor.width(), px(680)), height)
        self.show()
        self.raise_()

    def step(self, by: int) -> None:
        self.rows.setCurrentRow(max(0, min(self.rows.currentRow() + by, len(self._matches) - 1)))
        self._announce()

    def _announce(self) -> None:
        if match := self.chosen:
            announce(self, f"{match.command.title}, {match.detail}")
