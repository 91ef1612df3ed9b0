"""Choosing one line from a list that may be long."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.tables.table import Table, span_text
from pine_desktop.text import folded
from pine_desktop.translation import _, number
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList
from pine_desktop.wording.story import quoted

_MOST_SHOWN = 200


class ChoiceDialog(Dialog):
    """Each row is a name and a detail, and both are searched. `use` is given the chosen row's index."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        rows: Sequence[tuple[str, str]],
        use: Callable[[int], object],
        verb: str,
        *extras: Button,
    ) -> None:
        super().__init__(parent, title)
        self._rows = rows
        self._searched = [folded("\n".join(row)) for row in rows]
        self._shown: list[int] = []
        self._use = use
        self._query = LineField(_("Search"), _("Type to search"))
        self._query.textChanged.connect(self._filter)
        self._list = TwoPartList(title, stacked=True)
        self._list.itemClicked.connect(self._choose)
        self._count = Label(role="small")
        self._go = Button(verb, self._choose, "primary")
        buttons = (*extras, self._count, self.cancel_button(), self._go)
        self.arrange(self._query, (self._list, 1), buttons=buttons, width=620, height=520)
        for button in extras:
            button.clicked.connect(self.reject)
        self._filter()

    def _fitting(self, terms: list[str]) -> Iterator[int]:
        return (n for n, text in enumerate(self._searched) if all(term in text for term in terms))

    def _filter(self) -> None:
        fitting = self._fitting(folded(self._query.text()).split())
        self._shown = list(islice(fitting, _MOST_SHOWN))
        self._list.show_rows(self._rows[n] for n in self._shown)
        self._list.setCurrentRow(0)
        more = sum(1 for _unused in fitting)
        self._count.setText(
            _("Type to find {count} more", count=number(more))
            if more
            else ""
            if self._shown
            else _("Nothing matches")
        )
        self._go.set_reason("" if self._shown else _("Nothing matches."))

    def _choose(self) -> None:
        if self._shown:
            index = self._shown[self._list.currentRow()]
            self.accept()
            self._use(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


def choose_row(parent: QWidget, table: Table, use: Callable[[int], object]) -> None:
    written = [(at, row) for at, row in enumerate(table.rows) if row.text.strip()]
    rows = [(row.text, span_text(row.min, row.max)) for _unused, row in written]
    ChoiceDialog(
        parent,
        _("Pick from {table}", table=quoted(table.name)),
        rows,
        lambda n: use(written[n][0]),
        _("Pick"),
    ).open()
