"""Counting the journal's words. Asides are not counted."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from pydantic_core import from_json

from pine_desktop.journal.journal import Chunk, Journal
from pine_desktop.rules.entries import ProseEntry, kinds_of


class WordCounter:
    """Remembers each chunk's count, so that only changed chunks are read again."""

    def __init__(self, count: Callable[[str], int]) -> None:
        """`count` gives the number of words in a text."""
        self._count = count
        self._counts: dict[int, tuple[Chunk, Sequence[int]]] = {}

    def _words_before(self, chunk: Chunk) -> Sequence[int]:
        """Before each line, and last in the whole chunk."""
        if id(chunk) not in self._counts:
            words = [0] * len(chunk)
            for kind in kinds_of(ProseEntry):
                for place in chunk.contents.places.get(kind, b""):
                    if (paragraph := from_json(chunk[place])).get("style") != "aside":
                        words[place] = self._count(paragraph.get("text", ""))
            self._counts[id(chunk)] = chunk, array("q", accumulate(words, initial=0))
        return self._counts[id(chunk)][1]

    def between(self, journal: Journal, start: int, stop: int) -> int:
        starts = list(accumulate(map(len, journal.chunks), initial=0))
        total = 0
        for number in range(bisect_right(starts, start) - 1, len(journal.chunks)):
            if (first := starts[number]) >= stop:
                break
            before = self._words_before(journal.chunks[number])
            total += before[min(stop - first, len(before) - 1)] - before[max(start - first, 0)]
        return total

    def counts(self, journal: Journal) -> Iterator[int]:
        """The words of prose in each chunk."""
        self._counts = {
            id(chunk): self._counts[id(chunk)] for chunk in journal.chunks if id(chunk) in self._counts
        }
        for chunk in journal.chunks:
            yield self._words_before(chunk)[-1]
