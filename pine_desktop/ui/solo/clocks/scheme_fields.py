"""Choosing a scheme's owner and aim: with a plot, with a story of one's own, or for a running story."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.moves.story import schemes
from pine_desktop.play.story_lookup import story_heading
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.scheme import SchemeDraft
from pine_desktop.rules.tables.rolling import picked_text
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button, Picker, Toggle, add_item
from pine_desktop.ui.widgets.choice_dialog import choose_row
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_EXPLANATION = _("It grows when you miss, interrupts your scenes, and leads to a showdown.")


class SchemeFields(QWidget):
    edited = Signal(object, object)  # the new draft, and the name of the field typed in or None

    def __init__(self, controller: CampaignController, *, bound: bool = False, has_tick: bool = True) -> None:
        """With `bound`, the draft is part of the campaign: its owner stores each edit and shows it here."""
        super().__init__()
        self._controller = controller
        self.draft = SchemeDraft()
        if not bound:
            self.edited.connect(self.show_draft)
        self._tick = Toggle(_("With a scheme"), self._switch, hint=_EXPLANATION)
        self._owner = LineField(
            _("The scheme’s owner"), _("A nemesis, or a new name for the list"), bound=bound
        )
        self._owner.typed.connect(partial(self._set_owner, typed_in="owner"))
        self._aim = LineField(_("The scheme’s aim"), _("What are they after?"), bound=bound)
        self._aim.typed.connect(partial(self._set_aim, typed_in="aim"))
        self.labels = (Label(_("Owner"), "small"), Label(_("Aim"), "small"))
        for label in self.labels:
            label.setMinimumWidth(label.fontMetrics().horizontalAdvance(self.labels[0].text()) + 4)
        buttons = {
            _("Pick the scheme’s owner"): Picker(_("Pick"), self._fill_owners),
            _("Reroll the scheme’s owner"): Button(_("Reroll"), self._reroll_owner),
            _("Pick the scheme’s aim"): Button(_("Pick…"), self._choose_aim),
            _("Reroll the scheme’s aim"): Button(_("Reroll"), self._reroll_aim),
        }
        for name, button in buttons.items():
            button.setAccessibleName(name)
        pick_owner, reroll_owner, *self._aim_buttons = buttons.values()
        owner = panel(row(self.labels[0], (self._owner, 1), pick_owner, reroll_owner, gap=5))
        aim = panel(row(self.labels[1], (self._aim, 1), *self._aim_buttons, gap=5))
        self._rows = (owner, aim)
        self.setLayout(column(row(self._tick, (owner, 1000), STRETCH, gap=8), aim, gap=5))
        self._tick.setVisible(has_tick)
        self.setFocusProxy(self._owner)

    def show_draft(self, draft: SchemeDraft) -> None:
        self.draft = draft
        self._tick.setChecked(draft.is_wanted)
        for each in self._rows:
            each.setVisible(draft.is_wanted)
        self._owner.show_text(draft.owner)
        self._aim.show_text(draft.aim)
        has_rows = schemes.table_to_roll(self._controller.state, "schemes")
        for button in self._aim_buttons:
            button.set_reason("" if has_rows else _("The table of schemes has no results yet."))

    def _switch(self) -> None:
        self.edited.emit(self.draft.replace(is_wanted=not self.draft.is_wanted), None)

    def _set_owner(self, name: str, typed_in: Literal["owner"] | None = None) -> None:
        self.edited.emit(self.draft.replace(owner=name, is_owner_chosen=True), typed_in)
        announce(self, "" if typed_in else name)

    def _set_aim(self, aim: str, typed_in: Literal["aim"] | None = None) -> None:
        self.edited.emit(self.draft.replace(aim=aim[:LINE_LIMIT]), typed_in)
        announce(self, "" if typed_in else aim)

    def _fill_owners(self, menu: QMenu) -> None:
        for each in self._controller.state.drawable:
            add_item(
                menu, each.name, partial(self._set_owner, each.name), checked=each.name == self.draft.owner
            )

    def _reroll_owner(self) -> None:
        self._set_owner(
            schemes.rolled_owner(self._controller.state, self._controller.roller, self.draft.owner)
        )

    def _take_aim(self, roll: Callable[[], str]) -> None:
        try:
            self._set_aim(roll())
        except Refusal as refusal:
            self._controller.tell(str(refusal))

    def _reroll_aim(self) -> None:
        self._take_aim(partial(schemes.rolled_aim, self._controller.state, self._controller.chosen_roller()))

    def _choose_aim(self) -> None:
        state = self._controller.state
        if table := schemes.table_to_roll(state, "schemes"):
            picked = partial(picked_text, state.game, self._controller.chosen_roller(), table)
            choose_row(self, table, lambda place: self._take_aim(partial(picked, place)))


def _likely_owner(controller: CampaignController) -> str:
    """The scheme's own, or else a nemesis whom the story's plot names."""
    state = controller.state
    heading = story_heading(controller.journal, state.story_clock.id) if state.story_clock else None
    owner = state.running_scheme.owner if state.running_scheme else None
    named = (each.name for each in state.drawable if heading and each.name in heading.text)
    return next((each.name for each in state.drawable if each.id == owner), next(named, ""))


class SchemeDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        scheme = controller.state.running_scheme
        super().__init__(parent, _("Change the scheme") if scheme else _("A scheme for this story"))
        self._controller = controller
        draft = schemes.new_draft(controller.state, controller.roller, scheme.aim if scheme else None)
        self._fields = SchemeFields(controller, has_tick=False)
        self._fields.show_draft(draft.replace(owner=_likely_owner(controller) or draft.owner, is_wanted=True))
        self._note = Label(_EXPLANATION, "dim", wrap=True)
        use = Button(_("Change it") if scheme else _("Add the scheme"), self._use, "primary")
        self.arrange(self._fields, self._note, buttons=(self.cancel_button(), use), width=600)
        self._fields.setFocus()

    def _use(self) -> None:
        if why := schemes.why_unfinished(self._controller.state, self._fields.draft):
            self._note.setText(why)
            set_look(self._note, "tone", "bad")
            announce(self, why)
        elif self._controller.do(schemes.set_scheme, self._fields.draft):
            self.accept()


def edit_scheme(controller: CampaignController, parent: QWidget) -> bool:
    SchemeDialog(controller, parent).open()
    return True
