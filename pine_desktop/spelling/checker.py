"""Which words of a text are misspelt, and what they might be."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cached_property, lru_cache
from pathlib import Path
from unicodedata import category, normalize

import hunspell

from pine_desktop.journal.names import UNSPACED, NameIndex
from pine_desktop.journal.word_edges import ELIDED, PARTICLES
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.language import LONGEST_SPELT_WORD
from pine_desktop.rules.tables.table import Table

_MOST_SUGGESTIONS = 6
_MARKS = "".join(sign for sign in map(chr, range(0x300, 0xE00)) if category(sign).startswith("M"))
# No dictionary can tell where the words of an unspaced script end.
_LETTERS = rf"[^\W{UNSPACED}](?:[^\W{UNSPACED}]+|[{_MARKS}\u00ad\u200c\u200d]+)*+"
_UNHYPHENATED = rf"{_LETTERS}(?:['’·]{_LETTERS})*+"
_PART = re.compile(_UNHYPHENATED)
_NO_PROSE = r"(?<!\S)(?:/\w\S*|\S*?(?:://|@\w|www\.)\S*)"  # a command, an address, or a name being chosen
_WORD = re.compile(rf"{_NO_PROSE}|({_UNHYPHENATED}(?:-{_UNHYPHENATED})*+)")
_NO_WORD = re.compile(r"[\d_²³¹¼-¾]")
_JOINED = re.compile(f"^{ELIDED}'")
_ENDING = re.compile(f"(?:'?s|'ll|'d|'ve|{PARTICLES})$")


def _plain(word: str) -> str:
    return normalize("NFC", word).replace("’", "'").replace("\u00ad", "")


def _words_in(texts: Iterable[str]) -> set[str]:
    return set(_PART.findall(_plain(" ".join(set(" ".join(texts).split())))))


class Dictionary:
    """Loading one takes about a tenth of a second."""

    def __init__(self, path: Path) -> None:
        self._hunspell = hunspell.Hunspell(path.stem, str(path.parent), system_encoding="UTF-8")
        self.has = lru_cache(maxsize=50_000)(self._has)

    def _has(self, word: str) -> bool:
        try:
            return bool(self._hunspell.spell(word))
        except UnicodeEncodeError:  # it has letters that the dictionary's encoding lacks
            return False

    def suggestions(self, word: str) -> tuple[str, ...]:
        try:
            return tuple(self._hunspell.suggest(word))
        except UnicodeEncodeError:
            return ()


@lru_cache(maxsize=1)
def _loaded(path: Path, _changed_at: int) -> Dictionary:
    return Dictionary(path)


def load_dictionary(path: Path) -> Dictionary:
    """Raises OSError if it cannot be read."""
    return _loaded(path, path.stat().st_mtime_ns)


class TableWords:
    """Remembers each table's words, so that only a changed table is read again."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Table, set[str]]] = {}

    def of(self, game: Game) -> list[set[str]]:
        self._known = {id(table): self._known.get(id(table)) or self._read(table) for table in game.tables}
        return [words for _, words in self._known.values()]

    def _read(self, table: Table) -> tuple[Table, set[str]]:
        return table, _words_in(text.lower() for text in (table.name, *(row.text for row in table.rows)))


class Checker:
    """For as long as the campaign's names, words and tables stay the same."""

    def __init__(
        self, dictionary: Dictionary, names: NameIndex, words: Iterable[str], game: Game, tables: TableWords
    ) -> None:
        self._dictionary, self._names, self._words = dictionary, names, words
        self._game, self._tables = game, tables
        self._is_right = lru_cache(maxsize=50_000)(self._judge)
        self.misspelt = lru_cache(maxsize=256)(self._misspelt)  # a paragraph is painted again and again

    @cached_property
    def _own(self) -> dict[str, str]:
        names = (name for subject in self._names.named for name in self._names.all_names(subject))
        titles = (self._game.title, *(ability.name for ability in self._game.abilities))
        return {word.lower(): word for word in sorted(_words_in((*names, *titles, *self._words)))}

    @cached_property
    def _in_tables(self) -> list[set[str]]:
        return self._tables.of(self._game)

    def _judge(self, word: str) -> bool:
        word = _plain(word)
        if len(word) > LONGEST_SPELT_WORD or (_NO_WORD.search(word) and "-" not in word):
            return True
        if self._dictionary.has(word):
            return True
        bare = _JOINED.sub("", word.lower())
        forms = {word.lower(), bare, _ENDING.sub("", bare)}
        return any(form in known for known in (self._own, *self._in_tables) for form in forms)

    def _is_shortened(self, text: str, start: int, end: int) -> bool:
        """Whether the sign beside it is part of it, as in etc., po’ and ’tis."""
        has, word = self._dictionary.has, text[start:end]
        before, after = text[start - 1 : start], text[end : end + 1]
        return (after in (".", "'", "’") and has(_plain(word + after))) or (
            before in ("'", "’") and has(_plain(before + word))
        )

    def _misspelt(self, text: str) -> tuple[tuple[int, int], ...]:
        return tuple(self.find(text))

    def find(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each misspelt word stands. Of a word with hyphens, only the wrong parts are."""
        for word in _WORD.finditer(text):
            if word[1] and not self._is_right(word[1]):
                for part in _PART.finditer(text, *word.span()):
                    if not (self._is_right(part[0]) or self._is_shortened(text, *part.span())):
                        yield part.span()

    def suggestions(self, word: str) -> list[str]:
        """The campaign's own words first. It may take a tenth of a second."""
        word = _plain(word)
        own = (self._own[each] for each in get_close_matches(word.lower(), self._own, 2, 0.8))
        capitalised = (each[0].upper() + each[1:] if word[0].isupper() else each for each in own)
        found = dict.fromkeys(filter(None, (*capitalised, *self._dictionary.suggestions(word))))
        return [each.replace("'", "’") for each in found][:_MOST_SUGGESTIONS]
