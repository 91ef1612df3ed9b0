"""Keeps a stretch of the journal in a text document, one block for each entry."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter, QTextBlock, QTextCursor, QTextDocument

from pine_desktop.journal.journal import Journal, id_of
from pine_desktop.journal.keystroke import shared_start
from pine_desktop.journal.page_text import PageText, entry_at, page_text
from pine_desktop.journal.place import Place
from pine_desktop.rules.entries import Entry, ProseEntry, StoryEntry
from pine_desktop.text import from_units, to_units
from pine_desktop.ui.editor.painting.formats import PageFormats, frame_of
from pine_desktop.ui.widgets.fields import wrap_to_suit
from pine_desktop.wording.description import Description
from pine_desktop.wording.entries import describe

_BATCH = 8  # entries loaded at a time
_BATCH_CHARACTERS = 4_000
_MOST_PATCHED = 60  # a larger change is quicker to load afresh
_KEEP_ANCHOR = QTextCursor.MoveMode.KeepAnchor
_SAME_STYLE = re.compile(r"(.)\1*")
# Each would start a block or a frame of its own.
_BREAKS = re.compile("[\n\r\u2029\ufdd0\ufdd1]")


class CardLook:
    """How cards are drawn behind their text. An editor whose text has cards is given a subclass."""

    def emblem_width(self, card: Description, formats: PageFormats) -> int:
        """The room to keep free at the card's right."""
        return 0

    def paint(
        self, painter: QPainter, entry: Entry, card: Description, box: QRectF, formats: PageFormats
    ) -> None:
        pass


class Shown(NamedTuple):
    entry: Entry
    text: PageText
    card: Description | None


def _shown(entry: Entry) -> Shown:
    return Shown(entry, page_text(entry), None if isinstance(entry, StoryEntry) else describe(entry))


def shown_text(text: str) -> str:
    return _BREAKS.sub("\u2028", text)


def _unchanged_ends(old: PageText, new: PageText) -> tuple[int, int]:
    """How many characters at the start, and at the end, are the same and are set alike."""
    start = min(shared_start(old.text, new.text), shared_start(old.styles, new.styles))
    pairs = ((old.text, new.text), (old.styles, new.styles))
    return start, min(shared_start(was[start:][::-1], now[start:][::-1]) for was, now in pairs)


def _is_prose_set_alike(one: Entry, other: Entry) -> bool:
    return (
        isinstance(one, ProseEntry)
        and isinstance(other, ProseEntry)
        and (one.style, one.is_secret) == (other.style, other.is_secret)
    )


