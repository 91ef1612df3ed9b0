"""Moving text by dragging it within one editor, or copying it to another. A word takes its space along."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from pine_desktop.journal.matching import is_whole_word
from pine_desktop.journal.page_text import entry_at
from pine_desktop.journal.place import Place, Selection
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.view import EditorView


def _prose_at(view: EditorView, place: Place) -> str:
    return entry.text if isinstance(entry := entry_at(view.journal, place.entry), ProseEntry) else ""


def _with_its_space(view: EditorView, moved: Selection) -> Selection | None:
    """None unless it is whole words, with a space beside them."""
    (index, start), (last, end), text = moved.start, moved.end, _prose_at(view, moved.start)
    words = text[start:end]
    if index != last or not words or words != words.strip() or not is_whole_word(text, start, end):
        return None
    if text[end : end + 1] == " " and (not start or text[start - 1] in " “‘("):
        return Selection.within(index, start, end + 1)
    return Selection.within(index, start - 1, end) if start and text[start - 1] == " " else None


def spaces_around(view: EditorView, to: Place) -> tuple[str, str]:
    """What whole words need on each side, if they are dropped there."""
    text = _prose_at(view, to)
    before, after = text[: to.offset][-1:], text[to.offset : to.offset + 1]
    return " " if before.strip(" “‘(") else "", " " if after.isalnum() or after in ("“", "‘", "(") else ""


def has_whole_words(source: object) -> bool:
    """Whether a drag comes from an editor in which whole words are selected."""
    view = source.parent() if isinstance(source, QWidget) and not isinstance(source, EditorView) else source
    return isinstance(view, EditorView) and _with_its_space(view, view.selection) is not None


def move_selection(view: EditorView, editing: Editing, to: Place, data: QMimeData) -> None:
    spaced = _with_its_space(view, view.selection)
    moved = spaced or view.selection
    if moved.start <= to <= moved.end:
        return
    entries_after, letters_after = len(view.journal) - to.entry, view.end_of(to.entry).offset - to.offset
    with editing.source.controller.campaign.one_step():
        editing.delete_selection(moved)
        if to > moved.end:
            index = len(view.journal) - entries_after
            to = Place(index, max(0, view.end_of(index).offset - letters_after))
        view.select(Selection.at(to := view.nearest(to)), reveal=False)
        editing.paste(data, spaces_around(view, to) if spaced else ("", ""))
