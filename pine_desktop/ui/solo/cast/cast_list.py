"""A list of people and places, or of clues."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from pine_desktop.rules.moves import cast
from pine_desktop.rules.state import CastMember
from pine_desktop.rules.table import CastKind
from pine_desktop.rules.text import dotted
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.cast.cast_dialog import CastDialog
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, row, rule
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList


class CastList(View):
    def __init__(
        self, controller: CampaignController, name: str, kinds: tuple[CastKind, ...], when_empty: str
    ) -> None:
        super().__init__(controller)
        self._kinds = kinds
        self._members: list[CastMember] = []
        self._drawn: tuple[object, ...] = ()
        self.rows = TwoPartList(name, stacked=True)
        self.rows.setAccessibleDescription("Enter edits, and Delete deletes.")
        self.rows.itemClicked.connect(self._edit)
        self._empty = Label(when_empty, "dim", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._empty.setContentsMargins(8, 4, 8, 0)
        self._picks = {
            kind: Button(f"Random {kind}", partial(controller.roll, cast.pick_member, kind), "link")
            for kind in kinds
        }
        for button in self._picks.values():
            button.let_shrink()
        picks = row(*self._picks.values(), STRETCH, gap=0)
        self.setLayout(column((self.rows, 1), (self._empty, 1), rule(), picks, gap=2, margins=(4, 0, 4, 0)))

    def _detail(self, member: CastMember) -> str:
        if member.kind != "clue":
            return dotted(member.kind.capitalize(), member.notes)
        tied = [clock.title for clock in self.controller.state.clocks if clock.id == member.mystery]
        return dotted(*tied, member.notes) or "Tied to no mystery"

    def redraw(self) -> None:
        state = self.controller.state
        if self._drawn == (state.cast, state.clocks, px(100)):
            return
        self._drawn = state.cast, state.clocks, px(100)
        self._members = [member for kind in self._kinds for member in state.cast[::-1] if member.kind == kind]
        chosen, scrolled_to = self.rows.currentRow(), self.rows.verticalScrollBar().value()
        self.rows.show_rows((member.name, self._detail(member)) for member in self._members)
        self.rows.setCurrentRow(min(chosen, len(self._members) - 1))
        self.rows.verticalScrollBar().setValue(scrolled_to)
        self.rows.setVisible(bool(self._members))
        self._empty.setVisible(not self._members)
        for kind, button in self._picks.items():
            button.set_reason(cast.why_no_pick(state, kind))

    def _edit(self) -> None:
        CastDialog(self.controller, self, self._members[self.rows.currentRow()]).open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_on_a_row = self.rows.hasFocus() and self.rows.currentRow() >= 0 and not event.isAutoRepeat()
        if is_on_a_row and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._edit()
        elif is_on_a_row and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            member = self._members[self.rows.currentRow()]
            self.controller.delete(cast.delete_member, member.id, member.name)
        else:
            super().keyPressEvent(event)
