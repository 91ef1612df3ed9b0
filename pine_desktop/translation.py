"""Our own words in the window's language, which is fixed when this module is first imported."""

import gettext
import json
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pine_desktop import LANGUAGE_VARIABLE

CATALOGUES = Path(__file__).with_name("resources") / "languages"
SOURCE_LANGUAGE = "en"
PSEUDO_LANGUAGE = "pseudo"  # English, bracketed and 40% longer, to show what is unmarked or clipped
STORED = "stored in files"

_FIELD = re.compile(r'^(msgctxt|msgid_plural|msgid|msgstr)(?:\[\d\])? (".*")', re.MULTILINE)

Forms = dict[tuple[str, str], list[str]]  # by context and English


def _entries(path: Path) -> Iterator[tuple[str, str, list[str]]]:
    """The context, English and finished translation of each entry in a .po file, the header first."""
    for entry in path.read_text(encoding="utf-8-sig").replace('"\n"', "").split("\n\n"):
        fields: dict[str, list[str]] = {}
        for name, quoted in _FIELD.findall(entry):
            text = json.loads(quoted, strict=False) if "\\" in quoted else quoted[1:-1]
            fields.setdefault(name, []).append(text)
        english, forms = fields.get("msgid", [""])[0], fields.get("msgstr", [""])
        if all(forms) and not (english and "#, fuzzy" in entry):
            yield fields.get("msgctxt", [""])[0], english, forms


class Catalogue:
    """Read from the .po file itself, which is quick enough that nothing need be compiled."""

    def __init__(self, language: str) -> None:
        self._is_pseudo = language == PSEUDO_LANGUAGE
        self.forms: Forms = {}
        if language not in (SOURCE_LANGUAGE, PSEUDO_LANGUAGE):
            self.forms = {(context, text): forms for context, text, forms in _entries(_path(language))}
        rule = re.search(r"plural=([^;\n]+)", self.forms.pop(("", ""), [""])[0])
        self._plural = gettext.c2py(rule[1]) if rule else lambda count: int(count != 1)

    def find(self, context: str, one: str, many: str = "", count: int = 1) -> str:
        if forms := self.forms.get((context, one)):
            return forms[min(self._plural(abs(count)), len(forms) - 1)]
        english = one if count == 1 else many
        if self._is_pseudo:
            extra = max(round(len(re.sub(r"\{\w+\}", "", english)) * 0.4) - 2, 0)
            return f"[{english}{(' ~~~~~' * extra)[:extra]}]"
        return english


def _path(language: str) -> Path:
    return CATALOGUES / f"{language}.po"


def languages() -> dict[str, str]:
    """Each language that the window speaks, with its own name for itself."""
    names = {SOURCE_LANGUAGE: "English"}
    for path in sorted(CATALOGUES.glob("*.po")):
        name = re.search(r'^"Language-Team: ([^<\\"]+)', path.read_text(encoding="utf-8"), re.MULTILINE)
        names[path.stem] = name[1].strip() if name else path.stem
    return names


def first_spoken(wishes: str) -> str:
    """The first that we have of a list such as "de-CH:fr_FR.UTF-8:en", or else English."""
    for language, country in re.findall(r"(?:^|:)([a-z]+)([_-][A-Z]{2}\b)?", wishes):
        for name in (language + country.replace("-", "_"), language):
            if name in (SOURCE_LANGUAGE, PSEUDO_LANGUAGE) or _path(name).is_file():
                return str(name)
    return SOURCE_LANGUAGE


LANGUAGE = first_spoken(os.getenv(LANGUAGE_VARIABLE, ""))
_CATALOGUE = Catalogue(LANGUAGE)


def _(message: str, /, **values: object) -> str:
    """With no values its {placeholders} are left for a later `format`."""
    return pgettext("", message, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that has two meanings, or that is too short to translate without a hint."""
    text = _CATALOGUE.find(context, message)
    return text.format_map(values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """{count} is filled in, with the language's separator of thousands."""
    return _CATALOGUE.find("", one, many, count).format(count=number(count), **values)


def stored(english: str) -> str:
    """Marks English that files keep as a key. It stays English until `shown`."""
    return english


def shown(text: str) -> str:
    """The translation of what was `stored`. Anything else, such as the player's words, is unchanged."""
    is_ours = (STORED, text) in _CATALOGUE.forms or (LANGUAGE == PSEUDO_LANGUAGE and text in _stored_keys())
    return _CATALOGUE.find(STORED, text) if is_ours else text


@cache
def _stored_keys() -> set[str]:
    paths = CATALOGUES.glob("*.po")
    return {english for path in paths for context, english, _forms in _entries(path) if context == STORED}


@cache
def _english_by_translation() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for (_context, english), forms in _CATALOGUE.forms.items():
        translated = forms[0].replace("&", "")  # the / menu offers the menu bar's items too
        found[translated] = (*found.get(translated, ()), english.replace("&", ""))
    return found


def in_english(translated: str) -> tuple[str, ...]:
    """What a message with no placeholders was translated from, so that either can be typed."""
    if LANGUAGE == PSEUDO_LANGUAGE:
        return (translated.strip("[ ~]"),)
    return _english_by_translation().get(translated, ())


_SEPARATORS = (
    {}
    if LANGUAGE == PSEUDO_LANGUAGE
    else {ord(","): pgettext("between thousands", ","), ord("."): pgettext("decimal mark", ".")}
)


def number(value: float, places: int = 0) -> str:
    """As the window's language writes it: 12,345.6 or 12 345,6."""
    text = f"{value:,}" if isinstance(value, int) and not places else f"{value:,.{places}f}"
    return text.translate(_SEPARATORS)
