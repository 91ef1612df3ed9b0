"""Changing the last roll's target or choice with its dice kept, from its card or the / menu."""

from collections.abc import Iterator
from functools import partial

from pine_desktop.rules.moves import rolling
from pine_desktop.rules.roll_wording import choice_text
from pine_desktop.ui.dice import turns
from pine_desktop.ui.solo.commands import Command
from pine_desktop.ui.stage import Stage

_HINT = "The dice stay as they fell"


def second_thoughts(stage: Stage) -> Iterator[Command]:
    state, roll = stage.state, stage.state.last_roll
    if roll is None or rolling.why_fixed(state):
        return
    foes = ((foe.nemesis.id, foe.nemesis.name) for foe in rolling.possible_targets(state))
    for target, name in (*foes, (None, "nobody")):
        if target != roll.setup.target:
            yield Command(f"That roll was against {name}", partial(turns.retarget, stage, target), _HINT)
    for choice in roll.choices:
        if choice is not roll.choice:
            title = choice_text(state, roll, choice) + " instead" * (not roll.is_open)
            yield Command(title, partial(stage.do, rolling.choose, choice), _HINT)
