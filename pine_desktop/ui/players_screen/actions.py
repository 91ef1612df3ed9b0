"""Menu items for the players' screen."""

from PySide6.QtGui import QGuiApplication

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.players_screen.screen import PlayersScreen


def screen_actions(screen: PlayersScreen) -> tuple[Action, ...]:
    def switch() -> None:
        if screen.window:
            screen.close()
        else:
            screen.open()

    def why_no_move() -> str:
        if screen.window is None:
            return _("Open the players’ screen first.")
        return "" if len(QGuiApplication.screens()) > 1 else _("There is only one monitor.")

    def is_full() -> bool:
        return screen.window is not None and screen.window.isFullScreen()

    return (
        Action(_("Players’ s&creen"), switch, ("Ctrl+Shift+P",), is_on=lambda: screen.window is not None),
        Action(_("Players’ screen fills its monitor"), screen.switch_full_screen, is_on=is_full),
        Action(_("Move it to the ne&xt monitor"), screen.move_to_next_monitor, why_not=why_no_move),
        Action(
            _("Sho&w the players the last roll"), screen.show_last_roll, why_not=screen.why_nothing_to_show
        ),
        Action(_("Show more of the handout"), screen.turn_handout, why_not=screen.why_no_turn),
        Action(_("Take the handout down"), lambda: screen.hand_out(None), why_not=screen.why_no_take_down),
    )
