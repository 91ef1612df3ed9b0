"""File names made from what players typed."""

import re
from itertools import count
from pathlib import Path

_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|\u2028\u2029]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)", re.IGNORECASE)
_MOST_BYTES = 120


def file_name_for(text: str) -> str:
    """A stem that Windows, macOS and Linux all accept."""
    stem = " ".join(_FORBIDDEN.sub(" ", text).split())
    stem = stem.encode(errors="ignore")[:_MOST_BYTES].decode(errors="ignore").strip(". ") or "Untitled"
    return f"_{stem}" if _DEVICES.match(stem) else stem


def unused_path(folder: Path, text: str, suffix: str) -> Path:
    stem = file_name_for(text)
    names = (f"{stem}{f' {n}' * (n > 1)}{suffix}" for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())
