"""Keeping a copy of a dictionary that the player has downloaded."""

import codecs
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile, is_zipfile

from pine_desktop.rules.refusal import Refusal
from pine_desktop.spelling.dictionary_files import tag_in_name
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.translation import _

_MOST_MEGABYTES = 100
_WORD_COUNT = re.compile(rb"(?:\xef\xbb\xbf)?\s*[1-9]\d{0,7}(?!\d)")
_ENCODING = re.compile(rb"^((?:\xef\xbb\xbf)?SET\s+)(\S+)", re.MULTILINE)
_PYTHON_NAMES = {b"microsoft-cp1251": b"cp1251", b"tis620-2533": b"tis620"}  # Hunspell knows both

_Files = Mapping[str, Callable[[], IO[bytes]]]


def _tidied(data: bytes) -> bytes:
    """Hunspell takes a space at the end of a line for part of the word, and a lone CR for no line end."""
    return b"".join(line.rstrip() + b"\n" for line in data.splitlines())


def _with_usable_encoding(affixes: bytes) -> bytes:
    def renamed(found: re.Match[bytes]) -> bytes:
        name = _PYTHON_NAMES.get(found[2].lower(), found[2])
        try:
            codecs.lookup(name.decode("ascii"))
        except (LookupError, ValueError):
            raise Refusal(_("That dictionary is in an encoding that the app cannot read.")) from None
        return found[1] + name

    return _ENCODING.sub(renamed, affixes, count=1)


def _pairs(files: _Files) -> Iterator[tuple[str, bytes, bytes]]:
    """Each dictionary's name, words and affixes."""
    room = _MOST_MEGABYTES * 1_000_000
    for name in sorted(files):
        stem = name.removesuffix(".dic")
        if stem != name and f"{stem}.aff" in files:
            with files[name]() as dic, files[f"{stem}.aff"]() as aff:
                words, affixes = dic.read(room + 1), aff.read(room + 1)
            if (room := room - len(words) - len(affixes)) < 0:
                raise Refusal(_("That dictionary is over the limit of {most} MB.", most=_MOST_MEGABYTES))
            if not _WORD_COUNT.match(words):
                raise Refusal(_("That is not a Hunspell dictionary: its first line should count its words."))
            yield PurePosixPath(stem).name, _tidied(words), _with_usable_encoding(_tidied(affixes))


def _read(path: Path) -> list[tuple[str, bytes, bytes]]:
    if path.suffix in (".dic", ".aff"):
        both = (path.with_suffix(".dic"), path.with_suffix(".aff"))
        if missing := [each.name for each in both if not each.is_file()]:
            raise Refusal(
                _(
                    "A dictionary is two files. Put “{name}” in the same folder, and try again.",
                    name=missing[0],
                )
            )
        return list(_pairs({each.name: partial(FileIO, each) for each in both}))
    if not is_zipfile(path):
        return []
    with ZipFile(path) as archive:
        names = (name for name in archive.namelist() if not name.startswith("__MACOSX/"))
        return list(_pairs({name: partial(archive.open, name) for name in names}))


def add_dictionaries(
    path: Path, folder: Path, language: str, is_language: Callable[[str], bool]
) -> list[str]:
    """Returns the languages added. A dictionary whose name does not tell its own is taken for `language`.

    `path` is a .dic or .aff file with the other beside it, or an add-on for LibreOffice or Firefox.
    """
    try:
        found = {}
        for name, words, affixes in reversed(_read(path)):  # so that de_DE wins over de_DE_1901
            tag = tag_in_name(name)
            found[tag if tag and is_language(tag) else language] = words, affixes
        if not found:
            raise Refusal(_("There is no Hunspell dictionary in that file."))
        folder.mkdir(parents=True, exist_ok=True)
        for tag, (words, affixes) in found.items():
            write_atomically(folder / f"{tag}.aff", [affixes])
            write_atomically(folder / f"{tag}.dic", [words])
    except (BadZipFile, EOFError, RuntimeError, zlib.error):
        raise Refusal(_("That file is damaged or locked. Try downloading it again.")) from None
    except OSError as error:
        raise Refusal(_("The dictionary could not be added. {cause}", cause=cause_of(error))) from None
    return sorted(found)
