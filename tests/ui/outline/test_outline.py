import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication

from pine_desktop.moves import nemeses, party
from pine_desktop.moves.story import plots
from pine_desktop.moves.text import writing
from pine_desktop.storage.format.migrations import from_version_2
from pine_desktop.ui.outline.view import Outline
from tests.campaigns import add_prose, club, long_campaign
from tests.pages import show_notebook

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def outline(driver):
    playing = club()
    for story, titles in (("Yeti", "AB"), ("Bay", "CDE")):
        playing.do(plots.begin_own_story, story, 6)
        for title in titles:
            playing.do(writing.new_scene, title)
            playing.do(add_prose, f"{title.lower()} has four words")
    driver.start_with(playing.document).tab("Solo")
    return driver.find("Outline", Outline)


def rows(outline):
    return [outline.rows.index(row).data() for row in range(outline.rows.rowCount())]


def index_of(outline, title):
    return outline.rows.index(next(n for n, text in enumerate(rows(outline)) if text.endswith(title)))


def heard(outline, title):
    return index_of(outline, title).data(Qt.ItemDataRole.AccessibleDescriptionRole)


def place(outline, title):
    return outline.visualRect(index_of(outline, title)).topLeft() + QPoint(80, 8)


def order(app):
    """A capital for each scene's heading, and its small letter for its prose."""
    entries = (entry for entry in app.controller.journal if entry.kind in ("scene", "prose", "plot"))
    return "".join(
        {"plot": "|"}.get(each.kind) or getattr(each, "title", "") or each.text[0] for each in entries
    )


def drag(app, outline, start, end):
    QTest.mousePress(outline.viewport(), LEFT, pos=start)
    QTest.mouseMove(outline.viewport(), end)
    QTest.mouseRelease(outline.viewport(), LEFT, pos=end)
    app.settle()


def test_the_present_story_is_open_with_its_words_and_the_carets_place(driver, outline, qtbot):
    assert [row[-3:] for row in rows(outline)] == ["n 1", "eti", "Bay", "· C", "· D", "· E", "ene"]
    assert (heard(outline, "D"), heard(outline, "E")) == ("4 words", "You are here · 4 words")
    qtbot.waitUntil(lambda: heard(outline, "Yeti") == "Closed · 8 words")


@pytest.mark.parametrize("how", ["/aside", "key"])
def test_an_aside_is_in_no_word_count(driver, outline, qtbot, how):
    if how == "key":
        driver.type("Hm")
        driver.press("Ctrl+Shift+A")
    else:
        driver.type(how)
        driver.press("Return")
    driver.type(" is the Mayor in on it")
    assert driver.controller.journal[-1].style == "aside"
    driver.press("Return", "Return")
    driver.type("Two more")
    qtbot.waitUntil(lambda: "22 words" in driver.text())
    assert heard(outline, "E").endswith("· 6 words")


def test_a_click_goes_to_the_scene_and_new_scene_goes_to_the_end(driver, outline):
    driver.click(outline.viewport(), place(outline, "Yeti"))
    driver.click(outline.viewport(), place(outline, "B"))
    driver.type("x")
    assert order(driver) == "|AaBx|CcDdEe" and "You are here" in heard(outline, "B")
    driver.click(outline.viewport(), place(outline, "New scene"))
    driver.type("F")
    assert order(driver) == "|AaBx|CcDdEeF"


def test_a_dragged_scene_moves_whole_in_one_undo_step(driver, outline):
    drag(driver, outline, place(outline, "E"), place(outline, "C"))
    assert order(driver) == "|AaBb|EeCcDd"
    drag(driver, outline, place(outline, "D"), place(outline, "Bay"))
    assert order(driver) == "|AaBbDd|EeCc" and any(row.endswith("D") for row in rows(outline))
    drag(driver, outline, place(outline, "C"), QPoint(600, 10))  # let go over the page
    driver.press("Ctrl+Z", "Ctrl+Z")
    assert order(driver) == "|AaBb|CcDdEe"


