"""The main window: the welcome page or the open campaign, under the menus."""

from functools import partial
from pathlib import Path

from pydantic import ValidationError
from PySide6.QtCore import QByteArray, QMargins, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget, QWidget

from pine_desktop import APP_NAME
from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.dice import Roller
from pine_desktop.rules.game import Game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.values import reason
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.campaign_file import CAMPAIGN_SUFFIX, read_campaign
from pine_desktop.storage.document import Document
from pine_desktop.storage.game_file import GAME_SUFFIX, read_game
from pine_desktop.ui.appearance import Appearance
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.home.welcome import Welcome
from pine_desktop.ui.saving.campaign_files import CampaignFiles
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.sheet.pictures import portrait_from_file
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.layout import column, panel
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.tab_order import move_focus
from pine_desktop.ui.widgets.text import one_line
from pine_desktop.ui.window.actions import ActionTable, WindowParts
from pine_desktop.ui.window.menus import Menus
from pine_desktop.ui.window.workspace import Workspace

_COMFORTABLE = QSize(1280, 720)
_FRAME = QMargins(0, 40, 0, 0)  # room for a title bar
_TABLE_SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".markdown", ".json", ".html", ".htm")
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")


class Window(QMainWindow):
    def __init__(self, settings: Settings, roller: Roller) -> None:
        super().__init__()
        self.settings = settings
        self.workspace: Workspace | None = None
        self._roller = roller
        self._welcome: QWidget | None = None
        self.appearance = Appearance(self, settings)
        self.files: CampaignFiles = CampaignFiles(self, settings)
        self._pages = QStackedWidget()
        self.setCentralWidget(panel(column(self.files.banner, (self._pages, 1), gap=0)))
        self.recent = QMenu("Open &recent", self)
        self.recent.aboutToShow.connect(self._fill_recent)
        file_items = (
            Action("&New campaign…", self.show_welcome, ("Ctrl+N",)),
            Action("&Open…", self.choose_file, ("Ctrl+O",)),
            self.recent,
        )
        parts = WindowParts(self, settings, self.appearance, self.files, lambda: self.playing, file_items)
        self.menus = Menus(self, ActionTable(parts))
        self.files.opened.connect(self._show_campaign)
        self.setAcceptDrops(True)
        self.setMinimumSize(911, 480)
        self.addActions(self.menuBar().actions())  # so that shortcuts work while the menu bar is hidden
        self._show_title()
        if not self.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode())):
            room = self.screen().availableSize().shrunkBy(_FRAME)
            self.resize(_COMFORTABLE.boundedTo(room))
            if self.size() != _COMFORTABLE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @property
    def playing(self) -> Workspace | None:
        """The open campaign's workspace, unless the welcome page is in front of it."""
        return None if self._welcome else self.workspace

    def start(self, path: Path | None = None) -> None:
        if path is None or path.suffix.lower() == ".pdf":
            self.files.reopen_last()
        if path:
            self.open_file(path)
        if self.workspace is None:
            self.show_welcome()

    def show_welcome(self) -> None:
        if self._welcome is None:
            self._welcome = welcome = Welcome(self, can_go_back=self.workspace is not None)
            welcome.game_chosen.connect(self.new_campaign)
            welcome.example_wanted.connect(self.open_example)
            welcome.file_wanted.connect(self.choose_file)
            welcome.dismissed.connect(self._hide_welcome)
            self._pages.addWidget(welcome)
            self._pages.setCurrentWidget(welcome)
            welcome.setFocus()

    def _hide_welcome(self) -> None:
        self._discard(self._welcome)
        self._welcome = None

    def _discard(self, page: QWidget | None) -> None:
        if page:
            self._pages.removeWidget(page)
            page.deleteLater()

    def new_campaign(self, game: Game, title: str) -> None:
        try:
            self.files.create(Document(State(title=title, game=game)))
        except ValidationError as error:
            toast(self, reason(error))

    def open_example(self) -> None:
        self.files.create(read_campaign(example_path()))

    def choose_file(self) -> None:
        kinds = f"Campaigns, games and sheets (*{CAMPAIGN_SUFFIX} *{GAME_SUFFIX} *.pdf);;All files (*)"
        if path := ask_open(self, "Open", kinds, self.settings.places.campaigns):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        """Whatever was opened or dropped: a campaign, a game, a sheet, a portrait or tables."""
        suffix = path.suffix.lower()
        try:
            if self.playing and QApplication.activeModalWidget():  # it is working on this campaign
                toast(self, f"Close this dialog first, then open {path.name}.")
            elif suffix == GAME_SUFFIX:
                game = read_game(path)
                self.new_campaign(game, game.title)
            elif suffix == ".pdf":
                from pine_desktop.ui.printing.sheet_import import join_from_pdf

                join_from_pdf(self._need_campaign("a character’s sheet").controller, path)
            elif suffix in _PICTURE_SUFFIXES and self.playing:
                portrait_from_file(self.playing.controller, path)
            elif suffix in _TABLE_SUFFIXES and self.playing:
                from pine_desktop.ui.tables.importer import import_file

                self.playing.controller.show_tab(TabKey.TABLES)
                import_file(self.playing.controller, self.playing, path)
            else:
                self.files.open(path)
        except Refusal as refusal:
            show_message(self, "That file cannot be opened", str(refusal))
        except OSError as error:
            show_message(self, "That file cannot be opened", f"{path.name}: {error.strerror}.")

    def _need_campaign(self, what: str) -> Workspace:
        if self.workspace is None:
            raise Refusal(f"Start or open a campaign first, then add {what} to it.")
        self._hide_welcome()
        return self.workspace

    def _show_campaign(self, campaign: Campaign) -> None:
        if self.workspace:
            self.workspace.controller.gate.skip()
            self.settings.tab = self.workspace.controller.tab.value
        self._discard(self.workspace)
        self._hide_welcome()
        self.workspace = workspace = Workspace(self._pages, campaign, self.settings, self._roller)
        workspace.save_status.setText(self.files.status)
        self.files.status_changed.connect(workspace.save_status.setText)
        self.appearance.changed.connect(workspace.controller.redraw)
        workspace.controller.action_wanted.connect(self.menus.run)
        workspace.controller.changed.connect(self._show_title)
        workspace.controller.focus_mode_changed.connect(
            lambda: self.menuBar().setVisible(not workspace.controller.is_in_focus_mode)
        )
        self._pages.addWidget(workspace)
        self._pages.setCurrentWidget(workspace)
        workspace.controller.show_tab(workspace.controller.tab)
        self._show_title()

    def _show_title(self) -> None:
        title = (
            f"{one_line(self.workspace.controller.state.display_name)} – {APP_NAME}"
            if self.workspace
            else APP_NAME
        )
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's placeholder for "modified"

    def _fill_recent(self) -> None:
        self.recent.clear()
        for path in map(Path, self.settings.recent):
            add_item(self.recent, f"{path.stem}, in {path.parent.name}", partial(self.open_file, path))
        if self.recent.isEmpty():
            self.recent.addAction("No campaigns yet").setEnabled(False)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward=forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_file(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.workspace:
            self.workspace.controller.gate.skip()
            self.settings.tab = self.workspace.controller.tab.value
        self.settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        event.setAccepted(self.files.close())
