"""Where a name appears, in the journal and on other pages."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple
from unicodedata import normalize

from pine_desktop.journal.journal import Journal, read_line
from pine_desktop.journal.names import Mention, NameIndex, Subject
from pine_desktop.journal.notebook import Notebook
from pine_desktop.rules.entries import (
    ClockEntry,
    Entry,
    HeadingEntry,
    PlotEntry,
    ProseEntry,
    RollEntry,
    SceneEntry,
    SessionEntry,
    TableEntry,
)
from pine_desktop.rules.story.cast import without_article
from pine_desktop.translation import _
from pine_desktop.wording.entries import describe

_NEARBY = 100  # entries on either side of the caret, in a scene that has more
_LONGEST_CACHED = 10_000
_BEFORE, _AFTER = 18, 120
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})[.!?][”’]?\s+|\n"
)  # but not "Dr. " or "Mrs. "


class Appearance(NamedTuple):
    heading: int | None  # the index of the scene's, or failing that the story's or session's
    entry_id: int  # of the first under that heading to name the subject
    excerpt: str
    page: Subject | None = None  # None for the journal


def _text_of(entry: Entry) -> str:
    if isinstance(entry, ProseEntry | TableEntry):
        return entry.text
    if isinstance(entry, RollEntry):
        return (
            _("{name} rolls against {target}.", name=entry.who, target=entry.target)
            if entry.target
            else _("{name} rolls.", name=entry.who)
        )
    if isinstance(entry, ClockEntry):
        return entry.note  # its title comes back on every card, and is no appearance
    if isinstance(entry, SceneEntry):
        return entry.title
    if isinstance(entry, PlotEntry):
        return f"{entry.text}\n{entry.title}"
    return "" if isinstance(entry, SessionEntry) else str(describe(entry))


def needles_for(names: Iterable[str]) -> set[bytes]:
    """A line that has one of the names holds one of these, once its ASCII letters are made small."""
    bare = (normalize("NFC", without_article(name)) for name in names)
    words = {max(re.findall(r"[^\W_]+", name), key=len, default="") for name in bare}
    cased = (each for word in words if word for each in (word, word.lower(), word.title(), word.upper()))
    return {form.encode().lower() for each in cased for form in (each, normalize("NFD", each))}


def pages_with(notebook: Notebook, needles: set[bytes]) -> Iterator[Subject]:
    for subject, page in notebook.pages.items():
        if any(map(page.data.lower().__contains__, needles)):
            yield subject


def candidates(journal: Journal, needles: set[bytes]) -> Iterator[list[int]]:
    """The indexes of the entries that hold a needle, a chunk's worth at a time."""
    start = 0
    for chunk in journal.chunks:
        has_any = any(map(b"".join(chunk).lower().__contains__, needles))
        lines = list(enumerate(map(bytes.lower, chunk), start)) if has_any else []
        yield sorted({place for needle in needles for place, line in lines if line.find(needle) >= 0})
        start += len(chunk)


def _excerpt(text: str, mention: Mention) -> str:
    """The name's sentence. A long one starts a few words before the name, so that a short row shows it."""
    first = max(
        (end.end() for end in _SENTENCE_END.finditer(text, max(0, mention.start - _AFTER), mention.start)),
        default=0,
    )
    start = first
    if mention.start - first > _BEFORE:
        start = text.find(" ", mention.start - _BEFORE, mention.start) + 1 or mention.start - _BEFORE
    last = _SENTENCE_END.search(text, mention.end, mention.end + _AFTER)
    return ("…" if start > first else "") + text[
        start : last.end() if last else mention.end + _AFTER
    ].rstrip()


def appearances(journal: Journal, index: NameIndex, subject: Subject) -> Iterator[list[Appearance]]:
    """One for each scene, in order, a chunk's worth at a time."""
    headings, next_scene = [*journal.indexes_of(HeadingEntry), len(journal)], 0
    for places in candidates(journal, needles_for(index.all_names(subject))):
        found = []
        for place in places:
            if place < next_scene:
                continue
            text = _text_of(entry := read_line(journal.line(place)))
            if mention := next((each for each in index.find(text) if each.subject == subject), None):
                scene = bisect_right(headings, place)
                heading, next_scene = headings[scene - 1] if scene else None, headings[scene]
                found.append(Appearance(heading, entry.id, _excerpt(text, mention)))
        yield found


def appearances_on_pages(notebook: Notebook, index: NameIndex, subject: Subject) -> Iterator[Appearance]:
    """The first on each other page."""
    for page in pages_with(notebook, needles_for(index.all_names(subject))):
        if page != subject and page in index.named:
            for found in islice(chain.from_iterable(appearances(notebook[page], index, subject)), 1):
                yield found._replace(page=page)


def _subjects_in(index: NameIndex, line: bytes) -> tuple[Subject, ...]:
    return tuple(dict.fromkeys(mention.subject for mention in index.find(_text_of(read_line(line)))))


_subjects_in_cached = lru_cache(maxsize=4 * _NEARBY)(_subjects_in)


def subjects_in_scene(journal: Journal, index: NameIndex, place: int) -> list[Subject]:
    """Those named in the scene of the entry at that index, in order of their first mention."""
    start = max(journal.last_of(HeadingEntry, before=place + 1) or 0, place - _NEARBY)
    end = min(journal.next_of(HeadingEntry, after=place) or len(journal), place + _NEARBY)
    found: list[Subject] = []
    for line in map(journal.line, range(start, end)):
        found += (_subjects_in_cached if len(line) < _LONGEST_CACHED else _subjects_in)(index, line)
    return list(dict.fromkeys(found))
