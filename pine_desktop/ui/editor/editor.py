"""The editor's widget. It lets Qt move the caret, and hands whatever would change the text to `Editing`."""

import unicodedata
from itertools import chain

from PySide6.QtCore import QEvent, QKeyCombination, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragLeaveEvent,
    QDropEvent,
    QFocusEvent,
    QImage,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
    QShowEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.drawing.pictures import picture_file
from pine_desktop.journal.caret_mark import CaretMark
from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.keystroke import Keystroke
from pine_desktop.journal.names import name_index
from pine_desktop.journal.page_text import page_text, style_of
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves.text.page_edits import paragraph
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.ui.controller.keys import ActionKey, PageAction
from pine_desktop.ui.editor.block_editing import STYLE_TEXTS, BlockEditing
from pine_desktop.ui.editor.deleting_keys import deleting_move, reach_of
from pine_desktop.ui.editor.dropping import has_whole_words, move_selection, spaces_around
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.loaded_entries import shown_text
from pine_desktop.ui.editor.menus.entry_menu import EntryMenu
from pine_desktop.ui.editor.painting.decorations import Decorations
from pine_desktop.ui.editor.pointer import Pointer
from pine_desktop.ui.editor.prompts import Prompts
from pine_desktop.ui.editor.scroll_bar import EditorScrollBar
from pine_desktop.ui.editor.source import Source
from pine_desktop.ui.editor.spelling import Spelling
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.notices import announce

_Key, _Modifier = QKeySequence.StandardKey, Qt.KeyboardModifier
_PASTE_WITHOUT_EMPHASIS = QKeyCombination(_Modifier.ControlModifier | _Modifier.ShiftModifier, Qt.Key.Key_V)
_CONTROL, _ALT = _Modifier.ControlModifier, _Modifier.AltModifier
_BACKSPACE, _PLAIN = Qt.Key.Key_Backspace, (_Modifier.NoModifier, _Modifier.ShiftModifier)
_QUICKEST_PRESS_MS = 70
_BARE_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


def is_text_key(event: QKeyEvent) -> bool:
    """Control with Alt is how Windows reports AltGr."""
    text, is_shortcut = event.text(), event.modifiers() & (_CONTROL | _ALT) == _CONTROL
    return bool(text) and not is_shortcut and unicodedata.category(text[0]) != "Cc"


def is_typing_key(event: QEvent) -> bool:
    """A press of a letter, Space or Backspace, which a button should pass on to the prose."""
    return (
        event.type() == QEvent.Type.KeyPress
        and isinstance(event, QKeyEvent)
        and (is_text_key(event) or event.key() == _BACKSPACE)
    )


