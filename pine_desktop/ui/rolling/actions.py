"""Menu items for rolling. Their keys work on any tab."""

from functools import partial

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction, needs_character
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, TabKey
from pine_desktop.ui.controller.roll_keys import CHOICE_KEYS, ORACLE_KEY, ROLL_KEYS
from pine_desktop.ui.rolling import turns


def _go_to_set_up(controller: CampaignController) -> None:
    controller.set_up_roll()
    controller.planner.ask_for_keyboard()


def _roll(controller: CampaignController) -> None:
    """Never rolls a set-up that is out of sight: it shows it first."""
    controller.gate.held_enter.watch()
    is_in_view = controller.tab is TabKey.DICE or controller.planner.is_strip_open
    if controller.tab is TabKey.JOURNAL and controller.state.plot and not is_in_view:
        controller.run_action(ActionKey.ACCEPT_PLOT)
    elif not is_in_view:
        controller.set_up_roll()
    elif why_not := turns.why_no_throw(controller):
        controller.tell(why_not)
    else:
        turns.throw(controller)


def _choice(text: str, index: int) -> CampaignAction:
    keys = (CHOICE_KEYS[index],)
    return CampaignAction(text, partial(turns.choose, index=index), keys, turns.why_no_choice)


PLAY = (
    CampaignAction(_("Set up a &roll"), _go_to_set_up, ("Ctrl+R",), needs_character),
    CampaignAction(_("R&oll"), _roll, ROLL_KEYS),
    _choice(_("Ge&t it, or take the boon"), 0),
    _choice(_("Miss it, or &lose 1 stress"), 1),
    CampaignAction(_("Let th&e oracle choose"), turns.let_oracle_choose, (ORACLE_KEY,), turns.why_no_oracle),
    CampaignAction(_("Same &again"), turns.same_again, ("Ctrl+G",), turns.why_no_repeat),
    CampaignAction(
        _("Same challenge, &next character"), turns.next_character, ("Ctrl+J",), turns.why_no_next
    ),
)
