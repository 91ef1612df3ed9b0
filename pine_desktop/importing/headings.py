"""A table's name and dice, from the lines above it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pine_desktop.importing.found import note_on
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.rolls import split_dice
from pine_desktop.rules.formula import Formula

LONGEST_TITLE = 80
ROLL_LABEL = re.compile(r"(?:dic?e )?rolls?|dic?e|range|min|from|low|#|no\.?|nr\.?|number|d", re.I)
WEIGHT_LABEL = re.compile(
    r"(?:weight(?:ing)?|chance|odds|probability|frequency|percent)s?(?: ?\(?%\)?)?|%", re.I
)
TEXT_LABEL = re.compile(
    r"(?:result|outcome|text|description|effect|name|item|value|option|detail)s?|entry", re.I
)

_MARKED = re.compile(r"#{1,6} |\*\*[^*]+\*\*:?$")
_CAPTION = re.compile(r"^table ?[\d.]* ?[:–—-] ?(?=\D)", re.I)
_DICE_TITLE = re.compile(
    r"^(?:roll |dice: ?)?[(\[]?(?:d[\d%]|\d{1,2}d\d+\b\W*(?:$|(?-i:[A-Z])))|d[\d%]+[)\]]:?$", re.I
)


class Heading(NamedTuple):
    name: str
    dice: Formula | None = None
    notes: tuple[str, ...] = ()


def is_marked(line: str) -> bool:
    """A Markdown heading, or a line all in bold."""
    return bool(_MARKED.match(line))


def names_dice(line: str) -> bool:
    """True of “d6 Weather” and “Weather (2d6)”, but not of “1d6 hours later”."""
    return len(line) <= LONGEST_TITLE and bool(_DICE_TITLE.search(line) and split_dice(line)[0])


def is_title(line: str) -> bool:
    return is_marked(line) or names_dice(line) or (line.endswith(":") and len(line) <= LONGEST_TITLE)


def is_label(words: str) -> bool:
    """Whether the words only label columns, as “Roll Result” does."""
    labels = (ROLL_LABEL, WEIGHT_LABEL, TEXT_LABEL)
    return all(any(label.fullmatch(word) for label in labels) for word in re.findall(r"[\w#%]+", words))


def title_words(line: str) -> tuple[Formula | None, str]:
    dice, words = split_dice(plain_text(line.strip("# ") if is_marked(line) else line))
    words = _CAPTION.sub("", words).rstrip(": ")
    return dice, "" if is_label(words) else words


def read_heading(lines: Sequence[str], fallback: str) -> Heading:
    """The best title among the lines. A `###` line under a title is its description."""
    lines = [line for line in lines if line]
    lines = [
        line
        for at, line in enumerate(lines)
        if not (at and line.startswith("###") and names_dice(lines[at - 1]))
    ]
    titles = [title_words(line) if len(line) <= 2 * LONGEST_TITLE else (None, line) for line in lines]
    dice = next((dice for dice, _ in reversed(titles) if dice), None)
    named = [at for at, (_, words) in enumerate(titles) if words]
    short = [at for at in named if len(titles[at][1]) <= LONGEST_TITLE and lines[at][0] not in "-−"]
    best = max(
        short,
        key=lambda at: (is_marked(lines[at]), names_dice(lines[at]), lines[at][-1] != ".", at),
        default=None,
    )
    # What lies above a Markdown heading is the document's own prose.
    last_marked = max((at for at, line in enumerate(lines) if is_marked(line)), default=-1)
    unused = [lines[at] for at in named if at != best and at > last_marked]
    return Heading(fallback if best is None else titles[best][1], dice, note_on("Left out", unused))
