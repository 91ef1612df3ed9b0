"""Chooses what fills the window: the home page, the open campaign or the game editor."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError
from PySide6.QtCore import Signal

from pine_desktop.drawing.languages import system_language
from pine_desktop.play.campaign import Campaign
from pine_desktop.play.new_campaign import new_campaign
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.game.checks import Part
from pine_desktop.rules.game.editions import for_campaign, update_among
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.values import reason
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.game_shelf import read_shelved
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.games.actions import offer_update
from pine_desktop.ui.games.ready_made import ReadyMadeDialog
from pine_desktop.ui.saving.campaign_files import CampaignFiles
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.keyboard_place import KeyboardPlace, would_lose_input
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.window.editor_screen import EditorScreen
from pine_desktop.ui.window.screen_stack import ScreenStack
from pine_desktop.ui.window.workspace import Workspace

if TYPE_CHECKING:
    from pine_desktop.ui.games.editor import GameEditor
    from pine_desktop.ui.home.page import HomePage


class Screens(ScreenStack):
    workspace_made = Signal(object)
    manual_wanted = Signal()
    file_wanted = Signal()

    def __init__(self, settings: Settings, files: CampaignFiles, roller: Roller) -> None:
        super().__init__()
        self.settings, self.files = settings, files
        self.editor_screen = EditorScreen(self, settings, roller, self.show_home)
        self.shelf = self.editor_screen.shelf
        self.workspace: Workspace | None = None
        self._home: HomePage | None = None
        self._roller = roller
        files.opened.connect(self._show_campaign)
        files.reloaded.connect(self._show_reloaded)
        files.closed.connect(self._drop_campaign)
        files.may_reload = self._may_reload

    @property
    def playing(self) -> Workspace | None:
        """The open campaign's workspace, unless another screen is in front of it."""
        return self.workspace if self.currentWidget() is self.workspace else None

    @property
    def editor(self) -> "GameEditor | None":
        return self.editor_screen.editor

    @property
    def editing(self) -> CampaignController | None:
        return self.editor.controller if self.editor else None

    def show_home(self) -> "HomePage":
        """The editor stays in front if it holds a game that cannot be saved."""
        home = self._home = self._home or self._new_home()
        if self.editor_screen.close(self.show_home):
            home.set_can_go_back(self.workspace is not None)
            home.refresh()
            self.bring_forward(home)
            home.take_focus()
        return home

    def show_workspace(self) -> None:
        if self.workspace and self.editor_screen.close(self.show_workspace):
            self.bring_forward(self.workspace)
            self.workspace.controller.show_tab(self.workspace.controller.tab)
            self.discard(self._home)
            self._home = None

    def redraw(self) -> None:
        """After a change of theme or text size."""
        if self.workspace:
            self.workspace.controller.redraw()
        if self.editor:
            self.editor.controller.redraw()
        if self._home and self._home.isVisible():
            self._home.refresh()

    def new_campaign(self, game: Game, title: str, seat: Seat = Seat.SOLO) -> None:
        toast(self, "")  # it may still be suggesting that the game be started
        try:
            self.files.create(new_campaign(game, title, seat, system_language()))
        except ValidationError as error:
            toast(self, reason(error))

    def _start_from_home(self, game: Game, title: str, seat: Seat) -> None:
        before = self.workspace
        self.new_campaign(game, title, seat)
        if self.workspace and self.workspace is not before and game.characters:
            ReadyMadeDialog(self.workspace.controller).open()

    def open_example(self) -> None:
        example = read_campaign(example_path())
        game = for_campaign(example.state.game)
        before = self.workspace
        self.files.create(replace(example, state=example.state.replace(game=game)))
        if self.workspace and self.workspace is not before:
            self.workspace.controller.show_tab(TabKey.JOURNAL)

    def offer_game(self, game: Game) -> None:
        """Puts the game on the shelf. Then it is offered to the open campaign of it, or else pointed out."""

        def show(path: Path) -> None:
            mine = self.workspace.controller.state.game if self.workspace else None
            is_ours = mine and (shelved := read_shelved(path).game) and update_among(mine, [shelved])
            if self.workspace and is_ours:
                self.show_workspace()
                offer_update(self.workspace.controller)
            else:
                self.show_home().offer(path)
                toast(
                    self,
                    _(
                        "“{name}” is on your shelf. Pick a seat, and start it.",
                        name=isolated(game.display_name),
                    ),
                )

        if self.editor_screen.close(partial(self.offer_game, game)):
            if not self.playing:
                self.show_home()
            self.editor_screen.shelve(game, show)

    def edit_campaigns_game(self, part: Part = Part.TITLE) -> None:
        if self.workspace and self.editor_screen.close(partial(self.edit_campaigns_game, part)):
            editor = self.editor_screen.edit_in_campaign(self.workspace.controller, part)
            editor.show_status(self.files.status)
            self.files.status_changed.connect(editor.show_status)
            editor.done.connect(self.show_workspace)

    def remember_tab(self) -> None:
        if self.workspace:
            self.workspace.controller.gate.skip()
            self.settings.tab = self.workspace.controller.tab.value

    def _new_home(self) -> "HomePage":
        from pine_desktop.ui.window.home_screen import new_home  # a whole feature, which most starts skip

        home = new_home(self, self.settings, self.files, self.editor_screen, lambda: self.workspace)
        home.campaign_wanted.connect(self._start_from_home)
        home.example_wanted.connect(self.open_example)
        home.manual_wanted.connect(self.manual_wanted)
        home.file_wanted.connect(self.file_wanted)
        home.back_wanted.connect(self.show_workspace)
        self.addWidget(home)
        return home

    def _show_campaign(self, campaign: Campaign) -> None:
        if not (self.workspace and self.workspace.controller.campaign is campaign):
            self._replace_workspace(campaign)
        self.show_workspace()

    def _replace_workspace(self, campaign: Campaign) -> Workspace:
        if self._is_editing_campaigns_game():
            self.editor_screen.close(self.show_workspace)
        self.remember_tab()
        self.discard(self.workspace)
        self.workspace = workspace = Workspace(self, campaign, self.settings, self._roller)
        workspace.save_status.setText(self.files.status)
        self.files.status_changed.connect(workspace.save_status.setText)
        workspace.controller.tab_chosen.connect(self.remember_tab)  # at once, so that it outlasts a crash
        self.addWidget(workspace)
        self.workspace_made.emit(workspace)
        return workspace

    def _is_editing_campaigns_game(self) -> bool:
        return self.editor is not None and self.editor.saver is None

    def _may_reload(self) -> bool:
        is_in_front = self.playing or self._is_editing_campaigns_game()
        return not (is_in_front and would_lose_input(self.focusWidget()))

    def _show_reloaded(self, campaign: Campaign) -> None:
        """Rebuilds the workspace, and leaves the player on the same screen, character, field and letter."""
        if self.workspace is None:
            return
        old, screen = self.workspace.controller, self.currentWidget() or self
        was_playing, was_editing = bool(self.playing), self._is_editing_campaigns_game()
        place, chosen = KeyboardPlace.within(screen), old.selected
        new = self._replace_workspace(campaign).controller
        is_chosen_gone = chosen is not None and all(each.id != chosen.id for each in new.state.party)
        if chosen and not is_chosen_gone:
            new.select(chosen.id)
        if was_playing:
            new.set_focus_mode(old.is_in_focus_mode)
            self.show_workspace()
        elif was_editing:
            self.edit_campaigns_game()
        screen = self.currentWidget() or self
        if was_playing and is_chosen_gone and old.tab is TabKey.SHEET:
            screen.setFocus()  # fields of the same names are now another character's
        elif place:
            place.restore(screen)

    def _drop_campaign(self) -> None:
        self.remember_tab()
        workspace, self.workspace = self.workspace, None
        self.show_home()
        self.discard(workspace)
