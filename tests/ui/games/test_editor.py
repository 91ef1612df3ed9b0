import pytest
from PySide6.QtGui import QColor, QImage

from pine_desktop.moves import rolling, tables
from pine_desktop.printing.layout.block import Run
from pine_desktop.rules.game.editions import differences, out_of_campaign
from pine_desktop.rules.game.game import Answer
from pine_desktop.rules.roll import Setup
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.format.game_file import read_game
from pine_desktop.ui.games import sharing
from tests.campaigns import HARBOURMASTER, MABEL, Playing
from tests.driving import Driver
from tests.ui.games.steps import edited, retype, shelved, turn_to


@pytest.fixture
def editing(app):
    app.menu("Edit", "Edit the game")
    return app


@pytest.fixture
def making(driver):
    driver.start().click("Make your own game")
    return driver


def test_edits_on_every_page_take_effect_at_once_and_undo(editing):
    app, before = editing, editing.state
    retype(app, "Title", "Moon Nuns")
    retype(app, "Ability 2", "Zoom")
    turn_to(app, "Nemeses")
    retype(app, "Nemesis 1", "The Bishop")
    turn_to(app, "Plots")
    retype(app, "Plot 3", "Find ")
    app.pick("Call a table in plot 3", "Clues")
    turn_to(app, "Oracle")
    app.pick("On a 1*", "Yes, and")
    turn_to(app, "Generators")
    app.pick("Table for a spark’s subject*", "Creature")
    app.pick("Table for twists*", "Left out")
    turn_to(app, "Chapters")
    app.type("Float.")
    turn_to(app, "Cover")
    app.click("Rust")
    app.press("Escape")
    game = app.restart().state.game
    assert (game.title, game.abilities[1].name, game.plots[2]) == ("Moon Nuns", "Zoom", "Find {Clues}")
    assert (game.oracle[0], game.roles.subject, game.roles.complications) == (Answer.YES_AND, "Creature", "")
    assert (game.chapters[0].blocks[-1].text, game.color, app.state.nemeses_in_play[0].nemesis.name) == (
        "Float.",
        "#a8481a",
        "The Bishop",
    )
    assert game.tables == before.game.tables


def test_undo_in_the_editor_leaves_the_keyboard_there(app):
    app.tab("Solo")
    app.type("Rain.")
    app.menu("Edit", "Edit the game")
    app.type("!")
    app.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z")
    app.type("?")
    assert ("?" in app.state.game.title, app.controller.journal[-1].text) == (True, "Rain.")


def test_typing_undoes_and_redoes_with_no_campaign(making):
    making.type("Minotaurs in a maze. One ferry a week.", into="Premise")
    making.press("Ctrl+A", "Backspace", "Ctrl+Z")
    assert making.find("Premise").text() == "Minotaurs in a maze. One ferry a week."
    making.press("Ctrl+Z")
    assert "Minotaurs in a maze. One ferry a week.".startswith(edited(making).premise)
    assert 10 < len(edited(making).premise) < 38
    making.press("Ctrl+Shift+Z")
    assert edited(making).premise.endswith("a week.")


def test_an_unfinished_game_survives_a_close_and_says_what_it_needs(making):
    making.type("Minotaurs", into="Premise")
    making.restart()
    assert [game.premise for game in shelved(making)] == ["Minotaurs"]
    assert "It still needs a title and a nemesis." in making.text()
    assert not making.find("Start Untitled game").isEnabled()
    making.click("Edit Untitled game")
    making.click("Add a nemesis")
    making.type("Theseus")
    making.click("Add a title")
    making.type("Bull Run")
    making.click("Start this game")
    assert (making.state.title, making.state.game.nemeses[0].name) == ("Bull Run", "Theseus")
    assert shelved(making) == [out_of_campaign(making.state.game)]
    assert [path.name for path in making.window.screens.shelf.folder.iterdir()] == ["Bull Run.pinegame"]


def test_it_is_on_disk_without_leaving_the_editor(making, qtbot):
    making.type("Bull Run")
    qtbot.waitUntil(lambda: [game.title for game in shelved(making)] == ["Bull Run"], timeout=60_000)
    assert "Saved" in making.text()


def test_two_windows_cannot_edit_one_game(making, tmp_path):
    making.type("Bull Run")
    making.click("Done")
    making.click("Edit Bull Run")
    other = Driver(tmp_path).start()
    other.click("Edit Bull Run")
    refusal = other.toast()
    other.quit()
    assert refusal == "That game is being edited in another window."


def test_a_game_that_was_only_looked_at_leaves_nothing(making):
    making.click("Done")
    assert shelved(making) == []


