"""How typed quotes, hyphens and dots are set in a language."""

import re
from typing import NamedTuple

from pine_desktop.journal.names import UNSPACED
from pine_desktop.rules.language import base_language, is_english
from pine_desktop.translation import _

TYPOGRAPHIC_SIGNS = "\"'- .,!?"

_NO_BREAK = "\u00a0"
_SPACED_QUOTES = ("fr",)
_LONG_DASHES = ("es", "fr", "pt", "ru", "uk")  # others set a shorter one between spaces
_WITHOUT_SPACES = f"[{UNSPACED}\u3000-\u303f\uff00-\uffef]"  # too slow to compile at start-up
# What looked like an opening quote stands for letters left out.
_SHORTENED = re.compile(r"‘(?:[Tt](?:is|was|were|will|il)|em|n’|\d0s)[ .,!?]\Z")
_LOOKED_BACK = 40


class Change(NamedTuple):
    start: int
    end: int
    new: str
    label: str  # for Undo


class Typography(NamedTuple):
    language: str = "en"
    double: str = "“”"  # what " opens and closes with
    single: str = "‘’"

    def change(self, typed: str) -> Change | None:
        """What to do about the last sign of the text so far."""
        end = len(typed)
        if typed[-1] in "\"'":
            return self._quote(typed[:-1], self.double if typed[-1] == '"' else self.single, typed[-1])
        if typed[-1] in "-." and "://" not in typed[-200:].rpartition(" ")[2]:
            if typed.endswith("...") and not typed.endswith("...."):
                return Change(end - 3, end, "…", _("an ellipsis"))
            if typed.endswith(("--", "–-", "—-")) and not typed.endswith("---"):
                is_short = typed.endswith(" --") and base_language(self.language) not in _LONG_DASHES
                return Change(end - 2, end, "–" if is_short else "—", _("a dash"))
        if typed.endswith(f"{self.double[0]}{_NO_BREAK} "):
            return Change(end - 1, end, "", _("spacing a quote"))
        return self._apostrophe(typed) if typed[-1] in " .,!?" else None

    def _quote(self, before: str, marks: str, sign: str) -> Change:
        opening, closing, end = marks[0], marks[1], len(before)
        space = _NO_BREAK if sign == '"' and base_language(self.language) in _SPACED_QUOTES else ""
        is_open = before.rfind(opening) > before.rfind(closing)
        if opening == closing:
            is_open = before.count(opening) % 2 == 1
        if space and is_open:  # the writer may have typed the space already
            return Change(len(before.rstrip(" ")), end + 1, space + closing, _("curling a quote"))
        last = before[-8:].rstrip("*")[-1:]
        if last in ("—", "–", "-") or re.match(_WITHOUT_SPACES, last):  # speech is often cut off with a dash
            opens = not is_open
        else:
            starters = {self.double[0], self.single[0]} - {self.double[1], self.single[1]}
            opens = not last or last.isspace() or last in "([{¿¡" or last in starters
        new = opening + space if opens else closing if is_open or sign == '"' else "’"
        return Change(end, end + 1, new, _("curling a quote"))

    def _apostrophe(self, typed: str) -> Change | None:
        """Only the end of a word shows that what was curled as a quote is none."""
        start, closing = max(0, len(typed) - _LOOKED_BACK), self.single[1]
        found = _SHORTENED.search(typed, start) if is_english(self.language) else None
        if not found and closing != "’":
            found = re.compile(rf"(?<=\w){closing}[^\W{UNSPACED}]+[ .,!?]\Z").search(typed, start)
        return Change(found.start(), found.start() + 1, "’", _("an apostrophe")) if found else None
