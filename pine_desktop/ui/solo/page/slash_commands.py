"""Everything that the / menu offers."""

import re
from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.contest import Difficulty
from pine_desktop.rules.moves import cast, clocks, free_rolls, oracles, plots, recovery
from pine_desktop.rules.table import CastKind
from pine_desktop.rules.table_calls import tables_by_use
from pine_desktop.rules.wording.clocks import standing
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.rolling.turns import enter_scene_as_target, roll_any_dice
from pine_desktop.ui.solo.cast.cast_dialog import new_member
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.solo.page.amend_roll import amend_roll_commands
from pine_desktop.ui.solo.scenes import new_scene
from pine_desktop.ui.solo.slash.command import Command

_DICE = re.compile(r"\d*d[\d%][\dd%+\-− ]*", re.IGNORECASE)


def _set_up(controller: CampaignController, ability: int, difficulty: str) -> bool:
    if difficulty:
        named = [each for each in Difficulty if each.startswith(difficulty.lower())]
        if not named:
            controller.tell(f"The difficulties are {', '.join(Difficulty)}.")
            return False
        controller.planner.set_plan(controller.planner.plan._replace(difficulty=named[0]))
    controller.set_up_roll(ability)
    return True


def _roll_dice(controller: CampaignController, notation: str) -> bool:
    return controller.roll(free_rolls.free_roll, notation) is not None


def _plain_move(controller: CampaignController, bonus: str) -> object:
    bonus = bonus.replace("−", "-").replace(" ", "") or "0"
    if not re.fullmatch(r"[+-]?\d{1,3}", bonus):
        controller.tell("The 2d6 move takes a bonus such as +1 or -2, or nothing.")
        return False
    return controller.roll(free_rolls.plain_move, int(bonus))


def _ability_rolls(controller: CampaignController) -> Iterator[Command]:
    who = controller.selected
    for index, ability in enumerate(controller.state.game.abilities):
        title = f"Roll {ability.name}" + (f" d{who.dice[index]}" if who else "")
        yield Command(
            title, partial(_set_up, controller, index), keyword=ability.name.lower(), takes="difficulty"
        )


def _clocks(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    state = controller.state
    for clock in (clock for clock in state.clocks if not clock.ending):
        if clock.kind is ClockKind.MYSTERY:
            tie = partial(new_member, controller, parent, "clue", clock.id)
            yield Command(f"Add a clue to “{clock.title}”", tie, keyword="clue", takes="what was found")
        elif clock.filled < clock.size:
            fill = partial(controller.do, clocks.fill, clock.id, 1)
            yield Command(f"Fill “{clock.title}”", fill, keyword="fill", takes="what was gained")
        if clock.dice:
            resolve = partial(controller.roll, clocks.resolve, clock.id)
            yield Command(f"Resolve “{clock.title}”", resolve, standing(clock, state.progress(clock)), "end")
    yield Command("New clock…", partial(new_clock, controller, parent), keyword="clock", takes="title")


def _cast(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    for kind in get_args(CastKind):
        add = partial(new_member, controller, parent, kind, None)
        yield Command(f"Add a {kind}", add, keyword=kind, takes="name")
    for kind in get_args(CastKind):
        if not cast.why_no_pick(controller.state, kind):
            yield Command(f"Pick a {kind} at random", partial(controller.roll, cast.pick_member, kind))


def slash_commands(controller: CampaignController, parent: QWidget, query: str) -> Iterator[Command]:
    state = controller.state
    if _DICE.fullmatch(notation := query.strip().removeprefix("roll ")):
        yield Command(f"Roll {notation}", partial(_roll_dice, controller, notation), keyword=notation)
    yield from _ability_rolls(controller)
    yield Command("Spark", partial(controller.roll, oracles.spark), "Two words, for when you are stuck")
    yield Command("New scene", partial(new_scene, controller, parent), keyword="scene", takes="title")
    yield from _clocks(controller, parent)
    yield Command(
        "New plot", partial(controller.roll, plots.roll_plot), "Starts a story and its clock", "plot"
    )
    yield Command(
        "Random difficulty", partial(turns.roll_difficulty, controller), "For the next roll", "difficulty"
    )
    for_play, feeders = tables_by_use(state.game)
    for table in (*for_play, *feeders):
        roll = partial(controller.roll, oracles.roll_on_table, table.name)
        yield Command(table.name, roll, f"Table, {table.dice}", f"table {table.name}")
    yield from _cast(controller, parent)
    for foe in state.targets:
        enter = partial(enter_scene_as_target, controller, foe.nemesis.id)
        yield Command(f"Bring on {foe.nemesis.name}", enter, f"Animosity {foe.animosity}", "nemesis")
    yield from amend_roll_commands(controller)
    yield Command("Any dice", partial(roll_any_dice, controller, parent), keyword="dice", takes="2d6+1")
    yield Command("The plain 2d6 move", partial(_plain_move, controller), keyword="move", takes="+1")
    yield Command(
        "Take a full rest", partial(controller.do, recovery.full_rest), "Clears stress and damage", "rest"
    )
    switch = "Let the app roll the dice" if controller.settings.real_dice else "Type in real dice"
    yield Command(switch, controller.switch_real_dice, keyword="real dice")
    yield Command(
        "Export the journal…", partial(controller.run_action, ActionKey.EXPORT), "Markdown or a web page"
    )
