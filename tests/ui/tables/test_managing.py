"""Naming, sharing, copying and picking from tables, and a game that has none."""

import pytest
from PySide6.QtWidgets import QApplication

from pine_desktop.moves.free_rolls import random_difficulty
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.game.game import empty_game
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.ui.tables.search import Query
from pine_desktop.ui.tables.tab import TablesTab
from tests.tables import texts
from tests.ui.tables.test_tab import add, click_cell, listed, retype, shown


@pytest.fixture(autouse=True)
def tab(app):
    return app.tab("Tables")


def test_a_name_is_in_the_campaign_as_it_is_typed_and_escape_takes_it_back(app):
    retype(app, "Table name", "Folk of the ")
    assert (app.state.game.tables[0].name, app.state.game.roles.names) == ("Folk of the", "Folk of the")
    assert app.find("Table name").text() == "Folk of the "
    app.press("Escape")
    assert app.state.game.tables[0].name == app.find("Table name").text() == "Names"


def test_a_name_undoes_as_other_typing_does(app):
    retype(app, "Table name", "Folk")
    app.press("Ctrl+Z")
    assert app.find("Table name").text() == "Names"
    app.press("Ctrl+Shift+Z")
    assert shown(app).name == "Folk"


def test_a_name_may_pass_through_others_on_its_way_and_takes_no_call_along(app):
    add(app, listed_table("Note", ["{Pet}, {Action}, {Mine}"]))
    add(app, listed_table("Mine", "ab"))
    for name in ("Pets", "Action words"):
        retype(app, "Table name", name)
        assert texts(app.state.game.table("Note")) == [f"{{Pet}}, {{Action}}, {{{name}}}"]
    assert not app.toast().startswith("There is already")


def test_a_refused_name_that_is_left_goes_back_to_the_old_one(app):
    retype(app, "Table name", "Action")
    app.press("Tab")
    assert "already a table" in app.toast()
    assert app.state.game.tables[0].name == app.find("Table name").text() == "Names"


def test_copied_rows_are_text_to_a_spreadsheet_and_paste_back_unchanged(app):
    results = ["=1+1", 'Say "hi"\tthen\nrun', "*stars* & <b>", "1/2"]
    add(app, listed_table("Odd", results))
    click_cell(app, 0)
    app.press("Ctrl+A", "Ctrl+C")
    copied = QApplication.clipboard().mimeData()
    assert copied.text().startswith('1\t\'=1+1\n2\t"Say ""hi""\tthen\nrun"\n')
    assert copied.html().count("mso-number-format") == 8 and "&amp; &lt;b&gt;" in copied.html()
    app.press("Ctrl+V")
    app.click("Import")
    assert (shown(app).name, texts(shown(app))) == ("Pasted table", results)
    click_cell(app, 1)
    app.press("Ctrl+C", "Down", "Ctrl+V")
    assert texts(shown(app))[2] == results[1]


def test_the_search_ignores_accents_and_marks_the_letters_it_found(app):
    add(app, listed_table("Finds", ["a", "Une ÉPÉE brisée"]))
    app.type("epee", into="Search the tables")
    assert listed(app) == ["Finds"]
    assert list(Query(["strasse"]).spans_in("e\u0301 Straße!")) == [(3, 9)]


def test_a_row_is_picked_by_hand_and_says_so_and_can_be_rerolled(app, tab):
    add(app, listed_table("Loot", ["Nothing", "{d6} eels"]))
    assert not app.find("Pick this row").isEnabled()
    click_cell(app, 1)
    app.script(4)
    app.click("Pick this row")
    assert "4 eels" in app.text() and "picked" in app.text().lower()
    assert tab.editor.grid.rows.lit == 1
    entries = len(app.controller.journal)
    app.script(1)
    app.click("Reroll")
    assert (tab.results.rolls[0].text, tab.editor.grid.rows.lit) == ("Nothing", 0)
    assert len(app.controller.journal) == entries


def test_a_random_difficulty_lights_no_row_of_a_table_of_that_name(app, tab):
    add(app, listed_table("Difficulty", "abcdef"))
    assert app.controller.roll(random_difficulty)
    assert (tab.editor.grid.rows.lit, tab.results.rolls) == (None, [])


def test_a_table_is_left_out_of_what_is_shared_whatever_is_then_done_to_it(app):
    add(app, listed_table("Borrowed", "abc"))
    app.pick("More for this table", "In the game’s book and file")
    assert "Left out when the game is shared" in app.text()
    app.click("+ Add a row")
    app.pick("More for this table", "Replace by pasting")
    app.paste("Ann\nBob")
    app.click("Replace")
    assert (texts(shown(app)), shown(app).is_shared) == (["Ann", "Bob"], False)


def test_a_game_with_no_tables_gets_its_first_and_loses_its_last(app):
    game = app.state.game.replace(tables=(), plots=(), roles=empty_game().roles)
    app.controller.do(lambda state: Outcome(state.replace(game=game), "emptying"))
    app.press("Return", "Down", "Delete")
    app.click("Write a table")
    app.type("Pets")
    app.pick("More for this table", "Delete")
    assert "No tables yet" in app.text()
    app.paste("Rain\nFog")
    app.click("Import")
    assert texts(shown(app)) == ["Rain", "Fog"]


def test_in_the_game_editor_nothing_is_rolled_and_a_table_can_be_opened_for_writing(app, qtbot):
    add(app, listed_table("Half", ["a", "", ""]))
    page = TablesTab(app.controller, in_editor=True)
    qtbot.addWidget(page)
    page.resize(880, 400)
    page.show()
    page.show_table("half")
    assert page.size().toTuple() == (880, 400) and not page.results.isVisible()
    assert (page.editor.grid.current_row, page.editor.grid.cells.field.text()) == (1, "")
