"""The menu bar and the shortcuts, built from the table of actions."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from pine_desktop.ui.actions import CHARACTER_KEYS, MENUS, RECENT, SAVE_NOW, Action
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import menu_text, tip

if TYPE_CHECKING:
    from pine_desktop.ui.window import Window


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        """Fills the menu bar's empty menus."""
        super().__init__(window)
        self._window = window
        self._made: dict[Action, QAction] = {}
        self.recent = QMenu("Open &recent", window)
        self.recent.aboutToShow.connect(self._fill_recent)
        for title, actions in MENUS.items():
            menu = window.empty_menus[title]
            menu.setToolTipsVisible(True)
            menu.aboutToShow.connect(self._refresh)
            menu.aboutToHide.connect(self._enable_all)
            for action in actions:
                if action is None:
                    menu.addSeparator()
                elif action is RECENT:
                    menu.addMenu(self.recent)
                else:
                    menu.addAction(self._make(action))
        window.addActions([self._make(action) for action in (SAVE_NOW, *CHARACTER_KEYS)])

    def _make(self, action: Action) -> QAction:
        made = self._made[action] = QAction(action.text, self)
        made.setShortcuts([QKeySequence(keys) for keys in action.keys])
        made.setCheckable(action.is_on is not None)
        made.triggered.connect(partial(self._run, action))
        return made

    def _run(self, action: Action, _checked: bool = False) -> None:
        if self._window.playing:
            self._window.playing.stage.gate.skip()
        if why_not := action.why_not(self._window):
            toast(self._window, why_not)
        else:
            action.run(self._window)

    def _refresh(self) -> None:
        for action, made in self._made.items():
            why_not = action.why_not(self._window)
            made.setEnabled(not why_not)
            made.setToolTip(tip(why_not))
            if action.is_on:
                made.setChecked(action.is_on(self._window))
            if action.detail:
                made.setText(f"{action.text} {menu_text(action.detail(self._window))}".strip())

    def _enable_all(self) -> None:
        # Outside an open menu every shortcut works, or says why it cannot.
        for made in self._made.values():
            made.setEnabled(True)

    def _fill_recent(self) -> None:
        self.recent.clear()
        for path in map(Path, self._window.settings.recent):
            text = f"{path.stem}, in {path.parent.name}"
            add_item(self.recent, text, partial(self._window.open_file, path))
        if self.recent.isEmpty():
            self.recent.addAction("No campaigns yet").setEnabled(False)
