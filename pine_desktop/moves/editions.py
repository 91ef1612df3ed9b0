"""Taking or declining a later edition of the campaign's game."""

from collections.abc import Collection

from pine_desktop.journal.notebook import Notebook
from pine_desktop.moves.game import remove_nemesis
from pine_desktop.moves.game_pages import put_in_notebook
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.game.editions import Change, PartKey, Update
from pine_desktop.rules.game.game import Game, Nemesis
from pine_desktop.rules.game.pages import StartingPage
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _


def is_players_own(change: Change, notebook: Notebook) -> bool:
    """Whether taking the change would lose the player's work. A nemesis's page goes when the nemesis does."""
    if isinstance(change.mine, Nemesis) and change.theirs is None:
        return change.is_contested or bool(notebook[Subject("nemesis", change.mine.id)])
    return change.is_contested


def take_edition(state: State, notebook: Notebook, theirs: Game, taken: Collection[PartKey]) -> Outcome:
    update = Update(state.game, theirs)
    game = update.merged(taken)
    kept = {each.id for each in game.nemeses}
    leaving = tuple(each for each in state.game.nemeses if each.id not in kept)
    state = state.replace(game=game.replace(nemeses=game.nemeses + leaving))
    for nemesis in leaving:
        state = remove_nemesis(state, nemesis.id).state
    pages = [
        (change.mine, change.theirs)
        for change in update.changes
        if change.key in taken and isinstance(change.theirs, StartingPage)
    ]
    state = state if game.has_plots else state.replace(plot=None)
    return put_in_notebook(state, notebook, pages)._replace(label=_("updating the game"))


def decline_edition(state: State, theirs: Game) -> Outcome:
    return Outcome(state.replace(game=Update(state.game, theirs).declined()), _("declining the new edition"))
