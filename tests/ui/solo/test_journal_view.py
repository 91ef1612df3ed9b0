import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractSlider, QApplication, QWidget

from pine_desktop.rules.moves import writing
from pine_desktop.rules.wording.entries import describe
from pine_desktop.ui.solo.page import reel
from tests.campaigns import long_campaign


@pytest.fixture(scope="module")
def document():
    return long_campaign(2_000)


@pytest.fixture
def view(driver, document):
    view = driver.start_with(document).tab("Solo").page.view
    driver.settle()
    return view


def shown(view):
    return [index for index, _, _ in view.reel.in_view()]


def texts(app):
    return [describe(entry).headline for entry in app.controller.journal][1:]


def test_it_opens_at_the_end_and_lays_out_only_what_is_in_view(driver, document, monkeypatch):
    laid, lay_out = set(), reel.lay_out
    monkeypatch.setattr(reel, "lay_out", lambda entry, *look: laid.add(entry.id) or lay_out(entry, *look))
    view = driver.start_with(document).tab("Solo").page.view
    driver.settle()
    assert shown(view)[-1] == 1_999
    assert 0 < len(laid) < 30 and len(view.findChildren(QWidget)) < 10


def test_scrolling_is_by_pixel_and_stops_at_both_ends(driver, view):
    last = view.box_of(1_999).top()
    view.scroll_by(-7)
    assert view.box_of(1_999).top() == last + 7
    view.scroll_by(500)
    assert view.box_of(1_999).top() == last
    bar = view.verticalScrollBar()
    bar.setSliderPosition(bar.maximum() // 2)
    assert 990 < shown(view)[0] < 1_010
    bar.triggerAction(QAbstractSlider.SliderAction.SliderToMinimum)
    view.scroll_by(-50)
    assert view.reel.top == (0, 0)


def test_a_new_entry_comes_into_view_but_a_deletion_keeps_the_place(driver, view):
    view.go_to(500)
    top = driver.controller.journal[500]
    driver.controller.do(writing.delete_entry, driver.controller.journal[2])
    assert driver.controller.journal[shown(view)[0]] == view.current_entry == top
    driver.click("Spark")
    assert shown(view)[-1] == 1_999


def test_it_can_be_squeezed_to_nothing(view):
    view.viewport().resize(30, 0)
    view.fit()
    assert shown(view) == [1_999]


def test_edit_copy_and_delete_by_keyboard_and_undo_them(app, solo, say):
    say("Fgo", "Rain")
    app.press("Up", "Up")
    assert "Fgo" in solo.page.view.accessibleDescription()
    app.press("Return", "Ctrl+A")
    say("Fog")
    app.press("Ctrl+C", "Down", "Delete")
    assert (texts(app), QApplication.clipboard().text()) == (["Fog"], "Fog")
    app.press("Escape", "Ctrl+Z", "Ctrl+Z")
    assert texts(app) == ["Fgo", "Rain"] and solo.composer.box.hasFocus()


def test_an_entry_taller_than_the_view_is_read_through_by_arrow_key(app, solo):
    app.controller.do(writing.add_prose, "A line.\n" * 60)
    view = solo.page.view
    app.press("Up")
    top = view.box_of(1).top()
    app.press("Down")
    assert view.current == 1 and view.box_of(1).top() < top


def test_any_table_result_joins_the_cast_from_its_handle(app, solo, say):
    app.script(1, 1)
    say("/hooks")
    view = solo.page.view
    app.click(view.viewport(), view.box_of(1).topRight() + QPoint(14, 20))
    app.choose(QApplication.activePopupWidget(), "Add as a clue")
    assert [(member.kind, member.name) for member in app.state.cast] == [
        ("clue", app.controller.journal[1].text)
    ]


def test_search_walks_back_through_the_matches(driver, view, qtbot):
    driver.press("Ctrl+F")
    driver.type("VISIT 3")
    search = driver.tab("Solo").page.search
    qtbot.waitUntil(lambda: not search.is_searching)
    search.field.setFocus()
    matches = [
        n
        for n, e in enumerate(driver.controller.journal)
        if "visit" in str(describe(e)) and "3" in str(describe(e))
    ]
    assert view.current == matches[-1] and f"1 of {len(matches)}" in driver.text()
    driver.press("Return", "Return", "Shift+Return")
    assert view.current == matches[-2] and view.current in shown(view)
    driver.type("x")
    qtbot.waitUntil(lambda: "No match" in driver.text())
    driver.press("Escape")
    assert driver.find("Writing box").hasFocus()


def test_jumping_to_a_scene_of_this_session_or_an_earlier_one(driver, view):
    driver.pick("Jump to a scene", "Scene 1")
    assert (view.current_entry.session, view.current_entry.number) == (driver.state.session, 1)
    (earlier,) = (
        a.menu() for a in driver.find("Jump to a scene").menu().actions() if a.text() == "Session 2"
    )
    driver.choose(earlier, "Scene 7")
    assert (view.current_entry.session, view.current_entry.number, shown(view)[0]) == (2, 7, view.current)


def test_exporting_one_session_as_markdown(driver, view, tmp_path):
    driver.press("Ctrl+E")
    driver.pick("The whole journal", "Session 3")
    driver.click("Markdown")
    driver.will_choose_file(tmp_path / "story")
    driver.click("Save…")
    text = (tmp_path / "story.md").read_text(encoding="utf-8")
    assert "## Session 3" in text and "Session 4" not in text
