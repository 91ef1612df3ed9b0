"""Menu items for writing."""

from functools import partial

from pine_desktop.moves.story import plots
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, PageAction, TabKey


def _away_from_the_page(controller: CampaignController) -> str:
    return "" if controller.tab is TabKey.JOURNAL else "That is for the journal’s page."


def _on_page(text: str, action: PageAction, *keys: str) -> CampaignAction:
    return CampaignAction(
        text, partial(CampaignController.run_on_page, action=action), keys, _away_from_the_page
    )


def _switch_focus_mode(controller: CampaignController) -> None:
    controller.show_tab(TabKey.JOURNAL)
    controller.set_focus_mode(not controller.is_in_focus_mode)


EDIT = (
    _on_page("&Italic", PageAction.ITALIC, "Ctrl+I"),
    _on_page("&Bold", PageAction.BOLD, "Ctrl+B"),
    _on_page("The &name at the caret", PageAction.NAME, "Ctrl+K"),
    _on_page("This &entry’s menu", PageAction.MENU, "Ctrl+Shift+K"),
    _on_page("Ne&w scene", PageAction.NEW_SCENE, "Ctrl+Shift+Return"),
    CampaignAction(
        "Start this stor&y",
        lambda controller: controller.do(plots.accept_plot),
        why_not=lambda controller: "" if controller.state.plot else "Roll a plot first.",
        key=ActionKey.ACCEPT_PLOT,
    ),
    None,
)
VIEW = (
    CampaignAction(
        "Not&hing but the page",
        _switch_focus_mode,
        ("F11", "Ctrl+Shift+F"),
        is_on=lambda controller: controller.is_in_focus_mode,
    ),
    _on_page("R&ead the story alone", PageAction.READ),
)
