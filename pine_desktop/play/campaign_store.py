"""Keeps one campaign in its file or else its rescue copy, and overwrites nothing it has not seen."""

import errno
import time
from contextlib import suppress
from pathlib import Path

from pine_desktop.play.trouble import Conflict, Missing, Report, Trouble, Unreadable, Unwritable
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import remove_leftovers, write_atomically
from pine_desktop.storage.backups import Backups, Occasion
from pine_desktop.storage.campaign_encoding import Encoder, checksum
from pine_desktop.storage.campaign_file import FileRevision, fingerprint_of, read_revision
from pine_desktop.storage.document import Document
from pine_desktop.storage.lineage import Lineage, random_name
from pine_desktop.storage.rescue import Rescue
from pine_desktop.storage.reserve import Reserve

SECONDS_BETWEEN_BACKUPS = 600

_CAUSES = {
    errno.ENOSPC: "The disk is full",
    errno.ENOENT: "Its folder is no longer there",
    errno.ENOTDIR: "Its folder is no longer there",
    errno.EROFS: "The disk is read-only",
}


class _Overtaken(Exception):
    """The file changed while its replacement was being written."""


def cause_of(error: OSError) -> str:
    return f"{_CAUSES.get(error.errno or 0) or (error.strerror or 'The system refused').rstrip('.')}."


class CampaignStore:
    """It may be used from any thread, but from one at a time."""

    def __init__(self, path: Path, data_folder: Path, unsaved: Document | None = None) -> None:
        """Reads the campaign, or its rescue copy if there is one. With `unsaved` it starts a new file."""
        self.path = path
        self.backups = Backups(data_folder, path)
        self.rescue = Rescue(data_folder, path)
        rescued = None if unsaved else self.rescue.read()
        self.is_from_rescue = rescued is not None
        if unsaved:
            self._ours = FileRevision(unsaved, Lineage(), fingerprint="")
        else:
            self._ours = rescued._replace(fingerprint="") if rescued else read_revision(path)
        self.is_stale = False  # the file lacks saves that were made here before it was opened
        self._in_rescue = rescued.document if rescued else None
        self._newcomer: tuple[str, Unreadable | Conflict] | None = None
        self._sitting = random_name(8)
        self._encoder = Encoder()
        self._backed_up: Document | None = None
        self._backed_up_at = 0.0
        self._reserve = Reserve(data_folder)

    @property
    def document(self) -> Document:
        """As it was last read or saved."""
        return self._ours.document

    def keep(self, document: Document) -> Report:
        """Looks at the file, and saves the document if it has changed."""
        if self._backed_up is None:
            remove_leftovers(self.path)
            self.is_stale = bool(self._ours.fingerprint) and self.backups.protect_if_ahead_of(self._ours)
            self._back_up(self.document, Occasion.RESCUED if self.is_from_rescue else Occasion.OPENING)
            self._reserve.hold(self._encoder.size_of(document))
        try:
            trouble = self._save(document)
        except OSError as error:
            trouble = Unwritable(cause_of(error))
        if trouble is None:
            self._end_rescue()
            if time.monotonic() - self._backed_up_at > SECONDS_BETWEEN_BACKUPS:
                self._back_up(document, Occasion.PLAYING)
            return Report(document)
        if isinstance(trouble, Conflict):
            is_at_risk = trouble.supersedes is not document
        else:
            is_at_risk = isinstance(trouble, Unreadable) or self._is_unsaved(document)
        return Report(document, trouble, is_kept=not is_at_risk or self._rescued(document))

    def back_up_closing(self, document: Document) -> None:
        self._back_up(document, Occasion.CLOSING)

    def accept(self, rival: Conflict, ours: Document) -> None:
        """Goes on from the rival, once our version is backed up."""
        self.backups.add(ours, Occasion.OURS)
        self._adopt(rival.edition)
        self._end_rescue()

    def overrule(self, rival: Conflict) -> None:
        """Lets the next save replace the rival, once that is backed up."""
        self.backups.add(rival.edition.document, Occasion.THEIRS)
        # The lineage stays ours, so that whoever wrote the rival is asked in their turn.
        self._ours = rival.edition._replace(lineage=self._ours.lineage)
        self.is_from_rescue = False

    def forget_file(self) -> None:
        """Makes the next save write the file anew."""
        self._ours = self._ours._replace(fingerprint="")

    def _is_unsaved(self, document: Document) -> bool:
        return document is not self.document or not self._ours.fingerprint

    def _save(self, document: Document) -> Trouble | None:
        found = fingerprint_of(self.path)
        if found not in (None, self._ours.fingerprint) and (trouble := self._meet(found, document)):
            return trouble
        if not self._is_unsaved(document):
            return None if found else Missing()

        def check_unchanged() -> None:
            if fingerprint_of(self.path) != found:
                raise _Overtaken

        lineage = self._ours.lineage.after_a_save(self._sitting)
        parts = self._encoder.encode(document, lineage)
        try:
            write_atomically(self.path, parts, check_unchanged)
        except _Overtaken:
            return Unwritable("Another program is changing the file.")
        self._ours = FileRevision(document, lineage, checksum(parts))
        return None

    def _meet(self, fingerprint: str, document: Document) -> Trouble | None:
        """Sizes up a file that something else has written. None if it holds nothing new."""
        if self._newcomer and self._newcomer[0] == fingerprint:
            return self._newcomer[1]
        self._back_up(document, Occasion.OURS)  # first, since the newcomer may be the stale one
        trouble: Unreadable | Conflict
        try:
            theirs = read_revision(self.path)
        except Refusal as refusal:
            trouble = Unreadable(str(refusal))
        else:
            for ours in (document, self.document):
                if theirs.document == ours:
                    self._adopt(theirs._replace(document=ours))
                    return None
            carries_on = not self._is_unsaved(document) and theirs.carries_on_from(self._ours)
            trouble = Conflict(theirs, document if carries_on else None)
            if not carries_on:
                self._back_up(theirs.document, Occasion.THEIRS)
        self._newcomer = fingerprint, trouble
        return trouble

    def _adopt(self, edition: FileRevision) -> None:
        self._ours, self._sitting, self._newcomer = edition, random_name(8), None

    def _back_up(self, document: Document, occasion: Occasion) -> None:
        """A backup that fails must not stand in the way of the save."""
        if document is not self._backed_up or not occasion.is_routine:
            with suppress(OSError):
                self.backups.add(
                    document, occasion, lineage=self._ours.lineage if occasion.is_routine else None
                )
        if occasion is not Occasion.THEIRS:
            self._backed_up, self._backed_up_at = document, time.monotonic()

    def _rescued(self, document: Document) -> bool:
        if document is not self._in_rescue:
            try:
                self.rescue.write(self._encoder.encode(document, self._ours.lineage))
            except OSError as error:
                return error.errno == errno.ENOSPC and self._reserve.give_up() and self._rescued(document)
            self._in_rescue = document
        return True

    def _end_rescue(self) -> None:
        if self._in_rescue:
            self.rescue.discard()
        self._in_rescue, self._newcomer, self.is_from_rescue = None, None, False
