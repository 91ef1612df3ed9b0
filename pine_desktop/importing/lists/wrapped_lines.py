"""Telling a line that starts an entry from one that carries on, and from a page's margins."""

import re
from collections.abc import Sequence
from itertools import pairwise

_UNFINISHED = re.compile(
    r"(?:[,;:-]|\b(?:an?|the|of|and|or|to|in|on|at|by|for|from|with|its|his|her|their|that|is))$"
)
_HALF_A_NAME = re.compile(r" [a-z]+ [A-Z][a-z]+$")
_MARGIN = re.compile(
    r"(?:page|p\.) ?\d+(?: of \d+)?$|\d+ of \d+$|[-–—] ?\d+ ?[-–—]$"
    r"|(?:\d+ )?chapter \w+ ?[:|.–—]|[©†‡]|.*\(order #\d+\)$"
    r"|.{3,60} [|•·] \d{1,3}$",
    re.I,
)


def is_margin(line: str) -> bool:
    """A page's number, or a running head or foot, or a footnote."""
    return line.isdecimal() or bool(_MARGIN.match(line))


def is_running_head(line: str) -> bool:
    """As “THE LONG ROAD” and “The Long Road 47” may be, where a row would not start so."""
    words = line.split()
    has_page = len(words) > 2 and words[-1].isdecimal() and all(w[0].isupper() or len(w) < 4 for w in words)
    return has_page or (line.isupper() and len(line) > 5)


def is_unfinished(text: str) -> bool:
    return bool(_UNFINISHED.search(text[-10:]))


def start_score(before: str, line: str, width: int) -> int:
    """Above 0 when the line seems to start an entry. `width` is the longest line of its column."""
    score = -3 if line[0].islower() else 1
    if len(before) + len(line.split(maxsplit=1)[0]) < 0.75 * width:
        score += 2  # its first word would have fitted on the line before
    elif len(before) > 20 and _HALF_A_NAME.search(before[-30:]):
        score -= 1
    if before.endswith((".", "!", "?")):
        score += 1
    if is_unfinished(before):
        score -= 4
    return score


def entries_in(lines: Sequence[str], count: int | None = None) -> list[Sequence[str]]:
    """The lines of each entry: as many as they seem to be, or `count` cut at the likeliest places."""
    width = max(map(len, lines), default=0)
    scores = {at: start_score(*pair, width) for at, pair in enumerate(pairwise(lines), 1)}
    if count is None:
        cuts = [at for at, score in scores.items() if score > 0]
    else:
        cuts = sorted(sorted(scores, key=lambda at: -scores[at])[: count - 1])
    return [lines[start:end] for start, end in pairwise([0, *cuts, len(lines)]) if lines]
