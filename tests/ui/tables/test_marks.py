import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.campaigns import default_game
from tests.importing.shorthand import brief, piped

MARKET = piped("d4|Stall|Price|Page", "1-3|Eels|2p|14", "4|String|1p|15")


@pytest.fixture(autouse=True)
def tab(app):
    return app.tab("Tables")


@pytest.fixture
def spoken(monkeypatch):
    said = []
    monkeypatch.setattr(
        "pine_desktop.ui.tables.importing.preview.announce", lambda _, text: said.append(text)
    )
    return said


def imported(app):
    app.click("Import*")
    return [brief(table) for table in app.state.game.tables[len(default_game().tables) :]]


def shown(app):
    return brief(app.front.editor.grid.rows.table)


def mark_line(app, line, mark):
    given = app.find("What you gave")
    app.click(given.viewport(), given.visualRect(given.model().index(line, 0)).center())
    assert given.line_menu.isVisible()
    app.choose(given.line_menu, mark)


def test_a_column_is_left_out_at_once_and_undo_brings_it_back(app, spoken):
    app.paste(MARKET)
    app.pick("Column 4: Result", "Leave out")
    assert shown(app) == "Stall, d4: 1-3 Eels — 2p / 4 String — 1p"
    assert spoken[-1].strip() == "Column 4 is marked “Leave out”. That gives 2 rows on a d4."
    app.press("Ctrl+Z")
    assert app.find("Column 4: Result").accessibleDescription() == "It starts with “Page”."
    assert "Eels — 2p — 14" in shown(app)
    app.press("Ctrl+Shift+Z")
    assert imported(app) == ["Stall, d4: 1-3 Eels — 2p / 4 String — 1p"]


def test_columns_become_tables_of_their_own_and_weights(app):
    app.paste(MARKET)
    app.pick("Column 3*", "A table of its own")
    app.pick("Column 1*", "Leave out")
    app.pick("Column 4*", "Weight")
    assert imported(app) == ["Stall, d29: 1-14 Eels / 15-29 String", "Price, d29: 1-14 2p / 15-29 1p"]


def test_groups_whose_rolls_start_again_are_tables(app):
    app.paste(piped("Where|d2|Beast", "Wood|1|Elk", "|2|Owl", "Sea|1|Cod", "|2|Eel"))
    assert "labels groups of rows" in app.text() and app.find("Column 1: Group")
    assert imported(app) == ["Beast: Wood, d2: 1 Elk / 2 Owl", "Beast: Sea, d2: 1 Cod / 2 Eel"]


def test_every_mark_of_a_line_by_mouse(app):
    app.paste("Sky\nFog\nThick\nSun\nAdvert\nFolk\nAnn\nBob")
    for line, mark in ((0, "Header"), (2, "Part of the row above"), (4, "Leave out"), (5, "A new table")):
        mark_line(app, line, mark)
    assert imported(app) == ["Sky, d2: 1 Fog Thick / 2 Sun", "Folk, d2: 1 Ann / 2 Bob"]


def test_a_line_that_was_joined_becomes_a_row_and_the_doubt_goes(app):
    app.paste("1 Fog\n2 Rain of\n7 frogs\n3 Sun\n4 Hail")
    assert "joined to the row above" in app.text()
    mark_line(app, 2, "Row")
    assert "/ 7 frogs" in shown(app) and "joined" not in app.text()


def test_marking_by_keyboard_alone(app, spoken):
    app.paste(piped("Ware|Cost", "Tar|1p", "Oar|3p", "Net|9p", "Pin|2p"))
    while QApplication.focusWidget() is not app.find("What you gave"):
        app.press("Tab")
    given = QApplication.focusWidget()
    assert given.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole) == "Header: Ware, Cost"
    app.press("Down", "Shift+Down", "Delete")
    assert spoken[-1].startswith("2 lines are marked “Leave out”.")
    app.press("Up", "Space")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):  # from the last mark round to the first
        QTest.keyClick(given.line_menu, key)
    app.press("Tab", "Tab")
    assert QApplication.focusWidget().accessibleName() == "Column 2: Result"
    app.pick(QApplication.focusWidget(), "Leave out")
    assert QApplication.focusWidget().accessibleName() == "Column 2: Leave out"
    assert imported(app) == ["Ware, d3: 1 Tar / 2 Net / 3 Pin"]


def test_a_typed_name_outlasts_a_mark_and_lost_edits_are_named(app):
    app.paste(MARKET)
    app.find("Table name").setFocus()
    app.press("Ctrl+A")
    app.type("Fair")
    app.find("Rows").setFocus()
    app.type("Pies")
    app.pick("Column 4*", "Leave out")
    assert shown(app).startswith("Fair, d4: 1-3 Eels — 2p /") and "without your edits" in app.text()
    app.press("Ctrl+Z")
    assert shown(app).startswith("Fair, d4: 1-3 Pies /")


def test_marks_that_leave_no_rows_hold_up_the_import(app):
    app.paste("Rain\nFog")
    app.pick("Column 1*", "Roll")
    assert not app.find("Import").isEnabled() and "has no rows" in app.text()


def test_what_is_probably_no_table_is_unticked_until_the_player_ticks_it(app):
    app.paste(f"## Rules\n- Pay first\n- No goats\n\n## Market\n{MARKET}")
    assert app.find("Import 1 table")
    app.press("Down")
    heard = app.find("Tables found").currentIndex().data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert "Probably not tables" in heard
    app.press("Space")
    assert imported(app)[1] == "Rules, d2: 1 Pay first / 2 No goats"
