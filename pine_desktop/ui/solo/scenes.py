"""Starting a scene."""

from PySide6.QtWidgets import QWidget

from pine_desktop.rules.moves import (
    writing,
)
from pine_desktop.ui.controller.campaign_controller import CampaignController


def new_scene(controller: CampaignController, parent: QWidget, title: str = "") -> object:

    return controller.do(writing.new_scene, title)
