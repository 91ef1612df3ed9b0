"""The button that rolls a table, and what the latest rolls gave."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.story import oracles
from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.tables.table import Table
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.rolling.tray_view import TrayView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, Part, card, column, keep_count, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look
from pine_desktop.wording.entries import describe

BLANK_TABLE = _("This table is blank. Write a result first.")

_ANY = 2**24 - 1  # Qt’s largest widget
_ENTRIES_SEARCHED = 20
_MOST_SHOWN = 8
_LONGEST_HEADLINE = 40


def _latest_rolls(journal: Journal) -> list[TableEntry]:
    entries = journal.latest(_ENTRIES_SEARCHED)
    return list(islice((entry for entry in entries if isinstance(entry, TableEntry)), _MOST_SHOWN))


class _Result(QFrame):
    def __init__(self, *beside: Part) -> None:
        super().__init__()
        self.lead = ElidedLabel(role="small")
        self.text = Label(role="prose", wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        words = column(self.lead, self.text, STRETCH, gap=1)
        self.setLayout(row((words, 1), *beside, gap=0, margins=(12, 7, 6, 7)))

    def show_entry(self, entry: TableEntry) -> None:
        self.lead.setText(describe(entry).lead)
        self.text.setText(entry.text.strip() or _("(a blank row)"))


class Results(QFrame):
    """A column with the dice tray where there is room, and otherwise a strip."""

    def __init__(self, controller: CampaignController, roll: Callable[[], object]) -> None:
        super().__init__()
        self.roll = Button(
            pgettext("on a table", "Roll"), roll, "big", hint=_("Or press Enter in the list of tables")
        )
        self.roll.let_shrink()
        self._controller = controller
        self.rolls: list[TableEntry] = []
        self._journal: Journal | None = None
        self._tray = TrayView(controller, _("Roll a table"))
        self._reroll = Button(
            _("Reroll"), self._roll_again, "link", hint=_("Roll it again, in place of this result")
        )
        self._latest = _Result(column(self._reroll, STRETCH))
        self._latest.setProperty("role", "card")
        self._earlier: list[_Result] = []
        self._past = column(row(12, Label(_("Earlier"), "caption"), gap=0), gap=0, margins=(0, 8, 0, 4))
        self._past_card = card(self._past)
        self._scroll = scrolled(column(self._latest, self._past_card, STRETCH))
        self._layout = column(self._tray, self.roll, (self._scroll, 1))
        self.setLayout(self._layout)

    def _roll_again(self) -> None:
        self._controller.roll(oracles.reroll, self.rolls[0])

    def arrange(self, *, as_column: bool, width: int) -> None:
        self._tray.setVisible(as_column)
        self._tray.setFixedHeight(round(width * 0.46))
        direction = QBoxLayout.Direction
        self._layout.setDirection(direction.TopToBottom if as_column else direction.LeftToRight)
        button = min(px(120), width // 4)
        self.roll.setMinimumSize(button, 0 if as_column else px(54))
        self._past_card.setVisible(as_column and len(self.rolls) > 1)
        is_short = self.rolls and len(self.rolls[0].text) <= _LONGEST_HEADLINE
        set_look(self._latest.text, "role", "heading" if is_short else "prose" if self.rolls else "dim")
        needed = self._latest.heightForWidth(width - max(button, self.roll.sizeHint().width()) - 8)
        height = max(px(54), min(needed, self.window().height() // 5))
        self.setMinimumSize(*((width, 0) if as_column else (0, height)))
        self.setMaximumSize(*((width, _ANY) if as_column else (_ANY, height)))

    def show_table(self, table: Table) -> None:
        self.roll.set_text(pgettext("on a table", "Roll {dice}", dice=table.dice))
        self.roll.set_reason(BLANK_TABLE if table.is_blank else "")

    def show_journal(self, journal: Journal) -> None:
        if journal is self._journal:
            return
        self._journal, self.rolls = journal, _latest_rolls(journal)
        if self.rolls:
            self._latest.show_entry(self.rolls[0])
        else:
            self._latest.lead.setText(_("Nothing rolled yet"))
            self._latest.text.setText(_("Results show here, and go in the journal."))
        self._reroll.setVisible(bool(self.rolls))
        set_look(self._latest, "tone", "mixed" if self.rolls else "")
        keep_count(self._earlier, len(self.rolls[1:]), self._past, _Result)
        for result, entry in zip(self._earlier, self.rolls[1:], strict=True):
            result.show_entry(entry)
        self._scroll.verticalScrollBar().setValue(0)
