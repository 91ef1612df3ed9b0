"""Words for a roll that is being set up or settled."""

from pine_desktop.rules.character import Character
from pine_desktop.rules.contest import Choice
from pine_desktop.rules.roll import Condition, Roll, Setup
from pine_desktop.rules.state import State
from pine_desktop.rules.wording import dotted

_NUMBERS = {1: "one", 2: "two", 3: "three"}


def _count(number: int, noun: str) -> str:
    return f"{_NUMBERS.get(number, number)} {noun}{'s' * (number != 1)}"


def how_the_dice_came(state: State, setup: Setup, who: Character | Condition) -> str:
    """Such as "Action d6, up one for Grappling umbrella · Hard d10"."""
    equipment = state.character(who.id).equipment.strip() or "equipment"
    player = [
        f"{state.game.abilities[setup.ability].name} d{who.dice[setup.ability]}",
        f"up one for {equipment}" * setup.gear,
        "up one for a boon" * who.boon,
        f"{setup.advantages + 1} dice for {_count(setup.advantages, 'advantage')}" * bool(setup.advantages),
    ]
    guide = [
        f"{setup.difficulty.title()} d{setup.difficulty.sides}",
        f"up {_NUMBERS.get(setup.disadvantages, setup.disadvantages)} for disadvantage"
        * bool(setup.disadvantages),
    ]
    helping = f"To help {state.character(setup.helping).called}" if setup.helping else ""
    return dotted(helping, ", ".join(filter(None, player)), ", ".join(filter(None, guide)))


def choice_text(state: State, roll: Roll, choice: Choice) -> str:
    """The choice with its consequence."""
    if choice is Choice.BOON:
        return "Take a boon: next roll one step up"
    if choice is Choice.RELIEF:
        return "Catch your breath: −1 stress"
    if choice is Choice.MISS:
        return "Miss it: no stress"
    before = roll.before[0].put_on(state.character(roll.setup.character))
    after = before.stressed()
    costs = [
        "+1 stress" if after.stress > before.stress else "+1 damage" + " and out" * after.is_out,
        "animosity −1" * state.would_score(roll),
        "the help works" * (roll.setup.helping is not None),
    ]
    return f"Get it: {', '.join(filter(None, costs))}"


def lowering_text(roll: Roll) -> str:
    if roll.rolled_tier is roll.tier:
        return ""
    return f"Rolled {roll.rolled_tier.title()}; damage makes it {roll.tier.title()}"
