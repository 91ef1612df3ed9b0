"""Which of many names a long text uses, found without reading most of its entries."""

import re
from collections.abc import Iterable, Iterator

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
        words = set(_ASCII_WORD.findall(vocabulary))
        for subject, names in self._sought.items():
            for pieces in names:
                if pieces and all(each in (words if each.isascii() else vocabulary) for each in pieces):
                    yield subject, pieces

    def read_lines(self, lines: list[bytes]) -> None:
        """Lines of a journal or of pages. A few hundred at a time is quickest."""
        if not self._sought:
            return
        text = folded(b"\n".join(lines).replace(b"\\n", b" ").replace(b"\\t", b" ").decode())
        likely = list(self._likely(text))
        for line, letters in zip(lines, text.split("\n"), strict=True) if likely else ():
            if any(all(map(letters.__contains__, pieces)) for _, pieces in likely):
                self.read(_words(read_line(line)))
                likely = [each for each in likely if each[1] in self._sought.get(each[0], ())]