def test_a_shelf_that_cannot_be_written_holds_up_leaving(making, tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    (blocker := tmp_path / "data" / "games").write_text("")
    making.type("Bull Run")
    assert not making.window.close()
    assert "cannot be saved on the shelf" in making.text()
    making.click("Keep editing")
    assert "Not saved" in making.text()
    blocker.unlink()
    making.click("Done")
    assert [game.title for game in shelved(making)] == ["Bull Run"]


def test_an_emptied_ability_stays_empty_while_it_is_retyped(making):
    retype(making, "Ability 1", "Snort")
    making.press("Ctrl+A", "Backspace")
    assert (making.find("Ability 1").text(), edited(making).abilities[0].name) == ("", "Charm")
    making.type("Moo")
    assert edited(making).abilities[0].name == "Moo"


def test_nemeses_are_typed_one_after_another(making):
    turn_to(making, "Nemeses")
    for text in ("Theseus", "Wants a statue", "Ariadne", "Wants her wool back"):
        making.type(text)
        making.press("Return")
    assert [(each.name, each.motive) for each in edited(making).nemeses] == [
        ("Theseus", "Wants a statue"),
        ("Ariadne", "Wants her wool back"),
    ]
    while edited(making).nemeses:
        making.press("Ctrl+Z")
    making.type("Minos")
    assert [each.name for each in edited(making).nemeses] == ["Minos"]


def test_a_nemesis_in_play_is_removed(editing):
    turn_to(editing, "Nemeses")
    editing.click("Remove nemesis 1")
    assert "leaving Mabel Quill and Otto Brandt with no nemesis" in editing.toast()
    assert not editing.state.nemeses_in_play


def test_the_target_of_an_open_choice_cannot_be_removed(app):
    app.script(1, 5)
    app.controller.roll(rolling.throw, Setup(character=MABEL, target=HARBOURMASTER))
    app.menu("Edit", "Edit the game")
    turn_to(app, "Nemeses")
    with pytest.raises(AssertionError, match="waiting for its choice"):
        app.click("Remove nemesis 1")
    assert app.find("Remove nemesis 2").isEnabled()


def test_a_plot_makes_the_table_that_it_calls_and_a_half_typed_row_is_kept(making):
    turn_to(making, "Plots")
    making.type("{Hero} is at the gate.")
    assert "There is no table yet for “Hero”." in making.text()
    making.click("Make the tables for plot 1")
    making.type("Perseus")
    making.click("Done")
    assert shelved(making)[0].table("Hero").rows[0].text == "Perseus"


def test_an_example_plot_is_shown_and_is_no_move(editing):
    turn_to(editing, "Plots")
    editing.script(3)
    editing.click("Roll an example")
    assert "has dared you to" in editing.text() and "{" not in editing.text().split("has dared")[1]
    assert (editing.state.plot, editing.controller.campaign.undo_label) == (None, None)


def test_a_reload_from_the_file_leaves_a_shelf_game_in_the_editor(app, qtbot):
    app.menu("File", "Make your own game")
    app.type("Bull")
    path = app.window.files.path
    theirs = Playing(read_campaign(path))
    theirs.throw(8, 1)
    write_campaign(path, theirs.document)
    qtbot.waitUntil(lambda: app.state.last_roll is not None, timeout=60_000)
    app.type(" Run")
    assert edited(app).title == "Bull Run"


def test_the_preview_turns_to_what_was_typed(making, qtbot):
    preview = making.window.screens.editor.preview
    qtbot.waitUntil(lambda: bool(preview.pages), timeout=60_000)
    turn_to(making, "Nemeses")
    making.type("Theseus")

    def shown():
        page = preview.pages[making.find("Pages of the book").currentRow()]
        return " ".join(mark.text for mark in page.marks if isinstance(mark, Run))

    qtbot.waitUntil(lambda: "Theseus" in shown(), timeout=60_000)
    turn_to(making, "Plots")
    making.paste("The wool is missing.")  # which lays every page out anew
    qtbot.waitUntil(lambda: "The wool is missing." in shown(), timeout=60_000)


def test_the_keys_to_save_and_print_are_the_games(making):
    making.type("Bull Run")
    making.press("Ctrl+S")
    assert "saves by itself" in making.toast()
    making.press("Ctrl+P")
    assert making.find("The game as a book").isChecked() and edited(making).title == "Bull Run"


def test_a_game_that_is_undone_to_nothing_leaves_no_card(making):
    making.type("Bull")
    making.press("Ctrl+Z")
    making.click("Done")
    assert shelved(making) == []


def test_enter_goes_on_to_the_next_plot(making):
    turn_to(making, "Plots")
    for plot in ("It rains.", "It pours."):
        making.type(plot)
        making.press("Return")
    assert edited(making).plots == ("It rains.", "It pours.")


def test_a_picture_dropped_on_the_editor_is_the_cover(making, tmp_path):
    picture = QImage(60, 40, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    picture.save(str(tmp_path / "maze.png"))
    making.window.open_file(tmp_path / "maze.png")
    assert edited(making).cover
    making.click("Remove the picture")
    assert not edited(making).cover


def test_a_shared_file_lacks_what_is_left_out_and_the_campaign_keeps_it(editing, tmp_path):
    editing.controller.do(tables.edit_table, "Villain", lambda table: table.replace(is_shared=False))
    editing.will_choose_file(tmp_path / "mine")
    editing.click("Save as a file…")
    text = (tmp_path / "mine.pinegame").read_text(encoding="utf-8")
    assert "{Villain}" not in text and "“Villain”" in editing.toast()
    assert "villain" not in read_game(tmp_path / "mine.pinegame").tables_by_key()
    assert editing.state.game.generator("villain")


def test_a_campaigns_game_can_go_on_the_shelf(editing):
    retype(editing, "Title", "Moon Nuns")
    editing.click("Put a copy on the shelf")
    (copy,) = shelved(editing)
    assert not differences(copy, editing.state.game) and copy.identity != editing.state.game.identity


def test_a_failed_save_is_reported(app, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setattr(sharing, "ask_save", lambda *asked: tmp_path / "file" / "game.pinegame")
    app.menu("File", "Save the game")
    assert "The game was not saved" in app.text()
