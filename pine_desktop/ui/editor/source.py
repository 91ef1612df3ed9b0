"""What an editor edits. The journal, a notebook's page and a game's chapter each have a `Source`."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.text.pages import on_page
from pine_desktop.rules.entries import BlockStyle
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject
from pine_desktop.ui.controller.campaign_controller import CampaignController


class Source(ABC):
    styles: tuple[BlockStyle, ...] = ("heading", "subheading", "bullet", "number", "quote")
    has_margin_labels = False

    def __init__(self, controller: CampaignController) -> None:
        self.controller = controller

    @property
    @abstractmethod
    def text(self) -> Journal:
        """The entries to show. It must be the same object for as long as they are unchanged."""

    @property
    def is_secret(self) -> bool:
        return False

    def picture(self, key: str) -> bytes:
        """In base64. Empty if it is lost."""
        return self.controller.document.pictures.get(key, b"")

    @abstractmethod
    def play(self, move: Callable[[State], Outcome]) -> Outcome | None:
        """Makes a move whose entries and splices are for this text. None if it is refused."""


class PageSource(Source):
    """A page of the notebook."""

    def __init__(self, controller: CampaignController, subject: Subject) -> None:
        super().__init__(controller)
        self.subject = subject

    @property
    def text(self) -> Journal:
        return self.controller.document.notebook[self.subject]

    @property
    def is_secret(self) -> bool:
        return self.controller.state.is_secret(self.subject)

    def play(self, move: Callable[[State], Outcome]) -> Outcome | None:
        self.controller.gate.skip()
        return self.controller.do(on_page, self.subject, self.text, move)
