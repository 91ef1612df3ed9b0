"""Reading the journal's page, and pointing at it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pine_desktop.journal.emphasis import runs_of
from pine_desktop.journal.page_text import entry_at, page_text
from pine_desktop.journal.place import Place
from pine_desktop.ui.editor.loaded_entries import shown_text


def text_of(entry):
    return entry.text if entry.kind == "prose" else f"<{entry.kind}>"


def texts(app):
    """The journal after the first session's heading."""
    return [text_of(entry) for entry in app.controller.journal][1:]


def marked(app, index=-1):
    """The paragraph, with /italic/ and [bold]."""
    runs = (
        (f"/{run.text}/" if run.italic else run.text, run.bold)
        for run in runs_of(app.controller.journal[index])
    )
    return "".join(f"[{text}]" if bold else text for text, bold in runs)


def assert_page_agrees(page, journal):
    assert page.journal is journal
    wanted = [shown_text(page_text(entry_at(journal, index)).text) for index in page.loaded.indexes]
    assert page.document().toRawText().split("\u2029") == wanted


def point_at(page, index, offset):
    return page.line_at(Place(index, offset)).center().toPoint()


def click_at(page, index, offset, modifiers=Qt.KeyboardModifier.NoModifier):
    QTest.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, modifiers, point_at(page, index, offset))
