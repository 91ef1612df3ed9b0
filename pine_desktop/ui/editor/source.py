"""What an editor edits. The journal, a notebook's page and a game's chapter each have a `Source`."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.state import State
from pine_desktop.ui.controller.campaign_controller import CampaignController


class Source(ABC):
    def __init__(self, controller: CampaignController) -> None:
        self.controller = controller

    @property
    @abstractmethod
    def text(self) -> Journal:
        """The entries to show. It must be the same object for as long as they are unchanged."""

    @abstractmethod
    def play(self, move: Callable[[State], Outcome]) -> Outcome | None:
        """Makes a move whose entries and splices are for this text. None if it is refused."""
