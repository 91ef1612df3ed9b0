"""What can be done to one journal entry."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from pine_desktop.rules import entries as e
from pine_desktop.rules.moves import writing
from pine_desktop.rules.table import CastKind
from pine_desktop.rules.wording import word
from pine_desktop.ui.solo import deeds
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.widgets.buttons import add_item

_EDITS = {"prose": "Edit…", "scene": "Retitle…", "oracle": "Edit the question…", "clock": "Edit the note…"}


def _is_editable(entry: e.Entry) -> bool:
    if isinstance(entry, e.ClockEntry):
        return entry.event in ("moved", "ended")
    return entry.kind in _EDITS


class EntryActions(QObject):
    def __init__(self, stage: Stage, view: QWidget) -> None:
        super().__init__(view)
        self._stage = stage
        self._view = view

    def edit(self, entry: e.Entry) -> None:
        """An entry with nothing to edit shows its menu instead."""
        stage, view = self._stage, self._view
        if isinstance(entry, e.ProseEntry):
            from pine_desktop.ui.solo.prose_dialog import ProseDialog

            ProseDialog(stage, view, entry).open()
        elif isinstance(entry, e.SceneEntry):
            retitle = deeds.given_text(stage.do, writing.retitle_scene, entry)
            deeds.prompt(view, f"Scene {entry.number}", retitle, entry.title)
        elif isinstance(entry, e.OracleEntry):
            deeds.prompt(
                view, "The question", deeds.given_text(stage.do, writing.edit_question, entry), entry.question
            )
        elif isinstance(entry, e.ClockEntry) and _is_editable(entry):
            deeds.prompt(view, "The note", deeds.given_text(stage.do, writing.edit_note, entry), entry.note)
        else:
            self.show_menu(entry, view.mapToGlobal(view.rect().center()))

    def delete(self, entry: e.Entry) -> None:
        if self._stage.do(writing.delete_entry, entry):
            has_effects = entry.kind in ("roll", "clock", "recovery", "rest", "nemesis")
            kept = " What it did to sheets and clocks stays." * has_effects
            self._stage.tell(f"Entry deleted.{kept} Undo brings it back.")

    def copy(self, entry: e.Entry) -> None:
        is_text = isinstance(entry, e.ProseEntry | e.TableEntry | e.PlotEntry)
        QApplication.clipboard().setText(word(entry).headline if is_text else str(word(entry)))

    def show_menu(self, entry: e.Entry, at: QPoint) -> None:
        stage, menu = self._stage, QMenu(self._view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if _is_editable(entry):
            add_item(menu, _EDITS[entry.kind], partial(self.edit, entry))
        add_item(menu, "Copy", partial(self.copy, entry))
        menu.addSeparator()
        if isinstance(entry, e.ProseEntry):
            for step in (*get_args(e.Step), None):
                relabel = partial(stage.do, writing.relabel_prose, entry, step)
                add_item(menu, (step or "no label").capitalize(), relabel, checked=step == entry.step)
        if isinstance(entry, e.TableEntry | e.SparkEntry):
            for kind in get_args(CastKind):
                add_item(menu, f"Add as a {kind}", partial(deeds.keep, stage, kind, word(entry).headline))
        if stage.state.last_roll and stage.state.last_roll.entry == entry.id:
            from pine_desktop.ui.solo.second_thoughts import second_thoughts

            for command in second_thoughts(stage):
                add_item(menu, command.title, command.run)
        menu.addSeparator()
        why_not = writing.why_undeletable(stage.state, entry)
        add_item(menu, "Delete", partial(self.delete, entry), why_not=why_not)
        menu.popup(at)
