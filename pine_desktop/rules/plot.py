"""A plot: one or two patterns, and the terms rolled to fill them."""

import re
from typing import Annotated

from pydantic import Field

from pine_desktop.rules.dice import Throw
from pine_desktop.rules.game import table_key
from pine_desktop.rules.table_roll import CALL, followed_by
from pine_desktop.rules.values import Line, Prose, Value

_SENTENCE_ENDS = re.compile(r"[.!?][”’\"']?\s+$")
_COMMON_OPENING = re.compile(
    r"[{a-z]|(An?|The|Your?|Some\w*|Every\w*|Nobody|There|It|One|Two|Three|By|At|In|On|After|When)\b"
)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Term(Value):
    table: Line
    text: Prose


class Plot(Value):
    throw: Throw  # the d6 that chose the row
    patterns: Annotated[tuple[Line, ...], Field(min_length=1, max_length=2)]
    terms: tuple[Term, ...]  # one for each call to a table, in order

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
