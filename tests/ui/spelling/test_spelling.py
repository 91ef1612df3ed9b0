import sys
from zipfile import ZipFile

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from pine_desktop.journal.place import Place
from pine_desktop.moves.story import cast
from pine_desktop.play.public_view import public_view
from pine_desktop.ui.editor import spelling
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.spelling.speller import Speller
from tests.campaigns import club
from tests.ui.games.steps import edited, turn_to


def wait_for_menu(qtbot):
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None, timeout=60_000)


def test_a_word_is_marked_once_the_caret_has_left_it(app, writer):
    app.type("A long dipstik")
    assert writer.marked() == []
    app.press("Left", "Right")
    assert writer.marked() == []
    app.type(" didn'")
    assert writer.marked() == ["dipstik"]
    app.type("t reech")
    app.press("Home")
    assert writer.marked() == ["dipstik", "reech"]
    app.press("End")  # coming back leaves the line, for the menu to be opened on
    assert writer.marked() == ["dipstik", "reech"]


def test_the_mouse_corrects_a_word_and_one_undo_takes_that_back(app, writer):
    app.type("A *dipstik* will do")
    viewport = writer.page.viewport()
    at = writer.page.line_at(Place(writer.page.selection.caret.entry, 5)).center().toPoint() + QPoint(1, 0)
    QApplication.sendEvent(viewport, QContextMenuEvent(QContextMenuEvent.Mouse, at, viewport.mapToGlobal(at)))
    writer.choose("dipstick")
    assert (writer.text, writer.page.caret_entry.italic) == ("A dipstick will do", ((2, 10),))
    app.press("Ctrl+Z")
    assert writer.text == "A dipstik will do"


def test_f7_goes_round_the_misspelt_words_and_enter_takes_the_first_suggestion(app, writer, qtbot):
    app.type("The dipstik is here.")
    app.press("Return")
    app.type("So is the umbrela, at last.")
    app.press("Shift+F7")
    wait_for_menu(qtbot)
    writer.choose("Leave it")
    wait_for_menu(qtbot)
    app.press("Return")
    assert writer.text == "The dipstick is here."
    app.press("F7")
    wait_for_menu(qtbot)
    app.press("Return")
    assert writer.text == "So is the umbrella, at last."
    app.press("F7")
    qtbot.waitUntil(lambda: app.toast() == "No word here is misspelt.", timeout=60_000)


def test_a_screen_reader_hears_of_a_word_when_it_is_finished_or_reached(app, writer, monkeypatch):
    heard = []
    monkeypatch.setattr(spelling, "announce", lambda widget, text: heard.append(text))
    app.type("A dipstik")
    assert heard == []
    app.type(" or two")
    assert heard == ["Misspelt: dipstik"]
    app.press("Home", "Ctrl+Right", "Right", "Right")
    assert heard == ["Misspelt: dipstik"] * 2


def test_an_added_word_is_kept_with_the_campaign_and_can_be_removed(app, writer):
    app.type("The snorfle ")
    app.press("Left", "Ctrl+Shift+K")
    writer.choose("Add to this campaign’s words")
    assert writer.marked() == []
    assert public_view(app.controller.document).state.words == ()
    assert app.restart().state.words == ("snorfle",)
    app.menu("Edit", "This campaign’s words")
    app.click("Remove")
    assert app.state.words == ()


def test_a_name_is_known_from_when_it_is_in_the_notebook_and_is_suggested(app, writer):
    app.type("Zorblatt's hat fits Zorblat well")
    assert writer.marked() == ["Zorblatt’s", "Zorblat"]
    app.controller.do(cast.add_member, "person", "Ida Zorblatt")
    assert writer.marked() == ["Zorblat"]
    app.press("Ctrl+Left", "Left", "Ctrl+Shift+K")
    assert writer.items()[0] == "Zorblatt"
    app.press("Escape")


def test_it_is_hidden_in_read_and_can_be_switched_off(app, writer):
    app.type("A dipstik here")
    app.click("Read")
    assert writer.marked() == []
    app.click("Read")
    assert writer.marked() == ["dipstik"]
    app.menu("View", "Check spelling")
    assert writer.marked() == []
    app.press("F7")
    assert "is off" in app.toast()
    app.menu("View", "Check spelling")
    assert writer.marked() == ["dipstik"]


def test_a_page_on_the_sheet_is_checked_too_and_undoes_an_added_word(app, writer):
    app.tab("Sheet")
    app.visible(Editor)[0].setFocus()
    app.type("Owns a dipstik ")
    assert writer.marked() == ["dipstik"]
    app.press("Left", "Ctrl+Shift+K")
    writer.choose("Add to this")
    app.press("Ctrl+Z")
    assert writer.marked() == ["dipstik"]


def test_no_dictionary_is_loaded_for_the_first_frame(driver):
    driver.settings.spelling = True
    driver.start_with(club().document)
    speller = Speller(driver.controller)
    speller.start_soon()
    driver.controller.redraw()
    assert speller.checker is None


def test_with_no_dictionary_the_menu_says_why_and_one_can_be_added(app, writer, tmp_path):
    app.menu("File", "The campaign’s language")
    app.type("cornish")
    app.press("Return")
    assert app.state.language == "kw-GB"
    app.type("dydh dha bys ", into=writer.page.accessibleName())
    assert writer.marked() == []
    app.press("Ctrl+Shift+K")
    menu = QApplication.activePopupWidget()
    why = menu.actions()[-1].menu()
    assert why.actions()[0].text() == "There is no dictionary for Cornish (United Kingdom)."
    with ZipFile(path := tmp_path / "kernewek.oxt", "w") as archive:
        archive.writestr("dictionaries/index.aff", "SET UTF-8\n")
        archive.writestr("dictionaries/index.dic", "3\ndydh\nda\nbys\n")
    app.will_choose_file(path)
    app.choose(why, "Add a dictionary")
    assert writer.marked() == ["dha"]


@pytest.mark.skipif(sys.platform != "linux", reason="./run test installs these dictionaries on Linux")
@pytest.mark.parametrize(
    ("language", "text", "wrong"),
    [
        ("en-US", "The colour and the color", "colour"),
        ("en-AU", "The colour and the neighbor", "neighbor"),
        ("es-MX", "¿Dónde está la cigüeña del corazon?", "corazon?"),
        ("fr-CA", "Aujourd’hui l’œuf qu’a-t-il vu est peut-être frèche", "frèche"),
    ],
)
def test_the_language_chooses_the_dictionary(app, writer, language, text, wrong):
    writer.language(language)
    app.paste(f"{text} ")
    assert writer.marked() == [wrong]


def test_a_chapter_of_a_game_on_the_shelf_is_corrected_but_keeps_no_words(driver, qtbot):
    driver.settings.spelling = True
    driver.start().click("Make your own game")
    turn_to(driver, "Chapters")
    driver.click("Add a chapter")
    driver.press("Return")
    driver.type("A dipstik")
    driver.press("F7")
    wait_for_menu(qtbot)
    (adding,) = (each for each in QApplication.activePopupWidget().actions() if "words" in each.text())
    assert not adding.isEnabled()
    driver.press("Return")
    assert edited(driver).chapters[0].blocks[0].text == "A dipstick"


@pytest.mark.parametrize("key", ["Ctrl+3", "F11"])
def test_the_editors_keys_work_after_one_that_leaves_the_keyboard_there(app, writer, qtbot, key):
    app.type("A long dipstik")
    app.press(key, "F7")
    wait_for_menu(qtbot)
    writer.choose("dipstick")
    assert writer.text == "A long dipstick"
