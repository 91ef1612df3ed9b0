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
from pine_desktop.text import isolated, listed
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.saving.banner import Notice
from pine_desktop.ui.saving.desktop import show_folder

_PARTS = {
    "title": _("the title"),
    "party": _("the characters"),
    "grudges": _("the nemeses"),
    "clocks": _("the clocks"),
    "cast": _("the cast"),
    "game": _("the game or its tables"),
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
    count, session = len(document.journal), document.state.session
    if session:
        return ngettext(
            "session {session}, {count} entry", "session {session}, {count} entries", count, session=session
        )
    return ngettext("{count} entry", "{count} entries", count)


def _compared(ours: Document, theirs: Document) -> str:
    """Describes both versions by their session and entries or, if those match, by what differs."""
    if progress(ours) != progress(theirs):
        return _("On screen: {ours}. In the file: {theirs}.", ours=progress(ours), theirs=progress(theirs))
    parts = [
        text for part, text in _PARTS.items() if getattr(ours.state, part) != getattr(theirs.state, part)
    ]
    if ours.journal != theirs.journal:
        parts.append(_("the journal’s text"))
    if ours.notebook != theirs.notebook:
        parts.append(_("the notebook’s pages"))
    return _(
        "Both have {progress}, but they differ in {parts}.",
        progress=progress(ours),
        parts=listed(parts) or _("the state of play"),
    )


def problem_notice(report: SaveReport, path: Path, actions: NoticeActions) -> Notice | None:
    name, tone = isolated(path.name), "mixed" if report.is_kept else "bad"
    elsewhere = (_("Save somewhere else…"), actions.save_elsewhere)
    no_rescue = "" if report.is_kept else _("No rescue copy could be made either, so do not quit yet.")
    meanwhile = no_rescue or _("Your work is safe in a rescue copy.")
    match report.problem:
        case Conflict(theirs=theirs, is_ours_rescued=is_rescued):
            headline = _("{name} was changed somewhere else. Which version do you want?", name=name)
            if is_rescued:
                headline = _("This is work that was rescued when {name} could not be saved.", name=name)
            assurance = no_rescue or _("Whichever you leave stays among the backups.")
            offers = (
                (_("Keep the rescued work") if is_rescued else _("Keep this one"), actions.keep_ours),
                (_("Use the file’s"), actions.take_theirs),
                (_("Keep both"), actions.save_beside),
            )
            return Notice(
                tone, headline, f"{_compared(report.document, theirs.document)} {assurance}", offers
            )
        case Unreadable(cause):
            headline = _("Not saved: the file was changed somewhere else, and has been left as it is.")
            beside = (_("Save as a new file"), actions.save_beside)
            return Notice("bad", headline, f"{cause} {meanwhile}", (beside, elsewhere))
        case Missing():
            detail = no_rescue or _("Nothing is lost: what you do meanwhile goes to a rescue copy.")
            find, again = (
                (_("Find it…"), actions.find_file),
                (_("Save it there again"), actions.recreate_file),
            )
            return Notice(
                tone, _("{name} has been moved or deleted.", name=name), detail, (find, again, elsewhere)
            )
        case Unwritable(cause):
            detail = _("{cause} {meanwhile} The app keeps trying.", cause=cause, meanwhile=meanwhile)
            return Notice(
                "bad",
                _("{name} cannot be saved.", name=name),
                detail,
                (elsewhere, (_("Try again"), actions.try_again)),
            )
    return None


def finding_notice(finding: Finding, actions: NoticeActions) -> Notice:
    if isinstance(finding, BackupFailed):
        detail = _("Nothing can be written in {folder}. {cause}", folder=finding.folder, cause=finding.cause)
        return Notice("mixed", _("No backups are being made."), detail)
    if isinstance(finding, RescueDamaged):
        detail = _("None of it could be read, so your latest work may be missing.")
        if finding.is_salvaged:
            detail = _("All that could be read of it was taken, so a little may be missing.")
        show = (_("Show the damaged copy"), partial(show_folder, finding.path.parent))
        return Notice("mixed", _("The rescue copy of your unsaved work is damaged."), detail, (show,))
    headline = _("This file lacks some of what you last saved on this computer.")
    detail = _("An older copy may have been synced over it. Your version is among the backups.")
    return Notice("mixed", headline, detail, ((_("Backups…"), actions.show_backups),))
