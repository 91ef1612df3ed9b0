"""Asking for a scene's synopsis, from its heading or from the outline."""

from pine_desktop.moves.text import scenes
from pine_desktop.rules.entries import SceneEntry
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.dialogs import prompt


def ask_for_synopsis(controller: CampaignController, scene: SceneEntry) -> bool:
    def use(text: str) -> object:
        return controller.do(
            lambda state: scenes.set_synopsis(state, controller.campaign.journal, scene.id, text)
        )

    return prompt(
        controller.host, _("Synopsis"), use, scene.synopsis, _("What happens in this scene, in a line or two")
    )
