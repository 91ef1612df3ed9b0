import threading
import time

import pytest
from PySide6.QtCore import QPoint

from pine_desktop.rules.tables.table import MOST_ROWS, listed_table, range_problems
from pine_desktop.ui.tables.importing.preview import Preview
from pine_desktop.ui.tables.importing.unfinished_import import MOST_KEPT, UnfinishedImport
from tests.campaigns import default_game
from tests.tables import texts

BOOK = "".join(
    f"## {name}\n\n| d2 | Result |\n|---|---|\n| 1 | {first} |\n| 2 | {second} |\n\n"
    for name, first, second in (("Action", "Run", "Hide"), ("Pets", "Cat", "Dog"), ("Pets", "Emu", "Yak"))
)


@pytest.fixture(autouse=True)
def tab(app):
    return app.tab("Tables")


def added(app):
    return app.state.game.tables[len(default_game().tables) :]


def test_nothing_is_imported_until_the_preview_is_accepted(app):
    app.paste("Rain\nFog\nFrogs")
    assert isinstance(app.front, Preview)
    app.press("Escape")
    assert (app.front, app.controller.campaign.undo_label) == (app.window, None)


def test_name_dice_and_rows_are_edited_and_mended_in_the_preview(app):
    app.paste("1-2 Rain\n2-3 Fog\n5-6 Frogs")
    assert "Nothing for 4. Two rows for 2." in app.text()
    app.click("Mend")
    app.find("Rows").setFocus()
    app.type("Sleet")
    app.press("Return")
    app.find("Table name").setFocus()
    app.press("Ctrl+A")
    app.type("Weather")
    app.click("Import")
    (table,) = added(app)
    assert (table.name, range_problems(table), len(table.rows)) == ("Weather", [], 3)
    assert "Sleet" in texts(table)
    assert app.find("Table name").text() == "Weather"
    app.press("Ctrl+Z")
    assert not added(app)


def test_a_refused_die_holds_up_the_import(app):
    app.paste("Rain\nFog")
    app.type("x", into="Dice")
    app.click("Import")
    assert "is not dice" in app.text()
    assert not added(app)


def test_the_preview_has_its_own_undo_and_its_edits_outlast_escape(app):
    app.paste("Rain\nFog\nFrogs")
    app.find("Rows").setFocus()
    app.press("Backspace", "Backspace", "Ctrl+Z")
    assert app.find("Dice").text() == "d2"
    app.press("Escape")
    assert app.front is app.window and "carry on" in app.toast()
    app.pick("Import", "Carry on with “Pasted table”")
    app.click("Import")
    assert texts(added(app)[0]) == ["Fog", "Frogs"]
    with pytest.raises(AssertionError, match="No 'Carry on'"):
        app.pick("Import", "Carry on")


def test_a_clash_of_names_adds_and_never_overwrites(app):
    action = app.state.game.table("Action")
    app.paste(BOOK)
    assert "this will be “Action 2”" in app.text()
    app.click("Import 3 tables")
    assert [table.name for table in added(app)] == ["Action 2", "Pets", "Pets 2"]
    assert app.state.game.table("Action") == action


def test_tables_are_ticked_and_aimed_one_by_one(app):
    app.paste(BOOK)
    app.click("None")
    assert app.find("Import 0 tables").accessibleDescription() == "Tick at least one table."
    app.click("Replace it instead")
    app.click(app.find("Tables found").viewport(), QPoint(14, 110))
    with pytest.raises(AssertionError, match="set to replace it"):
        app.pick("Add or replace", "Replace Action")
    app.find("Tables found").setFocus()
    app.press("Up", "Space", "Space", "Return")
    assert texts(app.state.game.table("Action")) == ["Run", "Hide"]
    assert added(app) == (listed_table("Pets", ["Emu", "Yak"]),)


def test_replace_by_pasting_keeps_the_name_and_what_it_yields(app):
    app.pick("More for this table", "Replace by pasting")
    app.paste("Ann\nBob")
    app.press("Return")
    assert app.state.game.tables[0] == listed_table("Names", ["Ann", "Bob"], yields="person")


