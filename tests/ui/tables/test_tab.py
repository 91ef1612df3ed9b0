import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.moves.tables import ImportedTable, import_tables
from pine_desktop.rules.tables.table import listed_table, row_spans
from pine_desktop.rules.values import ROW_LIMIT
from pine_desktop.ui.tables.rows import CHANCE, RESULT, ROLL
from tests.tables import ranged, texts


@pytest.fixture
def tab(app):
    return app.tab("Tables")


def add(app, *tables):
    assert app.controller.do(import_tables, [ImportedTable(table) for table in tables])
    app.settle()


def shown(app):
    return app.state.game.table(app.find("Table name").text())


def listed(app):
    model = app.find("Tables").model()
    return [model.index(n).data() for n in range(model.rowCount())]


def click_cell(app, row, column=RESULT):
    grid = app.find("Rows")
    app.click(grid.viewport(), grid.visualRect(grid.model().index(row, column)).center())


def retype(app, field, text):
    app.find(field).setFocus()
    app.press("Ctrl+A")
    app.type(text)


def test_a_roll_shows_its_result_lights_its_row_and_undoes(app, tab):
    app.script(6, 5)
    app.click("Roll d66")
    grid = tab.editor.grid
    assert texts(shown(app))[34] in app.text()
    assert grid.rows.lit == 34
    assert grid.viewport().rect().contains(grid.visualRect(grid.rows.index(34, RESULT)))
    app.press("Ctrl+Z")
    assert grid.rows.lit is None
    assert "Nothing rolled yet" in app.text()


def test_the_keyboard_browses_and_rolls(app, tab):
    app.press("Down", "Down", "Return")
    assert app.controller.journal[len(app.controller.journal) - 1].table == "Equipment"


def test_nothing_is_shown_while_the_dice_fly(app, tab, qtbot):
    app.settings.instant_dice = False
    qtbot.waitUntil(lambda: app.controller.gate.visible_tray is not None)
    app.click("Roll d66")
    assert app.controller.gate.is_holding
    assert tab.editor.grid.rows.lit is None
    app.press("Escape")
    assert tab.editor.grid.rows.lit is not None


def test_each_row_shows_its_chance(app, tab):
    add(app, ranged("2d6", (2, 6), (7, 7), (7, 7), (8, 12)))
    model = tab.editor.grid.rows
    assert [model.index(n, CHANCE).data() for n in range(4)] == ["41.7%", "16.7%", "never", "41.7%"]
    assert not tab.editor.grid.isColumnHidden(CHANCE)
    add(app, ranged("d6", (1, 3), (4, 6), name="Even"))
    assert tab.editor.grid.isColumnHidden(CHANCE)


def test_search_finds_names_then_rows_with_either_apostrophe(app, tab):
    add(
        app,
        listed_table("Finds", ["a", "The QUOKKA’S hat", "b", "quokka's (shoe)"]),
        listed_table("Quokka's day", "ab"),
    )
    app.press("Ctrl+F")
    app.type("quokka's")
    assert listed(app) == ["Quokka's day", "Finds"]
    app.press("Down")
    assert (shown(app).name, tab.editor.grid.current_row) == ("Finds", 1)
    app.press("Return")
    assert tab.editor.grid.current_row == 3
    app.type(" (x")
    assert "No table or row has that" in app.text()
    app.press("Escape")
    assert len(listed(app)) == len(app.state.game.tables)


def test_a_new_table_is_filled_from_the_keyboard(app, tab):
    app.type("zzz", into="Search the tables")
    app.click("New table")
    assert "blank" in app.find("Roll d6").accessibleDescription()
    app.type("Pets")
    app.press("Tab")
    app.type("d3")
    app.press("Return")
    for pet in ("3 mice", "Cat", "Dog"):
        app.type(pet)
        app.press("Return")
    app.press("Shift+Return")
    app.type("Emu")
    app.press("Shift+Return")
    app.type("in a hat")
    assert shown(app) == listed_table("Pets", ["3 mice", "Cat", "Dog", "Emu\nin a hat"])
    assert "Pets" in listed(app)


def test_typing_in_a_cell_is_one_undo_step_and_escape_takes_it_back(app, tab):
    before = app.state
    click_cell(app, 1)
    app.type("Zed")
    app.press("Return", "Ctrl+Z")
    assert app.state == before
    assert tab.editor.grid.current_row == 1
    app.type("Oops")
    app.press("Escape")
    assert app.state == before


def test_undo_goes_to_the_table_it_changes(app, tab):
    click_cell(app, 0)
    app.type("Zed")
    app.find("Tables").setFocus()
    app.press("End", "Ctrl+Z")
    assert shown(app).name == "Names"


@pytest.mark.parametrize("leave", ["quit", "tab", "table", "roll"])
@pytest.mark.parametrize("field", ["result", "roll", "name"])
def test_what_is_still_being_typed_is_never_lost(app, tab, field, leave):
    if field == "name":
        retype(app, "Table name", "11-12")
    else:
        click_cell(app, 0, RESULT if field == "result" else ROLL)
        app.type("11-12")
    if leave == "quit":
        app.restart()
    elif leave == "tab":
        app.tab("Dice")
    elif leave == "table":
        app.click(app.find("Tables").viewport(), QPoint(60, 110))
        assert shown(app).name == "Equipment"
    else:
        app.click("Roll d66")
    table = app.state.game.tables[0]
    kept = {"name": table.name, "result": table.rows[0].text, "roll": "{}-{}".format(*row_spans(table)[0])}
    assert kept[field] == "11-12"


