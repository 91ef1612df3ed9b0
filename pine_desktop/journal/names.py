"""Finds the names of characters, nemeses and cast in prose. Nothing is stored, so old prose is marked too."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import islice, pairwise, takewhile
from typing import NamedTuple
from unicodedata import normalize

from pine_desktop.journal.word_edges import ELIDED, HANGUL, PARTICLES
from pine_desktop.rules.character import Character
from pine_desktop.rules.game.game import Nemesis
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import CastMember, OtherNames, Subject, without_article
from pine_desktop.rules.story.short_names import TITLES, short_names
from pine_desktop.text import folded

__all__ = ["UNSPACED", "Mention", "NameIndex", "Subject", "name_index"]

_MOST_WORDS = 16  # a longer name is not looked for, which keeps the search linear
_MOST_COMPLETIONS = 30
_MOST_CACHED = 20_000  # names, since each key typed in a title builds the index again
UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts in which any letter may start a word
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963"
_LETTERS = f"(?:[^\\W_{UNSPACED}{HANGUL}]+|[{_MARKS}]+)++"
# "Don’t" and "O’Neil" are one word each, but "Ida’s" is Ida and an s.
_WHOLE = f"{_LETTERS}(?:['’](?!(?:[sS]|ll|d|ve)\\b){_LETTERS})*+"
_KOREAN = f"[{HANGUL}]+?(?={PARTICLES}|[^{HANGUL}]|\\Z)"  # a particle is a word of its own
_ASKING = ("Will", "May")
_QUESTION = re.compile(
    rf"(?:{'|'.join(_ASKING)}) (?:I|you|he|she|it|we|they|the|there|this|that|an?|any\w*|some\w*)\b"
)


@cache
def _word() -> re.Pattern[str]:
    """Its wide ranges are slow to compile, and only the journal needs it at start-up."""
    return re.compile(f"{ELIDED}|{_WHOLE}|[{UNSPACED}]|{_KOREAN}")


class Mention(NamedTuple):
    start: int  # in code points
    end: int
    subject: Subject


class Named(NamedTuple):
    subject: Subject
    name: str
    is_person: bool
    other_names: tuple[str, ...] | None  # None until the player has edited them
    is_retired: bool = False


class _Form(NamedTuple):
    """One way of writing a name."""

    subject: Subject
    capitals: tuple[int, ...]  # the words that must not start with a small letter
    gaps: tuple[str, ...]


def _key(word: str) -> str:
    """Pasted text may have an accent as a sign of its own."""
    return normalize("NFC", word.lower()).replace("’", "'")


def _gaps(text: str, words: Sequence[re.Match[str]]) -> tuple[str, ...]:
    """The punctuation between the words. Spaces, hyphens and the stop in "Mr." make no difference."""
    return tuple(
        folded(text[one.end() : other.start()]).strip(" -\n" + ("." if _key(one[0]) in TITLES else ""))
        for one, other in pairwise(words)
    )


def _is_hyphenated(text: str, mention: Mention) -> bool:
    """Whether it is half of another name. Mary-Ann is not Ann, but an Ann-shaped hole is hers."""
    start, end = mention.start, mention.end
    before = text[max(0, start - 30) : start - 1].rpartition(" ")[2] if text[start - 1 : start] == "-" else ""
    after = text[end + 1 : end + 3] if text[end : end + 1] == "-" else ""
    return before.istitle() or after.istitle()


def _spellings(name: str) -> tuple[str, ...]:
    bare = without_article(name)
    if bare[:1].islower() and " " not in bare:
        return name, f"the {bare}"  # or "The will" would be found in every "will"
    return (bare,)


_Words = tuple[str, ...]


@lru_cache(maxsize=_MOST_CACHED)
def _parsed(name: str) -> list[tuple[_Words, tuple[int, ...], _Words, set[str]]]:
    """For each spelling: its words, its form's capitals and gaps, and the ways to write its first word."""
    parsed = []
    for spelling in _spellings(name):
        words = list(islice(_word().finditer(spelling), _MOST_WORDS + 1))
        if 0 < len(words) <= _MOST_WORDS:
            key = tuple(_key(word[0]) for word in words)
            # The capital of "Wet carpet" is only that of a heading.
            capitals = (n for n, word in enumerate(words) if word[0][0].isupper() and (n or len(words) == 1))
            firsts = {key[0], normalize("NFD", key[0])}
            firsts |= {first.replace("'", "’") for first in firsts}
            parsed.append((key, tuple(capitals), _gaps(spelling, words), firsts))
    return parsed


_short_names = lru_cache(maxsize=_MOST_CACHED)(short_names)


