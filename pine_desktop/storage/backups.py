"""A campaign's backups: ordinary campaign files, whose names say all that the list of them shows."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.campaign_encoding import Encoder, checksum
from pine_desktop.storage.campaign_file import CAMPAIGN_SUFFIX, FileRevision, fingerprint_of, read_campaign
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import key_for, unused_path
from pine_desktop.storage.json_text import MEGABYTE
from pine_desktop.storage.lineage import Lineage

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


class Occasion(StrEnum):
    OPENING = "on opening"
    PLAYING = "while playing"
    CLOSING = "on closing"
    RESTORING = "before a restore"
    OURS = "before the file changed"
    THEIRS = "the other version"
    RESCUED = "rescued work"

    @property
    def is_routine(self) -> bool:
        """The others may be the only copy of a version that was set aside."""
        return self in (Occasion.OPENING, Occasion.PLAYING, Occasion.CLOSING)


_TIME = "%Y-%m-%d %H.%M.%S.%f"
_NAME = re.compile(rf"([-\d .]+) UTC, session (\d+), (\d+) entries, ({'|'.join(Occasion)})\{CAMPAIGN_SUFFIX}")


class Backup(NamedTuple):
    made: datetime
    session: int
    entries: int
    occasion: Occasion
    path: Path


class Backups:
    def __init__(self, data_folder: Path, campaign: Path) -> None:
        self.folder = data_folder / "backups" / key_for(campaign)

    def listed(self) -> list[Backup]:
        """The newest first."""
        backups = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                with suppress(ValueError):
                    if name := _NAME.fullmatch(path.name):
                        made = datetime.fromisoformat(name[1].replace(".", ":", 2)).replace(tzinfo=UTC)
                        backups.append(Backup(made, int(name[2]), int(name[3]), Occasion(name[4]), path))
        return sorted(backups, key=lambda backup: backup.made, reverse=True)

    def newest_good(self) -> tuple[Backup, Document] | None:
        for backup in self.listed():
            if backup.occasion is not Occasion.THEIRS:
                with suppress(Refusal, OSError):
                    return backup, read_campaign(backup.path)
        return None

    def add(
        self,
        document: Document,
        occasion: Occasion,
        now: datetime | None = None,
        lineage: Lineage | None = None,
    ) -> None:
        """Does nothing if there is already such a backup, whole."""
        now, listed = now or datetime.now(UTC), self.listed()
        parts, entries = Encoder().encode(document, lineage), len(document.journal)
        fingerprint = checksum(parts)
        if occasion.is_routine:
            alike = [b for b in listed if b.occasion is not Occasion.THEIRS][:1]
        else:
            alike = [b for b in listed if not b.occasion.is_routine]
        if any(b.entries == entries and fingerprint_of(b.path) == fingerprint for b in alike):
            return
        while any(backup.made == now for backup in listed):  # some clocks tick slowly
            now += timedelta(microseconds=1)
        name = f"{now:{_TIME}} UTC, session {document.state.session}, {entries} entries, {occasion}"
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.folder / f"{name}{CAMPAIGN_SUFFIX}", parts)
        with suppress(OSError):
            self._thin(now)

    def protect_if_ahead_of(self, edition: FileRevision) -> bool:
        """If the newest backup has saves that the edition lacks, keeps it from being thinned."""
        with suppress(OSError):
            for newest in [backup for backup in self.listed() if backup.occasion.is_routine][:1]:
                ours, theirs = Lineage.of_file(newest.path), edition.lineage
                if ours.is_unknown or theirs.is_unknown:
                    is_ahead = newest.entries > len(edition.document.journal)
                else:
                    is_ahead = theirs.writers != ours.writers and not theirs.descends_from(ours)
                if is_ahead:
                    name = newest.path.name.replace(newest.occasion, Occasion.OURS)
                    newest.path.rename(self.folder / name)
                    return True
        return False

    def put_aside(self) -> None:
        """For when another campaign takes the name of one that has gone."""
        with suppress(OSError):
            self.folder.rename(unused_path(self.folder.parent, f"Earlier {self.folder.name}", ""))

    def _thin(self, now: datetime) -> None:
        filled, size = set(), 0
        for place, backup in enumerate(self.listed()):
            age = now - backup.made
            if not backup.occasion.is_routine and age < _SET_ASIDE_FOR:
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