def test_a_long_result_is_kept_whole_and_one_too_long_is_refused(app, tab):
    long = ("word\u00a0🦆 " * 2000)[:ROW_LIMIT]
    click_cell(app, 0)
    app.press("Return")
    app.paste(long)
    app.type("!")
    assert "limit here is 10,000" in app.toast()
    app.press("Return")
    assert texts(shown(app))[0] == long
    assert tab.editor.grid.rowHeight(0) > 1000


def test_problems_are_named_as_they_are_made_and_mended_in_one_click(app, tab):
    add(app, listed_table("Pets", "abcdef"))
    click_cell(app, 0)
    app.type("{Pets} {Nope}")
    assert "{Nope}" in app.text()
    assert "Pets → Pets" in app.text()
    click_cell(app, 1, ROLL)
    app.type("5+")
    app.press("Return")
    assert "Nothing for 2. Two rows for 5–6." in app.text()
    app.click("Mend")
    assert "Nothing for" not in app.text()
    assert sorted(set(texts(shown(app)))) == [*"bcdef", "{Pets} {Nope}"]


def test_a_bad_roll_name_or_die_is_refused_and_says_why(app, tab):
    before = app.state
    click_cell(app, 0, ROLL)
    app.type("soon")
    app.press("Return")
    assert "not a roll" in app.toast()
    for field, text, why in (("Table name", "Action", "already a table"), ("Dice", "lots", "not dice")):
        retype(app, field, text)
        app.press("Return")
        assert why in app.toast()
        assert app.find(field).text() == text
        app.press("Escape")
    assert app.state == before
    assert (app.find("Table name").text(), app.find("Dice").text()) == ("Names", "d66")


def test_rows_are_removed_and_added(app, tab):
    click_cell(app, 1)
    app.press("Shift+Down", "Backspace")
    assert "Nothing for 12–13" in app.text()
    app.press("Ctrl+Z")
    app.click("+ Add a row")
    assert (shown(app).dice, len(shown(app).rows)) == ("d37", 37)
    assert "now a d37" in app.toast()


def test_duplicate_and_delete(app, tab):
    app.pick("More for this table", "Delete")
    assert "nothing is rolled for characters’ names" in app.toast()
    assert app.state.game.generator("names") is None
    app.press("Ctrl+Z")
    app.pick("More for this table", "Duplicate")
    app.pick("More for this table", "Results are clues")
    assert (shown(app).name, shown(app).yields) == ("Names 2", "clue")
    app.pick("More for this table", "Delete")
    assert "Names 2" not in listed(app)
    app.click("Undo")
    assert shown(app).name == "Names 2"


def test_rows_are_copied_and_one_line_is_pasted_into_a_row(app, tab):
    add(app, ranged("d6", (1, 4), (5, 6)))
    click_cell(app, 1)
    app.paste("Rain\n")
    app.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "1–4\t0\n5–6\tRain"


def test_dropped_text_opens_the_preview(app, tab):
    data = QMimeData()
    data.setText("Rain\nFog\nFrogs")
    details = (
        QPoint(400, 200),
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (QDragEnterEvent(*details), QDropEvent(*details)):
        QApplication.sendEvent(tab, event)
    app.settle()
    app.click("Import")
    assert texts(shown(app)) == ["Rain", "Fog", "Frogs"]


def test_a_double_click_edits_a_cell(app, tab):
    grid = tab.editor.grid
    click_cell(app, 2)
    QTest.mouseDClick(
        grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(grid.currentIndex()).center()
    )
    assert app.find("Result").text() == texts(shown(app))[2]


def test_the_end_of_a_huge_table_is_reached_and_shown_whole(app, tab):
    add(app, listed_table("Huge", ["A rather long row that needs more than one line. " * 2] * 19_000))
    app.script(19_000)
    app.click("Roll d19000")
    grid = tab.editor.grid
    assert grid.rowHeight(18_999) > 50
    assert grid.viewport().rect().contains(grid.visualRect(grid.rows.index(18_999, RESULT)))


def test_the_tab_fits_a_small_window_and_every_control_has_a_name(app, tab):
    app.window.resize(1024, 600)
    app.settle()
    assert app.window.size().toTuple() == (1024, 600)
    assert app.controller.gate.visible_tray is None
    for control in app.visible(QWidget, tab):
        if control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy():
            assert control.accessibleName() or control.text()
            assert tab.rect().contains(control.rect().translated(control.mapTo(tab, QPoint())))


def test_space_opens_a_row_without_wiping_it(app, tab):
    app.find("Rows").setFocus()
    before = app.state
    app.press("Space")
    assert app.find("Result").text() == texts(shown(app))[0]
    app.press("Tab")
    assert app.state is before


def test_a_large_monitor_goes_to_the_tray_and_not_to_empty_rows(app, tab):
    app.window.resize(2560, 1400)
    app.settle()
    assert tab.editor.width() < 1200 and tab.results.width() == 800
