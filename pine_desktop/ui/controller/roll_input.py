"""Typing in dice that were rolled at the table."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from PySide6.QtWidgets import QGridLayout, QWidget

from pine_desktop.rules.dice.throws import DiceRequest, Roller, TypedFaces, TypedRoller, read_faces
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _, shown
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look
from pine_desktop.wording.description import group_of


def _example(request: DiceRequest) -> str:
    counter = count(2, 2)
    group = group_of(request.thrown(lambda term: 1 + next(counter) % term.sides))
    return " ".join(map(group.numeral, range(len(group.faces))))


class RealDiceDialog(Dialog):
    def __init__(
        self, parent: QWidget, requests: Sequence[DiceRequest], faces: list[tuple[int, ...] | None]
    ) -> None:
        super().__init__(parent, _("What did you roll?"))
        self._faces = faces
        self._fields: list[tuple[DiceRequest, LineField]] = []
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(2, 1)
        for place, request in enumerate(requests):
            dice = str(request.formula._replace(modifier=0))
            field = LineField(
                f"{shown(request.label)}, {dice}", _("such as {example}", example=_example(request))
            )
            for at, widget in enumerate((ElidedLabel(shown(request.label), "strong"), Label(dice), field)):
                grid.addWidget(widget, place, at)
            self._fields.append((request, field))
        has_pool = any(request.keeps_highest and len(request.sides) > 1 for request in requests)
        note = (
            _(
                "One number for each die, or just the highest, with nothing added. The app rolls any line "
                "left empty."
            )
            if has_pool
            else _("One number for each die, with nothing added. The app rolls any line left empty.")
        )
        self._note = Label(
            note,
            "dim",
            wrap=True,
        )
        self.arrange(
            grid,
            self._note,
            buttons=(self.cancel_button(), Button(_("Use these dice"), self._use, "primary")),
        )

    def _use(self) -> None:
        self._faces.clear()
        for request, field in self._fields:
            try:
                self._faces.append(read_faces(field.text(), request))
            except Refusal as refusal:
                self._note.setText(str(refusal))
                set_look(self._note, "tone", "bad")
                announce(self, str(refusal))
                field.setFocus()
                field.selectAll()
                return
        self.accept()


def _ask(parent: QWidget, requests: Sequence[DiceRequest]) -> TypedFaces:
    faces: list[tuple[int, ...] | None] = []
    if not RealDiceDialog(parent, requests, faces).exec():
        raise Refusal(_("No dice were rolled."))
    return faces


def typed_roller(parent: QWidget, others: Roller) -> Roller:
    return TypedRoller(partial(_ask, parent), others)
