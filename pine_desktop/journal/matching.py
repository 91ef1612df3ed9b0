"""Where words stand in a text for replacing, which is stricter than searching."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import category, normalize

from pine_desktop.journal.names import UNSPACED
from pine_desktop.journal.word_edges import ELIDED, PARTICLES
from pine_desktop.text import folded, matched_spans

_UNSPACED = re.compile(f"[{UNSPACED}]")
_CONTRACTION = re.compile(r"['’](?!(?:[sS]|ll|d|ve)\b)[^\W\d_]")  # "Don’t" is one word, but "Don’s" is Don’s
_ELISION = re.compile(rf"\b{ELIDED}.")
_PARTICLES = re.compile(PARTICLES)
_INNER_APOSTROPHE = re.compile(r"(?<=\w)'")


class Spot(NamedTuple):
    start: int
    end: int
    new: str  # what it would become
    is_sure: bool  # otherwise it is a near miss, which only the player can judge


def _is_in_a_word(sign: str) -> bool:
    return bool(sign) and (sign.isalnum() or category(sign).startswith("M")) and not _UNSPACED.match(sign)


def follows_elision(text: str, start: int) -> bool:
    return any(found.end() == start for found in _ELISION.finditer(text, max(0, start - 8), start + 1))


def is_whole_word(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 2) : start]
    runs_back = _is_in_a_word(before[-1:]) or (before[1:] in ("'", "’") and _is_in_a_word(before[0]))
    runs_on = _is_in_a_word(text[end : end + 1]) or _CONTRACTION.match(text, end)
    runs_back = runs_back and not follows_elision(text, start)
    if _PARTICLES.match(text, end):
        runs_on = None
    return not (runs_back and _is_in_a_word(text[start])) and not (runs_on and _is_in_a_word(text[end - 1]))


def _spelling(text: str) -> str:
    """The page curls quotes as they are typed, and a search field does not."""
    return normalize("NFC", text).translate(str.maketrans("‘’“”", "''\"\""))


def _in_case_of(found: str, query: str, new: str) -> str:
    if found.isupper() and len(found) > 1 and not query.isupper():
        return new.upper()
    if found[0].isupper() != query[0].isupper():
        return (new[:1].upper() if found[0].isupper() else new[:1].lower()) + new[1:]
    return new


def spots_of(text: str, query: str, new: str, *, whole_words: bool) -> Iterator[Spot]:
    """Only exactly the letters, capitals and accents given are sure."""
    new, reached = _INNER_APOSTROPHE.sub("’", new), 0
    for start, end in matched_spans(text, [folded(query)]):
        while end < len(text) and "\u0300" <= text[end] <= "\u036f":  # an accent stored apart from its letter
            end += 1
        if start >= reached:
            reached, found = end, text[start:end]
            is_sure = _spelling(found) == _spelling(query) and (
                not whole_words or is_whole_word(text, start, end)
            )
            yield Spot(start, end, _in_case_of(found, query, new), is_sure)
