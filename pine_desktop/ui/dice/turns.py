"""Making the planned roll, and planning the next from the last."""

from pine_desktop.rules.character import Character
from pine_desktop.rules.contest import Difficulty
from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.moves import fortune, rolling
from pine_desktop.rules.moves.outcome import why_waiting
from pine_desktop.rules.roll import Setup
from pine_desktop.ui.plan import Plan
from pine_desktop.ui.stage import Stage


def planned(stage: Stage) -> Setup | None:
    return stage.plan.setup(stage.state, stage.selected) if stage.selected else None


def why_no_throw(stage: Stage) -> str:
    if stage.selected is None:
        return "Make a character on the Sheet tab, and they can roll."
    return rolling.why_no_roll(stage.state, stage.selected)


def throw(stage: Stage, *, typed: bool = False) -> None:
    setup, plan = planned(stage), stage.plan
    if setup is None:
        return
    stage.plan = plan.after_a_roll()  # unseen until the dice land
    made = stage.do(rolling.throw, stage.typed_roller(), setup) if typed else stage.roll(rolling.throw, setup)
    if not made:
        stage.set_plan(plan)


def retarget(stage: Stage, target: int | None) -> None:
    """Changes the last roll's target, and aims the next at the same."""
    if stage.do(rolling.retarget, target):
        stage.set_plan(stage.plan.against(stage.state, target))


def roll_difficulty(stage: Stage) -> None:
    """Stands in for the Guide, and plans the next roll at the difficulty that comes up."""
    outcome = stage.roll(fortune.random_difficulty)
    if outcome and isinstance(entry := outcome.entries[0], TableEntry):
        stage.plan = stage.plan._replace(difficulty=Difficulty(entry.text.lower()))
        if not stage.gate.is_holding:
            stage.changed.emit()


def why_no_repeat(stage: Stage) -> str:
    return why_waiting(stage.state) if stage.state.last_roll else "Nobody has rolled yet this session."


def same_again(stage: Stage) -> None:
    if roll := stage.state.last_roll:
        stage.select(roll.setup.character)
        stage.set_plan(Plan.repeating(stage.state, roll.setup))
        stage.set_up_roll()


def _next_up(stage: Stage) -> Character | None:
    state = stage.state
    if state.last_roll is None:
        return None
    at = state.party.index(state.character(state.last_roll.setup.character))
    after = state.party[at + 1 :] + state.party[:at]
    return next((other for other in after if not other.sitting_out and not other.is_out), None)


def why_no_next(stage: Stage) -> str:
    return why_no_repeat(stage) or ("" if _next_up(stage) else "Nobody else can roll.")


def next_character(stage: Stage) -> None:
    if (roll := stage.state.last_roll) and (character := _next_up(stage)):
        stage.select(character.id)
        stage.set_plan(Plan.repeating(stage.state, roll.setup).for_another())
        stage.set_up_roll()