class LoadedEntries:
    """A slot is a block's number. The index one past the journal's last is the fresh paragraph."""

    def __init__(self, document: QTextDocument, formats: PageFormats) -> None:
        self.document = document
        self.layout = document.documentLayout()
        self.formats = formats
        self.journal = Journal()
        self.hides_cards = False
        self.cards = CardLook()
        self.rooms: dict[
            object, tuple[int, int]
        ] = {}  # for each inset, the id that it follows and its height
        self.indexes: list[int] = []
        self.shown: list[Shown] = []

    @property
    def is_in_step(self) -> bool:
        """False for a moment after an aid such as dictation has written into the document."""
        return self.document.blockCount() == len(self.indexes)

    def block(self, slot: int) -> QTextBlock:
        return self.document.findBlockByNumber(slot)

    def slot_near(self, index: int) -> int:
        return min(bisect_left(self.indexes, index), len(self.indexes) - 1)

    def holds(self, index: int) -> bool:
        return self.indexes[0] <= index <= self.indexes[-1]

    def position(self, place: Place) -> int:
        """A place that is not loaded gives the nearer end."""
        if place.entry > self.indexes[-1]:
            return self.document.characterCount() - 1
        slot = self.slot_near(place.entry)
        offset = place.offset if self.indexes[slot] == place.entry else 0
        return self.block(slot).position() + to_units(self.shown[slot].text.text, offset)

    def place(self, position: int) -> Place:
        block = self.document.findBlock(position)
        slot = block.blockNumber()
        return Place(self.indexes[slot], from_units(self.shown[slot].text.text, position - block.position()))

    def load(self, journal: Journal, index: int) -> None:
        """Starts afresh with that one entry."""
        self.journal = journal
        with QSignalBlocker(self.document):
            cursor = QTextCursor(self.document)
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.removeSelectedText()
            wrap_to_suit(self.document, "", may_relax=True)
            index = self._neighbour(min(index, len(journal)) - 1, 1) or 0
            self.indexes, self.shown = [index], [_shown(entry_at(journal, index))]
            self._set_format(0)
            self._write(cursor, self.shown[0].text, 0, len(self.shown[0].text.text))

    def _neighbour(self, index: int, step: int) -> int | None:
        if not 0 <= index + step <= len(self.journal):
            return None
        if not self.hides_cards:
            return index + step
        if step < 0:
            return self.journal.last_of(StoryEntry, before=index)
        following = self.journal.next_of(StoryEntry, after=index)
        return len(self.journal) if following is None else following

    def extend(self, step: int) -> bool:
        """Loads a few more above (-1) or below (1). False if there are none."""
        index: int | None = self.indexes[0 if step < 0 else -1]
        indexes: list[int] = []
        size = 0
        while index is not None and len(indexes) < _BATCH and size < _BATCH_CHARACTERS:
            if (index := self._neighbour(index, step)) is not None:
                indexes.append(index)
                size += len(self.journal.line(index)) if index < len(self.journal) else 0
        with QSignalBlocker(self.document):  # or a screen reader reads them out as if just written
            self._insert(0 if step < 0 else len(self.indexes), sorted(indexes))
        return bool(indexes)

    def follow(self, journal: Journal) -> bool:
        """Rewrites only what differs. False if the journal must be loaded afresh instead."""
        start, old_end, new_end = self.journal.difference(journal)
        first, last, shift = self.indexes[0], self.indexes[-1], new_end - old_end
        is_inside = first <= start and old_end <= last and max(old_end, new_end) - start <= _MOST_PATCHED
        if self.hides_cards or not (is_inside or old_end <= first or start > last):
            return False
        self.journal = journal
        if is_inside:
            slot, alike = start - first, min(old_end, new_end) - start
            is_typing = old_end == new_end == start + 1 and _is_prose_set_alike(
                self.shown[slot].entry, journal[start]
            )
            if is_typing:
                self._rewrite(slot, _shown(journal[start]))
                return True
            # Or a screen reader reads each block that is touched, besides the card that is announced.
            with QSignalBlocker(self.document):
                for n in range(alike):
                    self._rewrite(slot + n, _shown(journal[start + n]))
                self._remove(slot + alike, old_end - first)
                self._insert(slot + alike, list(range(start + alike, new_end)))
                self.indexes = list(range(first, last + shift + 1))
                # A secret's frame depends on its neighbours.
                self.set_formats(range(max(0, slot - 1), min(new_end - first + 1, len(self.indexes))))
        elif old_end <= first:
            self.indexes = [index + shift for index in self.indexes]
        return True

    def set_formats(self, slots: Iterable[int]) -> None:
        cursor = QTextCursor(self.document)
        with QSignalBlocker(self.document):  # or a screen reader takes their text to be new
            cursor.beginEditBlock()
            for slot in slots:
                self._set_format(slot)
            cursor.endEditBlock()

    def drop(self, start: int, stop: int) -> None:
        """Unloads those slots."""
        with QSignalBlocker(self.document):
            self._remove(start, stop)

    def _remove(self, start: int, stop: int) -> None:
        """Takes out those slots, which must not be all."""
        if start < stop:
            cursor = QTextCursor(self.document)
            cursor.beginEditBlock()
            cursor.setPosition(self.block(start).position() - 1 if start else 0)
            last = self.block(stop - 1)
            cursor.setPosition(last.position() + last.length() - bool(start), _KEEP_ANCHOR)
            cursor.removeSelectedText()
            del self.indexes[start:stop], self.shown[start:stop]
            self._set_format(max(0, start - 1))
            cursor.endEditBlock()

    def _insert(self, slot: int, indexes: list[int]) -> None:
        if not indexes:
            return
        added = [_shown(entry_at(self.journal, index)) for index in indexes]
        cursor = QTextCursor(self.document)
        cursor.beginEditBlock()
        if slot:
            above = self.block(slot - 1)
            cursor.setPosition(above.position() + above.length() - 1)
        for each in added:
            if slot:
                cursor.insertBlock()
            self._write(cursor, each.text, 0, len(each.text.text))
            if not slot:
                cursor.insertBlock()
        self.indexes[slot:slot], self.shown[slot:slot] = indexes, added
        self.set_formats(range(slot, slot + len(added) + (not slot)))
        cursor.endEditBlock()

    def _rewrite(self, slot: int, new: Shown) -> None:
        old, self.shown[slot] = self.shown[slot], new
        length = len(old.text.text)
        start, kept = _unchanged_ends(old.text, new.text)
        cursor = QTextCursor(self.block(slot))
        at = cursor.position()
        cursor.beginEditBlock()
        cursor.setPosition(at + to_units(old.text.text, start))
        if start + kept < length:
            cursor.setPosition(at + to_units(old.text.text, length - kept), _KEEP_ANCHOR)
            cursor.removeSelectedText()
        self._write(cursor, new.text, start, len(new.text.text) - kept)
        if not _is_prose_set_alike(old.entry, new.entry):
            self._set_format(slot)
        cursor.endEditBlock()

    def _write(self, cursor: QTextCursor, text: PageText, start: int, end: int) -> None:
        wrap_to_suit(self.document, text.text)
        for run in _SAME_STYLE.finditer(text.styles, start, end):
            words = shown_text(text.text[run.start() : run.end()])
            cursor.insertText(words, self.formats.characters[run[1]])

    def _set_format(self, slot: int) -> None:
        entry, _, card = self.shown[slot]
        emblem = self.cards.emblem_width(card, self.formats) if card else 0
        cursor = QTextCursor(self.block(slot))
        index = self.indexes[slot]
        look = self.formats.block(entry, emblem, frame_of(self.journal, index))
        if self.rooms and index and not self.hides_cards:
            above = id_of(self.journal.line(index - 1))
            look.setTopMargin(
                look.topMargin() + sum(room for after, room in self.rooms.values() if after == above)
            )
        cursor.setBlockFormat(look)
        cursor.setBlockCharFormat(self.formats.when_empty(entry))
