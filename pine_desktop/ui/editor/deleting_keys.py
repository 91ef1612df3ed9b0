"""Which keys delete, and how far each reaches from the caret."""

import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor

from pine_desktop.journal.page_text import page_text
from pine_desktop.journal.place import Place
from pine_desktop.ui.editor.view import EditorView

_Key, _Move = QKeySequence.StandardKey, QTextCursor.MoveOperation
_PLAIN = (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier)
_DELETING = {
    _Key.Delete: _Move.NextCharacter,
    _Key.Backspace: _Move.PreviousCharacter,
    _Key.DeleteStartOfWord: _Move.PreviousWord,
    _Key.DeleteEndOfWord: _Move.NextWord,
    _Key.DeleteEndOfLine: _Move.EndOfBlock,
}


def deleting_move(event: QKeyEvent) -> QTextCursor.MoveOperation | None:
    if event.key() == Qt.Key.Key_Backspace and event.modifiers() in _PLAIN:
        return _Move.PreviousCharacter
    return next((move for standard, move in _DELETING.items() if event.matches(standard)), None)


def _is_deleted_alone(sign: str) -> bool:
    """Backspace takes a letter or a vowel sign by itself. Qt says how far an emoji goes."""
    return (
        sign.isascii() or sign.isalpha() or (unicodedata.category(sign) in ("Mn", "Mc") and sign < "\u20d0")
    )


def reach_of(view: EditorView, move: QTextCursor.MoveOperation) -> Place:
    """Where a deleting key goes: within the caret's entry, or from its edge to its neighbour's."""
    caret, shown = view.selection.caret, page_text(view.caret_entry)
    field = shown.field_holding(caret.offset, caret.offset)
    is_within = field and field.start < caret.offset
    if move is _Move.PreviousCharacter and is_within and _is_deleted_alone(shown.text[caret.offset - 1]):
        return Place(caret.entry, caret.offset - 1)
    is_back = move in (_Move.PreviousCharacter, _Move.PreviousWord)
    end = view.end_of(caret.entry)
    if is_back and not caret.offset:
        return view.end_of(caret.entry - 1) if caret.entry else caret
    if not is_back and caret == end:
        return Place(caret.entry + 1) if caret.entry < len(view.journal) else caret
    view.reveal(caret)
    cursor = view.textCursor()
    cursor.clearSelection()
    cursor.movePosition(move)
    reach = max(Place(caret.entry), min(view.loaded.place(cursor.position()), end))
    if field:  # a word's reach stops at its edge
        reach = caret._replace(offset=max(field.start, min(reach.offset, field.end)))
    return reach
