"""Counting the journal's words."""

from collections.abc import Iterator

from pydantic_core import from_json

from pine_desktop.journal.journal import Chunk, Journal
from pine_desktop.rules.entries import ProseEntry, kinds_of


def _words_in(chunk: Chunk) -> int:
    places = (place for kind in kinds_of(ProseEntry) for place in chunk.contents.places.get(kind, b""))
    paragraphs = (from_json(chunk[place]) for place in places)
    texts = (each.get("text", "") for each in paragraphs if each.get("style") != "aside")
    return sum(len(text.split()) for text in texts)


class WordCounter:
    """Remembers each chunk's count, so that only changed chunks are read again."""

    def __init__(self) -> None:
        self._counts: dict[int, tuple[Chunk, int]] = {}

    def counts(self, journal: Journal) -> Iterator[int]:
        """The words of prose in each chunk."""
        self._counts = {
            id(chunk): self._counts[id(chunk)] for chunk in journal.chunks if id(chunk) in self._counts
        }
        for chunk in journal.chunks:
            if id(chunk) not in self._counts:
                self._counts[id(chunk)] = chunk, _words_in(chunk)
            yield self._counts[id(chunk)][1]
