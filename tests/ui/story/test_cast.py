import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QListWidget

from pine_desktop.rules.moves import cast, writing
from pine_desktop.rules.names import Subject, name_index
from pine_desktop.ui.solo.cast.adding import add_named
from pine_desktop.ui.solo.cast.member_dialog import open_member
from pine_desktop.ui.solo.cast.name_card import NameCard
from pine_desktop.ui.solo.cast.panel import CastPanel
from tests.campaigns import MABEL, club

PROSE = "Edna Sprocket shakes Edna’s spanner at the stranger."


@pytest.fixture
def app(driver):
    playing = club()
    playing.do(writing.new_scene, "The shed")
    playing.do(writing.add_prose, PROSE)
    playing.do(writing.new_scene, "Later")
    playing.do(writing.add_prose, "The stranger is at the lido.")
    playing.do(cast.add_member, "person", "Edna Sprocket", "Mends <b>bicycles</b>.")
    playing.do(cast.add_member, "person", "The stranger", "Limps.")
    driver.start_with(playing.document).tab("Solo")
    return driver


def listed(app):
    return [button.text() for button in app.visible(QAbstractButton, app.window.findChild(CastPanel))]


def rename(app, name):
    app.find("Name").setFocus()
    app.press("Ctrl+A")
    app.type(name)


def first_prose(app):
    return app.controller.journal[2].text


def test_those_in_the_carets_scene_come_first(app):
    assert listed(app)[-2:] == ["The stranger", "Edna Sprocket"]
    app.controller.show_entry(app.controller.journal[2].id)
    app.settle()
    assert sorted(listed(app)[-2:]) == ["Edna Sprocket", "The stranger"]
    rows = (app.find(name, QAbstractButton) for name in ("Edna Sprocket", "The stranger"))
    assert next(rows).y() < next(rows).y()


def test_notes_are_kept_by_escape_and_a_restart_and_undo_in_the_dialog(app):
    app.click("Edna Sprocket")
    app.type(" Owes us. Badly")
    app.press("Ctrl+Z")
    assert app.find("Notes").text() == "Mends <b>bicycles</b>. Owes us. "
    app.find("Other names").setFocus()
    app.press("End")
    app.type(", Ned")
    app.press("Escape")
    app.restart()
    assert app.state.cast[0].notes == "Mends <b>bicycles</b>. Owes us. "
    assert name_index(app.state).other_names(Subject("member", app.state.cast[0].id)) == ("Edna", "Ned")


def test_renaming_offers_to_change_the_prose_and_one_undo_takes_back_both(app):
    before = app.state.cast
    app.click("Edna Sprocket")
    rename(app, "Vera Cog")
    app.click("Done")
    assert "The prose still has “Edna Sprocket” in 2 places." in app.text()
    app.click("Change the prose too")
    assert first_prose(app) == "Vera Cog shakes Vera’s spanner at the stranger."
    assert app.find("Other names").text() == "Vera"
    app.click("Done")
    app.press("Ctrl+Z")
    assert (first_prose(app), app.state.cast, app.controller.campaign.undo_label) == (PROSE, before, None)


def test_prose_that_keeps_the_old_name_is_still_marked(app):
    app.click("Edna Sprocket")
    rename(app, "Vera Cog")
    app.press("Escape")
    assert (app.state.cast[0].name, first_prose(app)) == ("Vera Cog", PROSE)
    assert len(list(name_index(app.state).find(PROSE))) == 3


def test_a_blank_name_is_refused(app):
    app.click("Edna Sprocket")
    rename(app, " ")
    app.press("Return")
    assert "cannot be blank" in app.toast() and app.find("Name").text() == "Edna Sprocket"


def test_two_are_merged_and_their_scenes_lead_to_the_page(app):
    app.click("The stranger")
    app.click("Merge…")
    app.type("bicycles")
    app.press("Return")
    assert [member.name for member in app.state.cast] == ["Edna Sprocket"]
    assert app.find("Other names").text() == "Edna, The stranger"
    scenes = app.find("Scenes", QListWidget)
    assert [scenes.item(row).text() for row in range(scenes.count())] == ["The shed", "Later"]
    app.click(scenes.viewport(), QPoint(20, 10))
    journal = app.controller.journal
    assert app.front is app.window and journal.index_of(app.controller.caret_entry) in (1, 2)


def test_the_retired_leave_the_column_but_are_found_by_their_notes(app):
    app.click("Edna Sprocket")
    app.click("Retire")
    app.click("Done")
    assert "Edna Sprocket" not in listed(app)
    app.click("All 2 of the cast")
    app.type("bicycles")
    app.press("Return")
    app.click("Delete")
    assert [member.name for member in app.state.cast] == ["The stranger"] and app.front is app.window


def test_a_name_from_the_prose_keeps_its_spelling_and_is_added_once(app):
    assert add_named(app.controller, "place", "lido")
    assert not add_named(app.controller, "place", "The Lido") and "already" in app.toast()
    assert [mention.start for mention in name_index(app.state).find("At the lido.")] == [3]


def test_a_characters_notes_are_those_of_the_sheet(app):
    open_member(app.controller, Subject("character", MABEL))
    app.settle()
    app.type("Tall.")
    assert app.state.party[0].notes == "Tall."


def test_the_card_shows_the_note_as_text_and_stays_in_the_window(app):
    card = NameCard(app.controller, app.window.workspace.tab)
    edna = Subject("member", app.state.cast[0].id)
    card.show_for(edna, app.window.mapToGlobal(app.window.rect().bottomRight()))
    assert "Mends <b>bicycles</b>.\nIn “The shed”" in app.text()
    assert app.window.workspace.rect().contains(card.geometry())
    assert card.spoken(edna) == "Edna Sprocket. Person · also “Edna”. Mends <b>bicycles</b>."
