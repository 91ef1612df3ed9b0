"""Saves a campaign to its file, or else to a rescue copy. It never overwrites others' changes."""

import errno
import logging
import os
import time
from pathlib import Path

from pine_desktop.play.save_report import (
    BackupFailed,
    Conflict,
    FileIsStale,
    Finding,
    Missing,
    Problem,
    RescueDamaged,
    SaveReport,
    Unreadable,
    Unwritable,
)
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import remove_leftovers, write_atomically
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_encoding import Encoder, checksum
from pine_desktop.storage.format.campaign_file import FileRevision, fingerprint_of, read_revision
from pine_desktop.storage.format.file_format import Damaged
from pine_desktop.storage.format.lineage import Lineage, random_name
from pine_desktop.storage.io_errors import cause_of, logging_failure
from pine_desktop.storage.recovery.backups import SECONDS_BETWEEN_BACKUPS, Backups, Reason
from pine_desktop.storage.recovery.moved_files import find_moved, identity_at, register
from pine_desktop.storage.recovery.rescue import Rescue
from pine_desktop.storage.recovery.reserve import Reserve
from pine_desktop.storage.recovery.salvage import salvage_file
from pine_desktop.translation import _

_log = logging.getLogger(__name__)


class CampaignStore:
    """It may be used from any thread, but from one at a time."""

    def __init__(self, path: Path, data_folder: Path, unsaved: Document | None = None) -> None:
        """Reads the campaign, or its rescue copy if there is one. With `unsaved` it starts a new file."""
        self._data = data_folder
        self._set_path(path)
        self._findings: list[Finding] = []
        self._in_rescue: Document | None = None
        self.is_from_rescue = False
        # An empty fingerprint says that no file holds it yet.
        self._ours = FileRevision(unsaved, Lineage.new(), "") if unsaved else self._read()
        self._may_create = not self._ours.lineage.writers
        self._inode = 0
        self._theirs: tuple[str, Unreadable | Conflict] | None = None  # by the file's fingerprint
        self._their_backup: tuple[Lineage, Path] | None = None
        self._writer = random_name(8)
        self._encoder = Encoder()
        self._backed_up: Document | None = None
        self._backed_up_at = 0.0
        self._are_backups_failing = False
        self._reserve = Reserve(data_folder)

    @property
    def document(self) -> Document:
        """As it was last read or saved."""
        return self._ours.document

    def is_held_by(self, path: Path) -> bool:
        """Whether that file is some version of this campaign."""
        ours = self._ours
        return identity_at(path) == ours.lineage.identity or fingerprint_of(path) == ours.fingerprint

    def save(self, document: Document) -> SaveReport:
        """Looks at the file, and saves the document if it has changed."""
        if self._backed_up is None:
            self._prepare()
        try:
            problem = self._write(document)
        except OSError as error:
            _log.warning("Could not save: %s", error)
            problem = Unwritable(cause_of(error))
        if problem is None:
            self.discard_rescue()
            if time.monotonic() - self._backed_up_at > SECONDS_BETWEEN_BACKUPS:
                self._back_up(document, Reason.PLAYING)
        if isinstance(problem, Conflict):
            is_at_risk = problem.supersedes is not document
        else:
            is_at_risk = isinstance(problem, Unreadable) or self._is_unsaved(document)
        is_kept = not is_at_risk or self._write_rescue(document)
        findings, self._findings = tuple(self._findings), []
        return SaveReport(document, problem, is_kept, findings)

    def close(self, document: Document) -> None:
        self._back_up(document, Reason.CLOSING)

    def set_aside(self, document: Document, reason: Reason) -> Path | None:
        """Backs up a version that is about to be replaced, or raises OSError."""
        return self._backups.add(document, reason, Lineage(self._ours.lineage.identity))

    def take_theirs(self, conflict: Conflict, ours: Document) -> None:
        if conflict.supersedes is not ours:
            self.set_aside(ours, Reason.OURS)
        self._adopt(conflict.theirs)
        self.discard_rescue()

    def keep_ours(self, conflict: Conflict) -> None:
        """Lets the next save replace their version."""
        self.set_aside(conflict.theirs.document, Reason.THEIRS)
        # Keep our lineage, so that the other computer also sees a conflict and asks its player.
        self._ours = conflict.theirs._replace(lineage=self._ours.lineage)
        self.is_from_rescue = False

    def recreate_file(self) -> None:
        """Makes the next save write a missing file anew."""
        self._ours, self._may_create = self._ours._replace(fingerprint="", is_outdated=False), True

    def follow_file(self, path: Path) -> None:
        """Switches to the path that the file has been moved to."""
        if self._in_rescue:
            self._rescue.discard()
        self._in_rescue = None
        self._set_path(path)
        self._ours = self._registered(self._ours)

    def discard_rescue(self) -> None:
        if self._in_rescue:
            self._rescue.discard()
        self._in_rescue, self._theirs, self._their_backup, self.is_from_rescue = None, None, None, False

    def _set_path(self, path: Path) -> None:
        self.path, self._backups, self._rescue = path, Backups(self._data, path), Rescue(self._data, path)

    def _registered(self, revision: FileRevision) -> FileRevision:
        identity = register(self._data, self.path, revision.lineage.identity)
        return revision._replace(lineage=revision.lineage._replace(identity=identity))

    def _read(self) -> FileRevision:
        try:
            saved = self._registered(read_revision(self.path))
        except (Refusal, OSError):
            if rescued := self._read_rescue(None):
                return rescued
            raise
        return self._read_rescue(saved) or saved

    def _read_rescue(self, saved: FileRevision | None) -> FileRevision | None:
        if not os.path.lexists(self._rescue.path):
            return None
        try:
            rescued = read_revision(self._rescue.path)
            self._in_rescue = rescued.document
        except (Refusal, OSError) as error:
            _log.warning("Could not read a rescue copy: %s", error)
            aside = self._rescue.put_aside("Unreadable")
            document = salvage_file(aside, saved and saved.document) if isinstance(error, Damaged) else None
            self._findings.append(RescueDamaged(aside, is_salvaged=document is not None))
            if document is None:
                return None
            rescued = FileRevision(document, saved.lineage if saved else Lineage.new(), "")
        self.is_from_rescue = True
        return FileRevision(rescued.document, rescued.lineage, "")

    def _prepare(self) -> None:
        """Does the part of opening that can wait until the first save: tidying and the opening backup."""
        remove_leftovers(self.path)
        if self._ours.fingerprint and self._backups.protect_if_ahead_of(self._ours):
            self._findings.append(FileIsStale())
        self._back_up(self.document, Reason.RESCUED if self.is_from_rescue else Reason.OPENING)
        self._reserve.hold(self._encoder.size_of(self.document))

    def _is_unsaved(self, document: Document) -> bool:
        return document is not self.document or not self._ours.fingerprint

    def _write(self, document: Document) -> Problem | None:
        found = fingerprint_of(self.path)
        if found is None and not self._may_create:  # writing it again would split the campaign in two
            return Missing(
                find_moved(self.path, self._inode, self._ours.fingerprint) if self._inode else None
            )
        if found not in (None, self._ours.fingerprint) and (problem := self._compare(found, document)):
            return problem

        def check_unchanged() -> None:
            if fingerprint_of(self.path) != found:
                raise OSError(errno.EBUSY, _("Another program is changing the file"))

        if self._is_unsaved(document):
            if self._ours.is_outdated:
                self._back_up(self.document, Reason.UPGRADING)
            lineage = self._ours.lineage.after_a_save(self._writer)
            parts = self._encoder.encode(document, lineage)
            write_atomically(self.path, parts, check_unchanged)
            self._ours, self._may_create = FileRevision(document, lineage, checksum(parts)), False
        self._inode = self.path.stat().st_ino
        return None

    def _compare(self, fingerprint: str, document: Document) -> Unreadable | Conflict | None:
        """Reads a file that something else has written. None if it holds nothing new."""
        if self._theirs and self._theirs[0] == fingerprint:
            return self._theirs[1]
        problem: Unreadable | Conflict
        try:
            theirs = read_revision(self.path)
        except Refusal as refusal:  # perhaps only half of it has been synced so far
            problem, carries_on = Unreadable(str(refusal)), True
        else:
            for ours in (document, self.document):
                if theirs.document == ours:
                    self._adopt(theirs._replace(document=ours))
                    return None
            carries_on = not self._is_unsaved(document) and theirs.carries_on_from(self._ours)
            problem = Conflict(theirs, document if carries_on else None, self.is_from_rescue)
        self._back_up(document, Reason.RELOADING if carries_on else Reason.OURS)
        if isinstance(problem, Conflict) and not carries_on:
            self._back_up_theirs(problem.theirs)
        self._theirs = fingerprint, problem
        return problem

    def _adopt(self, revision: FileRevision) -> None:
        self._ours, self._writer, self._theirs = self._registered(revision), random_name(8), None

    def _back_up_theirs(self, theirs: FileRevision) -> None:
        """Backs up the conflicting version, replacing the backup of any earlier save by the same writer."""
        earlier = self._their_backup
        with logging_failure("back up the file's version"):
            if path := self.set_aside(theirs.document, Reason.THEIRS):
                self._their_backup = theirs.lineage, path
                if earlier and theirs.lineage.descends_from(earlier[0]):
                    earlier[1].unlink()

    def _back_up(self, document: Document, reason: Reason) -> None:
        """A backup that fails must not stand in the way of the save."""
        try:
            if reason is Reason.UPGRADING:
                self._backups.add(document, reason, original=self.path)
            elif not reason.is_routine:
                self.set_aside(document, reason)
            elif document is not self._backed_up or self._are_backups_failing:
                self._backups.add(document, reason, self._ours.lineage)
            self._are_backups_failing = False
        except OSError as error:
            _log.warning("Could not make a backup: %s", error)
            if not self._are_backups_failing:
                self._findings.append(BackupFailed(cause_of(error), self._backups.folder.parent))
            self._are_backups_failing = True
        self._backed_up, self._backed_up_at = document, time.monotonic()

    def _write_rescue(self, document: Document) -> bool:
        if document is not self._in_rescue:
            try:
                self._rescue.write(self._encoder.encode(document, self._ours.lineage))
            except OSError as error:
                _log.warning("Could not write a rescue copy: %s", error)
                return (
                    error.errno == errno.ENOSPC and self._reserve.release() and self._write_rescue(document)
                )
            self._in_rescue = document
        return True
