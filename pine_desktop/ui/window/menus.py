"""The menu bar and the shortcuts, built from the table of actions."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from pine_desktop.translation import pgettext
from pine_desktop.ui.controller.action import Action, ActionList
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.standard_keys import digit_on_key, handiest_first
from pine_desktop.ui.widgets.text import menu_text, tip
from pine_desktop.ui.window.actions import ActionTable

_REPEATING_KEYS = {"Ctrl+Z", "Ctrl+Shift+Z"}  # while held; any other shortcut acts once
# These would act on the typed command itself.
_TYPING_KEYS = {*_REPEATING_KEYS, "Ctrl+X", "Ctrl+C", "Ctrl+V", "Ctrl+A"}


def _with_detail(text: str, detail: str) -> str:
    if text and detail:
        return pgettext("Undo or Redo, then what", "{action} {step}", action=text, step=detail)
    return text or detail


class Menus(ActionList):
    def __init__(self, window: QMainWindow, table: ActionTable) -> None:
        super().__init__(window)
        self.table = table
        self._window = window
        self._made: dict[Action, QAction] = {}
        for title, items in table.menus.items():
            menu = window.menuBar().addMenu(title)
            menu.setToolTipsVisible(True)
            menu.aboutToShow.connect(self._refresh)
            menu.aboutToHide.connect(self._enable_all)
            submenus: dict[str, QMenu] = {}
            for item in items:
                if item is None:
                    menu.addSeparator()
                elif isinstance(item, QMenu):
                    menu.addMenu(item)
                elif item.submenu:
                    if item.submenu not in submenus:
                        submenus[item.submenu] = menu.addMenu(item.submenu)
                        submenus[item.submenu].setToolTipsVisible(True)
                    submenus[item.submenu].addAction(self._make(item))
                else:
                    menu.addAction(self._make(item))
        others = (*table.in_no_menu, *table.character_keys)
        window.addActions([self._make(item) for item in others if isinstance(item, Action)])

    def take_key(self, event: QKeyEvent) -> bool:
        """Runs a digit's shortcut for an unhandled key of the digit row, whatever the layout types."""
        if digit_on_key(event):
            prefixes = {Qt.KeyboardModifier.NoModifier: "", Qt.KeyboardModifier.ControlModifier: "Ctrl+"}
            if event.modifiers() in prefixes:
                keys = prefixes[event.modifiers()] + digit_on_key(event)
                if action := next((action for action in self._made if keys in action.keys), None):
                    self.run_action(action)
                    return True
        return False

    def run(self, key: ActionKey) -> None:
        self.run_action(next(action for action in self._made if action.key == key))

    def available(self) -> Iterator[tuple[str, Action]]:
        for action in self._made:
            is_listed = action not in self.table.character_keys and _TYPING_KEYS.isdisjoint(action.keys)
            if is_listed and not action.why_not():
                title = _with_detail(action.text.replace("&", ""), action.detail() if action.detail else "")
                yield title, action

    def _make(self, action: Action) -> QAction:
        made = self._made[action] = QAction(action.text, self)
        made.setShortcuts([QKeySequence(keys) for keys in handiest_first(action.keys)])
        made.setAutoRepeat(not _REPEATING_KEYS.isdisjoint(action.keys))
        if not action.text and action.detail:
            made.setText(action.detail())
        made.setCheckable(action.is_on is not None)
        made.triggered.connect(partial(self.run_action, action))
        return made

    def run_action(self, action: Action, _checked: bool = False) -> None:
        if controller := self.table.controller():
            controller.gate.skip()
        if why_not := action.why_not():
            toast(self._window, why_not)
        else:
            action.run()

    def _refresh(self) -> None:
        for action, made in self._made.items():
            why_not = action.why_not()
            made.setEnabled(not why_not)
            made.setToolTip(tip(why_not))
            if action.is_on:
                made.setChecked(action.is_on())
            if action.detail:
                made.setText(_with_detail(action.text, menu_text(action.detail())))

    def _enable_all(self) -> None:
        # Outside an open menu every shortcut works, or says why it cannot.
        for made in self._made.values():
            made.setEnabled(True)
