"""Starting a scene."""

from PySide6.QtWidgets import QWidget

from pine_desktop.rules.moves import (
    writing,
)
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.dialogs import prompt


def new_scene(controller: CampaignController, parent: QWidget, title: str = "") -> object:

    def start(text: str) -> object:
        return controller.do(writing.new_scene, text)

    hint = "A title, such as “The boathouse” (optional)"
    return start(title) if title else prompt(parent, f"Scene {controller.state.scene + 1}", start, hint=hint)
