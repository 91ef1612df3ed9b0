"""Every way back for a character who is hurt or out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.moves import party, recovery
from pine_desktop.moves.outcome import why_waiting
from pine_desktop.rules.character import Character
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import Part, column, row, rule
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.wording.story import LIKELIHOOD_TEXTS


def _way(title: str, explanation: str, control: QWidget) -> Part:
    return row(
        (column(Label(title, "strong", wrap=True), Label(explanation, "dim", wrap=True), gap=0), 1), control
    )


class RecoveryDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget, character: Character) -> None:
        super().__init__(parent, _("Help for {name}", name=isolated(character.display_name)))
        self._controller = controller
        self._id = character.id
        state = controller.state
        why_not = recovery.why_no_help(state, character)
        self._others = recovery.helpers_for(state, character.id)

        works = Button(
            _("It works"), partial(self._finish, partial(controller.do, recovery.help_works, character.id))
        )
        works.set_reason(why_not)
        helper = Picker(_("Who rolls?"), self._fill_helpers)
        helper.set_reason(
            why_not or why_waiting(state) or ("" if self._others else _("Nobody else can roll."))
        )
        rest = Button(
            _("Take a full rest"), partial(self._finish, partial(controller.do, recovery.full_rest))
        )
        is_anyone_hurt = any(each.is_hurt for each in state.party)
        rest.set_reason(why_waiting(state) or ("" if is_anyone_hurt else _("Nobody has stress or damage.")))

        note = Label(why_not or _("Once a session, help takes 1 off both damage and stress."), wrap=True)
        set_look(note, "tone", "mixed" if why_not else "")
        ways = [
            _way(_("The help just works"), _("A friend or a kindly stranger, and no roll needed."), works),
            _way(
                _("Another character rolls for it"),
                _("An ordinary roll of theirs. A miss uses up the try."),
                helper,
            ),
        ]
        if state.seat is Seat.SOLO:
            oracle = Picker(_("Ask the oracle"), self._fill_likelihoods)
            oracle.set_reason(why_not)
            ways.append(
                _way(_("The oracle decides"), _("Any yes, and the help works. A no uses up the try."), oracle)
            )
        ways += [
            rule(),
            _way(_("Let time pass"), _("Between stories. Clears everyone’s stress and damage."), rest),
        ]
        if character.is_out:
            another = Picker(_("Play as"), self._fill_others)
            ways.append(_way(_("Carry on as someone else"), _("They can come to the rescue."), another))
        close = self.cancel_button(_("Close"))
        self.arrange(note, *ways, buttons=(close,), width=560)
        (close if why_not else works).setFocus()  # a hasty Enter must not rest the whole party

    def _finish(self, move: Callable[[], object]) -> None:
        self.accept()
        move()

    def _fill_likelihoods(self, menu: QMenu) -> None:
        for likelihood in Likelihood:
            ask = partial(self._controller.roll, recovery.help_by_oracle, self._id, likelihood)
            add_item(menu, LIKELIHOOD_TEXTS[likelihood], partial(self._finish, ask))

    def _fill_helpers(self, menu: QMenu) -> None:
        for other in self._others:
            add_item(menu, other.display_name, partial(self._let_roll, other.id))

    def _let_roll(self, helper_id: int) -> None:
        self.accept()
        self._controller.select(helper_id)
        self._controller.planner.set_plan(self._controller.planner.plan._replace(helping=self._id))
        self._controller.set_up_roll()

    def _fill_others(self, menu: QMenu) -> None:
        for other in self._others:
            add_item(
                menu, other.display_name, partial(self._finish, partial(self._controller.select, other.id))
            )
        roll = self._controller.roll
        if party.can_surprise(self._controller.state.game):
            add_item(
                menu, _("A new character, by surprise"), partial(self._finish, partial(roll, party.surprise))
            )
        else:
            add_item(menu, _("A new character"), partial(self._finish, partial(roll, party.add_character)))


def offer_recovery(controller: CampaignController) -> None:
    if controller.selected:
        RecoveryDialog(controller, controller.host, controller.selected).open()
