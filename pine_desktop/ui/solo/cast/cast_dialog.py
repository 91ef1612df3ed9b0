"""The writing box's way to the cast."""

from PySide6.QtWidgets import QWidget

from pine_desktop.rules.table import CastKind
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.solo.cast import adding
from pine_desktop.ui.solo.cast.adding import add_result as add_result_to_cast

__all__ = ["add_result_to_cast", "new_member"]


def new_member(
    controller: CampaignController,
    parent: QWidget,
    kind: CastKind,
    mystery: int | None = None,
    name: str = "",
) -> object:
    return adding.add_or_ask(controller, kind, mystery, name)