class Editor(EditorView):
    cards_needed = Signal()  # reading must give way: a change is coming, or a card is to be shown

    def __init__(self, source: Source, name: str, menu_host: QWidget) -> None:
        """The / menu floats over `menu_host`, which may be larger than the editor."""
        self._pointer: Pointer | None = None  # Qt sends events before the rest is made
        super().__init__(source.has_margin_labels)
        self._is_dragging = self._was_taken_by_drag = False
        self._controller = controller = source.controller
        self._deleted_at = 0
        self._drawn: tuple[object, ...] = ()
        self.scroll_bar = EditorScrollBar(self)  # the editor's owner places it
        self.editing = Editing(source, self)
        self.blocks = BlockEditing(self, self.editing)
        self.prompts = Prompts(controller, self, self.editing, menu_host)
        self.prompts.commands = lambda query: chain(self.blocks.commands(), self.prompts.inline_rolls())
        self.entry_entered.connect(self._say_what_it_is)
        self.decorations = Decorations(self, self.editing)
        self.spelling = Spelling(self, self.editing, self.decorations.marks)
        self.decorations.paint_spelling = self.spelling.paint
        self.entry_menu = EntryMenu(self, self.editing, self.blocks, self.spelling)
        self._pointer = Pointer(self, self.editing, self.decorations, self.blocks, self.entry_menu)
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # spares painting all behind it
        self.editing.pick_changed.connect(self._show_pick)
        self.textChanged.connect(self._notice_outside_change)

        controller.changed.connect(self._follow_change)
        controller.typed.connect(self._follow_typing)
        controller.writer_action_wanted.connect(self._run_if_writing)
        self.show_journal(source.text, Selection.at(Place(len(source.text))))

    def _follow_typing(self) -> None:
        """A character's page can be open on their sheet and beside it, and neither may fall behind."""
        if self.isVisible():
            self.editing.follow_source()

    def _follow_change(self) -> None:
        if self.isVisible():
            self.redraw()

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()
        super().showEvent(event)

    def redraw(self) -> None:
        self.editing.follow_source()
        self.language = self._controller.state.language
        drawn = (px(100), colors(), self.language, names := name_index(self._controller.state))
        if drawn != self._drawn:
            self._drawn, self.decorations.marks.names = drawn, names
            self.fit()
            self.viewport().update()

    def _run_if_writing(self, action: PageAction) -> None:
        if self._controller.writer is self:
            self.run(action)

    def run(self, action: PageAction) -> None:
        """Does what a menu item or its shortcut asks."""
        if action is PageAction.NAME and self._pointer:
            self._pointer.open_name_at_caret()
        elif action is PageAction.MENU:
            self.entry_menu.open_at_caret()
        elif action in (PageAction.NEXT_MISSPELT, PageAction.PREVIOUS_MISSPELT):
            self.need_cards()
            step = 1 if action is PageAction.NEXT_MISSPELT else -1
            self.spelling.go_to_next(step, self.entry_menu.open_at_caret)
        elif action is PageAction.SECRET:
            self.blocks.toggle_secret()
        elif action is PageAction.ASIDE:
            self.blocks.toggle_style("aside")
        elif action is PageAction.PICTURE:
            self.blocks.choose_picture()
        elif action in (PageAction.ITALIC, PageAction.BOLD):
            self.editing.toggle("italic" if action is PageAction.ITALIC else "bold")

    def caret_mark(self) -> CaretMark:
        return CaretMark.of(self.journal, self.selection)

    def go_to_mark(self, mark: CaretMark) -> None:
        self.select(mark.selection_in(self.journal))

    def _say_what_it_is(self) -> None:
        """A screen reader cannot see what is painted around the text."""
        entry, style = self.caret_entry, style_of(self.caret_entry)
        what = (
            _("Picture")
            if isinstance(entry, PictureEntry)
            else STYLE_TEXTS[style][0]
            if style in STYLE_TEXTS
            else ""
        )
        if self.hasFocus():
            announce(self, dotted(_("Secret") if entry.is_secret else "", what))

    def _show_pick(self) -> None:
        self.decorations.outlined = self.editing.picked
        self.viewport().update()

    def need_cards(self) -> None:
        if self.loaded.hides_cards:
            self.cards_needed.emit()

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QPaintEvent):
            return bool(self._pointer and self._pointer.take(event)) or super().viewportEvent(event)
        if self.loaded.is_in_step:
            self.decorations.paint(event.rect())
        return super().viewportEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Declining sends Tab on to keyPressEvent, where it completes from the open menu."""
        completes = forward and self.prompts.takes_tab and not self.decorations.is_composing
        return not completes and super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.decorations.is_composing and self.prompts.take_key(event):
            return
        self._controller.gate.skip()
        if is_text_key(event):
            self.type_text(event.text())
        elif move := deleting_move(event):
            self._delete_by_key(event, move)
        elif event.matches(_Key.Undo) or event.matches(_Key.Redo):  # Qt keeps these from the window's menus
            self._controller.run_action(ActionKey.UNDO if event.matches(_Key.Undo) else ActionKey.REDO)
        elif not (self._edit_by_key(event) or self._select_by_key(event)):
            if event.key() not in _BARE_MODIFIERS and not self.loaded.holds(self.selection.caret.entry):
                self.reveal(self.selection.caret)
            super().keyPressEvent(event)

    def type_text(self, text: str, selection: Selection | None = None) -> None:
        self.need_cards()
        self.editing.type_text(text, selection)
        self.prompts.note_typing()

    def _edit_by_key(self, event: QKeyEvent) -> bool:
        key, modifiers, editor = event.key(), event.modifiers() & ~_Modifier.KeypadModifier, self.editing
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_move = modifiers == _Modifier.AltModifier and key in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        is_bare_paste = event.keyCombination() == _PASTE_WITHOUT_EMPHASIS
        is_cut, is_paste = event.matches(_Key.Cut), event.matches(_Key.Paste) or is_bare_paste
        if not (is_enter or is_move or is_cut or is_paste or event.matches(_Key.DeleteCompleteLine)):
            return False
        self.need_cards()
        if is_cut:
            self.cut_selection()
        elif is_bare_paste:
            data = QMimeData()
            data.setText(QApplication.clipboard().text())
            editor.paste(data, is_literal=True)
        elif is_paste:
            self.paste_clipboard()
        elif is_move:
            editor.step_entries(-1 if key == Qt.Key.Key_Up else 1)
        elif not is_enter:
            editor.delete_selection(Selection(Place(editor.caret.entry), self.end_of(editor.caret.entry)))
        elif modifiers in _PLAIN and not self.decorations.is_composing:  # that Enter is the input method's
            self.type_text("\n") if modifiers == _Modifier.ShiftModifier else editor.break_paragraph()
        return True

    def _delete_by_key(self, event: QKeyEvent, move: QTextCursor.MoveOperation) -> None:
        self.need_cards()
        # On a busy X11, Qt takes some of a held key's repeats for new presses.
        since, self._deleted_at = event.timestamp() - self._deleted_at, event.timestamp()
        is_repeat = event.isAutoRepeat() or 0 < since < _QUICKEST_PRESS_MS
        self.editing.delete(reach_of(self, move), is_repeat=is_repeat)

    def _select_by_key(self, event: QKeyEvent) -> bool:
        """What Qt cannot do, since it sees only the loaded entries."""
        selection, start, end = self.selection, Place(0), Place(len(self.journal))
        is_whole = all(self.loaded.holds(place.entry) for place in selection)
        if event.matches(_Key.SelectAll):
            self.editing.select_scene()
        elif event.matches(_Key.Copy):
            self.copy_selection()
        elif event.key() == Qt.Key.Key_Escape and self.editing.picked is not None:
            self.editing.pick(None)
        elif event.matches(_Key.MoveToStartOfDocument) or event.matches(_Key.MoveToEndOfDocument):
            self.select(Selection.at(end if event.matches(_Key.MoveToEndOfDocument) else start))
        elif event.matches(_Key.SelectStartOfDocument) or event.matches(_Key.SelectEndOfDocument):
            self.select(selection._replace(caret=end if event.matches(_Key.SelectEndOfDocument) else start))
        elif not (is_whole or selection.is_empty) and event.matches(_Key.MoveToPreviousChar):
            self.select(Selection.at(selection.start))
        elif not (is_whole or selection.is_empty) and event.matches(_Key.MoveToNextChar):
            self.select(Selection.at(selection.end))
        else:
            return False
        return True

    def copy_selection(self) -> None:
        if self.editing.has_selection:
            QApplication.clipboard().setMimeData(self.createMimeDataFromSelection())

    def cut_selection(self) -> None:
        self.need_cards()
        self.editing.pick_selected_card()
        self.copy_selection()
        if self.editing.picked is not None:
            self.editing.delete_entry(self.editing.picked)
        elif self.editing.has_selection:
            self.editing.delete_selection()

    def paste_clipboard(self) -> None:
        if data := QApplication.clipboard().mimeData():
            self.insertFromMimeData(data)

    def createMimeDataFromSelection(self) -> QMimeData:
        # One that Python made would crash some platforms if it were still on the clipboard at exit.
        data = super().createMimeDataFromSelection()
        data.text()  # Qt fills it in on first use, which must come before it is emptied
        data.clear()
        return self.editing.copy_to(data)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file that is no picture is not the editor's to open."""
        if any(url.isLocalFile() for url in source.urls()):
            return picture_file(source) is not None
        return source.hasText() or source.hasHtml() or source.hasImage()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._controller.gate.skip()
        self.need_cards()
        # A word processor offers a picture of its text too, and a browser the address of its picture.
        is_image = source.hasImage() and (not source.text().strip() or source.hasUrls())
        if picture := picture_file(source) or (QImage(source.imageData()) if is_image else None):
            self.blocks.add_picture(picture)
        else:
            self.editing.paste(source)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag runs inside this. If it ends in another field Qt deletes the text, so it is put back."""
        selection, self._is_dragging = self.selection, True
        super().mouseMoveEvent(event)
        self._is_dragging = False
        if self._was_taken_by_drag:
            self._was_taken_by_drag, self.selection = False, selection
            self.reload()

    def dropEvent(self, event: QDropEvent) -> None:
        to = self.place_at(event.position().toPoint())
        self.setFocus()
        if event.source() in (self, self.viewport()) and event.dropAction() is Qt.DropAction.MoveAction:
            self.need_cards()
            move_selection(self, self.editing, to, event.mimeData())
        else:
            event.setDropAction(Qt.DropAction.CopyAction)
            is_words = has_whole_words(event.source())
            self.select(Selection.at(to), reveal=False)
            if is_words:
                self.need_cards()
                self.editing.paste(event.mimeData(), spaces_around(self, to))
            else:
                self.insertFromMimeData(event.mimeData())
        event.accept()
        QApplication.sendEvent(self.viewport(), QDragLeaveEvent())  # takes down Qt's drop caret

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Qt shows the unfinished text, and what is committed is a move like any typing."""
        self._controller.gate.skip()
        committed, unfinished = event.commitString(), event.preeditString()
        if committed or event.replacementLength() or (unfinished and not self.selection.is_empty):
            self._show_unfinished(QInputMethodEvent())
            where = None
            if event.replacementLength():
                start = self.textCursor().position() + event.replacementStart()
                ends = (
                    max(0, min(at, self.document().characterCount() - 1))
                    for at in (start, start + event.replacementLength())
                )
                where = Selection(*map(self.loaded.place, ends))
            self.type_text(committed, where)
        if unfinished and not self.decorations.is_composing:
            self.need_cards()
            if not page_text(self.editing.entry).field_holding(
                self.editing.caret.offset, self.editing.caret.offset
            ):
                self.editing.replace([paragraph()])
            self.reveal(self.selection.caret)
        if unfinished or self.decorations.is_composing:
            self._show_unfinished(QInputMethodEvent(unfinished, event.attributes()))

    def _show_unfinished(self, event: QInputMethodEvent) -> None:
        self.decorations.is_composing = bool(event.preeditString())
        with self.updating():
            super().inputMethodEvent(event)
        self.viewport().update()

    def _notice_outside_change(self) -> None:
        if self._is_dragging and not self.is_updating:
            self._was_taken_by_drag = True
        elif not self.is_updating:
            QTimer.singleShot(0, self, self._take_outside_change)

    def _take_outside_change(self) -> None:
        """Dictation and other aids write straight into the document. Their change becomes a move."""
        ours = "\u2029".join(shown_text(each.text.text) for each in self.loaded.shown)
        theirs = self.document().toRawText()
        if ours != theirs:
            change = Keystroke.between(ours, theirs)
            ends = (ours[:at].split("\u2029") for at in (change.start, change.start + change.removed))
            places = [Place(self.loaded.indexes[len(blocks) - 1], len(blocks[-1])) for blocks in ends]
            self.reload()
            if change.inserted:
                self.editing.replace(
                    [paragraph(Run(line)) for line in change.inserted.split("\u2029")], Selection(*places)
                )
            else:
                self.editing.delete_selection(Selection(*places))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._controller.writer = self
        self.prompts.place_menu()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.prompts.place_menu()
        self.spelling.finish_word()
        if self._pointer:
            self._pointer.put_away()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.entry_menu.open_at_caret()
