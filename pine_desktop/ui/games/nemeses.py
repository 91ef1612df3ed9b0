"""The game editor's list of nemeses."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from pine_desktop.rules.game import MOST_NEMESES
from pine_desktop.rules.moves.game import NemesisDraft
from pine_desktop.rules.moves.outcome import why_target_waits
from pine_desktop.rules.state import State
from pine_desktop.rules.text import listed
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, row, scrolled
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label


class _Line(QFrame):
    removal_wanted = Signal()

    def __init__(self, nemesis: NemesisDraft) -> None:
        super().__init__()
        self.nemesis_id = nemesis.id
        self.name = LineField("", "Name")
        self.motive = LineField("", "What they want, in a line")
        self.remove = Button("Remove", self.removal_wanted.emit, "link")
        self.name.show_text(nemesis.name)
        self.motive.show_text(nemesis.motive)
        self.name.setFixedWidth(px(170))
        self.setLayout(row(self.name, (self.motive, 1), self.remove, gap=6))

    def number(self, number: int) -> None:
        self.name.setAccessibleName(f"Nemesis {number}")
        self.motive.setAccessibleName(f"Motive of nemesis {number}")
        self.remove.setAccessibleName(f"Remove nemesis {number}")


class NemesesPage(QFrame):
    def __init__(self, state: State, nemeses: tuple[NemesisDraft, ...]) -> None:
        super().__init__()
        self._state = state
        self._lines: list[_Line] = []
        self._list = column(gap=6)
        self._scroll = scrolled(column(self._list, STRETCH, margins=(0, 0, 4, 0)))
        self._add = Button("+ Add a nemesis", self._add_newcomer)
        self._orphans = Label(role="dim", wrap=True)
        advice = Label("Each session, every character draws one of these.", "dim", wrap=True)
        self.setLayout(column(advice, (self._scroll, 1), row(self._add, (self._orphans, 1))))
        for nemesis in nemeses:
            self._append(nemesis)
        self._refresh()

    @property
    def nemeses(self) -> tuple[NemesisDraft, ...]:
        return tuple(
            NemesisDraft(line.nemesis_id, line.name.text(), line.motive.text()) for line in self._lines
        )

    def _append(self, nemesis: NemesisDraft) -> _Line:
        line = _Line(nemesis)
        line.removal_wanted.connect(partial(self._remove, line))
        self._list.addWidget(line)
        self._lines.append(line)
        return line

    def _add_newcomer(self) -> None:
        before = self._lines[-1].remove
        line = self._append(NemesisDraft(None, "", ""))
        for first, second in pairwise((before, line.name, line.motive, line.remove)):
            QWidget.setTabOrder(first, second)
        self._refresh()
        line.show()
        line.name.setFocus()
        QApplication.sendPostedEvents()  # the list must be laid out before it can scroll to its end
        self._scroll.ensureWidgetVisible(line)

    def _remove(self, line: _Line) -> None:
        place = self._lines.index(line)
        self._lines.remove(line)
        self._lines[min(place, len(self._lines) - 1)].name.setFocus()
        line.hide()
        line.deleteLater()
        self._refresh()
        announce(self, f"Removed. {self._orphans.text()}")

    def _refresh(self) -> None:
        only_one = "A game needs at least one nemesis." if len(self._lines) == 1 else ""
        for number, line in enumerate(self._lines, 1):
            line.number(number)
            line.remove.set_reason(why_target_waits(self._state, line.nemesis_id) or only_one)
        self._add.set_reason(
            f"A game has up to {MOST_NEMESES} nemeses." if len(self._lines) >= MOST_NEMESES else ""
        )
        kept = {None, *(line.nemesis_id for line in self._lines)}
        orphans = [character.display_name for character in self._state.party if character.nemesis not in kept]
        self._orphans.setText(f"{listed(orphans)} will be left with no nemesis." if orphans else "")
