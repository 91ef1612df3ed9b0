"""Moving entries, scenes, scrolling, searching, and the page's quieter modes."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from pine_desktop.moves.story import cast
from pine_desktop.rules.entries import SceneEntry
from pine_desktop.ui.names.name_card import NameCard
from tests.campaigns import long_campaign
from tests.ui.solo.page import assert_page_agrees, click_at, point_at, texts

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(scope="module")
def document():
    return long_campaign(2_000)


@pytest.fixture
def page(driver, document):
    return driver.start_with(document).tab("Solo").page


def scenes(app):
    return [(entry.number, entry.title) for entry in app.controller.journal if entry.kind == "scene"]


def handle(page, index):
    return QPoint(round(page.column.right()) + 12, point_at(page, index, 0).y())


def in_view(page):
    return [page.loaded.indexes[page.slot_at(y)] for y in (0, page.viewport().height())]


def test_alt_and_an_arrow_move_an_entry_with_the_caret_in_it(app, say):
    say("One.", "/spark", "Two.")
    app.press("Left", "Alt+Up", "Alt+Up")
    app.type("!")
    assert texts(app) == ["Two.!", "One.", "<spark>"]
    app.press("Alt+Down", "Alt+Down", "Alt+Down")
    assert texts(app) == ["One.", "<spark>", "Two.!"]


def test_an_entry_is_dragged_by_its_handle_and_a_click_there_opens_its_menu(app, solo, say):
    say("One.", "Two.", "/spark")
    page, to = solo.page, handle(solo.page, 1) - QPoint(0, 8)
    QTest.mousePress(page.viewport(), LEFT, pos=handle(page, 3))
    QTest.mouseMove(page.viewport(), to)
    QTest.mouseRelease(page.viewport(), LEFT, pos=to)
    assert texts(app) == ["<spark>", "One.", "Two."]
    app.click(page.viewport(), handle(page, 3))
    app.choose(QApplication.activePopupWidget(), "Move up")
    assert texts(app) == ["<spark>", "Two.", "One."]


def test_an_opening_falls_under_the_first_scene_and_later_prose_stays_in_its_own(app, solo, say):
    say("Once.", "/scene Pier")
    app.type("Twice.")
    app.press("Ctrl+Shift+Return")
    say("Shed", "Thrice.")
    assert texts(app) == ["<scene>", "Once.", "Twice.", "<scene>", "Thrice."]
    assert scenes(app) == [(1, "Pier"), (2, "Shed")]


def test_after_the_title_of_a_heading_that_went_above_enter_goes_back_to_the_writing(app, solo, say):
    app.type("Once")
    app.press("Ctrl+Shift+Return")
    say("Pier", " upon")
    assert (texts(app), scenes(app)) == (["<scene>", "Once upon"], [(1, "Pier")])


def test_a_scene_starts_at_any_paragraph_and_scenes_renumber_themselves(app, solo, say):
    say("/scene Pier", "One.", "Two.", "/scene Shed")
    click_at(solo.page, 3, 2)
    app.press("Ctrl+Shift+K")
    app.choose(QApplication.activePopupWidget(), "Start a scene here")
    app.type("Boat")
    assert scenes(app) == [(1, "Pier"), (2, "Boat"), (3, "Shed")] and app.state.scene == 3
    app.press("Alt+Down", "Alt+Down")
    assert scenes(app) == [(1, "Pier"), (2, "Shed"), (3, "Boat")]
    click_at(solo.page, 2, 0)
    app.press("Backspace", "Backspace")
    assert scenes(app) == [(1, "Shed"), (2, "Boat")] and app.state.scene == 2


def test_select_all_takes_the_scene(app, solo, say):
    say("/scene Pier", "One.", "Two.", "/scene Shed", "Three.")
    click_at(solo.page, 2, 1)
    app.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "One.\nTwo."


def test_it_opens_at_the_end_and_loads_only_what_is_near(driver, page):
    assert in_view(page)[1] == 2_000 and len(page.loaded.indexes) < 80
    bar, seen = page.verticalScrollBar(), []
    for _ in range(40):
        index = in_view(page)[0]
        was = point_at(page, index, 0).y()
        bar.setValue(bar.value() - 150)
        seen.append(point_at(page, index, 0).y() - was)
    assert set(seen) <= {149, 150, 151} and len(page.loaded.indexes) < 120 and not page.loaded.holds(2_000)
    driver.type("Back")
    assert in_view(page)[1] >= 2_000 and driver.controller.journal[-1].text == "Back"


def test_the_scroll_bar_and_the_heading_cover_the_whole_journal(driver, page):
    page.scroll_bar.setSliderPosition(page.scroll_bar.maximum() // 2)
    page.scroll_bar.triggerAction(page.scroll_bar.SliderAction.SliderMove)
    assert 980 < in_view(page)[0] < 1_010
    scene = driver.controller.journal[
        driver.controller.journal.last_of(SceneEntry, before=in_view(page)[0] + 2)
    ]
    assert f"Session {scene.session} › {scene.title}" in driver.text()
    driver.press("Ctrl+Shift+T", "Left", "Down", "Return")
    scene = driver.controller.journal[page.selection.caret.entry - 1]
    assert (scene.session, scene.number) == (driver.state.session, 1) and page.hasFocus()


def test_a_selection_reaches_past_what_is_loaded(driver, page):
    driver.press("Ctrl+Shift+Home", "Shift+Down", "Ctrl+C")
    assert QApplication.clipboard().text().count("Fog sits on the slipway") > 1_500
    driver.press("Right")
    assert page.selection.caret == (2_000, 0)


def test_reading_hides_the_cards_until_something_is_typed(driver, page):
    driver.click("Read")
    assert {each.entry.kind for each in page.loaded.shown} <= {"prose", "scene", "session"}
    driver.press("PgUp", "PgUp", "Ctrl+End")
    driver.type("On")
    assert not driver.find("Read").isChecked() and driver.controller.journal[-1].text == "On"
    assert_page_agrees(page, driver.controller.journal)


def test_f11_leaves_nothing_but_the_page(app, solo):
    app.press("F11")
    assert not app.visible(QAbstractButton) and solo.page.width() > 1_200
    app.type("Fog")
    app.press("Escape")
    assert app.find("Search") and texts(app) == ["Fog"]


def test_words_are_counted(app, say, qtbot):
    say("One two three.", "/spark", "Four.")
    qtbot.waitUntil(lambda: "4 words" in app.text())


def search(app, solo, qtbot, text):
    app.press("Ctrl+F")
    app.type(text)
    panel = solo.journal.search
    qtbot.waitUntil(lambda: not panel.is_searching)
    rows = (panel.hits.item(row) for row in range(panel.hits.count()))
    return [(row.text(), row.data(Qt.ItemDataRole.AccessibleDescriptionRole)) for row in rows]


def test_search_lists_hits_with_their_scenes_and_covers_the_casts_notes(app, solo, say, qtbot):
    say("/scene Pier", "Six crabs.", "/scene Shed", "No CRABS here.")
    app.controller.do(cast.add_member, "person", "Ida", "Owes us crabs.")
    assert search(app, solo, qtbot, "crab") == [
        ("No CRABS here.", "Shed"),
        ("Six crabs.", "Pier"),
        ("Owes us crabs.", "Notes on Ida"),
    ]
    app.press("Return", "Return", "Escape")
    assert solo.page.hasFocus() and solo.page.selection.caret == (2, 8)


def test_replacing_is_one_undo_step_and_keeps_to_whole_words(app, solo, say, qtbot):
    say("/scene The cat", "A *cat*, a catalogue.", "Cat!")
    search(app, solo, qtbot, "cat")
    app.click("Replace…")
    app.type("gull")
    app.click("Replace all")
    app.press("End", "Space", "Return")  # the near miss too
    assert texts(app)[1:] == ["A gull, a catalogue.", "Gull!"] and "3 replacements" in app.toast()
    assert (scenes(app), app.controller.journal[2].italic) == ([(1, "The gull")], ((2, 6),))
    app.click("Undo")
    assert (scenes(app), texts(app)[1:]) == ([(1, "The cat")], ["A cat, a catalogue.", "Cat!"])


def test_a_marked_name_shows_its_note_and_opens_and_selected_words_become_one(app, solo, say, qtbot):
    app.controller.do(cast.add_member, "person", "Ida Pruitt", "Owes us crabs.")
    say("It is Ida, by the Old Mill")
    QTest.mouseMove(solo.page.viewport(), point_at(solo.page, 1, 7))
    qtbot.waitUntil(lambda: bool(app.visible(NameCard)))
    click_at(solo.page, 1, 7, Qt.KeyboardModifier.ControlModifier)
    app.settle()
    assert app.front is app.window and app.find("Title").text() == "Ida Pruitt"
    app.press("Escape")
    click_at(solo.page, 1, 18)
    app.press("Shift+End", "Ctrl+K")
    app.choose(QApplication.activePopupWidget(), "Make “Old Mill” a place")
    assert app.state.cast[-1].name == "Old Mill"
