from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.contents import read_pdf
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.rules.game.editions import differences
from pine_desktop.rules.game.game import Ability
from pine_desktop.rules.seat import Seat
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.help.viewer import HelpWindow
from pine_desktop.ui.theme import DARK, LIGHT, colors
from tests.campaigns import MABEL, Playing, club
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


def test_enter_in_a_new_campaign_rolls_a_character(driver):
    app = driver.start()
    app.click("Start this game")
    app.press("Return")
    assert len(app.state.party) == 1


def test_the_tab_is_remembered_without_waiting_for_a_clean_close(app):
    app.tab("Solo")
    assert app.settings.tab == TabKey.JOURNAL.value


def test_the_example_is_a_copy_and_the_next_start_reopens_it(driver):
    shipped = example_path().read_bytes()
    app = driver.start()
    app.click("Open the example")
    app.tab("Sheet")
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
    app.click("Not now")
    assert (app.window.files.path.name, app.state.game.abilities[0].name) == (
        "Geese.pinecampaign",
        "Manners",
    )
    app.choose(app.window.recent, "The Low Tide Club")
    assert app.window.windowTitle() == "The Low Tide Club – Pine Desktop"


def sheets_of_the_club(path, **changes):
    document = club().document
    state = document.state.replace(game=document.state.game.replace(**changes))
    write_pdf(path, compose(replace(document, state=state), Request(What.SHEETS, Paper.A4, MABEL)))
    return state.game


def test_a_sheet_with_no_campaign_starts_one_in_the_players_seat(driver, tmp_path):
    abilities = [Ability(name=name) for name in ("Moo", "Charge", "Ruminate")]
    game = sheets_of_the_club(tmp_path / "m.pdf", title="Bull Run", abilities=abilities)
    state = driver.start(tmp_path / "m.pdf").state
    assert (state.seat, state.title, state.party[0].name) == (Seat.PLAYER, "Mabel Quill", "Mabel Quill")
    assert (state.game.title, state.game.abilities) == ("Bull Run", game.abilities)


def test_a_sheet_of_a_game_on_the_shelf_gets_the_whole_game(driver, tmp_path):
    game = sheets_of_the_club(tmp_path / "m.pdf")
    driver.start().window.open_file(tmp_path / "m.pdf")
    assert not differences(driver.state.game, game)


def test_a_character_is_copied_into_another_campaign(app, tmp_path):
    write_campaign(other := tmp_path / "Other.pinecampaign", Playing().document)
    sheets_of_the_club(tmp_path / "m.pdf")
    app.controller.copy_to_campaign(other, read_pdf(tmp_path / "m.pdf"))
    app.settle()
    assert (app.window.files.path, [who.name for who in app.state.party]) == (other, ["Mabel Quill"])


def test_a_picture_is_never_taken_for_a_campaign(app, tmp_path):
    (picture := tmp_path / "me.heic").write_bytes(b"not one that can be read")
    for _ in ("in the campaign", "on the home page"):
        app.window.open_file(picture)
        app.settle()
        assert "picture" in app.text() and "Pine campaign" not in app.text()
        app.click("OK")
        app.press("Ctrl+Shift+O")


def test_shortcuts_outlive_the_menu_bar_in_focus_mode(app):
    app.tab("Solo")
    app.controller.set_focus_mode(True)
    assert not app.window.menuBar().isVisible()
    app.press("Ctrl+Shift+O")
    assert app.window.menuBar().isVisible() and not app.window.playing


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
    assert app.toast() == "There is no roll to set up again."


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
