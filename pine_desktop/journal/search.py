"""Finding entries by their words, whatever the capitals, accents or style of quotation mark."""

from collections.abc import Iterator, Sequence

from pine_desktop.journal.journal import Chunk, Journal, read_line
from pine_desktop.journal.notebook import Notebook, Page
from pine_desktop.rules.story.cast import Subject
from pine_desktop.text import folded
from pine_desktop.wording.entries import describe


def search_terms(query: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(folded(query).split()))


class SearchIndex:
    """Keeps the words of each of the journal's chunks, so that only changed chunks are read again."""

    def __init__(self) -> None:
        self._read: dict[int, tuple[Chunk, list[str]]] = {}
        self._pages: dict[Subject, tuple[Page, list[str]]] = {}

    def search(self, journal: Journal, terms: Sequence[str]) -> Iterator[list[int]]:
        """The indexes of entries that hold every term, newest first, a chunk's worth at a time."""
        present = set(map(id, journal.chunks))
        self._read = {key: kept for key, kept in self._read.items() if key in present}
        start = len(journal)
        for chunk in reversed(journal.chunks):
            start -= len(chunk)
            if id(chunk) not in self._read:
                self._read[id(chunk)] = (
                    chunk,
                    [folded(str(describe(entry))) for entry in map(read_line, chunk)],
                )
            texts = self._read[id(chunk)][1]
            places: Sequence[int] = range(len(texts))[::-1]
            for term in terms:
                places = [place for place in places if term in texts[place]]
            yield [start + place for place in places]

    def search_pages(self, notebook: Notebook, terms: Sequence[str]) -> Iterator[tuple[Subject, list[int]]]:
        """Each page, with the indexes of its blocks that hold every term."""
        for subject, page in notebook.pages.items():
            if subject not in self._pages or self._pages[subject][0] is not page:
                self._pages[subject] = page, [folded(describe(entry).headline) for entry in page.text]
            texts = enumerate(self._pages[subject][1])
            yield subject, [index for index, text in texts if all(term in text for term in terms)]
