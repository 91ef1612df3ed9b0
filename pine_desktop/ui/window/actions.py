"""The one table of actions, which feeds the menus, the shortcuts and the list of them in the help."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from pine_desktop.moves import party
from pine_desktop.rules.seat import Seat
from pine_desktop.translation import _
from pine_desktop.ui.appearance import Appearance
from pine_desktop.ui.controller.action import NO_CAMPAIGN, Action, CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import FIND_PAGE_KEY, PRIVATE_NOTES_KEY, ActionKey, TabKey
from pine_desktop.ui.editor.menus import actions as writing_actions
from pine_desktop.ui.export import actions as export_actions
from pine_desktop.ui.games import actions as game_actions
from pine_desktop.ui.notebook import actions as notebook_actions
from pine_desktop.ui.party import actions as party_actions
from pine_desktop.ui.players_screen.actions import screen_actions
from pine_desktop.ui.players_screen.screen import PlayersScreen
from pine_desktop.ui.printing import actions as print_actions
from pine_desktop.ui.rolling import actions as roll_actions
from pine_desktop.ui.saving.actions import file_actions
from pine_desktop.ui.saving.campaign_files import CampaignFiles
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.solo import actions as solo_actions
from pine_desktop.ui.spelling import actions as spelling_actions
from pine_desktop.ui.widgets.dialogs import TextPrompt
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.standard_keys import press_in_focus
from pine_desktop.ui.window.workspace import Workspace, tab_title

MenuItem = Action | QMenu | None  # None is a separator


class WindowParts(NamedTuple):
    """The parts of the window that its actions use."""

    widget: QWidget
    settings: Settings
    appearance: Appearance
    files: CampaignFiles
    workspace: Callable[[], Workspace | None]  # the one in view
    file_items: tuple[MenuItem, ...]  # the window's own ways to start and open
    language_menu: QMenu
    editing: Callable[[], CampaignController | None] = lambda: None  # the game editor's, if it is in front


def _rename_campaign(controller: CampaignController) -> None:
    def rename(text: str) -> object:
        return controller.do(party.rename_campaign, text)

    TextPrompt(controller.host, _("Rename the campaign"), rename, controller.state.title).open()


_UNDO = CampaignAction(
    _("&Undo"),
    CampaignController.undo,
    ("Ctrl+Z",),
    lambda controller: "" if controller.history_labels[0] else _("Nothing to undo."),
    detail=lambda controller: controller.history_labels[0],
    key=ActionKey.UNDO,
)
_REDO = CampaignAction(
    _("&Redo"),
    CampaignController.redo,
    ("Ctrl+Shift+Z", "Ctrl+Y"),
    lambda controller: "" if controller.history_labels[1] else _("Nothing to redo."),
    detail=lambda controller: controller.history_labels[1],
    key=ActionKey.REDO,
)


# macOS knows these four by their exact text, and passes them on to its own Open and Save panels.
_CLIPBOARD = (
    Action(_("Cu&t"), partial(press_in_focus, QKeySequence.StandardKey.Cut), ("Ctrl+X",)),
    Action(_("&Copy"), partial(press_in_focus, QKeySequence.StandardKey.Copy), ("Ctrl+C",)),
    Action(_("&Paste"), partial(press_in_focus, QKeySequence.StandardKey.Paste), ("Ctrl+V",)),
    Action(_("Select &All"), partial(press_in_focus, QKeySequence.StandardKey.SelectAll), ("Ctrl+A",)),
)


def _under(title: str, *actions: Action) -> list[Action]:
    return [action._replace(submenu=title) for action in actions]


class ActionTable:
    def __init__(self, parts: WindowParts) -> None:
        self._parts = parts
        self.menus = {
            _("&File"): self._bound(self._file_menu()),
            _("&Edit"): self._bound(self._edit_menu()),
            _("&Play"): self._bound(self._play_menu()),
            _("&View"): self._bound(self._view_menu()),
            _("&Help"): self._bound(self._help_menu()),
        }
        save = Action(
            _("Save now (it saves by itself anyway)"), self._save_now, ("Ctrl+S",), self._why_closed
        )
        self.in_no_menu = self._bound((save, *print_actions.IN_NO_MENU))
        self.character_keys = self._bound(party_actions.CHARACTER_KEYS)

    def controller(self) -> CampaignController | None:
        workspace = self._parts.workspace()
        return workspace.controller if workspace else None

    def _edited(self) -> CampaignController | None:
        return self._parts.editing() or self.controller()

    def _front_window(self) -> QWidget:
        return QApplication.activeWindow() or self._parts.widget

    def _bound(self, items: Iterable[MenuItem | CampaignAction]) -> list[MenuItem]:
        return [item.bound(self.controller) if isinstance(item, CampaignAction) else item for item in items]

    def _file_menu(self) -> Iterable[MenuItem | CampaignAction]:
        return (
            *self._parts.file_items,
            None,
            CampaignAction(_("Rena&me the campaign…"), _rename_campaign),
            *spelling_actions.FILE,
            *file_actions(self._parts.files, self._why_closed),
            None,
            *notebook_actions.FILE,
            None,
            *print_actions.FILE,
            *export_actions.FILE,
            *(action.bound(self._edited) for action in game_actions.FILE),
            None,
            Action(_("C&lose the window"), lambda: self._front_window().close(), ("Ctrl+W",)),
            Action(_("&Quit"), self._parts.widget.close, ("Ctrl+Q",)),
        )

    def _edit_menu(self) -> Iterable[MenuItem | CampaignAction]:
        search = self._on_workspace(_("&Search"), Workspace.begin_search, "Ctrl+F")
        history = (action.bound(self._edited) for action in (_UNDO, _REDO))
        return (
            *history,
            None,
            *_CLIPBOARD,
            None,
            *(action.bound(self._edited) for action in writing_actions.EDIT),
            *solo_actions.EDIT,
            search,
            *game_actions.EDIT,
            None,
            *(action.bound(self._edited) for action in writing_actions.SPELLING),
            *spelling_actions.EDIT,
        )

    def _play_menu(self) -> Iterable[MenuItem | CampaignAction]:
        real_dice = self._switch(_("Always type in real &dice"), "real_dice")
        return (*roll_actions.PLAY, real_dice, None, *party_actions.PLAY)

    def _view_menu(self) -> Iterable[MenuItem | CampaignAction]:
        return (
            *(self._tab_action(key, f"Ctrl+{n}") for n, key in enumerate(TabKey, 1)),
            self._on_workspace(_("&Party panel"), Workspace.go_to_party, "F6", "Ctrl+0"),
            self._on_workspace(_("O&utline"), Workspace.go_to_outline, "Ctrl+Shift+T"),
            self._on_workspace(_("Find or ma&ke a page"), Workspace.find_page, FIND_PAGE_KEY)._replace(
                key=ActionKey.FIND_PAGE
            ),
            self._on_workspace(_("Private no&tes"), Workspace.go_to_notes, PRIVATE_NOTES_KEY),
            *solo_actions.VIEW,
            None,
            *_under(
                _("For the players"),
                *screen_actions(PlayersScreen.of(self._parts.widget, self._parts.settings)),
            ),
            *_under(
                _("Theme &and text size"),
                self._theme(_("Follow the s&ystem’s theme"), "system"),
                self._theme(_("&Light"), "light"),
                self._theme(_("&Dark"), "dark"),
                Action(_("La&rger text"), partial(self._step_text_size, 1), ("Ctrl++", "Ctrl+=")),
                Action(_("S&maller text"), partial(self._step_text_size, -1), ("Ctrl+-",)),
            ),
            self._parts.language_menu,
            None,
            self._switch(_("Check spelling"), "spelling"),
            self._switch(_("&Instant dice"), "instant_dice"),
            self._switch(_("Dice s&ound"), "sound"),
            None,
            Action(_("Mi&nimise"), lambda: self._front_window().showMinimized(), ("Ctrl+M",)),
        )

    def _help_menu(self) -> Iterable[MenuItem]:
        return (
            Action(_("&Manual"), partial(self.show_help, "manual")),
            Action(_("&Rules"), partial(self.show_help, "rules"), ("F1", "Ctrl+Shift+R")),
            Action(_("&Keyboard shortcuts"), partial(self.show_help, "keys"), ("Ctrl+/",)),
            Action(_("&About Pine Desktop"), partial(self.show_help, "about")),
        )

    def _why_closed(self) -> str:
        return "" if self._parts.workspace() else NO_CAMPAIGN

    def _tab_action(self, key: TabKey, keys: str) -> Action:
        def title() -> str:
            controller = self.controller()
            return tab_title(key, controller.state.seat if controller else Seat.SOLO)

        show = CampaignAction("", partial(CampaignController.show_tab, key=key), (keys,))
        return show.bound(self.controller)._replace(detail=title)

    def _on_workspace(self, text: str, run: Callable[[Workspace], object], *keys: str) -> Action:
        def run_if_open() -> None:
            if workspace := self._parts.workspace():
                run(workspace)

        return Action(text, run_if_open, keys, self._why_closed)

    def _switch(self, text: str, setting: str) -> Action:
        is_on = partial(getattr, self._parts.settings, setting)

        def flip() -> None:
            setattr(self._parts.settings, setting, not is_on())
            for controller in filter(None, {self.controller(), self._edited()}):
                controller.redraw()

        return Action(text, flip, is_on=is_on)

    def _theme(self, text: str, theme: str) -> Action:
        choose = partial(self._parts.appearance.set_theme, theme)
        return Action(text, choose, is_on=lambda: self._parts.settings.theme == theme)

    def _step_text_size(self, step: int) -> None:
        self._parts.appearance.step_text_size(step)
        toast(self._parts.widget, _("Text size {percent}%", percent=self._parts.settings.text_size))

    def _save_now(self) -> None:
        self._parts.files.save_now()
        toast(self._parts.widget, _("Every change saves by itself."))

    def show_help(self, page: Literal["manual", "rules", "keys", "about"]) -> None:
        from pine_desktop.ui.help import about, manual, viewer  # a whole feature, seldom used

        if page == "manual":
            manual.show_manual(self._parts.widget)
            return
        if page == "about":
            about.show_about(self._parts.widget)
            return
        items = (*(item for menu in self.menus.values() for item in menu), *self.in_no_menu)
        actions = [item for item in items if isinstance(item, Action)]
        controller = self.controller()
        tab = controller.tab if controller else None
        viewer.show_help(self._parts.widget, actions, tab, keys=page == "keys")
