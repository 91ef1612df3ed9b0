"""What a menu item or a shortcut does. Each feature lists its own in its `actions.py`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject

from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey

NO_CAMPAIGN = _("That is for when a campaign is on screen.")


class Action(NamedTuple):
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    why_not: Callable[[], str] = lambda: ""
    is_on: Callable[[], bool] | None = None
    detail: Callable[[], str] | None = None  # follows the text in the menu
    key: ActionKey | None = None
    submenu: str = ""  # the title of the submenu that it stands in, if any


class ActionList(QObject):
    """The window has one as a child, so that the / menu can offer what the menu bar does."""

    def available(self) -> Iterator[tuple[str, Action]]:
        """Each action that can be run now, with its title."""
        raise NotImplementedError

    def run_action(self, action: Action) -> None:
        raise NotImplementedError


class CampaignAction(NamedTuple):
    """An action on whichever campaign is open."""

    text: str
    run: Callable[[CampaignController], object]
    keys: tuple[str, ...] = ()
    why_not: Callable[[CampaignController], str] = lambda controller: ""
    is_on: Callable[[CampaignController], bool] | None = None
    detail: Callable[[CampaignController], str | None] | None = None
    key: ActionKey | None = None

    def bound(self, current: Callable[[], CampaignController | None]) -> Action:
        def run() -> None:
            if controller := current():
                self.run(controller)

        def why_not() -> str:
            controller = current()
            return self.why_not(controller) if controller else NO_CAMPAIGN

        def is_on() -> bool:
            controller = current()
            return bool(controller and self.is_on and self.is_on(controller))

        def detail() -> str:
            controller = current()
            return (self.detail(controller) or "") if controller and self.detail else ""

        return Action(
            self.text,
            run,
            self.keys,
            why_not,
            is_on if self.is_on else None,
            detail if self.detail else None,
            self.key,
        )


def needs_character(controller: CampaignController) -> str:
    return "" if controller.selected else _("Make a character first.")
