import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QListWidget

from pine_desktop.journal.names import Subject, name_index
from pine_desktop.moves.story import cast, clocks, plots, threads
from pine_desktop.moves.text import writing
from pine_desktop.rules.entries import ClockEntry
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.ui.names.adding import add_named
from pine_desktop.ui.names.name_card import NameCard
from tests.campaigns import add_prose, club
from tests.pages import listed_pages, notes_of, open_page, write_page

PROSE = "Edna Sprocket shakes Edna’s spanner at the stranger."
MORE = "More for this page"


@pytest.fixture
def app(driver):
    playing = club()
    playing.do(writing.new_scene, "The shed")
    playing.do(add_prose, PROSE)
    playing.do(writing.new_scene, "Later")
    playing.do(add_prose, "The stranger is at the lido.")
    playing.do(cast.add_member, "person", "Edna Sprocket", "Mends <b>bicycles</b>.")
    playing.do(cast.add_member, "person", "The stranger", "Limps.")
    driver.start_with(playing.document).tab("Solo")
    return driver


def other_names(app):
    app.pick(MORE, "Other names")
    return app.find("Other names").text()


def rename(app, name):
    app.find("Title").setFocus()
    app.press("Ctrl+A")
    app.type(name)


def first_prose(app):
    return app.controller.journal[2].text


def test_those_in_the_carets_scene_come_first(app):
    assert listed_pages(app)[:4] == ["In this scene", "The stranger", "People", "Edna Sprocket"]
    app.controller.show_entry(app.controller.journal[2].id)
    app.settle()
    assert listed_pages(app)[:3] == ["In this scene", "Edna Sprocket", "The stranger"]


def test_notes_are_kept_by_escape_and_a_restart_and_undo_on_their_page(app):
    open_page(app, "Edna Sprocket")
    app.type("Owes us. Badly")
    app.press("Ctrl+Z")
    assert notes_of(app, app.state.cast[0]) == "Mends <b>bicycles</b>.\nOwes us. "
    app.pick(MORE, "Other names")
    app.type(", Ned")
    app.press("Escape")
    app.restart()
    assert notes_of(app, app.state.cast[0]) == "Mends <b>bicycles</b>.\nOwes us. "
    assert name_index(app.state).other_names(Subject("member", app.state.cast[0].id)) == ("Edna", "Ned")


def test_renaming_offers_to_change_the_prose_and_one_undo_takes_back_both(app):
    before = app.state.cast
    open_page(app, "Edna Sprocket")
    rename(app, "Vera Cog")
    app.press("Tab")
    assert "The prose still has “Edna Sprocket” in 2 places." in app.text()
    app.click("Change the prose too")
    app.press("Return")
    assert first_prose(app) == "Vera Cog shakes Vera’s spanner at the stranger."
    assert other_names(app) == "Vera"
    app.press("Escape", "Ctrl+Z")
    assert (first_prose(app), app.state.cast, app.controller.campaign.undo_label) == (PROSE, before, None)


def test_prose_that_keeps_the_old_name_is_still_marked(app):
    open_page(app, "Edna Sprocket")
    rename(app, "Vera Cog")
    app.press("Escape")
    assert (app.state.cast[0].name, first_prose(app)) == ("Vera Cog", PROSE)
    assert len(list(name_index(app.state).find(PROSE))) == 3


def test_renaming_follows_into_titles_threads_and_notes(app):
    app.controller.do(plots.begin_own_story, "The Truth about Edna", 6)
    app.controller.do(threads.add_thread, "Pay Edna")
    app.controller.do(write_page, app.state.cast[1], "Edna’s lodger.")
    open_page(app, "Edna Sprocket")
    rename(app, "Vera Cog")
    app.press("Return", "Return")
    assert app.state.story_clock.title == "The Truth about Vera"
    assert (app.state.threads[0].text, notes_of(app, app.state.cast[1])) == ("Pay Vera", "Vera’s lodger.")
    assert not any(b"Edna" in line for line in app.controller.journal.lines())


@pytest.mark.parametrize("by_undo", [True, False])
def test_a_change_of_mind_about_a_name_leaves_no_trace(app, by_undo):
    before = app.state
    open_page(app, "Edna Sprocket")
    rename(app, "Vera Cog")
    app.press("Return", "Escape")
    if by_undo:
        app.type("gins")
        app.press("Ctrl+Z")
        assert app.find("Title").text() == app.state.cast[0].name == "Vera Cog"
        app.press("Ctrl+Z")
    else:
        rename(app, "Edna Sprocket")
        app.press("Return")
    assert app.state == before and app.find("Title").text() == "Edna Sprocket"
    assert "The prose still has" not in app.text()


