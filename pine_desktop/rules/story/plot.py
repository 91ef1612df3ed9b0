"""A plot: one or two patterns, the terms rolled to fill them, and a title."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal
from zlib import crc32

from pydantic import Field

from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.game.game import table_key
from pine_desktop.rules.language import ENGLISH, LanguageTag
from pine_desktop.rules.story.cast import without_article
from pine_desktop.rules.story.scheme import SchemeDraft
from pine_desktop.rules.tables.rolling import CALL, followed_by
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.rules.values import Line, Prose, Value
from pine_desktop.text import cut_short

_SENTENCE_ENDS = re.compile(r"[.!?][”’\"']?\s+$")
_COMMON_OPENING = re.compile(
    r"[{a-z]|(An?|The|Your?|Some\w*|Every\w*|Nobody|There|It|One|Two|Three|By|At|In|On|After|When)\b"
)
_COURTESY_TITLE = re.compile(r"(?:miss|mrs?|ms|dr|sir)\.? \w", re.IGNORECASE)
_LONGEST_TITLE = 80
_LONGEST_PAIR = 44
_SHORT = 4  # words, in a phrase that leaves room in a title for more
_SMALL_WORDS = frozenset(
    re.findall(r"\w+", "a about an and as at but by for from in into of on or the to with")
)
_FRAMES = ("The Trouble with {}", "The Truth about {}", "Much Ado about {}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Term(Value):
    table: Line
    text: Prose


class Plot(Value):
    throw: Throw  # the d6 that chose the row
    patterns: Annotated[tuple[Line, ...], Field(min_length=1, max_length=2)]
    terms: tuple[Term, ...]  # one for each call to a table, in order
    title: Line = ""  # as the player has typed it
    language: LanguageTag = ENGLISH  # the campaign's, when it was rolled
    size: Literal[6, 8, 10] = 8  # of its clock
    is_secret: bool = False  # it was rolled in the Guide's seat
    scheme: SchemeDraft | None = None  # for one rolled alone, in a game with schemes

    def phrase(self, index: int) -> str:
        """A term, with the one that stands right before it: "knitted hound", not "hound"."""
        before, term = self.terms[index - 1], self.terms[index]
        pair = f"{{{before.table}}} {{{term.table}}}".casefold()
        is_paired = index > 0 and any(pair in pattern.casefold() for pattern in self.patterns)
        return f"{before.text} {term.text}" if is_paired else term.text

    @property
    def text(self) -> str:
        terms = list(self.terms)
        text = ""
        for pattern in self.patterns:
            if text:
                text += " Meanwhile" if _SENTENCE_ENDS.search(text + " ") else ". Meanwhile"
                # Any other first word may be a name, so it keeps its capital after a colon.
                is_common = _COMMON_OPENING.match(pattern)
                text += ", " if is_common else ": "
                pattern = pattern[0].lower() + pattern[1:] if is_common else pattern
            opening, *rest = CALL.split(pattern)
            text += opening
            for name, after in zip(rest[::2], rest[1::2], strict=True):
                is_term = terms and table_key(terms[0].table) == table_key(name)
                words = terms.pop(0).text if is_term else f"{{{name}}}"
                if not text or _SENTENCE_ENDS.search(text):
                    words = capitalised(words)
                text = followed_by(text, words, self.language) + after
        return text


def _in_title_case(text: str) -> str:
    first, *rest = re.split(r"(?<=[ -])", " ".join(text.split()))
    return capitalised(first) + "".join(w if w[:-1] in _SMALL_WORDS else capitalised(w) for w in rest)


def _definite(phrase: str) -> str:
    """A name, or a phrase that starts with "your", stays as it is."""
    if _COURTESY_TITLE.match(without_article(phrase)):
        return without_article(phrase)
    if phrase[0].isupper() and without_article(phrase) == phrase:
        return phrase
    return phrase if phrase.lower().startswith("your ") else f"the {without_article(phrase)}"


def story_title(terms: Sequence[tuple[CastKind | None, str]]) -> str:
    """A thing makes the best title, then a person, then a place. A term’s kind is what its table yields.

    The words put around them must suit any game.
    """
    terms = [(kind, text.strip().partition(": ")[0]) for kind, text in terms if text.strip()]

    def shortest(kind: CastKind | None) -> str:
        texts = (text for each, text in terms if each == kind and (kind or without_article(text) != text))
        return min(texts, key=len, default="")

    def is_short(phrase: str) -> bool:
        return 0 < len(phrase.split()) <= _SHORT

    thing, person, place = shortest("clue") or shortest(None), shortest("person"), shortest("place")
    if is_short(thing) and is_short(person) and len(thing + person) <= _LONGEST_PAIR:
        title = f"{_definite(person)} and {_definite(thing)}"
    elif thing:
        title = _definite(thing) if len(thing.split()) < _SHORT else thing
    elif is_short(person):
        title = _FRAMES[crc32(person.encode()) % len(_FRAMES)].format(_definite(person))
    elif person:
        title = _definite(person)
    elif place:
        title = f"Trouble at {_definite(place)}"
    else:
        title = max((text for _, text in terms), key=len, default="A New Story")
    return cut_short(_in_title_case(title), _LONGEST_TITLE)
