"""The page's menu: what can be done to the selection, and to the entry that has the caret."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from pine_desktop.journal.names import name_index
from pine_desktop.moves.text import writing
from pine_desktop.rules.entries import ProseEntry, SceneEntry, SessionEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editing import noun_for
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.solo.cast.adding import add_named
from pine_desktop.ui.solo.journal.amend_roll import amend_roll_commands
from pine_desktop.ui.solo.journal.steps import STEPS
from pine_desktop.ui.solo.story.commands import entry_commands
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.text import key_text

_LONGEST_NAME = 80


def _add_with_keys(menu: QMenu, text: str, run: Callable[[], object], keys: str, why_not: str = "") -> None:
    item = add_item(menu, text, run, why_not=why_not)
    item.setText(f"{item.text()}\t{key_text(keys)}")


def _add_naming(menu: QMenu, controller: CampaignController, page: Editor) -> None:
    start, end, entry = page.selection.start, page.selection.end, page.editor.entry
    if isinstance(entry, ProseEntry) and start.entry == end.entry:
        name = " ".join(entry.text[start.offset : end.offset].split())
        mentions = name_index(controller.state).find(name[:_LONGEST_NAME])
        if 0 < len(name) <= _LONGEST_NAME and not any(end - start == len(name) for start, end, _ in mentions):
            for kind in get_args(CastKind):
                add_item(menu, f"Make “{name}” a {kind}", partial(add_named, controller, kind, name))
            menu.addSeparator()


def _add_for_entry(menu: QMenu, controller: CampaignController, page: Editor) -> None:
    editor, state = page.editor, controller.state
    entry, index = editor.entry, editor.caret.entry
    if isinstance(entry, ProseEntry):
        set_off = partial(controller.do, writing.set_off, entry, not entry.is_quote)
        add_item(menu, "Set off, as a letter or a sign", set_off, checked=entry.is_quote)
        if state.seat is Seat.SOLO:
            labels = menu.addMenu("Label")
            for step in (*STEPS, None):
                relabel = partial(controller.do, writing.relabel_prose, entry, step)
                add_item(labels, (step or "none").capitalize(), relabel, checked=step == entry.step)
    is_last_roll = state.last_roll is not None and state.last_roll.entry == entry.id
    for command in (
        *entry_commands(controller, entry),
        *(amend_roll_commands(controller) if is_last_roll else ()),
    ):
        add_item(menu, command.title, command.run)
    menu.addSeparator()
    if not isinstance(entry, SessionEntry):
        _add_with_keys(menu, "Move up", partial(editor.step_entries, -1), "Alt+Up")
        _add_with_keys(menu, "Move down", partial(editor.step_entries, 1), "Alt+Down")
    if not isinstance(entry, SessionEntry | SceneEntry):
        add_item(menu, "Start a scene here", partial(editor.start_scene_at, index))
    add_item(
        menu,
        f"Delete this {noun_for(entry)}",
        partial(editor.delete_entry, index),
        why_not=writing.why_undeletable(state, entry),
    )


def show_entry_menu(controller: CampaignController, page: Editor, at: QPoint) -> None:
    menu, editor = QMenu(page), page.editor
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if page.selection.is_empty and not isinstance(editor.entry, ProseEntry):
        editor.pick(editor.caret.entry, aloud=False)
    _add_naming(menu, controller, page)
    why_not = "" if page.has_selection else "Nothing is selected."
    _add_with_keys(menu, "Cut", page.cut_selection, "Ctrl+X", why_not)
    _add_with_keys(menu, "Copy", page.copy_selection, "Ctrl+C", why_not)
    _add_with_keys(menu, "Paste", page.paste_clipboard, "Ctrl+V")
    menu.addSeparator()
    if not page.selection.is_empty:
        _add_with_keys(menu, "Italic", partial(editor.toggle, "italic"), "Ctrl+I")
        _add_with_keys(menu, "Bold", partial(editor.toggle, "bold"), "Ctrl+B")
    if editor.caret.entry < len(page.journal):
        _add_for_entry(menu, controller, page)
    menu.popup(at)
