"""That the screen, the campaign and its file agree."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from pine_desktop.storage.campaign_file import read_campaign


def _texts_in_fields(app):
    lines = {field: field.text() for field in app.visible(QLineEdit)}
    return lines | {field: field.toPlainText() for field in app.visible(QPlainTextEdit)}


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
    before = _texts_in_fields(app)
    controller.redraw()
    for field, text in _texts_in_fields(app).items():
        was = before.get(field, text)
        assert was.strip() == text.strip(), f"“{field.accessibleName()}” showed {was!r}, but holds {text!r}"
