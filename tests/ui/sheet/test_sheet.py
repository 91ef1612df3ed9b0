import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from pine_desktop.moves import nemeses
from pine_desktop.rules.game.game import Ability, empty_game
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing, club, default_game
from tests.pages import notes_of


def click_pip(app, name, number):
    pips = app.find(name)
    app.click(pips, pips.pip(number - 1).center().toPoint())


def test_swapping_and_changing_build(app):
    app.pick("Swap Charm", "Take the d6 from Smarts")
    assert app.state.character(MABEL).dice == (6, 8, 10)
    app.click("All-rounder*")
    assert app.state.character(MABEL).dice == (8, 8, 8)
    assert not [button for button in app.visible(QAbstractButton) if button.text() == "Swap"]
    assert app.find("Stress").maximum() == 4


def test_typing_undoes_place_by_place_and_the_caret_stays_put(app):
    app.type("Editor", into="Concept")
    app.press("Home")
    app.type("The ")
    app.type("she", into="Pronouns")
    assert app.state.character(MABEL).concept == "The Editor"
    app.press("Ctrl+Z")
    assert (app.find("Pronouns").text(), app.find("Concept").text()) == ("", "The Editor")
    app.press("Ctrl+Z")
    assert app.find("Concept").text() == "Editor"
    app.press("Ctrl+Shift+Z")
    assert app.state.character(MABEL).concept == "The Editor"


def test_digits_typed_in_a_field_do_not_choose_a_character(app):
    app.type("2 bikes", into="Notes")
    assert (app.controller.selected.id, notes_of(app, app.state.character(MABEL))) == (MABEL, "2 bikes")
    app.tab("Dice")
    app.press("2")
    assert app.controller.selected.id == OTTO


def test_corrections_by_click_and_key(app):
    click_pip(app, "Stress", 2)
    click_pip(app, "Damage", 1)
    app.click("Boon")
    mabel = app.state.character(MABEL)
    assert (mabel.stress, mabel.damage, mabel.boon) == (2, 1, True)
    assert "Best result now: Success" in app.text()
    click_pip(app, "Damage", 1)
    app.find("Stress").setFocus()
    app.press("Right")
    click_pip(app, "Harbourmaster’s animosity", 3)
    mabel = app.state.character(MABEL)
    assert (mabel.stress, mabel.damage, app.state.nemeses_in_play[0].animosity) == (3, 0, 2)


def test_duplicate_sit_out_and_delete(app):
    app.pick("More for this character", "Duplicate")
    assert app.find("Name").text() == "Mabel Quill (copy)"
    app.pick("More for this character", "Sit out")
    assert "Sitting out" in app.find("Mabel Quill (copy)").accessibleDescription()
    app.pick("More for this character", "Delete")
    assert [character.name for character in app.state.party] == ["Mabel Quill", "Otto Brandt"]
    app.click("Undo")
    assert app.find("Name").text() == "Mabel Quill (copy)"


def test_equipment_is_rolled_from_the_games_table(app):
    app.script(2, 3)
    app.click("Roll equipment")
    assert app.find("Signature equipment").text() == app.state.game.table("Equipment").row_for(23).text


def test_an_item_that_the_player_wrote_is_not_rolled_over_unasked(app):
    app.find("Signature equipment").setFocus()
    app.press("Ctrl+A")
    app.type("Gran's ladle")
    app.click("Roll equipment")
    assert "Gran's ladle" in app.text()
    app.press("Return")
    assert app.state.party[0].equipment == "Gran's ladle"
    app.script(2, 3, 2, 4)
    app.click("Roll equipment")
    app.click("Replace it")
    app.click("Roll equipment")
    assert app.state.party[0].equipment == app.state.game.table("Equipment").row_for(24).text


def test_an_overlong_paste_is_refused_aloud(app):
    app.paste("x" * 40_000, into="Concept")
    assert "40,000 characters" in app.toast()
    assert app.find("Concept").text() == app.state.character(MABEL).concept == ""


