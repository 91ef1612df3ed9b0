"""Reading and writing the notebook's pages as plain text."""

from dataclasses import replace

from PySide6.QtWidgets import QListView

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.plain_text import paragraphs_from, plain_text
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import cast
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.story.cast import CastMember, Subject
from pine_desktop.ui.controller.keys import FIND_PAGE_KEY


def subject_of(who):
    """For a member of the cast, a character or a character's id."""
    if isinstance(who, Subject | CastMember):
        return getattr(who, "subject", who)
    return Subject("character", getattr(who, "id", who))


def document_of(holder):
    """For a driver, a campaign or a document."""
    holder = getattr(holder, "controller", holder)
    return getattr(holder, "document", holder)


def notes_of(holder, who=None):
    """By default, the first character's."""
    document = document_of(holder)
    return plain_text(document.notebook[subject_of(document.state.party[0] if who is None else who)])


def private_notes(holder):
    return notes_of(holder, cast.private_notes(document_of(holder).state))


def write_page(state, who, text):
    """A move that writes a whole page, which in the editor takes many."""
    return Outcome(state, "writing a page", pages={subject_of(who): Journal.of(paragraphs_from(text))})


def write_private_notes(state, text):
    state = state if cast.private_notes(state) else cast.begin_private_notes(state).state
    return write_page(state, cast.private_notes(state), text)


def with_page(document, who, text):
    return replace(
        document, notebook=document.notebook.with_texts(write_page(document.state, who, text).pages)
    )


def with_member_pages(document, *texts):
    """A page for each of the cast, in order."""
    for member, text in zip(document.state.cast, texts, strict=True):
        document = with_page(document, member, text)
    return document


def sheet_of(character, notes):
    return Sheet.of(character, paragraphs_from(notes))


def open_page(app, name):
    """Finds it by keys, and leaves the keyboard on it."""
    app.press(FIND_PAGE_KEY)
    app.type(name)
    app.press("Return")


def show_notebook(app):
    bar = app.find("Outline or notebook")
    app.click(bar, bar.tabRect(1).center())


def listed_pages(app):
    show_notebook(app)
    model = app.find("Pages", QListView).model()
    return [model.index(row).data() for row in range(model.rowCount())]


def with_private_notes(document, text):
    outcome = write_private_notes(document.state, text)
    return replace(document, state=outcome.state, notebook=document.notebook.with_texts(outcome.pages))
