"""Correcting any roll of this session, with what would follow in view."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from pine_desktop.moves.corrections import (
    Correction,
    choices_after,
    correct_roll,
    typed_sides,
    why_no_correction,
)
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.dice.throws import DiceRequest, Throw, read_faces
from pine_desktop.rules.entries import Entry, RollEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, Toggle, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look
from pine_desktop.wording.corrections import CHOICE_NAMES, what_follows
from pine_desktop.wording.entries import describe


def _retyped(throw: Throw, label: str, text: str) -> Throw:
    request = DiceRequest(label, throw.sides[:1] * throw.count, keeps_highest=True)
    if (faces := read_faces(text, request)) is None:
        raise Refusal(_("{label}: type what was rolled.", label=label))
    return throw.replace(sides=request.sides[: len(faces)], faces=faces, unreported=throw.count - len(faces))


class CorrectionDialog(Dialog):
    def __init__(self, controller: CampaignController, roll: RollEntry) -> None:
        super().__init__(controller.host, _("Correct a roll"))
        self._controller, self._roll, self._wanted = controller, roll, Correction.of(roll)
        self._choices: tuple[Choice, ...] = ()
        self._who, self._target = Picker("", self._fill_characters), Picker("", self._fill_targets)
        self._choice = Picker("", self._fill_choices)
        self._struck = Toggle(_("Strike it out"), lambda: self._set(is_struck=not self._wanted.is_struck))
        self._typed: dict[str, tuple[Throw, LineField]] = {}
        state = controller.state
        parts: list[tuple[str, QWidget]] = [(_("Rolled by"), self._who)]
        if roll.target or (state.seat is not Seat.PLAYER and state.nemeses_in_play):
            parts.append((_("Against"), self._target))
        sides = (("player", _("The player’s dice"), roll.player), ("guide", _("The Guide’s die"), roll.guide))
        for (side, title, throw), is_typed in zip(sides, typed_sides(state, roll), strict=True):
            if is_typed and throw:
                field = LineField(title)
                field.setText(" ".join(map(str, throw.faces)))
                field.setFixedWidth(px(150))
                field.typed.connect(self._preview)
                self._typed[side] = throw, field
                parts.append((title, field))
        parts.append((_("Choice"), self._choice))
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, (title, control) in enumerate(parts):
            control.setAccessibleName(title)
            grid.addWidget(Label(title, "dim"), line, 0)
            grid.addLayout(row(control, STRETCH), line, 1)
        grid.addLayout(row(self._struck, STRETCH), len(parts), 1)
        for picker in (self._who, self._target):
            picker.let_shrink()
        self._follows = Label(wrap=True)
        self._apply = Button(_("Correct the roll"), self._finish, "primary")
        self._preview()
        self.arrange(
            ElidedLabel(describe(roll).lead, "dim"),
            grid,
            Label(_("What follows"), "caption"),
            (scrolled(column(self._follows, STRETCH)), 1),
            buttons=(self.cancel_button(), self._apply),
            width=540,
            height=310 + 38 * len(parts),
        )

    def _set(self, **changes: object) -> None:
        self._wanted = self._wanted._replace(**changes)  # type: ignore[arg-type]
        self._preview()

    def _correction(self) -> Correction:
        throws = {
            side: _retyped(throw, field.accessibleName(), field.text())
            for side, (throw, field) in self._typed.items()
        }
        return self._wanted._replace(**throws)  # type: ignore[arg-type]

    def _preview(self) -> None:
        state, journal, wanted = self._controller.state, self._controller.journal, self._wanted
        why_not = problem = ""
        try:
            self._choices = choices_after(state, journal, self._roll.id, self._correction())
            outcome = correct_roll(state, journal, self._roll.id, self._correction())
            why_not = "" if outcome.entries else _("Nothing is changed yet.")
            text = why_not or "\n".join(what_follows(state, outcome.state, outcome.entries))
        except Refusal as refusal:
            text = why_not = problem = str(refusal)
        self._follows.setText(text)
        set_look(self._follows, "tone", "bad" if problem else "")
        self._apply.set_reason(why_not)
        self._struck.setChecked(wanted.is_struck)
        names = {who.id: who.display_name for who in state.party}
        self._who.set_text(names.get(wanted.character, self._roll.who))
        foes = {None: _("Nobody")} | {nemesis.id: nemesis.name for nemesis in state.game.nemeses}
        self._target.set_text(foes.get(wanted.target, self._roll.target))
        choice = self._choices[0] if len(self._choices) == 1 else wanted.choice
        unmade = _("Choose…") if self._choices else pgettext("no choice", "None")
        self._choice.set_text(CHOICE_NAMES[choice] if choice and choice in self._choices else unmade)
        self._choice.set_reason("" if self._choices else _("This result has no choice."))

    def _fill_characters(self, menu: QMenu) -> None:
        for who in self._controller.state.party:
            add_item(
                menu,
                who.display_name,
                partial(self._set, character=who.id),
                checked=who.id == self._wanted.character,
            )

    def _fill_targets(self, menu: QMenu) -> None:
        foes = ((foe.nemesis.id, foe.nemesis.name) for foe in self._controller.state.nemeses_in_play)
        for target, name in ((None, _("Nobody")), *foes):
            add_item(menu, name, partial(self._set, target=target), checked=target == self._wanted.target)

    def _fill_choices(self, menu: QMenu) -> None:
        for choice in self._choices:
            add_item(
                menu,
                CHOICE_NAMES[choice],
                partial(self._set, choice=choice),
                checked=choice is self._wanted.choice,
            )

    def _finish(self) -> None:
        if self._controller.do(correct_roll, self._controller.journal, self._roll.id, self._correction()):
            self.accept()


def offer_correction(controller: CampaignController, entry: Entry) -> None:
    """Opens the dialog for that roll, or says why it cannot be corrected."""
    controller.gate.skip()
    if why_not := why_no_correction(controller.state, entry):
        controller.tell(why_not)
    elif isinstance(entry, RollEntry):
        CorrectionDialog(controller, entry).open()


def add_correction_item(menu: QMenu, controller: CampaignController, entry: Entry) -> None:
    """Adds nothing unless the entry is a character's roll."""
    if isinstance(entry, RollEntry):
        why_not = why_no_correction(controller.state, entry)
        add_item(
            menu, _("Correct or strike out…"), partial(offer_correction, controller, entry), why_not=why_not
        )
