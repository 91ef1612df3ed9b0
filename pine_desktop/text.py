"""Small helpers for putting words together."""

import re
import unicodedata
from collections.abc import Sequence

from pine_desktop.translation import pgettext

LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")

_ACCENTS = re.compile("[\u0300-\u036f\u2068\u2069]")  # and the marks that `isolated` adds
_PLAIN_SIGNS = [
    (sign, plain) for signs, plain in (("’‘‚", "'"), ("“”„«»", '"'), ("–—−", "-")) for sign in signs
]
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff]"
)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def isolated(text: str) -> str:
    """Players' text, marked if need be so that its direction cannot reorder our words around it."""
    return f"\u2068{text}\u2069" if has_right_to_left(text) and not text.startswith("\u2068") else text


def listed(names: Sequence[str]) -> str:
    """As in A, B and C. Spanish has another word for "and" before the sound i."""
    if names and re.match("h?i(?![aeo])", folded(names[-1])):
        return _joined(pgettext("before the sound i", "{others} and {last}"), names)
    return _joined(pgettext("list", "{others} and {last}"), names)


def either(names: Sequence[str]) -> str:
    """As in A, B or C. Spanish has another word for "or" before the sound o."""
    if names and re.match("h?o", folded(names[-1])):
        return _joined(pgettext("before the sound o", "{others} or {last}"), names)
    return _joined(pgettext("list", "{others} or {last}"), names)


def _joined(ending: str, names: Sequence[str]) -> str:
    names = list(map(isolated, filter(None, names)))
    return ending.format(others=", ".join(names[:-1]), last=names[-1]) if names[1:] else "".join(names)


def dotted(*parts: str) -> str:
    given = list(filter(None, parts))
    return " · ".join(map(isolated, given) if len(given) > 1 else given)


def cut_short(text: str, most: int) -> str:
    return text[:most] + ("…" if len(text) > most else "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    for sign, plain in _PLAIN_SIGNS:
        text = text.replace(sign, plain)
    return text


def matched_spans(text: str, terms: Sequence[str]) -> list[tuple[int, int]]:
    """Where the terms stand in the text as written."""
    plain = folded(text)
    spans = [found.span() for term in terms for found in re.finditer(re.escape(term), plain)]
    if not spans or text.isascii():
        return spans
    origins = [place for place, sign in enumerate(text) for _ in folded(sign)]
    return [(origins[start], origins[end - 1] + 1) for start, end in spans]


def to_units(text: str, offset: int) -> int:
    """Qt's position for Python's. Qt counts in UTF-16, in which an emoji is two."""
    return len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2


def from_units(text: str, units: int) -> int:
    """Python's position for Qt's."""
    return len(text[:units].encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "ignore"))