def test_another_name_typed_during_a_renaming_outlasts_it(app):
    open_page(app, "Edna Sprocket")
    rename(app, "Vera Cogg")
    app.pick(MORE, "Other names")
    app.type(", Boss")
    rename(app, "Wilma Cog")
    app.click("Change the prose too")
    app.press("Return")
    assert other_names(app) == "Wilma, Boss" and first_prose(app).startswith("Wilma Cog")


def test_a_name_that_is_taken_is_refused(app):
    open_page(app, "Edna Sprocket")
    rename(app, "the Stranger")
    app.press("Return")
    assert (
        "merge them" in app.toast() and app.state.cast[0].name == app.find("Title").text() == "Edna Sprocket"
    )


def test_merging_two_clues_rules_neither_out(app):
    app.controller.do(clocks.add_clock, ClockKind.MYSTERY, "Who?", 3)
    for clue in ("A boot", "A shoe"):
        app.type(f"/clue {clue}")
        app.press("Return")
    open_page(app, "A shoe")
    app.pick(MORE, "Merge…")
    app.type("boot")
    app.press("Return")
    card = app.controller.journal[app.controller.journal.last_of(ClockEntry)]
    assert (card.note, card.after) == ("The same as A boot: A shoe", 1)


def test_a_clue_joins_no_earlier_story_when_the_present_ones_clock_is_deleted(app):
    do = app.controller.do
    do(plots.begin_own_story, "First", 6)
    do(clocks.add_clock, ClockKind.MYSTERY, "Who?", 3)
    do(clocks.fill, app.state.story_clock.id, 6)
    app.controller.roll(clocks.resolve, app.state.story_clock.id)
    do(plots.begin_own_story, "Second", 6)
    app.settle()
    app.pick("More about Second", "Delete")
    app.restart()
    app.type("/clue A boot")
    app.press("Return")
    assert (app.state.cast[-1].name, app.state.cast[-1].mystery) == ("A boot", None)
    assert "FIRST" not in app.text()


def test_a_blank_name_is_refused(app):
    open_page(app, "Edna Sprocket")
    rename(app, " ")
    app.press("Return")
    assert "cannot be blank" in app.toast() and app.find("Title").text() == "Edna Sprocket"


def test_two_are_merged_and_their_scenes_lead_to_the_page(app, qtbot):
    open_page(app, "The stranger")
    app.pick(MORE, "Merge…")
    app.type("edna")
    app.press("Return")
    assert [member.name for member in app.state.cast] == ["Edna Sprocket"]
    assert other_names(app) == "Edna, The stranger"
    qtbot.waitUntil(lambda: "NAMED IN · 2" in app.text())
    scenes = app.find("Named in", QListWidget)
    assert [scenes.item(row).text() for row in range(scenes.count())] == ["The shed", "Later"]
    app.click(scenes.viewport(), QPoint(20, 10))
    journal = app.controller.journal
    assert app.front is app.window and journal.index_of(app.controller.caret_entry) in (1, 2)


def test_the_retired_leave_the_column_but_are_found_by_their_notes(app, qtbot):
    open_page(app, "Edna Sprocket")
    app.pick(MORE, "Retire")
    app.click("Close the page")
    assert "Edna Sprocket" not in listed_pages(app)
    app.press("Ctrl+F")
    app.type("bicycles")
    qtbot.waitUntil(lambda: "1 of 1" in app.text().splitlines())
    app.press("Return")
    app.pick(MORE, "Delete")
    assert [member.name for member in app.state.cast] == ["The stranger"] and app.front is app.window


def test_a_name_from_the_prose_keeps_its_spelling_and_is_added_once(app):
    assert add_named(app.controller, "place", "lido")
    assert not add_named(app.controller, "place", "The Lido") and "already" in app.toast()
    assert [mention.start for mention in name_index(app.state).find("At the lido.")] == [3]


def test_a_characters_notes_are_those_of_the_sheet(app):
    open_page(app, "Mabel")
    app.type("Tall.")
    assert notes_of(app) == "Tall."


def test_the_card_shows_the_note_as_text_and_stays_in_the_window(app):
    card = NameCard(app.controller, app.window.workspace.tab)
    edna = Subject("member", app.state.cast[0].id)
    card.show_for(edna, app.window.mapToGlobal(app.window.rect().bottomRight()))
    assert "Mends <b>bicycles</b>.\nIn “The shed”" in app.text()
    assert app.window.workspace.rect().contains(card.geometry())
