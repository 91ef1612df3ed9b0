"""A plot: one or two patterns, the terms rolled to fill them, and a title."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal
from zlib import crc32

from pydantic import Field

from pine_desktop.rules.cast import without_article
from pine_desktop.rules.dice import Throw
from pine_desktop.rules.game import table_key
from pine_desktop.rules.table import CastKind
from pine_desktop.rules.table_roll import CALL, followed_by
from pine_desktop.rules.text import cut_short
from pine_desktop.rules.values import Line, Prose, Value

_SENTENCE_ENDS = re.compile(r"[.!?][”’\"']?\s+$")
_COMMON_OPENING = re.compile(
    r"[{a-z]|(An?|The|Your?|Some\w*|Every\w*|Nobody|There|It|One|Two|Three|By|At|In|On|After|When)\b"
)
_LONGEST_TITLE = 80
_SMALL_WORDS = frozenset(
    ("a", "about", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with")
)
_THING_FRAMES = ("The Case of {}", "The Affair of {}", "The Matter of {}")
_PERSON_FRAMES = ("The Trouble with {}", "The Truth about {}", "The Case of {}", "Much Ado about {}")
_PLACE_FRAMES = ("Trouble at {}", "What Happened at {}")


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
    size: Literal[6, 8, 10] = 8  # of its clock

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
                text = followed_by(text, words) + after
        return text


def _in_title_case(text: str) -> str:
    words = enumerate(text.split())
    return " ".join(word if n and word in _SMALL_WORDS else word[0].upper() + word[1:] for n, word in words)


def story_title(terms: Sequence[tuple[CastKind | None, str]]) -> str:
    """A thing makes the best title, then a person, then a place. A term’s kind is what its table yields."""
    terms = [(kind, text.strip().partition(": ")[0]) for kind, text in terms if text.strip()]
    things = [text for kind, text in terms if kind in (None, "clue") and without_article(text) != text]
    people = [text for kind, text in terms if kind == "person"]
    places = [text for kind, text in terms if kind == "place"]
    title = max((text for _, text in terms), key=len, default="A New Story")
    for texts, frames in ((things, _THING_FRAMES), (people, _PERSON_FRAMES), (places, _PLACE_FRAMES)):
        if texts:
            text = min(texts, key=len)
            is_proper = text[0].isupper() and without_article(text) == text
            phrase = text if is_proper else f"the {without_article(text)}"
            title = frames[crc32(text.encode()) % len(frames)].format(phrase)
            break
    return cut_short(_in_title_case(title), _LONGEST_TITLE)
