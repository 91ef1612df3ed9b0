"""What a campaign begins with."""

from pine_desktop.journal.notebook import Notebook
from pine_desktop.moves.game_pages import put_in_notebook
from pine_desktop.rules.game.editions import for_campaign
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.language import ENGLISH
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document


def new_campaign(game: Game, title: str, seat: Seat = Seat.SOLO, language: str = ENGLISH) -> Document:
    """Each starting page is as secret as the game has it, whatever the seat."""
    state = State(title=title, seat=seat, language=language, game=for_campaign(game))
    outcome = put_in_notebook(state, Notebook(), ((None, page) for page in game.starting_pages))
    state = outcome.state.replace(unguided_since=outcome.state.next_id if game.starting_pages else 0)
    return Document(state, notebook=Notebook.of(outcome.pages), pictures=outcome.pictures)
