"""Opens and closes the players' window, and decides what it may show of whichever campaign is open."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from pine_desktop.exporting.handout import public_handout
from pine_desktop.moves.handouts import hand_out_picture, public_copy
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.secrets import set_entries_secret, set_page_secret
from pine_desktop.moves.text.pages import on_page
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.navigation import Shown
from pine_desktop.ui.players_screen.contents import Contents, contents_of, public_dice
from pine_desktop.ui.settings import Settings

if TYPE_CHECKING:
    from pine_desktop.ui.players_screen.window import PlayersWindow
    from pine_desktop.ui.tray.tray import Tray


def _revealed(controller: CampaignController, shown: Shown) -> Shown | None:
    """Makes it public, and says where the public one is. None if that is refused."""
    state, (page, picture_id) = controller.state, shown
    if page and picture_id is None:
        return shown if not state.is_secret(page) or controller.do(set_page_secret, page, False) else None
    text = controller.document.text(page)
    index = None if picture_id is None else text.index_of(picture_id)
    if index is None or not isinstance(picture := text[index], PictureEntry):
        return None
    if page and state.is_secret(page):
        if public_copy(controller.journal, picture) is None and controller.do(hand_out_picture, picture):
            controller.tell(_("The picture is now in the journal too. Its page is still secret."))
        copy = public_copy(controller.journal, picture)
        return None if copy is None else Shown(None, copy)
    if picture.is_secret:
        reveal = partial(set_entries_secret, text=text, indexes=range(index, index + 1), is_secret=False)
        return (
            shown if (controller.do(on_page, page, text, reveal) if page else controller.do(reveal)) else None
        )
    return shown


def _must_fill_to_move() -> bool:
    """Wayland lets a program choose a window's monitor only by filling it."""
    return QGuiApplication.platformName().startswith("wayland") and len(QGuiApplication.screens()) > 1


