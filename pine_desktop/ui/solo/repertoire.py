"""Everything that the / menu offers."""

import re
from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.clock_wording import standing
from pine_desktop.rules.contest import Difficulty
from pine_desktop.rules.moves import cast, clocks, fortune, plots, recovery
from pine_desktop.rules.table import CastKind
from pine_desktop.ui.dice import turns
from pine_desktop.ui.solo import deeds
from pine_desktop.ui.solo.commands import Command
from pine_desktop.ui.solo.second_thoughts import second_thoughts
from pine_desktop.ui.stage import Stage

_DICE = re.compile(r"\d*d[\d%][\dd%+\-− ]*", re.IGNORECASE)


def _set_up(stage: Stage, ability: int, difficulty: str) -> bool:
    if difficulty:
        named = [each for each in Difficulty if each.startswith(difficulty.lower())]
        if not named:
            stage.tell(f"The difficulties are {', '.join(Difficulty)}.")
            return False
        stage.set_plan(stage.plan._replace(difficulty=named[0]))
    stage.set_up_roll(ability)
    return True


def _roll_dice(stage: Stage, notation: str) -> bool:
    return stage.roll(fortune.free_roll, notation) is not None


def _plain_move(stage: Stage, bonus: str) -> object:
    bonus = bonus.replace("−", "-").replace(" ", "") or "0"
    if not re.fullmatch(r"[+-]?\d{1,3}", bonus):
        stage.tell("The 2d6 move takes a bonus such as +1 or -2, or nothing.")
        return False
    return stage.roll(fortune.plain_move, int(bonus))


def _ability_rolls(stage: Stage) -> Iterator[Command]:
    who = stage.selected
    for index, ability in enumerate(stage.state.game.abilities):
        title = f"Roll {ability.name}" + (f" d{who.dice[index]}" if who else "")
        yield Command(title, partial(_set_up, stage, index), keyword=ability.name.lower(), takes="difficulty")


def _clocks(stage: Stage, parent: QWidget) -> Iterator[Command]:
    state = stage.state
    for clock in (clock for clock in state.clocks if not clock.ending):
        if clock.kind is ClockKind.MYSTERY:
            tie = partial(deeds.new_member, stage, parent, "clue", clock.id)
            yield Command(f"Add a clue to “{clock.title}”", tie, keyword="clue", takes="what was found")
        elif clock.filled < clock.size:
            fill = partial(stage.do, clocks.fill, clock.id, 1)
            yield Command(f"Fill “{clock.title}”", fill, keyword="fill", takes="what was gained")
        if clock.dice:
            resolve = partial(stage.roll, clocks.resolve, clock.id)
            yield Command(f"Resolve “{clock.title}”", resolve, standing(clock, state.progress(clock)), "end")
    yield Command("New clock…", partial(deeds.new_clock, stage, parent), keyword="clock", takes="title")


def _cast(stage: Stage, parent: QWidget) -> Iterator[Command]:
    for kind in get_args(CastKind):
        add = partial(deeds.new_member, stage, parent, kind, None)
        yield Command(f"Add a {kind}", add, keyword=kind, takes="name")
    for kind in get_args(CastKind):
        if not cast.why_no_pick(stage.state, kind):
            yield Command(f"Pick a {kind} at random", partial(stage.roll, cast.pick_member, kind))


def repertoire(stage: Stage, parent: QWidget, query: str) -> Iterator[Command]:
    state = stage.state
    if _DICE.fullmatch(notation := query.strip().removeprefix("roll ")):
        yield Command(f"Roll {notation}", partial(_roll_dice, stage, notation), keyword=notation)
    yield from _ability_rolls(stage)
    yield Command("Spark", partial(stage.roll, fortune.spark), "Two words, for when you are stuck")
    yield Command("New scene", partial(deeds.new_scene, stage, parent), keyword="scene", takes="title")
    yield from _clocks(stage, parent)
    yield Command("New plot", partial(stage.roll, plots.roll_plot), "Starts a story and its clock", "plot")
    yield Command(
        "Random difficulty", partial(turns.roll_difficulty, stage), "For the next roll", "difficulty"
    )
    for_play, feeders = deeds.tables_by_use(state.game)
    for table in (*for_play, *feeders):
        roll = partial(stage.roll, fortune.roll_on_table, table.name)
        yield Command(table.name, roll, f"Table, {table.dice}", f"table {table.name}")
    yield from _cast(stage, parent)
    for foe in state.targets:
        enter = partial(deeds.bring_on, stage, foe.nemesis.id)
        yield Command(f"Bring on {foe.nemesis.name}", enter, f"Animosity {foe.animosity}", "nemesis")
    yield from second_thoughts(stage)
    yield Command("Any dice", partial(deeds.free_roll, stage, parent), keyword="dice", takes="2d6+1")
    yield Command("The plain 2d6 move", partial(_plain_move, stage), keyword="move", takes="+1")
    yield Command(
        "Take a full rest", partial(stage.do, recovery.full_rest), "Clears stress and damage", "rest"
    )
    switch = "Let the app roll the dice" if stage.settings.real_dice else "Type in real dice"
    yield Command(switch, partial(deeds.switch_real_dice, stage), keyword="real dice")
    yield Command("Export the journal…", partial(deeds.export, stage, parent), "Markdown or a web page")
