"""What can be done to one journal entry."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from pine_desktop.rules import entries as e
from pine_desktop.rules.moves import writing
from pine_desktop.rules.table import CastKind
from pine_desktop.rules.wording.entries import describe
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.solo.cast.cast_dialog import add_result_to_cast
from pine_desktop.ui.solo.page.amend_roll import amend_roll_commands
from pine_desktop.ui.solo.page.prose_dialog import ProseDialog
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.dialogs import prompt

_EDITS = {"prose": "Edit…", "scene": "Retitle…", "oracle": "Edit the question…", "clock": "Edit the note…"}


def _is_editable(entry: e.Entry) -> bool:
    if isinstance(entry, e.ClockEntry):
        return entry.event in ("moved", "ended")
    return entry.kind in _EDITS


class EntryActions(QObject):
    def __init__(self, controller: CampaignController, view: QWidget) -> None:
        super().__init__(view)
        self._controller = controller
        self._view = view

    def edit(self, entry: e.Entry) -> None:
        """An entry with nothing to edit shows its menu instead."""
        controller, view = self._controller, self._view
        if isinstance(entry, e.ProseEntry):
            ProseDialog(controller, view, entry).open()
        elif isinstance(entry, e.SceneEntry):

            def retitle(text: str) -> object:
                return controller.do(writing.retitle_scene, entry, text)

            prompt(view, f"Scene {entry.number}", retitle, entry.title)
        elif isinstance(entry, e.OracleEntry):
            prompt(
                view,
                "The question",
                (lambda text: controller.do(writing.edit_question, entry, text)),
                entry.question,
            )
        elif isinstance(entry, e.ClockEntry) and _is_editable(entry):
            prompt(view, "The note", (lambda text: controller.do(writing.edit_note, entry, text)), entry.note)
        else:
            self.show_menu(entry, view.mapToGlobal(view.rect().center()))

    def delete(self, entry: e.Entry) -> None:
        if self._controller.do(writing.delete_entry, entry):
            has_effects = entry.kind in ("roll", "clock", "recovery", "rest", "nemesis")
            kept = " What it did to sheets and clocks stays." if has_effects else ""
            self._controller.tell(f"Entry deleted.{kept} Undo brings it back.")

    def copy(self, entry: e.Entry) -> None:
        is_text = isinstance(entry, e.ProseEntry | e.TableEntry | e.PlotEntry)
        QApplication.clipboard().setText(describe(entry).headline if is_text else str(describe(entry)))

    def show_menu(self, entry: e.Entry, at: QPoint) -> None:
        controller, menu = self._controller, QMenu(self._view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if _is_editable(entry):
            add_item(menu, _EDITS[entry.kind], partial(self.edit, entry))
        add_item(menu, "Copy", partial(self.copy, entry))
        menu.addSeparator()
        if isinstance(entry, e.ProseEntry):
            for step in (*get_args(e.Step), None):
                relabel = partial(controller.do, writing.relabel_prose, entry, step)
                add_item(menu, (step or "no label").capitalize(), relabel, checked=step == entry.step)
        if isinstance(entry, e.TableEntry | e.SparkEntry):
            for kind in get_args(CastKind):
                add_item(
                    menu,
                    f"Add as a {kind}",
                    partial(add_result_to_cast, controller, kind, describe(entry).headline),
                )
        if controller.state.last_roll and controller.state.last_roll.entry == entry.id:
            for command in amend_roll_commands(controller):
                add_item(menu, command.title, command.run)
        menu.addSeparator()
        why_not = writing.why_undeletable(controller.state, entry)
        add_item(menu, "Delete", partial(self.delete, entry), why_not=why_not)
        menu.popup(at)
