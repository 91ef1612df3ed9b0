"""Opens and closes the players' window, and decides what it may show of whichever campaign is open."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, QRect, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from pine_desktop.rules.dice.display import Display
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.roll_display import up_to_date
from pine_desktop.ui.players_screen.contents import Contents, contents_of
from pine_desktop.ui.settings import Settings

if TYPE_CHECKING:
    from pine_desktop.ui.players_screen.window import PlayersWindow
    from pine_desktop.ui.tray.tray import Tray


class PlayersScreen(QObject):
    """It belongs to the main window, so it outlives a reload or a change of campaign."""

    changed = Signal()

    def __init__(self, main_window: QWidget, settings: Settings) -> None:
        super().__init__(main_window)
        self.window: PlayersWindow | None = None
        self._main_window = main_window
        self._settings = settings
        self._controller: CampaignController | None = None
        self._latest: Display | None = None  # in the main window's tray, public or not
        self._dice: Display | None = None  # on the players' felt
        self._set_up_then: object = None  # when those dice were put there

    @classmethod
    def of(cls, main_window: QWidget, settings: Settings) -> "PlayersScreen":
        return main_window.findChild(cls) or cls(main_window, settings)

    @property
    def controller(self) -> CampaignController | None:
        return self._controller if self._controller and isValid(self._controller) else None

    def follow(self, controller: CampaignController) -> None:
        self._controller, self._latest, self._dice = controller, None, None
        controller.gate.players_tray = self._tray_for
        controller.changed.connect(self._redraw)
        controller.destroyed.connect(self._redraw)
        self._redraw()

    def open(self) -> None:
        if self.window is None:
            from pine_desktop.ui.players_screen.window import PlayersWindow  # with the whole tray

            self.window = window = PlayersWindow()
            window.closed.connect(self._forget_window)
            self.destroyed.connect(window.deleteLater)
            self._main_window.installEventFilter(self)
            if not window.restoreGeometry(QByteArray.fromBase64(self._settings.players_screen.encode())):
                self._move_to_screen_after(self._main_window)
            self._redraw()
            window.show()

    def close(self) -> None:
        if self.window:
            self.window.close()

    def switch_full_screen(self) -> None:
        self.open()
        if self.window:
            self.window.switch_full_screen()

    def move_to_next_monitor(self) -> None:
        if self.window:
            was_full = self.window.isFullScreen()
            self.window.showNormal()
            self._move_to_screen_after(self.window)
            if was_full:
                self.window.switch_full_screen()

    def why_nothing_to_show(self) -> str:
        if self.window is None:
            return "Open the players’ screen first."
        dice = self.controller.dice if self.controller else None
        if dice is None or dice.is_public or dice == self._dice:
            return "The last roll is not being kept from the players."
        return ""

    def show_last_roll(self) -> None:
        """A table's result, or any other that is private until it is shown."""
        if self.controller:
            self._put_on_felt(self.controller, self.controller.dice)
            self._redraw()

    def _move_to_screen_after(self, widget: QWidget) -> None:
        if self.window:
            screens = QGuiApplication.screens()
            screen = screens[(screens.index(widget.screen()) + 1) % len(screens)]
            place = QRect(self.window.geometry())
            place.moveCenter(screen.availableGeometry().center())
            self.window.setScreen(screen)
            self.window.setGeometry(place)

    def _forget_window(self) -> None:
        if window := self.window:
            self._settings.players_screen = bytes(window.saveGeometry().toBase64().data()).decode()
            self._main_window.removeEventFilter(self)
            self.window = self._latest = self._dice = None
            window.tray.skip()
            window.deleteLater()
            self.changed.emit()

    def _tray_for(self, dice: Display) -> "Tray | None":
        if self.window is None or self.controller is None or not dice.is_public:
            return None
        is_alone = self.controller.gate.visible_tray is None
        self.window.sound_for(self.controller if is_alone else None)
        return self.window.tray

    def _put_on_felt(self, controller: CampaignController, dice: Display | None) -> None:
        self._dice, self._set_up_then = dice, (controller.planner.setup, controller.planner.is_touched)

    def _follow_dice(self, controller: CampaignController) -> None:
        """Dice stay until the next roll's set-up is touched, and a private roll leaves them alone."""
        state, planner, dice = controller.state, controller.planner, controller.dice
        is_new, self._latest = dice != self._latest, dice
        if dice and dice.is_public and is_new:
            is_past = planner.is_touched and state.last_roll and dice.entry == state.last_roll.entry
            self._put_on_felt(controller, None if is_past and not state.open_roll else dice)
        elif self._dice:
            now = up_to_date(self._dice, state, controller.journal)
            is_allowed = now == self._dice or (now and now.is_public)
            is_current = state.open_roll or self._set_up_then == (planner.setup, planner.is_touched)
            self._dice = now if is_allowed and is_current else None

    def _redraw(self) -> None:
        controller = self.controller
        if self.window and controller is None:
            self.window.show_contents(Contents(), animated=False)
        elif self.window and controller and not controller.gate.is_holding:
            self._follow_dice(controller)
            contents = contents_of(controller.state, controller.planner.setup, self._dice)
            self.window.show_contents(contents, animated=not controller.settings.instant_dice)
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():  # closed, and not just minimised
            self.close()
        return False
