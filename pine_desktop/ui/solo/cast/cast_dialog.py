"""Adding or editing a person, place or clue."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.moves import (
    cast,
)
from pine_desktop.rules.state import CastMember
from pine_desktop.rules.table import CastKind
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField, ProseField
from pine_desktop.ui.widgets.layout import STRETCH, row

_KINDS: tuple[CastKind, ...] = get_args(CastKind)


class CastDialog(Dialog):
    def __init__(
        self,
        controller: CampaignController,
        parent: QWidget,
        member: CastMember | None = None,
        *,
        kind: CastKind = "person",
        mystery: int | None = None,
    ) -> None:
        super().__init__(
            parent, member.name if member else "New clue" if kind == "clue" else "New in the cast"
        )
        self._controller = controller
        self._member = member
        self._mystery = member.mystery if member else mystery
        self._mysteries = [
            clock
            for clock in controller.state.clocks
            if clock.kind is ClockKind.MYSTERY and (not clock.ending or clock.id == self._mystery)
        ]
        self._name = LineField("Name", "Name")
        self._notes = ProseField("Notes", "Notes")
        self._kind = Chips("Kind", [each.capitalize() for each in _KINDS])
        self._kind.show_choice(_KINDS.index(member.kind if member else kind))
        self._kind.chosen.connect(self._show_tie)
        self._tie = Picker("", self._fill_mysteries)
        self._tie.let_shrink()
        buttons = [self.cancel_button(), Button("Save" if member else "Add", self._save, "primary")]
        if member:
            self._name.setText(member.name)
            self._notes.show_text(member.notes)
            buttons.insert(0, Button("Delete", partial(self._delete, member), "link"))
        parts = (self._name, row(self._kind, STRETCH, self._tie), (self._notes, 1))
        self.arrange(*parts, buttons=tuple(buttons), width=520, height=320)
        self._show_tie()

    def _show_tie(self) -> None:
        title = next((clock.title for clock in self._mysteries if clock.id == self._mystery), None)
        self._tie.set_text(f"Tied to “{title}”" if title else "Tied to no mystery")
        self._tie.set_reason("" if self._mysteries else "No mystery is running. Add one under Clocks.")
        self._tie.setVisible(_KINDS[self._kind.current] == "clue")

    def _fill_mysteries(self, menu: QMenu) -> None:
        for mystery, title in ((None, "No mystery"), *((clock.id, clock.title) for clock in self._mysteries)):
            add_item(menu, title, partial(self._tie_to, mystery), checked=mystery == self._mystery)

    def _tie_to(self, mystery: int | None) -> None:
        self._mystery = mystery
        self._show_tie()

    def _save(self) -> None:
        facts = _KINDS[self._kind.current], self._name.text(), self._notes.text(), self._mystery
        do = self._controller.do
        if do(cast.edit_member, self._member.id, *facts) if self._member else do(cast.add_member, *facts):
            self.accept()

    def _delete(self, member: CastMember) -> None:
        self.accept()
        self._controller.delete(cast.delete_member, member.id, member.name)


def new_member(
    controller: CampaignController,
    parent: QWidget,
    kind: CastKind,
    mystery: int | None = None,
    name: str = "",
) -> object:
    if name:
        return add_result_to_cast(controller, kind, name, mystery)
    CastDialog(controller, parent, kind=kind, mystery=mystery).open()
    return True


def add_result_to_cast(
    controller: CampaignController, kind: CastKind, result: str, mystery: int | None = None
) -> object:
    outcome = controller.do(cast.add_result, kind, result, mystery)
    if outcome and not outcome.entries:
        controller.tell(
            f"Added to the {'clues' if kind == 'clue' else 'cast'}: {outcome.state.cast[-1].name}"
        )
    return outcome
