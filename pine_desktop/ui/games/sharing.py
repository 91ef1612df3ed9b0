"""Saving a game as a file that anyone can start a campaign from."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pine_desktop.play.public_view import public_game
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import left_out_words, shared_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.format.game_file import GAME_SUFFIX, write_game
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog, show_message
from pine_desktop.ui.widgets.file_dialogs import ask_save
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import Label


def save_game(parent: QWidget, game: Game, *, whole: bool = False) -> None:
    """`whole` keeps the tables that are otherwise left out."""
    path = ask_save(parent, _("Save the game as a file"), game.display_name, GAME_SUFFIX, _("Pine game"))
    if path is None:
        return
    try:
        write_game(path, game if whole else shared_game(game))
    except (Refusal, OSError) as error:
        show_message(parent, _("The game was not saved"), cause_of(error))
    else:
        name, left_out = isolated(path.name), "" if whole else left_out_words(game)
        toast(
            parent,
            _(
                "Saved {name}, without {left_out}. Anyone can open it to start a campaign.",
                name=name,
                left_out=left_out,
            )
            if left_out
            else _("Saved {name}. Anyone can open it to start a campaign.", name=name),
        )


def save_campaigns_game(parent: QWidget, state: State) -> None:
    """Asks first if the campaign keeps any of its game secret."""
    public = public_game(state)
    if public == state.game:
        save_game(parent, public)
        return

    def save(game: Game) -> None:
        dialog.accept()
        save_game(parent, game)

    dialog = Dialog(parent, _("Who is this game file for?"))
    without = Button(_("Leave secrets out"), partial(save, public), "primary")
    dialog.arrange(
        Label(
            _(
                "This game has secret pages, passages or motives. Leave them out of a file for your "
                "players. Include them for another Guide, or for yourself."
            ),
            wrap=True,
        ),
        buttons=(dialog.cancel_button(), Button(_("Include secrets"), partial(save, state.game)), without),
    )
    dialog.open()
    without.setFocus()
