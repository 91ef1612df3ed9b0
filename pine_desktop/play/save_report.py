"""How an attempt to save went: the ways in which a campaign and its file can be out of step."""

from dataclasses import dataclass
from pathlib import Path

from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import FileRevision


@dataclass(frozen=True)
class Unwritable:
    cause: str


@dataclass(frozen=True)
class Missing:
    """The file has been moved or deleted."""

    found_at: Path | None


@dataclass(frozen=True)
class Unreadable:
    """Something that cannot be opened has taken the file's place."""

    cause: str


@dataclass(frozen=True, eq=False)
class Conflict:
    """The file holds another version of the campaign."""

    theirs: FileRevision
    supersedes: Document | None  # our version, if theirs carries on from it
    is_ours_rescued: bool


@dataclass(frozen=True)
class FileIsStale:
    """The file lacks saves that were made here before it was opened."""


@dataclass(frozen=True)
class BackupFailed:
    cause: str
    folder: Path


@dataclass(frozen=True)
class RescueDamaged:
    path: Path
    is_salvaged: bool


Problem = Unwritable | Missing | Unreadable | Conflict  # lasts until it is mended
Finding = FileIsStale | BackupFailed | RescueDamaged  # is told once


@dataclass(frozen=True, eq=False)
class SaveReport:
    document: Document
    problem: Problem | None = None
    is_kept: bool = True  # in its file or in the rescue copy
    findings: tuple[Finding, ...] = ()
