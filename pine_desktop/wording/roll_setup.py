"""Wording for a roll that is being set up or settled."""

from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.game.game import Nemesis
from pine_desktop.rules.roll import Condition, Roll, Setup
from pine_desktop.rules.state import State
from pine_desktop.text import dotted, isolated, signed

_NUMBERS = {1: "one", 2: "two", 3: "three"}


def _count(number: int, noun: str) -> str:
    return f"{_NUMBERS.get(number, number)} {noun}{'s' if number != 1 else ''}"


def numbered_nemeses(state: State) -> list[tuple[Nemesis, str]]:
    """Those that can be drawn, with the numbers that they have on the Guide's page."""
    return [(each, f"{n}. {isolated(each.name)}") for n, each in enumerate(state.drawable, 1)]


def how_the_dice_came(state: State, setup: Setup, who: Character | Condition, *, has_guide: bool) -> str:
    """Such as "Action d6, up one for Grappling umbrella · Hard d10"."""
    equipment = isolated(state.character(who.id).equipment.strip()) or "equipment"
    player = [f"{isolated(state.game.abilities[setup.ability].name)} d{who.dice[setup.ability]}"]
    if setup.gear:
        player.append(f"up one for {equipment}")
    if who.boon:
        player.append("up one for a boon")
    if setup.advantages:
        player.append(f"{setup.advantages + 1} dice for {_count(setup.advantages, 'advantage')}")
    guide = f"{setup.difficulty.title()} d{setup.difficulty.sides}"
    if setup.disadvantages:
        guide += f", up {_NUMBERS.get(setup.disadvantages, setup.disadvantages)} for disadvantage"
    helping = f"To help {isolated(state.character(setup.helping).display_name)}" if setup.helping else ""
    return dotted(helping, ", ".join(player), guide if has_guide else "")


def setup_in_brief(state: State, setup: Setup, who: Character | Condition, *, has_guide: bool) -> str:
    """Such as "Action 2d8 vs Hard d10, against Harbourmaster"."""
    contest = setup.contest(who)
    text = f"{isolated(state.game.abilities[setup.ability].name)} {contest.player}"
    if has_guide:
        text += f" vs {setup.difficulty.title()} {contest.guide}"
    if setup.target:
        text += f", against {isolated(state.game.nemesis(setup.target).name)}"
    if setup.helping:
        text += f", to help {isolated(state.character(setup.helping).display_name)}"
    return text


def _scheme_costs(roll: Roll, choice: Choice) -> list[str]:
    if roll.stakes is None:
        return []
    before, after = roll.stakes.before, roll.stakes.after(roll.tier, choice, roll.setup.target)
    if roll.is_showdown:
        lost = before.story - after.story
        ending = "win the showdown" if choice is Choice.GET_IT else "lose the showdown"
        return [ending, f"story clock −{lost}"] if lost else [ending]
    return [f"scheme {signed(after.scheme - before.scheme)}"] if after != before else []


def choice_text(state: State, roll: Roll, choice: Choice) -> str:
    """The choice with its consequence."""
    if choice is Choice.BOON:
        return "Take a boon: next roll one step up"
    if choice is Choice.RELIEF:
        return "Catch your breath: −1 stress"
    if choice is Choice.MISS:
        return f"Miss it: {', '.join(_scheme_costs(roll, choice)) or 'no stress'}"
    before = roll.before[0].put_on(state.character(roll.setup.character))
    after = before.stressed()
    costs = [
        "+1 stress" if after.stress > before.stress else "+1 damage" + (" and out" if after.is_out else ""),
        "animosity −1" if state.would_score(roll) else "",
        *_scheme_costs(roll, choice),
        ("the help works" if roll.setup.helping is not None else ""),
    ]
    return f"Get it: {', '.join(filter(None, costs))}"


def lowering_text(roll: Roll) -> str:
    if roll.rolled_tier is None or roll.tier is None or roll.rolled_tier is roll.tier:
        return ""
    return f"Rolled {roll.rolled_tier.title()}; damage makes it {roll.tier.title()}"
