"""Which of many names a long text uses, found without reading most of its entries."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, starmap

from pine_desktop.journal.journal import read_line
from pine_desktop.journal.names import NameIndex
from pine_desktop.rules.entries import Entry, PlotEntry
from pine_desktop.rules.story.cast import Subject, without_article
from pine_desktop.text import folded
from pine_desktop.wording.entries import describe

_ASCII_WORD = re.compile("[a-z0-9]+")
_PIECE = re.compile(r"[a-z0-9]+|[^\W\x00-\x7f]+")


def _bare(name: str) -> str:
    return folded(without_article(name))


def _start(pieces: list[str]) -> str:
    return pieces[0] if pieces and pieces[0].isascii() else ""


def _words(entry: Entry) -> str:
    return f"{entry.title}\n{entry.text}" if isinstance(entry, PlotEntry) else str(describe(entry))


class NamesUsed:
    """For each subject that the texts name: their full name if it is used, or else the first other one."""

    def __init__(self, index: NameIndex, subjects: Iterable[Subject]) -> None:
        self.names: dict[Subject, str] = {}
        self._index = index
        # The pieces of each name that is still sought, the full name first.
        self._sought = {
            subject: [_PIECE.findall(_bare(name)) for name in index.all_names(subject)]
            for subject in subjects
        }
        # Whose name starts with each ASCII word, or under "" with any other, so that few need checking.
        self._by_start: dict[str, list[Subject]] = {}
        for subject, names in self._sought.items():
            for start in {_start(pieces) for pieces in names}:
                self._by_start.setdefault(start, []).append(subject)

    def read(self, words: str) -> None:
        for start, end, subject in self._index.find(words) if self._sought else ():
            if subject not in self._sought:
                continue
            full = self._index.named[subject].name
            if _bare(words[start:end]) == _bare(full):
                self.names[subject] = full
                del self._sought[subject]
            else:
                self.names.setdefault(subject, words[start:end])
                del self._sought[subject][1:]

    def _likely(self, text: str) -> Iterator[tuple[Subject, list[str]]]:
        """The names that have all their pieces somewhere in that folded text."""
        vocabulary = " ".join(set(text.split()))
        words = {"", *_ASCII_WORD.findall(vocabulary)}
        for subject in {each for start in words & self._by_start.keys() for each in self._by_start[start]}:
            for pieces in self._sought.get(subject, ()):
                if pieces and all(each in (words if each.isascii() else vocabulary) for each in pieces):
                    yield subject, pieces

    def _is_sought(self, subject: Subject, pieces: list[str]) -> bool:
        return pieces in self._sought.get(subject, ())

    def read_lines(self, lines: list[bytes]) -> None:
        """Lines of a journal or of pages. A few hundred at a time is quickest."""
        if not self._sought:
            return
        text = folded(b"\n".join(lines).replace(b"\\n", b" ").replace(b"\\t", b" ").decode())
        starts = [0, *accumulate(len(letters) + 1 for letters in text.split("\n"))]
        found: dict[int, list[tuple[Subject, list[str]]]] = {}
        for subject, pieces in self._likely(text):
            longest, end = max(pieces, key=len), 0
            while (place := text.find(longest, end)) >= 0:
                number = bisect_right(starts, place) - 1
                end = starts[number + 1]
                if all(map(text[starts[number] : end].__contains__, pieces)):
                    found.setdefault(number, []).append((subject, pieces))
        for number in sorted(found):
            if any(starmap(self._is_sought, found[number])):
                self.read(_words(read_line(lines[number])))
