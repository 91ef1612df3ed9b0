"""Escapes what CommonMark or GitHub would act on, and nothing else.

So addresses keep working, and Obsidian still sees a typed [[link]] or #tag.
"""

import re
from functools import cache

_ALWAYS = (
    r"\\(?=[!-/:-@\[-`{-~]|$)",
    r"<(?=[A-Za-z/!?]|[^\s<>@]{1,64}@)",  # a tag, or an address in angle brackets
    r"&(?=#?\w{1,32};)",
    r"(?<=\])\(",  # with no definitions in the file, only this makes brackets a link
)
# Signs that do nothing unless the paragraph has another to close them.
_PAIRED = {
    "*": r"(?<! )\*|\*(?! )",
    "_": r"(?<![^\W_]| )_|(?<= )_(?! )|(?<=[^\W_])_(?![^\W_])",
    "`": "`",
    "~": r"(?<! )~|~(?! )",
    "$": r"(?<=\S)\$(?!\w)",  # closes a formula
}
_DEFINITION = r"(?<=\]):"
_ADDRESS = re.compile(
    r"""(?<![A-Za-z])((?:https?://|www\.)[^\s<>\x00-\x1f]*[^\s<>\x00-\x1f?!.,:;*_~'")\]])([^\s<]*)"""
)
_LINE_START = re.compile(
    r"""^(?:
        \d{1,9}(?=[.)](?:\s|$))
        | (?= > | \#{1,6}(?:\s|$) | [-+*](?:\s|$) | =+$ | (?=.*-)[-:|\s]+$ | (?:_\s*){3,}$
            | \[[ xX]\](?:\s|$) | \[!\w+\]$ )
    )""",
    re.VERBOSE,
)
_CLOSING_HASHES = re.compile(r"(?<!\S)(?=#+$)")


@cache
def _pattern(paired: str, may_define: bool) -> re.Pattern[str]:
    return re.compile("|".join([*_ALWAYS, *map(_PAIRED.__getitem__, paired), *[_DEFINITION] * may_define]))


def signs_in(paragraph: str | None, *, has_emphasis: bool = False) -> re.Pattern[str]:
    """Finds the signs that would mean something in that paragraph or, with None, in any."""
    if paragraph is None:
        return _pattern("".join(_PAIRED), True)
    paired = "".join(sign for sign in _PAIRED if paragraph.count(sign) + (has_emphasis and sign == "*") > 1)
    return _pattern(paired, paragraph.lstrip().startswith("["))


def escaped(text: str, signs: re.Pattern[str]) -> str:
    """GitHub takes a backslash in or after a bare address for part of it, so such a one is bracketed."""
    if not signs.search(text):
        return text
    parts = [signs.sub(r"\\\g<0>", part) for part in _ADDRESS.split(text)[::3]]
    written = parts[:1]
    for (address, tail), after in zip(_ADDRESS.findall(text), parts[1:], strict=True):
        if not signs.search(address + tail) and not after.startswith("\\"):
            link = address
        elif address.startswith("http") and ";" not in address + tail:  # or it might hold an entity
            link = f"<{address}>"
        else:
            label = re.sub(r"[\\`*_\[\]~$&]", r"\\\g<0>", address)
            link = f"[{label}](<{'' if address.startswith('http') else 'http://'}{label}>)"
        if link.startswith("[") and written[-1].endswith("!"):  # which would make it a picture
            written[-1] = written[-1][:-1] + "\\!"
        written += [link, signs.sub(r"\\\g<0>", tail), after]
    return "".join(written)


def as_line(text: str) -> str:
    """Keeps escaped text from opening a list, a heading, a quotation or a table."""
    return _LINE_START.sub(r"\g<0>\\", text.strip(), count=1)


def as_heading(text: str) -> str:
    return _CLOSING_HASHES.sub(r"\\", text)
