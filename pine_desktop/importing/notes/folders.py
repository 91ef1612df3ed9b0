"""What a vault's folder holds, for the import and the export alike."""

import os
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from pine_desktop.rules.refusal import Refusal
from pine_desktop.text import isolated
from pine_desktop.translation import _, number

EXPORT_RECORD = ".pine-export.json"  # at the top of a vault that we wrote
_MOST_LOOKED_AT = 50_000  # files and folders


def name_key(name: str) -> str:
    """Links ignore capitals, and macOS may store an accent as a sign of its own."""
    return normalize("NFC", name).casefold()


def files_under(folder: Path) -> Iterator[Path]:
    """In order, without hidden ones such as Obsidian's settings and trash, or links to other folders."""

    def refuse(error: OSError) -> None:
        raise Refusal(
            _(
                "{name} cannot be opened: {reason}.",
                name=isolated(Path(error.filename).name),
                reason=error.strerror,
            )
        )

    seen = 0
    for parent, folders, names in os.walk(folder, onerror=refuse):
        if (seen := seen + len(folders) + len(names)) > _MOST_LOOKED_AT:
            raise Refusal(
                _(
                    "That folder holds over {limit} files. Choose a smaller one.",
                    limit=number(_MOST_LOOKED_AT),
                )
            )
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (
            Path(parent, name)
            for name in sorted(names, key=lambda name: Path(name).stem)
            if not name.startswith(".")
        )


def vault_around(folder: Path) -> Path:
    """The top of the vault that the folder is in, or else the folder itself."""
    marks = (".obsidian", EXPORT_RECORD)
    tops = (each for each in (folder, *folder.parents) if any(os.path.lexists(each / mark) for mark in marks))
    return next(tops, folder)
