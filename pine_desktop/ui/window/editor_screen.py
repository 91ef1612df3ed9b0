"""Opens and closes the game editor, for a game on the shelf or the open campaign's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pine_desktop.drawing.languages import system_language
from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.game.checks import Part
from pine_desktop.rules.game.editions import as_new_game
from pine_desktop.rules.game.game import Game, empty_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.storage.game_shelf import GameShelf, in_place_of, read_shelved
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.storage.recovery.backups import Reason
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.games.editions import ask_about_shelf
from pine_desktop.ui.games.shelf_saver import ShelfSaver, replace_game
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.spelling.speller import Speller
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.window.screen_stack import ScreenStack

if TYPE_CHECKING:
    from pine_desktop.ui.games.editor import GameEditor
    from pine_desktop.ui.home.page import HomePage


class EditorScreen(QObject):
    def __init__(
        self, stack: ScreenStack, settings: Settings, roller: Roller, show_home: Callable[[], "HomePage"]
    ) -> None:
        super().__init__(stack)
        self.shelf = GameShelf(settings.places.data)
        self.editor: GameEditor | None = None
        self._stack, self._settings, self._roller, self._show_home = stack, settings, roller, show_home

    def make_game(self, game: Game | None = None) -> None:
        """Starts a new game on the shelf, empty or as a copy of `game`."""
        if self.close(partial(self.make_game, game)):
            new = as_new_game(game or empty_game(), token_hex(6))
            saver = ShelfSaver(self, self.shelf, None, new)
            self._open_on_shelf(new, saver)
            if game:
                saver.take(new)

    def edit_shelved(self, path: Path) -> None:
        shelved = read_shelved(path)
        try:
            if shelved.game is None:
                raise Refusal(shelved.trouble)
            saver = ShelfSaver(self, self.shelf, path, shelved.game)
        except Refusal as refusal:
            toast(self._stack, str(refusal))
        else:
            self._open_on_shelf(shelved.game, saver)
            saver.back_up(shelved.game, Reason.OPENING)

    def edit_in_campaign(self, controller: CampaignController, part: Part) -> "GameEditor":
        """Close any other editor first."""
        editor = self._open(controller, None, part)
        editor.game_chosen.connect(self._shelve_a_copy)
        controller.page_wanted.connect(editor.leave)  # a name in a chapter opens its page
        return editor

    def close(self, retry: Callable[[], object]) -> bool:
        """False if the game cannot be saved. The player is asked, and `retry` runs if they leave anyway."""
        if self.editor and not self.editor.finish(retry):
            return False
        editor, self.editor = self.editor, None
        self._stack.discard(editor)
        return True

    def _open_on_shelf(self, game: Game, saver: ShelfSaver) -> None:
        """The game is put in a campaign that is never stored, so that moves and undo work on it."""
        campaign = Campaign(
            Document(State(title="", language=system_language(), game=game)),
            lambda edited: saver.take(edited.state.game),
        )
        controller = CampaignController(self._stack, campaign, self._settings, self._roller)
        Speller.of(controller).keeps_words = False
        editor = self._open(controller, saver, Part.TITLE)
        for part in (controller, saver):
            part.setParent(editor)
        saver.backup_failed.connect(controller.tell)
        history = {ActionKey.UNDO: controller.undo, ActionKey.REDO: controller.redo}
        controller.action_wanted.connect(lambda key: key in history and history[key]())
        editor.done.connect(partial(self._back_to_shelf, saver))
        editor.game_chosen.connect(self._start_game)

    def _open(self, controller: CampaignController, saver: ShelfSaver | None, part: Part) -> "GameEditor":
        from pine_desktop.ui.window.game_editing import new_editor  # a whole feature, seldom used

        toast(self._stack, "")  # it was about the screen that is being left
        self.editor = editor = new_editor(controller, saver)
        self._stack.bring_forward(editor)
        editor.show_part(part)
        return editor

    def _back_to_shelf(self, saver: ShelfSaver) -> None:
        if self.close(self._show_home):
            self._show_home().offer(saver.path)

    def _start_game(self, game: Game) -> None:
        if self.close(partial(self._start_game, game)):
            self._show_home().start(game)

    def _shelve_a_copy(self, game: Game) -> None:
        name = isolated(game.display_name)
        news = _("“{name}” is on the shelf, for new campaigns to start from.", name=name)
        self.shelve(game, lambda path: toast(self._stack, news))

    def shelve(self, game: Game, then: Callable[[Path], object]) -> None:
        """Asks first if the shelf has another edition of the game. `then` is told where it is."""

        def carry_out(put: Callable[[], Path]) -> None:
            try:
                path = put()
            except (Refusal, OSError) as error:
                show_message(self._stack, _("The game cannot be put on the shelf"), cause_of(error))
            else:
                then(path)

        if path := self.shelf.path_of(game):
            then(path)
        elif (other := self.shelf.other_edition(game)) and other.game:
            replace = partial(
                replace_game, self.shelf, other.path, in_place_of(other.game, game), Reason.UPDATING
            )
            add = partial(self.shelf.add, as_new_game(game, token_hex(6)))
            ask_about_shelf(
                self._stack, other.game, game, partial(carry_out, replace), partial(carry_out, add)
            )
        else:
            carry_out(partial(self.shelf.add, game))
