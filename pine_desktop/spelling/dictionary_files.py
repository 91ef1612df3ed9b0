"""Finding the dictionary for a language."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from pine_desktop.rules.language import base_language, is_english
from pine_desktop.storage.builtin import resource

_NAME = re.compile(r"([a-z]{2,3})(?:[-_]([A-Z][a-z]{3}))?(?:[-_]([A-Z]{2}|\d{3}))?(?:[-_].*)?")
_AMERICAN_SPELLING = ("en", "en-US", "en-PH", "en-PR")


def tag_in_name(stem: str) -> str:
    """The language of a dictionary called, say, de_DE_frami. Empty if its name does not tell."""
    found = _NAME.fullmatch(stem)
    return "-".join(filter(None, found.groups())) if found else ""


def standard_folders() -> Iterator[Path]:
    """The installer's, then the system's. A frozen program alone has the first."""
    yield resource("dictionaries")
    yield from map(Path, filter(None, os.environ.get("DICPATH", "").split(os.pathsep)))
    if sys.platform == "win32":
        office = Path(os.environ.get("PROGRAMFILES", ""), "LibreOffice", "share", "extensions")
        yield from office.glob("dict-*")
    elif sys.platform == "darwin":
        yield from (Path.home() / "Library/Spelling", Path("/Library/Spelling"))
    else:
        for data in (Path.home() / ".local/share", Path("/usr/local/share"), Path("/usr/share")):
            yield from (data / "hunspell", data / "myspell", data / "myspell" / "dicts")
    if library := find_spec("hunspell"):  # it has American English, for a copy that runs from source
        yield from (Path(folder, "dictionaries") for folder in library.submodule_search_locations or ())


def dictionaries_in(folders: Iterable[Path]) -> dict[str, Path]:
    """The .dic file for each language. The first folder to have one gives it."""
    found: dict[str, Path] = {}
    for folder in folders:
        for path in sorted(folder.glob("*.dic")):
            if (tag := tag_in_name(path.stem)) and path.is_file() and path.with_suffix(".aff").is_file():
                found.setdefault(tag, path)
    return found


def best_dictionary(found: Mapping[str, Path], language: str, likely: Sequence[str] = ()) -> Path | None:
    """The language's own, or else another country's. `likely` has the tags to try first for that."""
    base = base_language(language)
    if is_english(language) and language not in _AMERICAN_SPELLING:
        likely = ("en-GB", *likely)
    tags = (language, *likely, base, *found)
    return next((found[tag] for tag in tags if tag in found and base_language(tag) == base), None)