def test_a_table_can_be_typed_and_too_little_is_explained(app):
    app.pick("Import", "Paste or type")
    app.type("Rain")
    app.click("Preview")
    assert "at least two rows" in app.text()
    app.press("Return")
    app.type("Fog")
    app.click("Preview")
    app.click("Import")
    assert texts(added(app)[0]) == ["Rain", "Fog"]


@pytest.mark.parametrize("keys", [["Return"], ["Return", "Return"]], ids=["among the rows", "in a cell"])
def test_pasting_on_a_new_table_fills_it(app, keys):
    app.click("New table")
    app.type("Weather")
    app.press(*keys)
    app.paste("Rain\nFog")
    app.click("Replace")
    assert added(app) == (listed_table("Weather", ["Rain", "Fog"]),)


def test_a_table_pasted_into_the_search_field_is_imported(app):
    app.paste("Rain\nFog", into="Search the tables")
    assert isinstance(app.front, Preview)


def test_a_file_is_imported_or_refused_in_words(app, tmp_path):
    (tmp_path / "Weather.csv").write_text("1-3,Rain\n4-6,Fog\n")
    (tmp_path / "Empty.txt").write_text("")
    app.will_choose_file(tmp_path / "Empty.txt")
    app.pick("Import", "From a file")
    assert "No table was found" in app.text()
    app.click("OK")
    app.window.open_file(tmp_path / "Weather.csv")
    app.settle()
    app.click("Import")
    assert (added(app)[0].name, added(app)[0].dice) == ("Weather", "d6")


def test_passing_the_row_limit_is_said_before_importing(app, qtbot):
    app.paste("Rain\n" * (MOST_ROWS - 10))
    qtbot.waitUntil(lambda: isinstance(app.front, Preview), timeout=60_000)
    assert not app.find("Import").isEnabled()
    assert "limit is 20,000" in app.text()


def test_a_large_import_shows_progress_and_cancel_stops_it(app, qtbot, monkeypatch):
    def never_done(text, progress):
        while True:
            progress(0.5)
            time.sleep(0.01)

    monkeypatch.setattr("pine_desktop.importing.tables.read_text", never_done)
    app.paste("Rain\n" * 10_000)
    qtbot.waitUntil(lambda: app.find("Looking for tables").value() == 50, timeout=60_000)
    app.click("Cancel")
    qtbot.waitUntil(
        lambda: "table import" not in [each.name for each in threading.enumerate()], timeout=60_000
    )
    assert (app.front, added(app)) == (app.window, ())


def test_a_large_file_with_no_table_is_refused_in_words(app, qtbot, tmp_path):
    (tmp_path / "Prose.txt").write_text("x" * 40_000)
    app.window.open_file(tmp_path / "Prose.txt")
    qtbot.waitUntil(lambda: "No table was found" in app.text(), timeout=60_000)


@pytest.mark.parametrize("is_previewed", [False, True])
def test_a_typed_table_is_on_disk_at_once_and_is_there_after_a_restart(app, is_previewed):
    app.pick("Import", "Paste or type")
    app.type("Rain")
    app.press("Return")
    app.type("Fog")
    (kept,) = UnfinishedImport.all_in(app.settings.places.data)
    assert kept.content.text == "Rain\nFog"
    if is_previewed:
        app.click("Preview")
    app.restart().tab("Tables")
    app.pick("Import", "Carry on with “Rain Fog”")
    assert app.find("Table text").text() == "Rain\nFog"


def test_only_the_latest_unfinished_imports_are_kept(app):
    for number in range(MOST_KEPT + 2):
        app.paste(f"Rain\nFog {number}")
        app.press("Escape")
    kept = UnfinishedImport.all_in(app.settings.places.data)
    assert [each.title for each in kept] == [f"Rain Fog {number}" for number in (6, 5, 4, 3, 2)]


def test_the_pasted_text_can_be_put_right(app):
    app.paste("d2 Sky\n1 Rain\n2 Fog")
    app.click("Edit the text…")
    app.type("gy")
    app.click("Preview")
    app.click("Import")
    assert added(app) == (listed_table("Sky", ["Rain", "Foggy"]),)
