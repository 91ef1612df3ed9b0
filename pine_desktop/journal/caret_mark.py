"""The caret's place in a form that outlasts changes to the text, as after a reload."""

from typing import NamedTuple, Self

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.keystroke import Keystroke
from pine_desktop.journal.page_text import entry_at, page_text
from pine_desktop.journal.place import Place, Selection


class CaretMark(NamedTuple):
    entry_id: int
    text: str = ""  # the entry's, as it was
    anchor: int = 0
    offset: int = 0

    @classmethod
    def of(cls, journal: Journal, selection: Selection) -> Self:
        """A selection is kept only if it lies within one entry."""
        anchor, caret = selection.anchor, selection.caret
        entry, start = entry_at(journal, caret.entry), anchor if anchor.entry == caret.entry else caret
        return cls(entry.id, page_text(entry).text, start.offset, caret.offset)

    def selection_in(self, journal: Journal) -> Selection:
        """By the same words or, if the entry has gone, at the end."""
        if (index := journal.index_of(self.entry_id)) is None:
            return Selection.at(Place(len(journal)))
        text = page_text(journal[index]).text
        if text == self.text:
            return Selection(Place(index, self.anchor), Place(index, self.offset))
        change, offset = Keystroke.between(self.text, text), self.offset
        if offset > change.start:
            offset = max(len(text) - len(self.text) + offset, change.start + len(change.inserted))
        return Selection.at(Place(index, offset))
