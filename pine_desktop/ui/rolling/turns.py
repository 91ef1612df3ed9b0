"""Making the planned roll, and planning the next from the last."""

from PySide6.QtWidgets import QWidget

from pine_desktop.moves import free_rolls, nemeses, rolling
from pine_desktop.moves.outcome import why_waiting
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Tier, choices_of
from pine_desktop.rules.entries import DifficultyEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.dialogs import prompt


def why_no_throw(controller: CampaignController) -> str:
    if controller.selected is None:
        return "Make a character on the Sheet tab, and they can roll."
    return rolling.why_no_roll(controller.state, controller.selected)


def throw(controller: CampaignController, *, typed: bool = False) -> None:
    setup = controller.planner.setup
    move = rolling.throw_own_dice if controller.state.seat is Seat.PLAYER else rolling.throw
    if setup and typed:
        controller.do(move, controller.typed_roller(), setup)
    elif setup:
        controller.roll(move, setup)


def why_no_choice(controller: CampaignController) -> str:
    """Keys make only an open choice. One that is made is changed where it can be seen."""
    roll = controller.state.open_roll
    return "" if roll and roll.choices else why_waiting(controller.state) or "No choice is waiting."


def choose(controller: CampaignController, index: int) -> None:
    roll = controller.state.last_roll
    if roll and (offered := choices_of(roll.tier)):
        controller.do(rolling.choose, offered[index])


def why_no_oracle(controller: CampaignController) -> str:
    roll = controller.state.open_roll
    if controller.state.seat is not Seat.SOLO:
        return "The Guide chooses."
    return "" if roll and roll.tier is Tier.MIXED else "The oracle chooses only for an open Mixed result."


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
        why_waiting(controller.state) if controller.state.last_roll else "Nobody has rolled yet this session."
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
    return why_no_repeat(controller) or ("" if _next_up(controller) else "Nobody else can roll.")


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
        else prompt(parent, "Roll any dice", roll, hint="2d6+1, d66, 4dF or 4d6kh3")
    )


def enter_scene_as_target(controller: CampaignController, nemesis_id: int) -> None:
    if controller.do(nemeses.enter_scene, nemesis_id):
        controller.planner.aim(nemesis_id)
