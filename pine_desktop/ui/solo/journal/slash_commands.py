"""Everything that the / menu offers."""

import re
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from pine_desktop.moves import free_rolls, recovery
from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.rules.dice.notation import why_not_dice
from pine_desktop.rules.seat import Seat
from pine_desktop.text import dotted, folded
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.action import ActionList
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.solo.journal.amend_roll import amend_roll_commands
from pine_desktop.ui.solo.journal.editor import JournalEditor
from pine_desktop.ui.solo.story.commands import story_commands
from pine_desktop.ui.widgets.text import key_text
from pine_desktop.wording.entries import STEP_PROMPTS
from pine_desktop.wording.terms import STEP_TEXTS

_ROLL = re.escape(pgettext("slash command", "roll"))
# Whatever looks like dice, so that notation we don't take is told so rather than matching nothing.
_DICE = re.compile(rf"(?:(?:roll|r|{_ROLL}) +)?(\d*d(?:[\d%]|f\b).*|\d+d.*)|r +(\S.*)", re.IGNORECASE)


def _set_up(controller: CampaignController, ability: int, difficulty: str) -> bool:
    if difficulty:
        typed = folded(difficulty)
        named = [each for each in Difficulty if folded(each.text).startswith(typed)]
        named += [each for each in Difficulty if each.startswith(typed)]
        if not named:
            controller.tell(_("The difficulties are trivial, easy, average, hard, crushing."))
            return False
        controller.planner.set_plan(controller.planner.plan._replace(difficulty=named[0]))
    controller.set_up_roll(ability)
    return True


def _roll_dice(controller: CampaignController, notation: str) -> bool:
    return controller.roll(free_rolls.free_roll, notation) is not None


def _plain_move(controller: CampaignController, bonus: str) -> object:
    bonus = bonus.replace("−", "-").replace(" ", "") or "0"
    if not re.fullmatch(r"[+-]?\d{1,3}", bonus):
        controller.tell(_("The 2d6 move takes a bonus such as +1 or -2, or nothing."))
        return False
    return controller.roll(free_rolls.plain_move, int(bonus))


def _ability_rolls(controller: CampaignController) -> Iterator[Command]:
    who = controller.selected
    for index, ability in enumerate(controller.state.game.abilities):
        title = _("Roll {name}", name=f"{ability.name} d{who.dice[index]}" if who else ability.name)
        yield Command(
            title,
            partial(_set_up, controller, index),
            keyword=ability.name.lower(),
            takes=pgettext("what a command takes", "difficulty"),
        )


def menu_commands(widget: QWidget) -> Iterator[Command]:
    """The menu bar's. Each runs once the typed words have gone, since it may close the campaign."""
    if actions := widget.window().findChild(ActionList, options=Qt.FindChildOption.FindDirectChildrenOnly):
        for title, action in actions.available():
            run = partial(QTimer.singleShot, 0, actions, partial(actions.run_action, action))
            is_on = action.is_on and action.is_on()
            yield Command(
                title,
                run,
                dotted(pgettext("switched on", "On") if is_on else "", *map(key_text, action.keys[:1])),
            )


def slash_commands(controller: CampaignController, editor: JournalEditor, query: str) -> Iterator[Command]:
    state, query = controller.state, query.strip()
    if dice := _DICE.fullmatch(query):
        notation = dice[1] or dice[2]
        title = _("Why can’t that be rolled?") if why_not_dice(notation) else _("Roll {name}", name=notation)
        yield Command(title, partial(_roll_dice, controller, notation), keyword=query)
    yield from _ability_rolls(controller)
    yield Command(
        _("New scene"),
        editor.start_scene,
        keyword=pgettext("slash command", "scene"),
        takes=pgettext("what a command takes", "title"),
    )
    yield from story_commands(controller, controller.host)
    yield from editor.blocks.commands()
    difficulty = partial(turns.roll_difficulty, controller)
    yield Command(
        _("Random difficulty"), difficulty, _("For the next roll"), pgettext("slash command", "difficulty")
    )
    for foe in state.targets:
        enter = partial(turns.enter_scene_as_target, controller, foe.nemesis.id)
        yield Command(
            _("Bring on {name}", name=foe.nemesis.name),
            enter,
            _("Animosity {score}", score=foe.animosity),
            pgettext("slash command", "nemesis"),
        )
    yield from amend_roll_commands(controller)
    yield Command(
        _("Any dice"),
        partial(turns.roll_any_dice, controller, controller.host),
        keyword=pgettext("slash command", "dice"),
        takes="2d6+1",
    )
    yield Command(
        _("The plain 2d6 move"),
        partial(_plain_move, controller),
        keyword=pgettext("slash command", "move"),
        takes="+1",
    )
    rest = partial(controller.do, recovery.full_rest)
    yield Command(
        _("Take a full rest"), rest, _("Clears stress and damage"), pgettext("slash command", "rest")
    )
    switch = _("Let the app roll the dice") if controller.settings.real_dice else _("Type in real dice")
    yield Command(switch, controller.switch_real_dice, keyword=pgettext("slash command", "real dice"))
    yield Command(_("Export…"), partial(controller.run_action, ActionKey.EXPORT), _("To read, print or send"))
    for step, prompt in STEP_PROMPTS.items() if state.seat is Seat.SOLO else ():
        yield Command(_("On to {step}", step=STEP_TEXTS[step]), partial(editor.steps.choose, step), prompt)
