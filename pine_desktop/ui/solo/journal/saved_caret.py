"""Remembers between starts where the caret was left."""

from zlib import crc32

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.page_text import page_text
from pine_desktop.journal.place import Place
from pine_desktop.ui.settings import Settings

_MOST_REMEMBERED = 30


def _place_of(mark: str, journal: Journal) -> Place | None:
    """A mark is an entry's id, its line's checksum and an offset, so it fits only its own campaign."""
    numbers = mark.split(":")
    if len(numbers) != 3 or not all(map(str.isdecimal, numbers)):
        return None
    entry_id, checksum, offset = map(int, numbers)
    index = journal.index_of(entry_id)
    if index is None or crc32(journal.line(index)) != checksum:
        return None
    return Place(index, min(offset, len(page_text(journal[index]).text)))


def saved_caret(settings: Settings, journal: Journal) -> Place:
    return next(filter(None, (_place_of(mark, journal) for mark in settings.carets)), Place(len(journal)))


def save_caret(settings: Settings, journal: Journal, caret: Place) -> None:
    marks = [mark for mark in settings.carets if _place_of(mark, journal) is None]
    if caret.entry < len(journal):
        marks.insert(0, f"{journal[caret.entry].id}:{crc32(journal.line(caret.entry))}:{caret.offset}")
    if marks != settings.carets:
        settings.carets = marks[:_MOST_REMEMBERED]
