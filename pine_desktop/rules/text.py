"""Small helpers for putting words together."""

import re
import unicodedata
from collections.abc import Sequence


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def cut_short(text: str, most: int) -> str:
    return text[:most] + ("…" if len(text) > most else "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_SIGNS = (("’", "'"), ("‘", "'"), ("“", '"'), ("”", '"'), ("–", "-"), ("—", "-"), ("−", "-"))


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    for sign, plain in _PLAIN_SIGNS:
        text = text.replace(sign, plain)
    return text
