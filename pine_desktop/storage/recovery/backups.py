"""Backups of a campaign or a game. Each is a campaign file, whose name holds what the list shows."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import key_for, unused_path
from pine_desktop.storage.format.campaign_encoding import Encoder, checksum
from pine_desktop.storage.format.campaign_file import (
    CAMPAIGN_SUFFIX,
    FileRevision,
    fingerprint_of,
    read_campaign,
)
from pine_desktop.storage.format.json_text import MEGABYTE
from pine_desktop.storage.format.lineage import Lineage
from pine_desktop.storage.io_errors import logging_failure

SECONDS_BETWEEN_BACKUPS = 600

_ALWAYS_KEPT = 10
_MOST_BYTES = 500 * MEGABYTE
_SET_ASIDE_FOR = timedelta(days=90)
# Up to each age, one backup is kept for every span of time.
_SPANS = (
    (timedelta(days=1), timedelta(hours=1)),
    (timedelta(days=14), timedelta(days=1)),
    (timedelta(days=90), timedelta(weeks=1)),
    (timedelta.max, timedelta(days=30)),
)


class Reason(StrEnum):
    OPENING = "opening"
    PLAYING = "playing"
    CLOSING = "closing"
    RELOADING = "reloading"
    RESTORING = "restoring"
    UPDATING = "updating"
    OURS = "ours"
    THEIRS = "theirs"
    RESCUED = "rescued"
    UPGRADING = "upgrading"

    @property
    def is_routine(self) -> bool:
        """A backup that is not routine may be the only copy of its version."""
        return self in (Reason.OPENING, Reason.PLAYING, Reason.CLOSING, Reason.RELOADING)


_REASONS_IN_RELEASE_1 = {
    "on opening": Reason.OPENING,
    "while playing": Reason.PLAYING,
    "on closing": Reason.CLOSING,
    "before a restore": Reason.RESTORING,
    "before the file changed": Reason.OURS,
    "the other version": Reason.THEIRS,
    "rescued work": Reason.RESCUED,
}
_NAME = re.compile(rf"([-\d .]+) UTC, session (\d+), (\d+) entries, ([a-z ]+?)(?: (\d+))?\{CAMPAIGN_SUFFIX}")


class Backup(NamedTuple):
    made: datetime
    session: int
    entries: int
    reason: Reason
    number: int  # counts up, since a computer's clock can be wrong; 0 in release 1
    folder: Path
    name: str = ""

    @property
    def path(self) -> Path:
        facts = f"{self.made:%Y-%m-%d %H.%M.%S.%f} UTC, session {self.session}, {self.entries} entries"
        return self.folder / (self.name or f"{facts}, {self.reason} {self.number}{CAMPAIGN_SUFFIX}")


def _backups_in(folder: Path) -> list[Backup]:
    backups, now = [], datetime.now(UTC)
    with logging_failure("list the backups"):
        for path in folder.iterdir() if folder.is_dir() else ():
            with suppress(ValueError):  # some other file
                if name := _NAME.fullmatch(path.name):
                    made = datetime.fromisoformat(name[1].replace(".", ":", 2)).replace(tzinfo=UTC)
                    reason, number = Reason(_REASONS_IN_RELEASE_1.get(name[4], name[4])), int(name[5] or 0)
                    backups.append(
                        Backup(made, int(name[2]), int(name[3]), reason, number, folder, path.name)
                    )
    return sorted(backups, key=lambda each: (each.number, each.made <= now, each.made), reverse=True)


class Backups:
    """The folder is named after the file's path, so it can be found even if the file is damaged or gone."""

    def __init__(self, data_folder: Path, file: Path) -> None:
        self.folder = data_folder / "backups" / key_for(file)

    def listed(self) -> list[Backup]:
        """The newest first."""
        return _backups_in(self.folder)

    def newest_good(self) -> tuple[Backup, Document] | None:
        for backup in self.listed():
            if backup.reason is not Reason.THEIRS:
                with logging_failure("read a backup", Refusal):
                    return backup, read_campaign(backup.path)
        return None

    def add(
        self,
        document: Document,
        reason: Reason,
        lineage: Lineage | None = None,
        *,
        original: Path | None = None,
        now: datetime | None = None,
    ) -> Path | None:
        """With `original`, copies that file as it is. Returns None if an identical backup exists."""
        now, listed = now or datetime.now(UTC), self.listed()
        parts = [original.read_bytes()] if original else Encoder().encode(document, lineage)
        if reason.is_routine:
            alike = [each for each in listed if each.reason is not Reason.THEIRS][:1]
        else:
            alike = [each for each in listed if not each.reason.is_routine]
        entries, fingerprint = len(document.journal), checksum(parts)
        if any(each.entries == entries and fingerprint_of(each.path) == fingerprint for each in alike):
            return None
        number = listed[0].number + 1 if listed else 1
        path = Backup(now, document.state.session, entries, reason, number, self.folder).path
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, parts)
        with logging_failure("thin the backups"):
            self._thin(now)
        return path

    def protect_if_ahead_of(self, revision: FileRevision) -> bool:
        """If the newest backup has saves that the revision lacks, keeps it from being thinned."""
        with logging_failure("compare the file with its newest backup"):
            if newest := next((each for each in self.listed() if each.reason.is_routine), None):
                ours, theirs = Lineage.of_file(newest.path), revision.lineage
                if ours.is_unknown or theirs.is_unknown:
                    is_ahead = newest.entries > len(revision.document.journal)
                else:
                    is_ahead = theirs.writers != ours.writers and not theirs.descends_from(ours)
                if is_ahead:
                    newest.path.rename(newest._replace(reason=Reason.OURS, name="").path)
                    return True
        return False

    def put_aside(self) -> None:
        """Renames the folder, so that a new file with an old one's name does not inherit its backups."""
        with logging_failure("put earlier backups aside"):
            if self.folder.exists():
                self.folder.rename(unused_path(self.folder.parent, f"Earlier {self.folder.name}", ""))

    def move_to(self, new: "Backups") -> None:
        """Follows a file that the app itself has renamed."""
        if new.folder != self.folder:
            new.put_aside()
            with logging_failure("move the backups with their file"):
                if self.folder.exists():
                    self.folder.rename(new.folder)

    def take_over(self, old: "Backups", identity: str, occupant: str) -> None:
        """Moves a campaign's backups here from its old path, except those of `occupant`, now there."""
        with logging_failure("move the backups with their campaign"):
            for folder in old.folder.parent.glob(f"*{old.folder.name[-8:]}*"):  # those put aside, too
                owners = {each.path: Lineage.of_file(each.path).identity for each in _backups_in(folder)}
                if folder != self.folder and identity in owners.values():
                    self.folder.mkdir(exist_ok=True)
                    for path in (path for path in owners if not occupant or owners[path] != occupant):
                        path.rename(self.folder / path.name)
                    if not any(folder.iterdir()):
                        folder.rmdir()

    def _thin(self, now: datetime) -> None:
        filled, size = set(), 0
        for place, backup in enumerate(self.listed()):
            age = now - backup.made
            if backup.reason is Reason.UPGRADING or (not backup.reason.is_routine and age < _SET_ASIDE_FOR):
                continue
            span = next(span for oldest, span in _SPANS if age < oldest)
            slot = (span, backup.made.timestamp() // span.total_seconds())
            if place < _ALWAYS_KEPT or (slot not in filled and size < _MOST_BYTES):
                filled.add(slot)
                size += backup.path.stat().st_size
            else:
                backup.path.unlink()
        for leftover in self.folder.glob(".*.tmp"):
            leftover.unlink()
