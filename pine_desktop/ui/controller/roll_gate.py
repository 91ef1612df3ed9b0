"""No spoilers: holds the redraw while dice fly, and lets any click or key land them."""

from collections.abc import Callable
from random import getrandbits
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from pine_desktop.rules.dice.display import Display
from pine_desktop.ui.controller.held_enter import HeldEnter
from pine_desktop.ui.controller.roll_keys import CHOICE_KEYS, ORACLE_KEY, ROLL_KEYS

if TYPE_CHECKING:  # the Sheet tab starts without drawing dice
    from pine_desktop.ui.tray.tray import Tray

_WATCHED = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
)
_MODIFIERS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


def _rolls_or_chooses(event: QKeyEvent) -> bool:
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(held.value | event.key()).toString() in (*ROLL_KEYS, *CHOICE_KEYS, ORACLE_KEY)


def _would_act(widget: QWidget, event: QKeyEvent) -> bool:
    """As against typing, or moving the focus."""
    if _rolls_or_chooses(event) or event.key() == Qt.Key.Key_Escape:
        return True
    if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        return isinstance(widget, QAbstractButton | QLineEdit)
    return event.key() == Qt.Key.Key_Space and isinstance(widget, QAbstractButton)


class RollAnimationGate(QObject):
    closed = Signal()
    opened = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.held_enter = HeldEnter(self)
        self._trays: list[Tray] = []
        self._flying: list[Tray] = []
        # The players' tray, if their screen is open and may show those dice.
        self.players_tray: Callable[[Display], Tray | None] = lambda dice: None

    @property
    def is_holding(self) -> bool:
        return bool(self._flying)

    @property
    def visible_tray(self) -> "Tray | None":
        """A dialog's, if it has one."""
        self._trays = [tray for tray in self._trays if isValid(tray)]
        visible = [tray for tray in self._trays if tray.isVisible()]
        in_dialog = [tray for tray in visible if tray.window().isModal()]
        return next(iter(in_dialog or visible), None)

    def add_tray(self, tray: "Tray") -> None:
        self._trays.append(tray)

    def hold_for(self, dice: Display) -> bool:
        """Throws the dice in the tray that is in view, and in the players'. False if there is neither."""
        trays = [tray for tray in (self.visible_tray, self.players_tray(dice)) if tray]
        if trays and (app := QApplication.instance()):
            seed = getrandbits(32)
            for tray in trays:
                tray.throw(dice, seed=seed, trays=len(trays))
            trays[0].settled.connect(self._open)
            self._flying = trays
            app.installEventFilter(self)
            self.held_enter.watch()
            self.closed.emit()
        return self.is_holding

    def skip(self) -> None:
        if self._flying:
            self._flying[0].skip()

    def _open(self) -> None:
        if self._flying and (app := QApplication.instance()):
            app.removeEventFilter(self)
            (first, *others), self._flying = self._flying, []
            first.settled.disconnect(self._open)
            for tray in others:
                tray.skip()
            self.opened.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Landing changes what controls mean, so the press that lands the dice must not also work one."""
        if event.type() not in _WATCHED or not isinstance(watched, QWidget):
            return False
        if isinstance(event, QKeyEvent):
            return self._takes_key(watched, event)
        is_consumed = watched in self._flying or isinstance(watched, QAbstractButton)
        self.skip()
        return is_consumed

    def _takes_key(self, widget: QWidget, event: QKeyEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            if _rolls_or_chooses(event):
                event.accept()  # so that it comes back as a key, and only lands the dice
            return _rolls_or_chooses(event)
        # A field passes on the Enter that threw the dice to its parents.
        is_passed_on = QApplication.focusWidget() not in (widget, None)
        if is_passed_on or event.key() in _MODIFIERS:
            return False
        is_consumed = _would_act(widget, event)
        if is_consumed:
            self.held_enter.watch()  # or holding the key that lands them would go on to roll again
        if not (is_consumed and event.isAutoRepeat()):  # or the key that threw them is still down
            self.skip()
        return is_consumed
