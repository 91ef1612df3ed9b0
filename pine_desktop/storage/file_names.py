"""File names made from what players typed."""

import os
import re
import sys
import zlib
from collections.abc import Callable
from itertools import count
from pathlib import Path

from pine_desktop.translation import _

_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|\u2028\u2029]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)", re.IGNORECASE)
_MOST_BYTES = 120


def file_name_for(text: str) -> str:
    """A stem that Windows, macOS and Linux all accept."""
    stem = " ".join(_FORBIDDEN.sub(" ", text).split())
    stem = stem.encode(errors="ignore")[:_MOST_BYTES].decode(errors="ignore").strip(". ") or _("Untitled")
    return f"_{stem}" if _DEVICES.match(stem) else stem


def unused_path(
    folder: Path, text: str, suffix: str, is_taken: Callable[[Path], bool] = os.path.lexists
) -> Path:
    stem = file_name_for(text)
    paths = (folder / f"{stem}{f' {n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not is_taken(path))


def key_for(path: Path) -> str:
    """A name made from the file's path, under which its lock, backups and rescue copy are kept."""
    real = Path(os.path.realpath(path))
    place = str(real) if sys.platform == "linux" else str(real).casefold()
    return f"{file_name_for(real.stem[:40])} {zlib.crc32(os.fsencode(place)):08x}"
