"""Making the planned roll, and planning the next from the last."""

from collections.abc import Callable
from functools import partial
from time import time_ns

from PySide6.QtWidgets import QWidget

from pine_desktop.moves import free_rolls, nemeses, rolling
from pine_desktop.moves.outcome import Outcome, why_waiting
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Tier, choices_of
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import DifficultyEntry
from pine_desktop.rules.roll import Roll, Setup
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.dialogs import prompt


def awaited_by_guide(controller: CampaignController) -> Roll | None:
    """A player's pasted dice, against which the Guide's die is yet to be thrown here."""
    roll = controller.state.last_roll
    return roll if roll and roll.needs_guide_die and controller.state.seat is not Seat.PLAYER else None


def next_setup(controller: CampaignController) -> Setup | None:
    """What the Roll button would throw. Against pasted dice, only the Guide's part is still planned."""
    if (roll := awaited_by_guide(controller)) is None:
        return controller.planner.setup
    plan, target = controller.planner.plan, rolling.target_of(controller.state, roll.setup.character)
    return roll.setup.replace(difficulty=plan.difficulty, disadvantages=plan.disadvantages, target=target)


def why_no_throw(controller: CampaignController) -> str:
    if controller.selected is None:
        return _("Make a character on the Sheet tab, and they can roll.")
    return "" if awaited_by_guide(controller) else rolling.why_no_roll(controller.state, controller.selected)


def throw(controller: CampaignController, *, typed: bool = False) -> None:
    controller.gate.held_enter.watch()
    if (setup := next_setup(controller)) is None:
        return
    move: Callable[[State, Roller, Setup], Outcome] = rolling.throw_guide_die
    if not awaited_by_guide(controller):
        first = rolling.throw_own_dice if controller.state.seat is Seat.PLAYER else rolling.throw
        move = partial(first, now=time_ns() // 1_000_000)
    if typed:
        controller.do(move, controller.typed_roller(), setup)
    else:
        controller.roll(move, setup)


def aim(controller: CampaignController, target: int | None) -> None:
    """At whom the roll in hand is aimed: an open one, or else the next."""
    if roll := awaited_by_guide(controller):
        controller.do(rolling.aim, roll.setup.character, target)
    elif controller.state.open_roll:
        retarget(controller, target)
    else:
        controller.planner.aim(target)


def why_no_choice(controller: CampaignController) -> str:
    """Keys make only an open choice. One that is made is changed where it can be seen."""
    roll = controller.state.open_roll
    return "" if roll and roll.choices else why_waiting(controller.state) or _("No choice is waiting.")


def choose(controller: CampaignController, index: int) -> None:
    roll = controller.state.last_roll
    if roll and (offered := choices_of(roll.tier)):
        controller.do(rolling.choose, offered[index])


def why_no_oracle(controller: CampaignController) -> str:
    roll = controller.state.open_roll
    if controller.state.seat is not Seat.SOLO:
        return _("The Guide chooses.")
    return "" if roll and roll.tier is Tier.MIXED else _("The oracle chooses only for an open Mixed result.")


def let_oracle_choose(controller: CampaignController) -> None:
    controller.roll(rolling.let_oracle_choose)


def retarget(controller: CampaignController, target: int | None) -> None:
    controller.do(rolling.retarget, target)


def roll_difficulty(controller: CampaignController) -> None:
    """Stands in for the Guide, and plans the next roll at the difficulty that comes up."""
    outcome = controller.roll(free_rolls.random_difficulty)
    if outcome and isinstance(entry := outcome.entries[0], DifficultyEntry):
        plan = controller.planner.plan._replace(difficulty=entry.difficulty)
        controller.planner.plan_after_landing(plan)


def why_no_repeat(controller: CampaignController) -> str:
    return (
        why_waiting(controller.state)
        if controller.state.last_roll
        else _("There is no roll to set up again.")
    )


def same_again(controller: CampaignController) -> None:
    if roll := controller.state.last_roll:
        controller.planner.repeat(roll.setup, roll.setup.character)
        controller.set_up_roll()


def _next_up(controller: CampaignController) -> Character | None:
    state = controller.state
    if state.last_roll is None:
        return None
    at = state.party.index(state.character(state.last_roll.setup.character))
    after = state.party[at + 1 :] + state.party[:at]
    return next((other for other in after if not other.sitting_out and not other.is_out), None)


def why_no_next(controller: CampaignController) -> str:
    return why_no_repeat(controller) or ("" if _next_up(controller) else _("Nobody else can roll."))


def next_character(controller: CampaignController) -> None:
    if (roll := controller.state.last_roll) and (character := _next_up(controller)):
        controller.planner.repeat(roll.setup, character.id)
        controller.set_up_roll()


def roll_any_dice(controller: CampaignController, parent: QWidget, notation: str = "") -> object:

    def roll(text: str) -> object:
        return controller.roll(free_rolls.free_roll, text)

    return (
        roll(notation)
        if notation
        else prompt(parent, _("Roll any dice"), roll, hint=_("2d6+1, d66, 4dF or 4d6kh3"))
    )


def enter_scene_as_target(controller: CampaignController, nemesis_id: int) -> None:
    if controller.do(nemeses.enter_scene, nemesis_id):
        controller.planner.aim(nemesis_id)
