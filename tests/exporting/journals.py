"""Journals for the exports' tests, and exports as a reader's program would show them."""

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from pine_desktop.exporting.edition import Edition, Selection
from pine_desktop.exporting.text_export import Format, write_text
from pine_desktop.journal.journal import Journal
from pine_desktop.rules import entries as e
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.storage.document import Document
from tests.campaigns import club
from tests.pages import with_member_pages, with_private_notes

SECRET = "The vicar did it"


def document_of(*entries, **state):
    """The club, with just these entries. A string is a paragraph."""
    made = (e.ProseEntry(text=entry) if isinstance(entry, str) else entry for entry in entries)
    numbered = [entry.replace(id=100 + n) for n, entry in enumerate(made)]
    return Document(club().state.replace(next_id=100 + len(entries), **state), Journal.of(numbered))


def scene(number, title="", session=1):
    return e.SceneEntry(session=session, number=number, title=title)


def two_stories():
    """The second story begins in the middle of session 2."""
    cast = (
        CastMember(id=50, kind="person", name="Ida Pruitt"),
        CastMember(id=51, kind="place", name="The pier"),
        CastMember(id=52, kind="clue", name="A wet ledger"),
    )
    document = document_of(
        e.SessionEntry(number=1, draws=(e.Draw(character="Mabel Quill", nemesis="Big Gull"),)),
        e.PlotEntry(title="The Dry Bay", text="Somebody has drained the bay."),
        scene(1, "Low tide"),
        e.ProseEntry(text="Monday, with Ida Pruitt.", step="frame"),
        e.TableEntry(table="Danger", text="a herd of goats"),
        e.SessionEntry(number=2, title="Mud"),
        scene(1, "Only dice", 2),
        e.RestEntry(),
        "",
        scene(2, session=2),
        "Tuesday.",
        scene(3, "Gnomes", 2),
        e.PlotEntry(title="The Gnome Job", text="The gnomes have gone."),
        "Wednesday, on the pier.",
        cast=cast,
    )
    document = with_member_pages(document, "Owes us crabs", "Creaks", "Page nine is missing")
    return with_private_notes(document, SECRET)


def written(folder, document, text_format, **selection):
    path = folder / f"export{text_format.suffix}"
    write_text(path, Edition(document, Selection(**selection)), text_format)
    return path.read_text(encoding="utf-8")


def shown(folder, document, text_format, **selection):
    text = written(folder, document, text_format, **selection)
    if text_format is Format.WEB_PAGE:
        return BeautifulSoup(text, "html.parser").main
    if text_format is Format.LONELOG:
        text = text.split("\n---\n", 1)[1]
    return BeautifulSoup(MarkdownIt().enable(["table", "strikethrough"]).render(text), "html.parser")


def squeezed(text):
    return " ".join(text.split())
