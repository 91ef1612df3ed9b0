"""What fills the window: the home page, the open campaign or the game editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from pine_desktop.moves.party import rename_campaign
from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.game.checks import Part
from pine_desktop.rules.game.game import Game, empty_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.rules.values import reason
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.campaign_summary_list import ListedCampaign, list_campaigns
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.game_shelf import GameShelf, read_shelved
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.text import isolated
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.sharing import save_game
from pine_desktop.ui.games.shelf_saver import ShelfSaver
from pine_desktop.ui.saving import desktop
from pine_desktop.ui.saving.campaign_files import CampaignFiles
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.window.workspace import Workspace

if TYPE_CHECKING:
    from pine_desktop.ui.games.editor import GameEditor
    from pine_desktop.ui.home.page import HomePage


class _SecondClickFilter(QObject):
    """When a double-click's first half has changed the page, its second must not land on the new one."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonRelease:
            watched.removeEventFilter(self)
        return event.type() is QEvent.Type.MouseButtonDblClick


class Pages(QStackedWidget):
    workspace_made = Signal(object)
    changed = Signal()  # another page is in front, or the campaign is gone
    file_wanted = Signal()

    def __init__(self, settings: Settings, files: CampaignFiles, roller: Roller) -> None:
        super().__init__()
        self.settings, self.files = settings, files
        self.shelf = GameShelf(settings.places.data)
        self.workspace: Workspace | None = None
        self.editor: GameEditor | None = None
        self._home: HomePage | None = None
        self._roller = roller
        self._shown_path: Path | None = None
        self._second_click = _SecondClickFilter(self)
        files.opened.connect(self._show_campaign)
        files.closed.connect(self._drop_campaign)

    @property
    def playing(self) -> Workspace | None:
        """The open campaign's workspace, unless another page is in front of it."""
        return self.workspace if self.currentWidget() is self.workspace else None

    @property
    def editing(self) -> CampaignController | None:
        return self.editor.controller if self.editor else None

    def show_home(self) -> "HomePage":
        """It stays behind the editor if that holds a game which cannot be saved."""
        home = self._home = self._home or self._new_home()
        if self.close_editor(self.show_home):
            home.set_can_go_back(self.workspace is not None)
            home.refresh()
            self._bring_forward(home)
            home.take_focus()
        return home

    def show_workspace(self) -> None:
        if self.workspace and self.close_editor(self.show_workspace):
            self._bring_forward(self.workspace)
            self.workspace.controller.show_tab(self.workspace.controller.tab)
            self._discard(self._home)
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
        toast(self, "")  # an offer to start it has been taken
        try:
            self.files.create(Document(State(title=title, seat=seat, game=game)))
        except ValidationError as error:
            toast(self, reason(error))

    def open_example(self) -> None:
        self.files.create(read_campaign(example_path()))

    def offer_game(self, game: Game) -> None:
        """Puts it on the shelf, and leaves the starting to the player."""
        if self.close_editor(partial(self.offer_game, game)):
            path = self.shelf.add(game)
            self.show_home().offer(path)
            toast(self, f"“{isolated(game.display_name)}” is on your shelf. Pick a seat, and start it.")

    def make_game(self, game: Game | None = None) -> None:
        if self.close_editor(partial(self.make_game, game)):
            saver = ShelfSaver(self, self.shelf, None)
            self._edit_on_shelf(game or empty_game(), saver)
            if game:
                saver.take(game)

    def edit_campaigns_game(self, part: Part = Part.TITLE) -> None:
        if self.workspace and self.close_editor(partial(self.edit_campaigns_game, part)):
            editor = self._open_editor(self.workspace.controller, None, part)
            editor.show_status(self.files.status)
            self.files.status_changed.connect(editor.show_status)
            editor.done.connect(self.show_workspace)
            editor.game_chosen.connect(self._shelve_a_copy)

    def close_editor(self, retry: Callable[[], object]) -> bool:
        """False if its game cannot be saved. The player is then asked, and `retry` runs if they let it go."""
        if self.editor and not self.editor.finish(retry):
            return False
        editor, self.editor = self.editor, None
        self._discard(editor)
        return True

    def remember_tab(self) -> None:
        if self.workspace:
            self.workspace.controller.gate.skip()
            self.settings.tab = self.workspace.controller.tab.value

    def _new_home(self) -> "HomePage":
        # A whole feature, which most starts go past.
        from pine_desktop.ui.home.campaign_list import CampaignActions
        from pine_desktop.ui.home.page import HomePage
        from pine_desktop.ui.home.shelf import GameActions

        files = self.files
        home = HomePage(
            self._list_campaigns,
            CampaignActions(
                files.open, self._rename, files.duplicate, files.show_in_folder, self._trash, files.forget
            ),
            self.shelf,
            GameActions(
                self.make_game,
                self._edit_shelved,
                self._print_book,
                partial(save_game, self),
                desktop.move_to_trash,
            ),
        )
        home.campaign_wanted.connect(self.new_campaign)
        home.example_wanted.connect(self.open_example)
        home.file_wanted.connect(self.file_wanted)
        home.back_wanted.connect(self.show_workspace)
        self.addWidget(home)
        return home

    def _list_campaigns(self) -> list[ListedCampaign]:
        self.files.save_now()  # so that the list tells of the latest words
        return list_campaigns((), self.files.known_paths())

    def _rename(self, path: Path, title: str) -> bool:
        if self.workspace and path == self.files.path:
            return self.workspace.controller.do(rename_campaign, title) is not None
        self.files.rename(path, title)
        return True

    def _trash(self, path: Path) -> None:
        title = ListedCampaign(path).title
        self.files.trash(path)
        if not path.exists():
            toast(self, f"“{isolated(title)}” is in the trash, from where it can be put back.")

    def _print_book(self, game: Game) -> None:
        from pine_desktop.ui.printing.preview import open_book_preview  # a whole feature, seldom used

        open_book_preview(self, self.settings, game)

    def _edit_shelved(self, path: Path) -> None:
        shelved = read_shelved(path)
        try:
            if shelved.game is None:
                raise Refusal(shelved.trouble)
            self._edit_on_shelf(shelved.game, ShelfSaver(self, self.shelf, path))
        except Refusal as refusal:
            toast(self, str(refusal))

    def _edit_on_shelf(self, game: Game, saver: ShelfSaver) -> None:
        """The game gets a campaign of its own, never stored, for the sake of the moves and their undo."""
        campaign = Campaign(
            Document(State(title="", game=game)), lambda edited: saver.take(edited.state.game)
        )
        controller = CampaignController(self, campaign, self.settings, self._roller)
        editor = self._open_editor(controller, saver, Part.TITLE)
        for part in (controller, saver):
            part.setParent(editor)
        editor.done.connect(partial(self._back_to_shelf, saver))
        editor.game_chosen.connect(self._start_from_editor)

    def _open_editor(
        self, controller: CampaignController, saver: ShelfSaver | None, part: Part
    ) -> "GameEditor":
        from pine_desktop.ui.window.game_editing import new_editor  # a whole feature, seldom used

        toast(self, "")  # it spoke of the page that is going
        self.editor = editor = new_editor(controller, saver)
        self._bring_forward(editor)
        editor.show_part(part)
        return editor

    def _back_to_shelf(self, saver: ShelfSaver) -> None:
        if self.close_editor(self.show_home):
            self.show_home().offer(saver.path)

    def _start_from_editor(self, game: Game) -> None:
        if self.close_editor(partial(self._start_from_editor, game)):
            self.show_home().start(game)

    def _shelve_a_copy(self, game: Game) -> None:
        try:
            self.shelf.add(game)
        except (Refusal, OSError) as error:
            toast(self, f"It cannot be put on the shelf. {cause_of(error)}")
        else:
            toast(self, f"“{isolated(game.display_name)}” is on the shelf, for new campaigns to start from.")

    def _show_campaign(self, campaign: Campaign) -> None:
        if self.workspace and self.workspace.controller.campaign is campaign:
            self.show_workspace()
            return
        # A reload from the file leaves the player on the page where they are.
        stays_behind = self.workspace is not None and not self.playing and self._shown_path == self.files.path
        if self.editor and self.editor.saver is None:
            self.close_editor(self.show_workspace)
            stays_behind = False
        focused = self.focusWidget()
        self.remember_tab()
        self._discard(self.workspace)
        self._shown_path = self.files.path
        self.workspace = workspace = Workspace(self, campaign, self.settings, self._roller)
        workspace.save_status.setText(self.files.status)
        self.files.status_changed.connect(workspace.save_status.setText)
        workspace.controller.tab_chosen.connect(self.remember_tab)  # at once, so that it outlasts a crash
        self.addWidget(workspace)
        self.workspace_made.emit(workspace)
        if not stays_behind:
            self.show_workspace()
        elif focused:
            focused.setFocus()  # a new workspace takes the keyboard, even unseen

    def _drop_campaign(self) -> None:
        self.remember_tab()
        workspace, self.workspace = self.workspace, None
        self.show_home()
        self._discard(workspace)

    def _bring_forward(self, page: QWidget) -> None:
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        if self.isVisible():
            self.window().windowHandle().installEventFilter(self._second_click)
        self.changed.emit()

    def _discard(self, page: QWidget | None) -> None:
        if page:
            page.hide()  # removeWidget would leak its Python side; the stack drops it once it is deleted
            page.deleteLater()
