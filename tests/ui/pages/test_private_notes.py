import pytest
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.seat import Seat
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.ui.editor.editor import Editor
from tests.pages import private_notes

SECRET = "The gull did it"


@pytest.fixture
def guide(app):
    app.menu("Play", "As the Guide")
    app.press("Ctrl+Shift+G")
    app.type(SECRET)
    return app


def notes(app):
    return [
        field.toPlainText().strip()
        for field in app.visible(Editor)
        if field.accessibleName() == "Private notes"
    ]


def test_they_are_at_hand_on_every_tab_and_after_a_restart(guide):
    for tab in ("Dice", "Journal", "Tables", "Sheet"):
        guide.tab(tab)
        assert notes(guide) == [SECRET]
    guide.restart()
    assert notes(guide) == [SECRET]


def test_they_undo_and_survive_a_change_of_seat(guide):
    guide.press("Ctrl+A", "Backspace", "Ctrl+Z")
    assert notes(guide) == [SECRET]
    guide.menu("Play", "On my own")
    assert notes(guide) == [SECRET] and guide.tab("Solo")
    path = guide.window.files.path
    guide.quit()
    saved = read_campaign(path)
    assert (saved.state.seat, private_notes(saved), saved.state.cast[0].is_secret) == (
        Seat.SOLO,
        SECRET,
        True,
    )


def test_escape_leaves_them_and_their_key_closes_them(guide):
    guide.press("Escape")
    assert not guide.find("Notebook page").isAncestorOf(QApplication.focusWidget()) and notes(guide)
    guide.press("Ctrl+Shift+G", "Ctrl+Shift+G")
    assert notes(guide) == []


def test_in_a_small_window_they_take_the_partys_place_only_when_asked(guide):
    guide.press("Ctrl+Shift+G")
    guide.window.resize(911, 512)
    guide.settle()
    panel = guide.window.workspace.panel
    assert panel.isVisible() and notes(guide) == []
    guide.click("Private notes")
    assert not panel.isVisible() and notes(guide) and guide.window.width() == 911
    guide.press("F6")
    assert panel.isAncestorOf(QApplication.focusWidget()) and panel.isVisible()


def test_focus_mode_leaves_only_the_tab(guide):
    guide.tab("Journal")
    guide.controller.set_focus_mode(True)
    guide.settle()
    workspace = guide.window.workspace
    assert notes(guide) == [] and not workspace.panel.isVisible() and workspace.tab.width() > 1200
    guide.controller.set_focus_mode(False)
    assert notes(guide) and guide.find("Tabs")
