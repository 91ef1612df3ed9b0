"""Menu items for writing."""

from pine_desktop.ui.controller.action import CampaignAction

EDIT: tuple[CampaignAction, ...] = ()
VIEW: tuple[CampaignAction, ...] = ()
