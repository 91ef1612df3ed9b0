"""Tracks a campaign whose file has been moved, renamed or copied."""

import os
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from pine_desktop.storage.file_names import key_for
from pine_desktop.storage.format.campaign_encoding import checksum
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX, fingerprint_of
from pine_desktop.storage.format.lineage import Lineage
from pine_desktop.storage.io_errors import logging_failure
from pine_desktop.storage.recovery.backups import Backups
from pine_desktop.storage.recovery.rescue import Rescue

_MOST_FOLDERS_SEARCHED = 300


def identity_at(path: Path) -> str:
    """Empty if no file can be read there."""
    with suppress(OSError):
        return Lineage.of_file(path).identity or fingerprint_of(path) or ""
    return ""


def register(data_folder: Path, path: Path, identity: str) -> str:
    """Records the campaign's path, and returns the identity that it is to use.

    If it has moved, its backups and rescue copy are moved too. If it is also at its last path, it is a copy.
    """
    record, place = data_folder / "places" / identity, os.fsencode(os.path.realpath(path))
    with logging_failure("record where the campaign is"):
        last_place = record.read_bytes() if record.exists() else b""
        if last_place and key_for(last := Path(os.fsdecode(last_place))) != key_for(path):
            if (occupant := identity_at(last)) == identity:
                return register(data_folder, path, checksum([identity.encode(), place]))
            Backups(data_folder, path).take_over(Backups(data_folder, last), identity, occupant)
            Rescue(data_folder, path).take_over(Rescue(data_folder, last), identity)
        if last_place != place:
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_bytes(place)
    return identity


def _folders_in(folder: Path) -> list[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        # Skip hidden folders, which may be the trash.
        return [Path(entry) for entry in entries if entry.is_dir() and entry.name[0] not in ".$"]
    return []


def find_moved(path: Path, inode: int, fingerprint: str) -> Path | None:
    """Looks for the same file, by inode and checksum, in its old folder and the folders around that."""
    here, above = path.parent, path.parent.parent
    for folder in islice(chain((here, above), _folders_in(here), _folders_in(above)), _MOST_FOLDERS_SEARCHED):
        with suppress(OSError):
            for each in folder.glob(f"[!.]*{CAMPAIGN_SUFFIX}"):
                if each.stat().st_ino == inode and fingerprint_of(each) == fingerprint:
                    return each
    return None
