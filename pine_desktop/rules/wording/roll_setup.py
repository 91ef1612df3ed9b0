"""Wording for a roll that is being set up or settled."""

from pine_desktop.rules.character import Character
from pine_desktop.rules.contest import Choice
from pine_desktop.rules.game import Nemesis
from pine_desktop.rules.roll import Condition, Roll, Setup
from pine_desktop.rules.state import State
from pine_desktop.rules.text import dotted, isolated

_NUMBERS = {1: "one", 2: "two", 3: "three"}


def _count(number: int, noun: str) -> str:
    return f"{_NUMBERS.get(number, number)} {noun}{'s' if number != 1 else ''}"


def numbered_nemeses(state: State) -> list[tuple[Nemesis, str]]:
    """Those that can be drawn, with the numbers that they have on the Guide's page."""
    return [(each, f"{n}. {isolated(each.name)}") for n, each in enumerate(state.drawable, 1)]


def how_the_dice_came(state: State, setup: Setup, who: Character | Condition) -> str:
    """Such as "Action d6, up one for Grappling umbrella · Hard d10"."""
    equipment = state.character(who.id).equipment.strip() or "equipment"
    player = [
        f"{state.game.abilities[setup.ability].name} d{who.dice[setup.ability]}",
        (f"up one for {equipment}" if setup.gear else ""),
        ("up one for a boon" if who.boon else ""),
        (
            f"{setup.advantages + 1} dice for {_count(setup.advantages, 'advantage')}"
            if setup.advantages
            else ""
        ),
    ]
    guide = [
        f"{setup.difficulty.title()} d{setup.difficulty.sides}",
        (
            f"up {_NUMBERS.get(setup.disadvantages, setup.disadvantages)} for disadvantage"
            if setup.disadvantages
            else ""
        ),
    ]
    helping = f"To help {state.character(setup.helping).display_name}" if setup.helping else ""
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
        "+1 stress" if after.stress > before.stress else "+1 damage" + (" and out" if after.is_out else ""),
        "animosity −1" if state.would_score(roll) else "",
        ("the help works" if roll.setup.helping is not None else ""),
    ]
    return f"Get it: {', '.join(filter(None, costs))}"


def lowering_text(roll: Roll) -> str:
    if roll.rolled_tier is roll.tier:
        return ""
    return f"Rolled {roll.rolled_tier.title()}; damage makes it {roll.tier.title()}"
