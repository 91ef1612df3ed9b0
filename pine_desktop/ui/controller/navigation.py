"""Where in the window the player is, and how one feature sends them to another."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pine_desktop.rules.story.cast import Subject
from pine_desktop.ui.controller.keys import ActionKey, PageAction, TabKey
from pine_desktop.ui.controller.roll_gate import RollAnimationGate


class Navigation(QObject):
    action_wanted = Signal(object)  # an ActionKey
    caret_scene_changed = Signal()
    copy_wanted = Signal(object, object)  # another campaign's path, and the characters to offer it
    entry_wanted = Signal(int)
    focus_mode_changed = Signal()
    page_action_wanted = Signal(object)  # a PageAction
    page_wanted = Signal(object)  # a Subject
    tab_chosen = Signal()

    def __init__(self, host: QWidget, tab: TabKey) -> None:
        super().__init__(host)
        self.host = host  # the parent for dialogs
        self.gate = RollAnimationGate(self)  # going anywhere lands the dice
        self.tab = tab
        self.is_in_focus_mode = False  # nothing but the journal's page is shown
        self.caret_entry: int | None = None  # an id in the caret's scene; None for the last scene

    def show_tab(self, key: TabKey) -> None:
        self.gate.skip()
        if key is not TabKey.JOURNAL:
            self.set_focus_mode(False)
        self.tab = key
        self.tab_chosen.emit()

    def set_focus_mode(self, is_on: bool) -> None:
        if is_on != self.is_in_focus_mode:
            self.is_in_focus_mode = is_on
            self.focus_mode_changed.emit()

    def copy_to_campaign(self, path: Path, sent: object) -> None:
        self.copy_wanted.emit(path, sent)

    def show_entry(self, entry_id: int) -> None:
        self.show_tab(TabKey.JOURNAL)
        self.entry_wanted.emit(entry_id)

    def open_page(self, subject: Subject) -> None:
        self.page_wanted.emit(subject)

    def run_on_page(self, action: PageAction) -> None:
        self.show_tab(TabKey.JOURNAL)
        self.page_action_wanted.emit(action)

    def set_caret_scene(self, entry_id: int | None) -> None:
        if entry_id != self.caret_entry:
            self.caret_entry = entry_id
            self.caret_scene_changed.emit()

    def run_action(self, key: ActionKey) -> None:
        """Opens another feature, as its menu item would."""
        self.action_wanted.emit(key)
