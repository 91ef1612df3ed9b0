"""The strip above a campaign that says when the shelf has a later edition of its game."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pine_desktop.moves.editions import decline_edition
from pine_desktop.rules.game.game import Game
from pine_desktop.text import cut_short
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.actions import offer_update
from pine_desktop.ui.saving.banner import Banner, Notice
from pine_desktop.ui.window.screens import Screens
from pine_desktop.ui.window.workspace import Workspace
from pine_desktop.wording.story import quoted

_AFTER_FIRST_FRAME_MS = 200  # looking reads every game on the shelf


class EditionOffer(Banner):
    def __init__(self, window: QWidget, screens: Screens) -> None:
        super().__init__(window)
        self._screens = screens
        self._looked_at: object = None
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_FIRST_FRAME_MS)
        self._soon.timeout.connect(self._look)
        screens.changed.connect(self._follow_screen)
        screens.workspace_made.connect(self._watch)

    def _watch(self, workspace: Workspace) -> None:
        workspace.controller.changed.connect(self._follow_change)
        workspace.controller.focus_mode_changed.connect(self._follow_screen)

    def _follow_screen(self) -> None:
        self.clear()
        self._soon.start()

    def _follow_change(self) -> None:
        """Taking an edition, declining it and undoing either all change the game's origin."""
        playing = None if self._soon.isActive() else self._screens.playing
        if playing and playing.controller.state.game.origin is not self._looked_at:
            self._look()

    def _look(self) -> None:
        playing = self._screens.playing
        if playing is None:
            return
        controller, game = playing.controller, playing.controller.state.game
        self._looked_at = game.origin
        update = None if controller.is_in_focus_mode else self._screens.shelf.update_for(game)
        is_wanted = update and not (game.origin and game.origin.declined >= update.edition)
        self.set_problem(self._notice(controller, update) if update and is_wanted else None)

    def _notice(self, controller: CampaignController, theirs: Game) -> Notice:
        def decline() -> None:
            if controller.do(decline_edition, theirs):
                controller.show_tab(controller.tab)
                controller.tell(_("If you change your mind, choose Update the game in the Edit menu."))

        return Notice(
            "chosen",
            _("There is a new edition of {game}.", game=quoted(cut_short(theirs.display_name, 60))),
            _("This campaign can take it, and keep your own changes."),
            ((_("See what changed…"), partial(offer_update, controller)), (_("No, thanks"), decline)),
        )
