"""The ways in which a campaign and its file can be out of step."""

from dataclasses import dataclass

from pine_desktop.storage.campaign_file import FileRevision
from pine_desktop.storage.document import Document


@dataclass(frozen=True)
class Unwritable:
    cause: str


@dataclass(frozen=True)
class Missing:
    """The file has been moved or deleted, and nothing has changed since."""


@dataclass(frozen=True)
class Unreadable:
    """Something that cannot be opened has taken the file's place."""

    cause: str


@dataclass(frozen=True, eq=False)
class Conflict:
    """The file holds another version of the campaign."""

    edition: FileRevision
    supersedes: Document | None  # our version, if the rival carries on from it


Trouble = Unwritable | Missing | Unreadable | Conflict


@dataclass(frozen=True, eq=False)
class Report:
    """How an attempt to save went."""

    document: Document
    trouble: Trouble | None = None
    is_kept: bool = True  # in its file or in the rescue copy
