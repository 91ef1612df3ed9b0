"""A game's chapter, starting page or character's notes, as something that the editor can edit."""

import weakref
from collections.abc import Callable

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import BLANK
from pine_desktop.moves.game_pages import write_in_page
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.game.pages import GamePage
from pine_desktop.rules.state import State
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.source import Source


class GamePageSource(Source):
    """Each version of the page keeps its `Journal` while Undo holds it, so that its caret can be found."""

    def __init__(self, controller: CampaignController, key: str) -> None:
        super().__init__(controller)
        self.key = key
        self._texts: dict[int, tuple[Journal, weakref.ref[GamePage]]] = {}
        self._latest: tuple[object, Journal] = ((), BLANK)  # blocks, and their text

    def _remember(self, page: GamePage, text: Journal) -> None:
        texts, place = self._texts, id(page)
        texts[place] = text, weakref.ref(page, lambda _: texts.pop(place, None))

    @property
    def text(self) -> Journal:
        page = next((each for each in self.controller.state.game.pages if each.key == self.key), None)
        if page is None:
            return BLANK
        if id(page) not in self._texts:
            blocks, text = self._latest
            self._remember(page, text if blocks == page.blocks else Journal.of(page.blocks))
        self._latest = page.blocks, self._texts[id(page)][0]
        return self._latest[1]

    def picture(self, key: str) -> bytes:
        return self.controller.state.game.picture(key)

    def play(self, move: Callable[[State], Outcome]) -> Outcome | None:
        return self.controller.do(write_in_page, self.key, self.text, move, self._remember)
