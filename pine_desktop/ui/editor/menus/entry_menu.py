"""The editor's menu: what can be done to the selection, and to the entry that has the caret."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from pine_desktop.journal.names import name_index
from pine_desktop.moves.text import writing
from pine_desktop.rules.entries import PictureEntry, ProseEntry, SceneEntry, SessionEntry
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.translation import _
from pine_desktop.ui.controller.keys import SECRET_KEY
from pine_desktop.ui.controller.navigation import Shown
from pine_desktop.ui.editor.block_editing import STYLE_TEXTS, BlockEditing
from pine_desktop.ui.editor.editing import Editing, deletion_texts
from pine_desktop.ui.editor.source import PageSource
from pine_desktop.ui.editor.spelling import Spelling
from pine_desktop.ui.editor.synopsis import ask_for_synopsis
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.names.adding import add_named
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.standard_keys import press_in_focus
from pine_desktop.ui.widgets.text import key_text

_MAKE_TEXTS: dict[CastKind, str] = {
    "person": _("Make “{name}” a person"),
    "place": _("Make “{name}” a place"),
    "clue": _("Make “{name}” a clue"),
}
_LONGEST_NAME = 80
_Key = QKeySequence.StandardKey


def _add_with_keys(menu: QMenu, text: str, run: Callable[[], object], keys: str, why_not: str = "") -> None:
    item = add_item(menu, text, run, why_not=why_not)
    item.setText(f"{item.text()}\t{key_text(keys)}")


class EntryMenu:
    def __init__(self, view: EditorView, editing: Editing, blocks: BlockEditing, spelling: Spelling) -> None:
        self.add_own_items: Callable[[QMenu], None] = lambda menu: None  # for the editor's owner to set
        self._blocks, self._spelling = blocks, spelling
        self._view, self._editing, self._controller = view, editing, editing.source.controller

    def open_at_caret(self) -> None:
        self._controller.gate.skip()
        self._view.reveal(self._view.selection.caret)
        self.open(self._view.point_below(self._view.selection.caret))

    def open(self, at: QPoint) -> None:
        view, editing = self._view, self._editing
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._spelling.add_to_menu(menu)
        if view.selection.is_empty and not isinstance(editing.entry, ProseEntry):
            editing.pick(editing.caret.entry, aloud=False)
        self._add_naming(menu)
        why_not = "" if editing.has_selection else _("Nothing is selected.")
        _add_with_keys(menu, _("Cut"), partial(self._press, _Key.Cut), "Ctrl+X", why_not)
        _add_with_keys(menu, _("Copy"), partial(self._press, _Key.Copy), "Ctrl+C", why_not)
        _add_with_keys(menu, _("Paste"), partial(self._press, _Key.Paste), "Ctrl+V")
        menu.addSeparator()
        if not view.selection.is_empty:
            _add_with_keys(menu, _("Italic"), partial(editing.toggle, "italic"), "Ctrl+I")
            _add_with_keys(menu, _("Bold"), partial(editing.toggle, "bold"), "Ctrl+B")
        add_item(menu, _("Add a picture…"), self._blocks.choose_picture)
        if editing.caret.entry < len(view.journal):
            self._add_for_entry(menu)
        self._spelling.add_why_unchecked(menu)
        menu.popup(at)

    def _press(self, key: QKeySequence.StandardKey) -> None:
        self._view.setFocus()
        press_in_focus(key)

    def _add_naming(self, menu: QMenu) -> None:
        start, end, entry = self._view.selection.start, self._view.selection.end, self._editing.entry
        if isinstance(entry, ProseEntry) and start.entry == end.entry:
            name = " ".join(entry.text[start.offset : end.offset].split())
            mentions = name_index(self._controller.state).find(name[:_LONGEST_NAME])
            if 0 < len(name) <= _LONGEST_NAME and not any(
                end - start == len(name) for start, end, _unused in mentions
            ):
                for kind, text in _MAKE_TEXTS.items():
                    add_item(menu, text.format(name=name), partial(self._make_page, kind, name))
                menu.addSeparator()

    def _make_page(self, kind: CastKind, name: str) -> None:
        with self._editing.acting():
            add_named(self._controller, kind, name)

    def _add_for_entry(self, menu: QMenu) -> None:
        editing, entry = self._editing, self._editing.entry
        if isinstance(entry, ProseEntry):
            styles = menu.addMenu(_("Style"))
            for style in editing.source.styles:
                add_item(
                    styles,
                    STYLE_TEXTS[style][0],
                    partial(self._blocks.toggle_style, style),
                    checked=entry.style == style,
                )
        elif isinstance(entry, SceneEntry):
            add_item(menu, _("Synopsis…"), partial(ask_for_synopsis, self._controller, entry))
        elif isinstance(entry, PictureEntry):
            add_item(menu, _("Open at full size"), partial(self._blocks.open_picture, editing.caret.entry))
            # A game's chapter is no part of the campaign's notebook.
            page = editing.source.subject if isinstance(editing.source, PageSource) else None
            if editing.source.text is self._controller.document.text(page):
                add_item(
                    menu,
                    _("Show the players"),
                    partial(self._controller.handout_wanted.emit, Shown(page, entry.id)),
                )
        _add_with_keys(
            menu, _("Reveal") if entry.is_secret else _("Make secret"), self._blocks.toggle_secret, SECRET_KEY
        )
        self.add_own_items(menu)
        menu.addSeparator()
        if not isinstance(entry, SessionEntry):
            _add_with_keys(menu, _("Move up"), partial(editing.step_entries, -1), "Alt+Up")
            _add_with_keys(menu, _("Move down"), partial(editing.step_entries, 1), "Alt+Down")
        add_item(
            menu,
            deletion_texts(entry)[0],
            partial(editing.delete_entry, editing.caret.entry),
            why_not=writing.why_undeletable(self._controller.state, entry),
        )