def test_markup_in_a_name_stays_text(app):
    name = "<b>Tom</b> & Jerry 小明 🌲"
    app.find("Name").selectAll()
    app.paste(name, into="Name")
    assert app.find(name).toolTip().count("&lt;b&gt;") == 1
    assert f"Hates {name} and Otto Brandt" in app.text()


def test_tab_goes_from_the_name_through_the_lines_below_it(driver):
    app = driver.start_with(Playing().document)
    app.click("Make my own")
    for text in ("Flo Buckle", "Seasick on wet grass", "she or they", "Priya N"):
        app.type(text)
        app.press("Tab")
    (flo,) = app.state.party
    assert (flo.name, flo.concept, flo.pronouns, flo.player) == (
        "Flo Buckle",
        "Seasick on wet grass",
        "she or they",
        "Priya N",
    )


def test_the_invitation_comes_back_with_the_last_character_gone(driver):
    app = driver.start_with(Playing().document)
    app.click("Surprise me")
    app.press("Ctrl+Z")
    app.click("Make my own")
    app.type("Flo")
    assert [character.name for character in app.state.party] == ["Flo"]


@pytest.mark.parametrize("text_size", [115, 130, 150])
def test_large_text_in_a_small_window_never_scrolls_sideways(driver, text_size):
    driver.settings.text_size = text_size
    app = driver.start_with(club().document, size=(1024, 600))
    for character in ("Mabel Quill", "Otto Brandt"):
        app.click(character)
        assert not any(area.horizontalScrollBar().maximum() for area in app.visible(QScrollArea))
    assert app.window.size().toTuple() == (1024, 600)


def test_the_sheet_stays_put_when_the_roll_drawer_opens(app):
    roll = app.find("Roll Charm")
    before = roll.mapTo(app.window, roll.rect().center())
    app.click(roll)
    assert roll.mapTo(app.window, roll.rect().center()) == before


def test_the_list_of_nemeses_marks_the_beaten(app):
    app.controller.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    app.pick("Nemesis this session", "1. Harbourmaster (beaten)")
    assert app.state.character(MABEL).nemesis == HARBOURMASTER


def test_notes_undo_a_few_words_at_a_time_and_a_slip_is_its_own_step(app):
    written = "Owes Otto a bicycle and the Harbourmaster an apology. Has eleven notebooks and no pencil."
    app.type(written, into="Notes")
    app.press("Ctrl+A", "x", "Ctrl+Z")
    assert app.find("Notes").document().begin().text() == written
    app.press("Ctrl+Z")
    left = notes_of(app)
    assert (
        app.find("Notes").document().begin().text() == left
        and written.startswith(left)
        and 40 < len(left) < len(written)
    )
    app.press("Ctrl+Shift+Z")
    assert notes_of(app) == written


def test_a_player_records_their_nemesis_with_no_session(driver):
    app = driver.start_with(Document(State(title="", game=default_game(), seat=Seat.PLAYER)))
    app.click("Surprise me")
    assert app.state.party[0].nemesis is None
    app.pick("Nemesis this session", "3. Miss Thistle")
    assert (app.state.party[0].nemesis, app.state.session) == (3, 0)


def test_a_game_with_no_tables_offers_nothing_to_roll(driver):
    app = driver.start_with(Document(State(title="", game=empty_game())))
    assert "Surprise" not in app.text()
    app.click("Make a character")
    app.type("Daisy")
    assert app.state.party[0].name == "Daisy"
    assert not {"Roll equipment", "Surprise me"} & {
        b.accessibleName() or b.text() for b in app.visible(QAbstractButton)
    }


def test_a_long_hint_is_shown_whole_in_the_smallest_window(driver):
    state, hint = club().state, "Talk, haggle, grovel, forge a signature or pass for an inspector of drains"
    game = state.game.replace(abilities=[Ability(name=name, hint=hint) for name in "ABC"])
    app = driver.start_with(Document(state.replace(game=game)), size=(911, 512))
    labels = [label for label in app.visible(QLabel, app.window.workspace.tab) if label.text() == hint]
    assert len(labels) == 3 and all(
        label.height() >= label.heightForWidth(label.width()) > 30 for label in labels
    )
