"""Changing the last roll's target or choice with its dice kept, from its card or the / menu."""

from collections.abc import Iterator
from functools import partial

from pine_desktop.moves import rolling
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.rolling import turns
from pine_desktop.wording.roll_setup import choice_text

_HINT = _("The dice stay as they fell")


def amend_roll_commands(controller: CampaignController) -> Iterator[Command]:
    state, roll = controller.state, controller.state.last_roll
    if roll is None or rolling.why_fixed(state):
        return
    foes = (
        (foe.nemesis.id, _("That roll was against {name}", name=foe.nemesis.name))
        for foe in rolling.possible_targets(state)
    )
    for target, title in (*foes, (None, _("That roll was against nobody"))):
        if target != roll.setup.target:
            yield Command(title, partial(turns.retarget, controller, target), _HINT)
    for choice in roll.choices:
        if choice is not roll.choice:
            text = choice_text(state, roll, choice)
            title = text if roll.is_open else _("{choice} instead", choice=text)
            yield Command(title, partial(controller.do, rolling.choose, choice), _HINT)
