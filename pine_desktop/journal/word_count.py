"""Counting the journal's words."""

from collections.abc import Callable, Iterator

from pydantic_core import from_json

from pine_desktop.journal.journal import Chunk, Journal
from pine_desktop.rules.entries import ProseEntry, kinds_of


def _words_in(chunk: Chunk, count: Callable[[str], int]) -> int:
    places = (place for kind in kinds_of(ProseEntry) for place in chunk.contents.places.get(kind, b""))
    paragraphs = (from_json(chunk[place]) for place in places)
    texts = (each.get("text", "") for each in paragraphs if each.get("style") != "aside")
    return count(" ".join(texts))


class WordCounter:
    """Remembers each chunk's count, so that only changed chunks are read again."""

    def __init__(self, count: Callable[[str], int]) -> None:
        """`count` gives the number of words in a text."""
        self._count = count
        self._counts: dict[int, tuple[Chunk, int]] = {}

    def counts(self, journal: Journal) -> Iterator[int]:
        """The words of prose in each chunk."""
        self._counts = {
            id(chunk): self._counts[id(chunk)] for chunk in journal.chunks if id(chunk) in self._counts
        }
        for chunk in journal.chunks:
            if id(chunk) not in self._counts:
                self._counts[id(chunk)] = chunk, _words_in(chunk, self._count)
            yield self._counts[id(chunk)][1]
