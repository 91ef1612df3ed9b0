"""Follows a change of name through what the player has written."""

from collections.abc import Iterator

from pine_desktop.rules.cast import without_article
from pine_desktop.rules.entries import Entry, ProseEntry
from pine_desktop.rules.names import NameIndex, Subject, short_names
from pine_desktop.storage.appearances import candidates
from pine_desktop.storage.journal import Journal, read_line

Edit = tuple[int, Entry, list[tuple[int, int, str]]]


def renamed(written: str, old: str, new: str) -> str:
    """What one way of writing the old name becomes. A nickname that owes nothing to it stays."""
    old_bare, new_bare = without_article(old), without_article(new)
    if without_article(written).lower() == old_bare.lower():
        if old_bare == old and new_bare != new and written[0].isupper():
            return new[0].lower() + new[1:]  # Ida becomes the fishmonger
        if old_bare != old and new_bare != new:  # the article that was written stays
            return written[: len(written) - len(old_bare)] + new_bare
        return new[0].lower() + new[1:] if written[0].islower() and new[1:].islower() and " " in new else new
    old_words, new_words = old.split(), new.split()
    if not set(written.split()) <= set(old_words) or set(written.split()) <= set(new_words):
        return written
    if written in short_names(old)[:1] or len(old_words) != len(new_words):
        return next(iter(short_names(new)), new)
    return " ".join(new_words[old_words.index(word)] for word in written.split())


def _ranges(text: str, index: NameIndex, subject: Subject, new: str) -> Iterator[tuple[int, int, str]]:
    old = index.named[subject].name
    for start, end, found in index.find(text):
        if found != subject:
            continue
        written, lead_in = text[start:end], text[max(0, start - 5) : start].lower().split()[-1:]
        if lead_in in (["the"], ["a"], ["an"]) and without_article(old) != old and text[start - 1] == " ":
            start -= len(lead_in[0]) + 1
            written = text[start:end]
        words = renamed(written, old, new)
        if text[max(0, start - 2) : start].strip() in ("", ".", "!", "?", "“") and written[0].isupper():
            words = words[0].upper() + words[1:]
        if words != written:
            yield start, end, words


def prose_edits(journal: Journal, index: NameIndex, subject: Subject, new: str) -> list[Edit]:
    """`index` has the names as they were. Cards record what happened, and are left alone."""
    edits: list[Edit] = []
    for lines in candidates(journal, index, subject):
        for place, line in lines:
            entry = read_line(line)
            if isinstance(entry, ProseEntry) and (ranges := list(_ranges(entry.text, index, subject, new))):
                edits.append((place, entry, ranges))
    return edits
