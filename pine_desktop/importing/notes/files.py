"""Reads a vault's files, and the pictures that they show."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pine_desktop.importing.encoding import decoded
from pine_desktop.importing.notes.folders import files_under, name_key
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.text import LINE_END, isolated
from pine_desktop.translation import _

MOST_FILE_BYTES = 5_000_000
_MOST_PICTURE_CHARACTERS = 16 * 2**20 * 4 // 3  # of base64
_PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".webp",
    ".bmp",
    ".svg",
    ".avif",
    ".tif",
    ".tiff",
    ".heic",
)
_OUR_FILE = re.compile(r'\ufeff?\s*\{\s*"format":\s*"pine(campaign|game)"')
_NOT_TEXT = (b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")

ReadPicture = Callable[[Path], tuple[PictureEntry, bytes]]  # raises Refusal


def read_text(path: Path) -> str:
    """Raises Refusal, in words that do not name the file."""
    try:
        if not path.is_file():
            raise Refusal(_("It is missing, or is not an ordinary file."))
        with path.open("rb") as file:
            data = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(_("It cannot be opened: {reason}.", reason=error.strerror)) from None
    if len(data) > MOST_FILE_BYTES:
        raise Refusal(_("It is larger than the limit of 5 MB. Divide it into several files."))
    if data.startswith(_NOT_TEXT) or "\0" in (text := decoded(data).rstrip("\0\x1a")):
        raise Refusal(_("It is not text. Save it as Markdown or plain text first."))
    if _OUR_FILE.match(text):  # read as prose, its secrets would be public
        raise Refusal(_("It is a campaign or a game, which File > Open opens."))
    return LINE_END.sub("\n", text).lstrip("\ufeff")


class Pictures:
    """Those that one import has read. None is taken from outside the vault, whatever a link says."""

    def __init__(self, read: ReadPicture) -> None:
        self.stored: dict[str, bytes] = {}
        self._read = read
        self._entries: dict[Path, PictureEntry] = {}
        self._vaults: dict[Path, _Vault] = {}

    def finder(self, file: Path, top: Path, problems: list[str]) -> Callable[[str], PictureEntry | None]:
        """Finds the pictures that the file links to, and notes in `problems` those that it cannot."""
        vault = self._vaults.setdefault(top, _Vault(top))

        def find(target: str) -> PictureEntry | None:
            target = target.partition("#")[0].replace("\\", "/")
            if not target.lower().endswith(_PICTURE_SUFFIXES):
                return None
            try:
                path = vault.find(file.parent, target)
                if path not in self._entries:
                    self._entries[path], data = self._read(path)
                    self.stored[self._entries[path].picture] = data
            except Refusal as refusal:
                problems.append(str(refusal))
                return None
            if sum(map(len, self.stored.values())) > _MOST_PICTURE_CHARACTERS:
                raise TooManyPictures(_("Those pictures pass the 16 MB that a campaign holds. Import fewer."))
            return self._entries[path]

        return find


class TooManyPictures(Refusal):
    """It stops the whole import, and not just one file's."""


class _Vault:
    def __init__(self, top: Path) -> None:
        self._top = top

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        try:
            return {name_key(path.name): path for path in reversed(list(files_under(self._top)))}
        except Refusal:  # too large to search, so only a picture's whole path finds it
            return {}

    def _places(self, folder: Path, target: str) -> Iterator[Path | None]:
        yield from (folder / target, self._top / target.lstrip("/"))
        yield self._by_name.get(name_key(target.rpartition("/")[2]))

    def find(self, folder: Path, target: str) -> Path:
        for place in filter(None, self._places(folder, target)):
            # Checked by name first, so that a link to a network share is never even looked at.
            if Path(os.path.normpath(place)).is_relative_to(self._top):
                with suppress(OSError, ValueError):  # a name that no file can have
                    real = Path(os.path.realpath(place))
                    if real.is_relative_to(self._top.resolve()) and real.is_file():
                        return real
        raise Refusal(_("The picture {name} is not in that folder.", name=isolated(target[-80:])))
