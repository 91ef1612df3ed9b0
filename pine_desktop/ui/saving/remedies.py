"""What the banner says of each kind of trouble, and what it offers."""

from typing import TYPE_CHECKING

from pine_desktop.play.trouble import Conflict, Missing, Unreadable
from pine_desktop.rules.text import counted, listed
from pine_desktop.storage.document import Document
from pine_desktop.ui.saving.autosave import Autosave
from pine_desktop.ui.saving.banner import Notice

if TYPE_CHECKING:
    from pine_desktop.ui.saving.campaign_files import CampaignFiles

_PARTS = {
    "title": "the title",
    "party": "the characters",
    "grudges": "the nemeses",
    "clocks": "the clocks",
    "cast": "the cast",
    "game": "the game or its tables",
}


def progress(document: Document) -> str:
    entries = counted(len(document.journal), "entry", "entries")
    return f"session {document.state.session}, {entries}" if document.state.session else entries


def _compared(ours: Document, theirs: Document) -> str:
    """Where the counts cannot tell two versions apart, says what does."""
    if progress(ours) != progress(theirs):
        return f"On screen: {progress(ours)}. In the file: {progress(theirs)}."
    parts = [
        words for part, words in _PARTS.items() if getattr(ours.state, part) != getattr(theirs.state, part)
    ]
    if ours.journal != theirs.journal:
        parts.append("the journal’s text")
    if ours.draft != theirs.draft:
        parts.append("the writing box")
    return (
        f"Both have {progress(ours)}, but they differ in {listed(parts) if parts else 'the state of play'}."
    )


def notice_for(files: "CampaignFiles", autosave: Autosave) -> Notice:
    report, name = autosave.report, autosave.safe.path.name
    trouble = report.trouble
    assert trouble is not None
    elsewhere = ("Save somewhere else…", files.move_elsewhere)
    meanwhile = (
        "Your work is safe in a rescue copy."
        if report.is_kept
        else "No rescue copy could be made either, so do not quit yet."
    )
    if isinstance(trouble, Conflict):
        is_rescue = autosave.safe.is_from_rescue
        return Notice(
            "mixed" if report.is_kept else "bad",
            f"This is work that was rescued when {name} could not be saved."
            if is_rescue
            else f"{name} was changed somewhere else. Which version do you want?",
            f"{_compared(report.document, trouble.edition.document)} "
            + ("Whichever you leave stays among the backups." if report.is_kept else meanwhile),
            (
                ("Keep the rescued work" if is_rescue else "Keep this one", files.keep_ours),
                ("Use the file’s", files.take_theirs),
                ("Keep both", files.move_beside),
            ),
        )
    if isinstance(trouble, Unreadable):
        headline = "Not saved: the file was changed somewhere else, and has been left as it is."
        offers = (("Save as a new file", files.move_beside), elsewhere)
        return Notice("bad", headline, f"{trouble.cause} {meanwhile}", offers)
    if isinstance(trouble, Missing):
        detail = "Nothing is lost. Your next change will save it there again."
        offers = (("Save it there now", files.put_back), elsewhere)
        return Notice("mixed", f"{name} has been moved or deleted.", detail, offers)
    detail = f"{trouble.cause} {meanwhile} The app keeps trying."
    return Notice("bad", f"{name} cannot be saved.", detail, (elsewhere, ("Try again", files.try_again)))
