"""Menu items for writing."""

from pine_desktop.moves.story import plots
from pine_desktop.play.parts import Area
from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, PageAction, TabKey


def _away_from_the_page(controller: CampaignController) -> str:
    is_there = controller.tab is TabKey.JOURNAL and controller.keyboard_part is Area.PLAY
    return "" if is_there else _("That is for the journal’s page.")


def _on_page(text: str, action: PageAction, *keys: str) -> CampaignAction:
    return CampaignAction(
        text, lambda controller: controller.journal_action_wanted.emit(action), keys, _away_from_the_page
    )


def _switch_focus_mode(controller: CampaignController) -> None:
    controller.show_tab(TabKey.JOURNAL)
    controller.set_focus_mode(not controller.is_in_focus_mode)


def _switch_first_steps(controller: CampaignController) -> None:
    controller.settings.shows_first_steps = not controller.settings.shows_first_steps
    controller.redraw()


EDIT = (
    _on_page(_("Ne&w scene"), PageAction.NEW_SCENE, "Ctrl+Shift+Return"),
    CampaignAction(
        _("Start this stor&y"),
        lambda controller: controller.do(plots.accept_plot),
        why_not=lambda controller: "" if controller.state.plot else _("Roll a plot first."),
        key=ActionKey.ACCEPT_PLOT,
    ),
    None,
)
VIEW = (
    CampaignAction(
        _("Not&hing but the page"),
        _switch_focus_mode,
        ("F11", "Ctrl+Shift+F"),
        is_on=lambda controller: controller.is_in_focus_mode,
    ),
    _on_page(_("R&ead the story alone"), PageAction.READ),
    CampaignAction(
        _("Hints for a first story"),
        _switch_first_steps,
        is_on=lambda controller: controller.settings.shows_first_steps,
    ),
)
