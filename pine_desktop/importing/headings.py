"""A table's name and dice, from the lines above it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.rolls import DICE, DIE, split_dice
from pine_desktop.rules.dice.formula import Formula

LONGEST_TITLE = 80
ROLL_LABEL = re.compile(
    r"(?:dic?e )?rolls?|dic?e|range|min|from|low|#|no\.?|nr\.?|number|d"
    r"|wurf|jet|dé|dado|tirada|rzut|бросок",
    re.I,
)
WEIGHT_LABEL = re.compile(
    r"(?:weight(?:ing)?|chance|odds|probability|frequency|percent|gewicht|poid|peso)s?(?: ?\(?%\)?)?|%", re.I
)
TEXT_LABEL = re.compile(
    r"(?:result|outcome|text|description|effect|name|item|value|option|detail)s?|entry", re.I
)

_MARKED = re.compile(r"#{1,6} |\*\*[^*]+\*\*:?$")
_CAPTION = re.compile(r"^table ?(?:\d[\d.–-]*)? ?[:–—-] ?(?=\D)", re.I)
_DICE_TITLE = re.compile(
    rf"^(?:roll |dice: ?)?[(\[]?(?:{DIE}|\d{{1,2}}{DICE}\b\W*(?:$|(?-i:[A-ZА-Я])))"
    rf"|{DICE}(?: ?\+ ?\w+)?[)\]]:?$",
    re.I,
)
# What wikis, sites and plain text put around a title. The ranges hold symbols, icon fonts and emoji.
_AROUND = r"[#=*~_¶§•\u2190-\u2bff\ue000-\uf8ff\U0001f300-\U0001faff\ufe0e\ufe0f]++|--++|::++"
_TITLE_MARKS = re.compile(
    rf"(?i)^(?!#\d)(?:(?:{_AROUND}|//|>) *)+|(?: ?(?:{_AROUND}|\[ ?edit.*\]|\{{#\S+|permalink))+$"
)
_ABOUT_THE_FILE = re.compile(r"(?i)[#/ ]*(?:exported|created|updated|source|author|date|licen[cs]e|version):")
_NO_NAME = re.compile(r"(?:results?|outcomes?|entry|text)?", re.I)


class Heading(NamedTuple):
    name: str
    dice: Formula | None = None
    prose: str = ""  # what is said around the table


UNNAMED = Heading("")


def is_marked(line: str) -> bool:
    """A Markdown heading, or a line all in bold."""
    return bool(_MARKED.match(line))


def names_dice(line: str) -> bool:
    """True of “d6 Weather” and “Weather (2d6)”, but not of “1d6 hours later”."""
    return len(line) <= LONGEST_TITLE and bool(_DICE_TITLE.search(line) and split_dice(line)[0])


def names_roll(label: str) -> bool:
    return bool(ROLL_LABEL.fullmatch(label) or split_dice(label)[0])


def is_title(line: str) -> bool:
    return is_marked(line) or names_dice(line) or (line.endswith(":") and len(line) <= LONGEST_TITLE)


def is_label(words: str) -> bool:
    """Whether the words only label columns, as “Roll Result” does."""
    labels = (ROLL_LABEL, WEIGHT_LABEL, TEXT_LABEL)
    return all(any(label.fullmatch(word) for label in labels) for word in re.findall(r"[\w#%]+", words))


def title_words(line: str) -> tuple[Formula | None, str]:
    """A title's dice and name. “Names” is a name; “Roll Result” is none."""
    dice, words = split_dice(_TITLE_MARKS.sub("", plain_text(line)))
    words = _CAPTION.sub("", words[1:-1] if words[:1] + words[-1:] == "[]" else words).rstrip(": ")
    if dice and (again := split_dice(words))[0] == dice:  # a header, once for each printed column
        words = " ".join(dict.fromkeys(word for word in again[1].split() if not split_dice(word)[0]))
    labels_columns = is_label(words) and any(map(ROLL_LABEL.fullmatch, words.split() or ["d"]))
    return dice, "" if labels_columns or (_NO_NAME.fullmatch(words) and not is_marked(line)) else words


def is_caption(line: str, header: str) -> bool:
    """Whether it names the table that has this header, as “Dungeon Goals” does over “d6 Goal”."""
    stem = title_words(header)[1].lower().removesuffix("s")
    is_short = len(line.split()) < 6 and line[:1].isupper() and not line.endswith(".")
    return bool(_CAPTION.match(line)) or (is_short and len(stem) > 2 and f" {stem}" in f" {line.lower()}")


def read_heading(lines: Sequence[str], fallback: str) -> Heading:
    """The best title among the lines. A `###` line under a title is its description."""
    lines = [line for line in lines if line and not _ABOUT_THE_FILE.match(line)]
    prose = " ".join(lines[-10:])
    lines = [b for a, b in pairwise(["", *lines]) if not (b.startswith("###") and names_dice(a))]
    titles = [title_words(line) if len(line) <= 2 * LONGEST_TITLE else (None, line) for line in lines]
    stated = [dice for line, (dice, _) in zip(lines, titles, strict=True) if dice and is_title(line)]
    dice = stated[-1] if stated else next((dice for dice, _ in reversed(titles) if dice), None)
    short = [at for at, t in enumerate(titles) if 0 < len(t[1]) <= LONGEST_TITLE and lines[at][0] not in "-−"]

    def rank(at: int) -> tuple[int, ...]:
        line = lines[at]
        # Under a title, “d6 Find”, or “d6” and then “Find”, is the header of a column.
        is_header = any(d and not name for d, name in titles[max(at - 4, 0) : at]) or (
            names_dice(line) and ("\t" in line or any(d == dice and name for d, name in titles[:at][-10:]))
        )
        is_header = is_header or (at > 0 and names_dice(line) and is_caption(lines[at - 1], line))
        is_sentence = line[-1] == "." or line[0].islower() or line[:5] == "Roll " or len(line.split()) > 7
        is_dice_title = not is_header and names_dice(line)
        is_own = is_dice_title and not (at and is_marked(lines[at - 1]))  # not just under a heading
        if is_marked(line) or is_own or line[0] == "#":
            return 2, at
        return 1 if is_dice_title else 0, not is_sentence, not is_header, at

    best = max(short[-20:], key=rank, default=None)
    return Heading(fallback if best is None else titles[best][1], dice, prose)


def titles_among(lines: Sequence[str]) -> list[bool]:
    """Which of the lines above a table give it its name or its dice."""
    name, dice, _ = read_heading(lines, "")
    titles = [title_words(line) if len(line) <= 2 * LONGEST_TITLE else (None, "") for line in lines]
    named = max((at for at, title in enumerate(titles) if name and title[1] == name), default=-1)
    diced = max((at for at, title in enumerate(titles) if dice and title[0] == dice), default=-1)
    return [at == named or (at == diced and names_dice(line)) for at, line in enumerate(lines)]
