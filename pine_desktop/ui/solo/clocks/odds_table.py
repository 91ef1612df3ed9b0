"""The chance of each of a clock's endings, now and after more progress."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from pine_desktop.rules.story.clock import Clock, Ending
from pine_desktop.translation import _, ngettext, number
from pine_desktop.ui.solo.clocks.dial import OddsBar
from pine_desktop.ui.widgets.layout import column
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.wording.clocks import outlooks, roll_text
from pine_desktop.wording.story import ENDING_TEXTS, ENDING_TONES

_COLUMNS = ENDING_TEXTS | {Ending.COMPLICATION: _("Complication")}


class OddsTable(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._bar = OddsBar()
        self._roll = Label(role="small", wrap=True)
        self._cells = [[Label(role="small") for _unused in range(4)] for _unused in range(3)]
        grid = QGridLayout()
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(1)
        for down, cells in enumerate(self._cells):
            for across, cell in enumerate(cells):
                cell.setAlignment(Qt.AlignmentFlag.AlignHCenter if across else Qt.AlignmentFlag.AlignLeft)
                grid.addWidget(cell, down, across)
                grid.setColumnStretch(across, 1)
        self.setLayout(column(self._bar, grid, self._roll, gap=3, margins=(2, 3, 2, 0)))

    def show_odds(self, clock: Clock, progress: int) -> None:
        shown = outlooks(clock, progress)
        self._bar.show_odds(clock.odds(progress))
        self._roll.setText(roll_text(clock, progress))
        for cell, ending in zip(self._cells[0][1:], clock.odds(shown[0][1]), strict=True):
            cell.setText(_COLUMNS[ending])
            set_look(cell, "tone", ENDING_TONES[ending])
        throws = clock.dice[0] * clock.dice[1]
        for cells, (when, at) in zip(self._cells[1:], shown, strict=False):
            cells[0].setText(when)
            for cell, (ending, chance) in zip(cells[1:], clock.odds(at).items(), strict=True):
                cell.setText(_("{percent}%", percent=number(float(chance) * 100)))
                cell.setToolTip(
                    ngettext(
                        "{count} throw in {total}",
                        "{count} throws in {total}",
                        int(chance * throws),
                        total=throws,
                    )
                )
                cell.setAccessibleName(
                    _(
                        "{when}, {ending}: {throws} in {total}",
                        when=when,
                        ending=ENDING_TEXTS[ending],
                        throws=chance * throws,
                        total=throws,
                    )
                )
        for cell in self._cells[2]:
            cell.setVisible(len(shown) > 1)