class PlayersScreen(QObject):
    """It belongs to the main window, so it outlives a reload or a change of campaign."""

    changed = Signal()

    def __init__(self, main_window: QWidget, settings: Settings) -> None:
        super().__init__(main_window)
        self.window: PlayersWindow | None = None
        self._main_window = main_window
        self._settings = settings
        self._controller: CampaignController | None = None
        self._latest: Display | None = None  # those in the main window's tray, if they are public
        self._on_felt: int | None = None  # the id of the entry whose dice the players see
        self._set_up_then: object = None  # when those dice were put there

    @classmethod
    def of(cls, main_window: QWidget, settings: Settings) -> "PlayersScreen":
        return main_window.findChild(cls) or cls(main_window, settings)

    @property
    def controller(self) -> CampaignController | None:
        return self._controller if self._controller and isValid(self._controller) else None

    def follow(self, controller: CampaignController) -> None:
        self._controller, self._latest, self._on_felt = controller, None, None
        controller.gate.players_tray = self._tray_for
        controller.handout_wanted.connect(self.hand_out)
        controller.landed.connect(self._make_way_for_dice)
        controller.changed.connect(self._redraw)
        controller.destroyed.connect(self._redraw)
        self._redraw()

    def open(self) -> None:
        if self.window is None:
            from pine_desktop.ui.players_screen.window import PlayersWindow  # with the whole tray

            self.window = window = PlayersWindow(self._main_window)
            window.closed.connect(self._forget_window)
            self.destroyed.connect(window.deleteLater)
            self._main_window.installEventFilter(self)
            saved = QByteArray.fromBase64(self._settings.players_screen.encode())
            if _must_fill_to_move() or not window.restoreGeometry(saved):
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
            self._move_to_screen_after(self.window)
            self.window.show()

    def why_nothing_to_show(self) -> str:
        if self.window is None:
            return _("Open the players’ screen first.")
        return (
            "" if self._secret_roll() is not None else _("The last roll is not being kept from the players.")
        )

    def _secret_roll(self) -> int | None:
        """The index of the last dice's entry, if that is secret."""
        controller = self.controller
        if controller is None or (dice := controller.dice) is None or dice.entry is None:
            return None
        index = controller.journal.index_of(dice.entry)
        return index if index is not None and controller.journal[index].is_secret else None

    def show_last_roll(self) -> None:
        """Revealing its entry is what puts it on the felt, so Undo takes it off again."""
        if self.controller:
            self.controller.gate.skip()
            if (index := self._secret_roll()) is not None:
                self._set_handout(None)
                self.controller.do(
                    set_entries_secret, self.controller.journal, range(index, index + 1), False
                )

    def hand_out(self, shown: Shown | None) -> None:
        """Reveals the page or picture, and opens the window if need be. None takes it down."""
        if controller := self.controller:
            controller.gate.skip()
            if shown and (shown := _revealed(controller, shown)):
                self.open()
            self._set_handout(shown)
            self._redraw()

    def _set_handout(self, shown: Shown | None) -> None:
        if (controller := self.controller) and controller.handout != shown:
            controller.handout = shown
            controller.handout_changed.emit()

    def _make_way_for_dice(self, outcome: Outcome) -> None:
        """Secret dice leave a handout up, or the players would know of them."""
        if (
            (controller := self.controller)
            and controller.handout
            and public_dice(controller.document, outcome.dice)
        ):
            self.hand_out(None)

    def why_no_take_down(self) -> str:
        return "" if self.window and self.window.handout.handout else _("No page or picture is being shown.")

    def why_no_turn(self) -> str:
        fits = self.window and not self.window.handout.has_several_screens
        return self.why_no_take_down() or (_("All of it is on the screen.") if fits else "")

    def turn_handout(self) -> None:
        if self.window:
            self.window.handout.turn()

    def _move_to_screen_after(self, widget: QWidget) -> None:
        """Leaves the window hidden, since Wayland moves none that is shown."""
        if window := self.window:
            screens = QGuiApplication.screens()
            screen = screens[(screens.index(widget.screen()) + 1) % len(screens)]
            is_full = window.isFullScreen() or _must_fill_to_move()
            place = QRect(window.normalGeometry() if window.isFullScreen() else window.geometry())
            place.moveCenter(screen.availableGeometry().center())
            window.hide()
            window.destroy()  # or on Wayland, Qt goes on taking it to be on the last monitor
            window.setWindowState(Qt.WindowState.WindowNoState)
            window.setScreen(screen)
            window.setGeometry(place)
            if is_full:
                window.switch_full_screen()

    def _forget_window(self) -> None:
        if window := self.window:
            self._settings.players_screen = bytes(window.saveGeometry().toBase64().data()).decode()
            self._main_window.removeEventFilter(self)
            self.window = self._latest = self._on_felt = None
            self._set_handout(None)
            window.tray.skip()
            window.deleteLater()
            self.changed.emit()

    def _tray_for(self, dice: Display) -> "Tray | None":
        controller = self.controller
        if (
            self.window is None
            or controller is None
            or public_dice(controller.campaign.document, dice) != dice
        ):
            return None
        self._set_handout(None)
        self.window.handout.show_handout(None)
        self.window.sound_for(controller if controller.gate.visible_tray is None else None)
        return self.window.tray

    def _follow_dice(self, controller: CampaignController) -> None:
        """Dice stay until the next roll's set-up is touched, and a secret roll leaves them alone."""
        state, planner = controller.state, controller.planner
        dice, set_up = public_dice(controller.document, controller.dice), (planner.setup, planner.is_touched)
        is_new, self._latest = dice != self._latest, dice
        if dice and is_new:
            is_past = planner.is_touched and state.last_roll and dice.entry == state.last_roll.entry
            self._on_felt, self._set_up_then = None if is_past and not state.open_roll else dice.entry, set_up
        elif not state.open_roll and set_up != self._set_up_then:
            self._on_felt = None

    def _redraw(self) -> None:
        controller = self.controller
        if self.window and controller is None:
            self.window.show_contents(Contents(), animated=False)
        elif self.window and controller and not controller.gate.is_holding:
            self._follow_dice(controller)
            contents = contents_of(controller.document, controller.planner.setup, self._on_felt)
            handout = public_handout(controller.document, *controller.handout) if controller.handout else None
            if handout is None:
                self._set_handout(None)
            self.window.show_contents(
                contents._replace(handout=handout), animated=not controller.settings.instant_dice
            )
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():  # closed, and not just minimised
            self.close()
        return False
