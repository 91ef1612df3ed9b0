"""The main window: its screens, under the menus."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMargins, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from pine_desktop import APP_NAME
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.game.checks import Part
from pine_desktop.storage.campaign_summary_list import ListedCampaign
from pine_desktop.translation import _
from pine_desktop.ui.appearance import Appearance
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.saving.campaign_files import CampaignFiles
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.layout import column, panel
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.tab_order import move_focus
from pine_desktop.ui.widgets.text import one_line
from pine_desktop.ui.window import opening
from pine_desktop.ui.window.actions import ActionTable, WindowParts
from pine_desktop.ui.window.edition_offer import EditionOffer
from pine_desktop.ui.window.language_menu import LanguageMenu
from pine_desktop.ui.window.menus import Menus
from pine_desktop.ui.window.screens import Screens
from pine_desktop.ui.window.workspace import Workspace

_COMFORTABLE = QSize(1280, 720)
_SMALLEST = QSize(911, 480)  # 1366×768 at 150%, less a title bar
_FRAME = QMargins(0, 40, 0, 0)  # room for a title bar
_MOST_RECENT = 10
_EDITOR_PARTS = {ActionKey.EDIT_GAME: Part.TITLE, ActionKey.EDIT_NEMESES: Part.NEMESES}


class Window(QMainWindow):
    def __init__(self, settings: Settings, roller: Roller) -> None:
        super().__init__()
        self.settings = settings
        self.is_restarting = False
        self.campaign_to_reopen: Path | None = None
        self.appearance = Appearance(self, settings)
        self.files: CampaignFiles = CampaignFiles(self, settings)
        self.screens = screens = Screens(settings, self.files, roller)
        self.setCentralWidget(
            panel(column(self.files.banner, EditionOffer(self, screens), (screens, 1), gap=0))
        )
        self.recent = QMenu(_("Open &recent"), self)
        self.recent.aboutToShow.connect(self._fill_recent)
        file_items = (
            Action(_("&Home page"), screens.show_home, ("Ctrl+Shift+O",)),
            Action(_("&New campaign…"), lambda: screens.show_home().ask_for_name(), ("Ctrl+N",)),
            Action(_("Make &your own game"), screens.editor_screen.make_game),
            Action(_("&Open…"), partial(opening.choose_file, screens), ("Ctrl+O",)),
            self.recent,
        )
        parts = WindowParts(
            self,
            settings,
            self.appearance,
            self.files,
            lambda: screens.playing,
            file_items,
            LanguageMenu(self, settings, self._restart),
            lambda: screens.editing,
        )
        actions = ActionTable(parts)
        self.menus = Menus(self, actions)
        self.addActions(self.menuBar().actions())  # so that shortcuts work while the menu bar is hidden
        screens.workspace_made.connect(self._connect_workspace)
        screens.changed.connect(self._follow_screen)
        screens.manual_wanted.connect(partial(actions.show_help, "manual"))
        screens.file_wanted.connect(partial(opening.choose_file, screens))
        self.appearance.changed.connect(screens.redraw)
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST)
        self._follow_screen()
        if not self.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode())):
            room = self.screen().availableSize().shrunkBy(_FRAME)
            self.resize(_COMFORTABLE.boundedTo(room))
            if self.size() != _COMFORTABLE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @property
    def workspace(self) -> Workspace | None:
        return self.screens.workspace

    @property
    def playing(self) -> Workspace | None:
        return self.screens.playing

    def start(self, path: Path | None = None) -> None:
        if path is None or opening.joins_last_campaign(path):
            self.files.reopen_last()
        if path:
            self.open_file(path)
        if self.screens.currentWidget() is None:
            self.screens.show_home()

    def open_file(self, path: Path) -> None:
        opening.open_file(self.screens, path)

    def _restart(self) -> None:
        """Unsaved work can keep the window open, and then the new language waits for the next start."""
        self.campaign_to_reopen = self.files.path
        self.is_restarting = self.close()
        if self.is_restarting:
            QApplication.exit(0)
        else:
            toast(self, _("The language changes when Pine Desktop next starts."))

    def _connect_workspace(self, workspace: Workspace) -> None:
        controller = workspace.controller
        controller.action_wanted.connect(self._run_action)
        controller.copy_wanted.connect(partial(opening.copy_characters, self.screens))
        controller.changed.connect(self._follow_screen)
        controller.focus_mode_changed.connect(self._follow_screen)

    def _run_action(self, key: ActionKey) -> None:
        if key in _EDITOR_PARTS:
            self.screens.edit_campaigns_game(_EDITOR_PARTS[key])
        else:
            self.menus.run(key)

    def _follow_screen(self) -> None:
        playing, workspace = self.playing, self.workspace
        self.menuBar().setVisible(not (playing and playing.controller.is_in_focus_mode))
        title = f"{one_line(workspace.controller.state.display_name)} – {APP_NAME}" if workspace else APP_NAME
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's placeholder for "modified"

    def _fill_recent(self) -> None:
        self.recent.clear()
        for path in map(Path, self.settings.recent[:_MOST_RECENT]):
            text = _("{title}, in {folder}", title=ListedCampaign(path).title, folder=path.parent.name)
            add_item(self.recent, text, partial(self.open_file, path))
        if self.recent.isEmpty():
            self.recent.addAction(_("No campaigns yet")).setEnabled(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.menus.take_key(event):
            super().keyPressEvent(event)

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
        self.screens.remember_tab()
        self.settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        event.setAccepted(self.screens.editor_screen.close(self.close) and self.files.close())
