"""Where in the window the player is, and how one feature sends them to another."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from pine_desktop.drawing.languages import count_words
from pine_desktop.journal.word_count import WordCounter
from pine_desktop.play.parts import Area, Part
from pine_desktop.rules.story.cast import Subject
from pine_desktop.ui.controller.keys import ActionKey, TabKey
from pine_desktop.ui.controller.roll_gate import RollAnimationGate


class Shown(NamedTuple):
    """What is handed out on the players' screen."""

    page: Subject | None  # None for the journal
    picture: int | None = None  # an entry's id, or None for the whole page


class Navigation(QObject):
    action_wanted = Signal(object)  # an ActionKey
    caret_scene_changed = Signal()
    copy_wanted = Signal(object, object)  # another campaign's path, and the characters to offer it
    entry_wanted = Signal(int)
    focus_mode_changed = Signal()
    handout_changed = Signal()
    handout_wanted = Signal(object)  # a Shown, or None to take it down
    page_wanted = Signal(object, object)  # a Subject, and the id of a block to show or None
    journal_action_wanted = Signal(object)  # a PageAction
    writer_action_wanted = Signal(object)  # a PageAction, for the writer
    tab_chosen = Signal()

    def __init__(self, host: QWidget, tab: TabKey) -> None:
        super().__init__(host)
        self.host = host  # the parent for dialogs
        self.gate = RollAnimationGate(self)  # going anywhere lands the dice
        self.tab = tab
        self.words = WordCounter(count_words)  # the footer and the outline share its counts
        self.is_in_focus_mode = False  # nothing but the journal's page is shown
        self.caret_entry: int | None = None  # an id in the caret's scene; None for the last scene
        self.open_subject: Subject | None = None  # whose page is open beside the tab
        self.handout: Shown | None = None  # the players' screen sets it
        self.writer: QWidget | None = None  # the editor that last had the keyboard

    @property
    def keyboard_part(self) -> Part:
        """What Undo acts on: the `undo_part` of the nearest widget around the keyboard that has one."""
        widget: QWidget | None = self.host.window().focusWidget()
        while widget and not hasattr(widget, "undo_part"):
            widget = widget.parentWidget()
        part: Part = getattr(widget, "undo_part", Area.PLAY)
        return part

    @property
    def current_writer(self) -> QWidget | None:
        return self.writer if self.writer and isValid(self.writer) and self.writer.isVisible() else None

    def return_to_writer(self) -> bool:
        """Gives the keyboard back to the editor that last had it. False if that is out of view."""
        if writer := self.current_writer:
            writer.setFocus()
        return writer is not None

    def show_tab(self, key: TabKey) -> None:
        self.gate.skip()
        if key is not TabKey.JOURNAL:
            self.set_focus_mode(False)
        self.tab = key
        self._emit_without_writer(self.tab_chosen)

    def set_focus_mode(self, is_on: bool) -> None:
        if is_on != self.is_in_focus_mode:
            self.is_in_focus_mode = is_on
            self._emit_without_writer(self.focus_mode_changed)

    def _emit_without_writer(self, change: SignalInstance) -> None:
        """The change says who gets the keyboard. An editor that simply keeps it is still the writer."""
        writer, self.writer = self.current_writer, None
        change.emit()
        if writer and isValid(writer) and writer.window().focusWidget() is writer:
            self.writer = writer

    def copy_to_campaign(self, path: Path, sent: object) -> None:
        self.copy_wanted.emit(path, sent)

    def show_entry(self, entry_id: int) -> None:
        self.show_tab(TabKey.JOURNAL)
        self.entry_wanted.emit(entry_id)

    def open_page(self, subject: Subject, block_id: int | None = None) -> None:
        self.gate.skip()
        self.set_focus_mode(False)
        self.page_wanted.emit(subject, block_id)

    def set_caret_scene(self, entry_id: int | None) -> None:
        if entry_id != self.caret_entry:
            self.caret_entry = entry_id
            self.caret_scene_changed.emit()

    def run_action(self, key: ActionKey) -> None:
        """Opens another feature, as its menu item would."""
        self.action_wanted.emit(key)
