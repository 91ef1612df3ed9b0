"""That the screen, the campaign and its file agree."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTextEdit

from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.ui.editor.editor import Editor
from tests.ui.solo.page import assert_page_agrees


def _texts_in_fields(app):
    lines = {field: field.text() for field in app.visible(QLineEdit)}
    longer = (*app.visible(QPlainTextEdit), *app.visible(QTextEdit))
    return lines | {field: field.toPlainText() for field in longer if not isinstance(field, Editor)}


def assert_screen_matches_file(app):
    files, controller = app.window.files, app.controller
    controller.gate.skip()
    assert files.save_now()
    if files.status != "Saved":
        assert files.banner.isVisible(), f"The status is “{files.status}”, and nothing says why"
        return
    saved = read_campaign(files.path)
    assert saved.state == controller.state, "The state on screen is not the file's"
    assert list(saved.journal) == list(controller.journal), "The journal on screen is not the file's"
    assert saved.notebook == controller.document.notebook, "The pages on screen are not the file's"
    for page in app.visible(Editor):
        assert_page_agrees(page, page.editing.source.text)
    before = _texts_in_fields(app)
    controller.redraw()
    for field, text in _texts_in_fields(app).items():
        was = before.get(field, text)
        if not was and text == field.placeholderText():  # an emptied name shows its default so
            continue
        assert was.strip() == text.strip(), f"“{field.accessibleName()}” showed {was!r}, but holds {text!r}"
