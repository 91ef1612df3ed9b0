"""What the banner says of each problem with saving, and what it offers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pine_desktop.play.save_report import (
    BackupFailed,
    Conflict,
    Finding,
    Missing,
    RescueDamaged,
    SaveReport,
    Unreadable,
    Unwritable,
)
from pine_desktop.storage.document import Document
from pine_desktop.text import counted, isolated, listed
from pine_desktop.ui.saving.banner import Notice
from pine_desktop.ui.saving.desktop import show_folder

_PARTS = {
    "title": "the title",
    "party": "the characters",
    "grudges": "the nemeses",
    "clocks": "the clocks",
    "cast": "the cast",
    "game": "the game or its tables",
}


class NoticeActions(NamedTuple):
    try_again: Callable[[], None]
    save_elsewhere: Callable[[], None]
    save_beside: Callable[[], None]
    keep_ours: Callable[[], None]
    take_theirs: Callable[[], None]
    find_file: Callable[[], None]
    recreate_file: Callable[[], None]
    show_backups: Callable[[], None]


def progress(document: Document) -> str:
    entries = counted(len(document.journal), "entry", "entries")
    return f"session {document.state.session}, {entries}" if document.state.session else entries


def _compared(ours: Document, theirs: Document) -> str:
    """Describes both versions by their session and entries or, if those match, by what differs."""
    if progress(ours) != progress(theirs):
        return f"On screen: {progress(ours)}. In the file: {progress(theirs)}."
    parts = [
        text for part, text in _PARTS.items() if getattr(ours.state, part) != getattr(theirs.state, part)
    ]
    if ours.journal != theirs.journal:
        parts.append("the journal’s text")
    if ours.notebook != theirs.notebook:
        parts.append("the notebook’s pages")
    return f"Both have {progress(ours)}, but they differ in {listed(parts) or 'the state of play'}."


def problem_notice(report: SaveReport, path: Path, actions: NoticeActions) -> Notice | None:
    name, tone = isolated(path.name), "mixed" if report.is_kept else "bad"
    elsewhere = ("Save somewhere else…", actions.save_elsewhere)
    no_rescue = "" if report.is_kept else "No rescue copy could be made either, so do not quit yet."
    meanwhile = no_rescue or "Your work is safe in a rescue copy."
    match report.problem:
        case Conflict(theirs=theirs, is_ours_rescued=is_rescued):
            headline = f"{name} was changed somewhere else. Which version do you want?"
            if is_rescued:
                headline = f"This is work that was rescued when {name} could not be saved."
            assurance = no_rescue or "Whichever you leave stays among the backups."
            offers = (
                ("Keep the rescued work" if is_rescued else "Keep this one", actions.keep_ours),
                ("Use the file’s", actions.take_theirs),
                ("Keep both", actions.save_beside),
            )
            return Notice(
                tone, headline, f"{_compared(report.document, theirs.document)} {assurance}", offers
            )
        case Unreadable(cause):
            headline = "Not saved: the file was changed somewhere else, and has been left as it is."
            beside = ("Save as a new file", actions.save_beside)
            return Notice("bad", headline, f"{cause} {meanwhile}", (beside, elsewhere))
        case Missing():
            detail = no_rescue or "Nothing is lost: what you do meanwhile goes to a rescue copy."
            find, again = ("Find it…", actions.find_file), ("Save it there again", actions.recreate_file)
            return Notice(tone, f"{name} has been moved or deleted.", detail, (find, again, elsewhere))
        case Unwritable(cause):
            detail = f"{cause} {meanwhile} The app keeps trying."
            return Notice(
                "bad", f"{name} cannot be saved.", detail, (elsewhere, ("Try again", actions.try_again))
            )
    return None


def finding_notice(finding: Finding, actions: NoticeActions) -> Notice:
    if isinstance(finding, BackupFailed):
        detail = f"Nothing can be written in {finding.folder}. {finding.cause}"
        return Notice("mixed", "No backups are being made.", detail)
    if isinstance(finding, RescueDamaged):
        detail = "None of it could be read, so your latest work may be missing."
        if finding.is_salvaged:
            detail = "All that could be read of it was taken, so a little may be missing."
        show = ("Show the damaged copy", partial(show_folder, finding.path.parent))
        return Notice("mixed", "The rescue copy of your unsaved work is damaged.", detail, (show,))
    headline = "This file lacks some of what you last saved on this computer."
    detail = "An older copy may have been synced over it. Your version is among the backups."
    return Notice("mixed", headline, detail, (("Backups…", actions.show_backups),))