class NameIndex:
    def __init__(self, named: Sequence[Named]) -> None:
        """Where two share a name the first has it, and a full name comes before any other."""
        self.named = {each.subject: each for each in named}
        self._forms: dict[tuple[str, ...], list[_Form]] = {}
        self._beginnings: set[tuple[str, ...]] = set()
        self._first_words: set[str] = set()
        suggested = {each.subject: _short_names(each.name) for each in named if each.is_person}
        by_name = {self.named[subject].name: shorts for subject, shorts in suggested.items()}
        claims = Counter(short for shorts in by_name.values() for short in shorts)
        self._other_names = {
            each.subject: tuple(short for short in suggested.get(each.subject, ()) if claims[short] == 1)
            if each.other_names is None
            else each.other_names
            for each in named
        }
        for each in named:
            self._add(each.name, each.subject)
        for subject, names in self._other_names.items():
            for name in names:
                self._add(name, subject)

    def _add(self, name: str, subject: Subject) -> None:
        for key, capitals, gaps, firsts in _parsed(name):
            self._forms.setdefault(key, []).append(_Form(subject, capitals, gaps))
            self._first_words.update(firsts)
            while key := key[:-1]:
                self._beginnings.add(key)

    def other_names(self, subject: Subject) -> tuple[str, ...]:
        """The player's own, or else the suggested ones that nobody else could claim."""
        return self._other_names[subject]

    def all_names(self, subject: Subject) -> tuple[str, ...]:
        return self.named[subject].name, *self._other_names[subject]

    def subject_called(self, name: str) -> Subject | None:
        """Who has that as their full name, whatever its capitals."""
        return self._by_full_name.get(folded(without_article(name.strip())))

    @cached_property
    def _by_full_name(self) -> dict[str, Subject]:
        return {folded(without_article(each.name)): each.subject for each in reversed(self.named.values())}

    def find(self, text: str) -> Iterator[Mention]:
        """In order, never overlapping, and the longest name wherever several start."""
        end = 0
        for word in _word().finditer(text):
            is_candidate = word[0].lower() in self._first_words and word.start() >= end
            mention = self._mention_from(text, word) if is_candidate else None
            if mention and not _is_hyphenated(text, mention):
                end = mention.end
                yield mention

    def _mention_from(self, text: str, first: re.Match[str]) -> Mention | None:
        start, words, found = first.start(), [first], None
        if _QUESTION.match(text, start) and not text[max(0, start - 2) : start].strip(" ,").isalnum():
            return None
        key: tuple[str, ...] = (_key(first[0]),)
        while True:
            for form in self._forms.get(key, ()):
                has_capitals = not any(words[n][0][0].islower() for n in form.capitals)
                if has_capitals and form.gaps == _gaps(text, words):
                    found = Mention(start, words[-1].end(), form.subject)
                    break
            following = _word().search(text, words[-1].end()) if key in self._beginnings else None
            if following is None:
                return found
            words.append(following)
            key = (*key, _key(following[0]))

    @cached_property
    def _by_word(self) -> list[tuple[str, bool, str, Subject]]:
        """Each name from each of its words on, sorted."""
        return sorted(
            (folded(name[word.start() :]), word.start() > 0, name, subject)
            for subject, each in self.named.items()
            if not each.is_retired
            for name in self.all_names(subject)
            for word in islice(_word().finditer(name), _MOST_WORDS)
        )

    def completions(self, prefix: str) -> list[tuple[str, Subject]]:
        """Names with a word that starts so, those that start so first."""
        if not (prefix := folded(prefix).lstrip()):
            listed = ((each.name, each.subject) for each in self.named.values() if not each.is_retired)
            found = list(islice(listed, _MOST_COMPLETIONS))
        else:
            rows = islice(self._by_word, bisect_left(self._by_word, (prefix,)), None)
            fitting = sorted(takewhile(lambda row: row[0].startswith(prefix), rows), key=lambda row: row[1])
            found = [(name, subject) for _, _, name, subject in fitting]
        first_of_each: dict[str, Subject] = {}
        for name, subject in found:
            first_of_each.setdefault(name, self.subject_called(name) or subject)
        return list(islice(first_of_each.items(), _MOST_COMPLETIONS))


@dataclass(frozen=True)
class _Sources:
    """The parts of a state that hold names. Those that a move left alone are quick to compare."""

    party: tuple[Character, ...]
    cast: tuple[CastMember, ...]
    nemeses: tuple[Nemesis, ...]
    other_names: tuple[OtherNames, ...]
    retired: tuple[int, ...]

    def __hash__(self) -> int:
        return len(self.cast)  # hashing a large cast would take longer than a keystroke may

    def named(self) -> Iterator[Named]:
        chosen = {each.subject: each.names for each in self.other_names}
        for character in self.party:
            subject, name = Subject("character", character.id), character.name.strip()
            yield Named(subject, name, True, chosen.get(subject), not name)
        for member in self.cast:
            subject = member.subject
            yield Named(subject, member.name, member.kind == "person", chosen.get(subject), member.is_retired)
        for nemesis in self.nemeses:
            subject = Subject("nemesis", nemesis.id)
            yield Named(subject, nemesis.name, True, chosen.get(subject), nemesis.id in self.retired)


_index_of_names = lru_cache(maxsize=2)(NameIndex)


@lru_cache(maxsize=1)
def _index_of_sources(sources: _Sources) -> NameIndex:
    return _index_of_names(tuple(sources.named()))


def name_index(state: State) -> NameIndex:
    """The same object for as long as the names are unchanged."""
    return _index_of_sources(
        _Sources(state.party, state.cast, state.game.nemeses, state.other_names, state.retired)
    )
