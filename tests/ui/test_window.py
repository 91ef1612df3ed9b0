from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.campaign_file import read_campaign
from pine_desktop.ui.help.viewer import HelpWindow
from pine_desktop.ui.theme import DARK, LIGHT, colors
from tests.example_story import play_example


def test_a_newcomer_rolls_in_four_clicks(driver):
    app = driver.start()
    for click in ("Start this game", "Surprise me", "Roll Charm", "Roll d*"):
        app.click(click)
    assert app.controller.journal[-1].kind == "roll"


def test_enter_on_the_first_page_opens_the_example(driver):
    app = driver.start()
    app.press("Return")
    assert app.state.party[0].name == "Mabel Quill"


def test_the_example_is_a_copy_and_the_next_start_reopens_it(driver):
    shipped = example_path().read_bytes()
    app = driver.start()
    app.click("Open the example")
    app.click("Roll Charm")
    app.click("Roll d10*")
    state = app.state
    assert app.restart().state == state
    assert app.window.files.path.parent == app.settings.places.campaigns
    assert example_path().read_bytes() == shipped


def test_the_shipped_example_is_what_its_moves_give():
    example, played = read_campaign(example_path()), play_example()
    assert (example.state, example.journal) == (played.state, played.journal)
    mabel = example.state.party[0]
    assert (mabel.name, mabel.is_out, example.state.open_roll) == ("Mabel Quill", False, None)


def test_new_and_recent(app):
    app.press("Ctrl+N")
    app.click("Back to my campaign")
    app.press("Ctrl+N")
    app.type("Geese", into="Campaign name")
    app.click("Start Pride and Poultry")
    assert (app.window.files.path.name, app.state.game.abilities[0].name) == (
        "Geese.pinecampaign",
        "Manners",
    )
    app.choose(app.window.recent, "Club")
    assert app.window.windowTitle() == "The Low Tide Club – Pine Desktop"


def test_theme_text_size_window_size_and_tab_are_remembered(app):
    assert colors() is LIGHT
    app.menu("View", "Dark")
    app.menu("View", "Larger text")
    app.tab("Dice")
    app.restart()
    assert (colors(), app.window.workspace.controller.tab) == (DARK, "dice")
    assert app.find("Free roll").font().pixelSize() == 16


def test_a_shortcut_that_cannot_work_says_why(app):
    app.press("Ctrl+G")
    assert app.toast() == "Nobody has rolled yet this session."


def test_no_two_actions_share_a_key(app):
    keys = [key.toString() for action in app.window.findChildren(QAction) for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 20


def test_help_opens_at_the_tabs_part_and_is_searchable(app):
    app.tab("Dice")
    app.press("F1")
    rules = app.window.findChild(HelpWindow)
    assert rules.contents.currentItem().text() == "Rolling"
    assert rules.page.cursorForPosition(QPoint(40, 24)).block().text() == "Rolling"
    field = app.find("Search the rules", within=rules)
    rules.activateWindow()
    QApplication.processEvents()
    field.insert("peter eijk")
    assert {mark.cursor.selectedText() for mark in rules.page.extraSelections()} == {"Peter Eijk"}
    assert "Same challenge, next character" in rules.page.toPlainText()