def test_the_keyboard_does_it_all(driver, outline):
    driver.press("Ctrl+Shift+T", "Up", "Alt+Up")
    assert order(driver) == "|AaBb|DdCcEe" and outline.currentIndex().data().endswith("D")
    driver.press("Alt+Up", "Alt+Up", "Alt+Down")
    assert order(driver) == "|AaBbDd|CcEe"
    driver.press("F2")
    driver.type("Mabel  goes in")
    driver.press("Return")
    assert heard(outline, "D") == "4 words · Mabel goes in"
    driver.press("Left", "Left")
    assert not any(row.endswith("D") for row in rows(outline))
    driver.press("Alt+Up")
    assert "Only scenes move" in driver.toast()
    driver.press("Right", "Down", "Return")
    driver.type("x")
    assert order(driver) == "|AxBbDd|CcEe"
    driver.press("Ctrl+Shift+T", "Escape")
    assert QApplication.focusWidget().accessibleName() == "Journal"


def test_on_the_page_a_heading_takes_its_scene_along(driver, outline):
    driver.click(outline.viewport(), place(outline, "D"))
    driver.press("Up", "Alt+Down")
    assert order(driver) == "|AaBb|CcEeDd"
    driver.press("Alt+Down")
    assert driver.toast() == "This scene is the last already."


def test_the_carets_scene_offers_a_synopsis_which_the_recap_tells(driver, outline):
    driver.click(outline.viewport(), place(outline, "E") + QPoint(0, 24))
    driver.type("The sea is found")
    driver.press("Return")
    driver.restart().tab("Solo")
    assert "c has four words. d has four words. The sea is found." in driver.text()


def test_scenes_are_numbered_within_their_story_whatever_the_session(driver, outline):
    def numbers():
        return [(each.session, each.number) for each in driver.controller.journal if each.kind == "scene"]

    driver.controller.roll(nemeses.start_session)
    driver.controller.begin_scene("F")
    assert numbers() == [(1, 1), (1, 2), (1, 1), (1, 2), (1, 3), (2, 4)]
    drag(driver, outline, place(outline, "F"), place(outline, "Bay"))
    assert numbers() == [(1, 1), (1, 2), (1, 3), (1, 1), (1, 2), (1, 3)]


def test_scenes_from_version_2_are_numbered_by_story():
    kinds = ("scene", "scene", "plot", "scene", "session", "scene")
    journal = [{"kind": kind, "number": 7} for kind in kinds]
    migrated = from_version_2.campaign_step({"state": {}, "journal": journal})["journal"]
    assert [each["number"] for each in migrated if each["kind"] == "scene"] == [7, 7, 1, 2]


def test_only_rows_in_view_are_read(driver, monkeypatch):
    driver.start_with(long_campaign(3_000)).tab("Solo")
    outline, read = driver.find("Outline", Outline), set()
    heading = outline.rows.heading
    outline._open.update(entry.id for entry in driver.controller.journal if entry.kind == "session")
    monkeypatch.setattr(outline.rows, "heading", lambda row: read.add(row) or heading(row))
    outline.redraw()
    outline.grab()
    assert outline.rows.rowCount() > 150 and len(read) < 60


def test_the_lists_have_room_beside_a_party_of_five_in_a_small_window(driver):
    playing = club()
    for _ in range(3):
        playing.roll(party.surprise)
    driver.start_with(playing.document, size=(911, 512)).tab("Solo")
    assert driver.find("Outline", Outline).height() >= 5 * 26
    show_notebook(driver)
    assert driver.find("Pages", QAbstractItemView).height() >= 4 * 26
    assert (driver.window.width(), driver.window.height()) == (911, 512)
    driver.click("Otto Brandt")
    driver.click("Roll Charm*")
    assert driver.restart().tab("Solo") and driver.find("Pages")
