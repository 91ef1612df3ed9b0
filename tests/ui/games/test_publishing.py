"""Writing a game's pages, giving it out, and bringing a later edition to the shelf and to a campaign."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from pine_desktop.moves.story import oracles
from pine_desktop.play.new_campaign import new_campaign
from pine_desktop.rules.game.editions import next_edition
from pine_desktop.rules.game.sharing import players_edition
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.storage.builtin import default_game_path
from pine_desktop.storage.format.game_file import read_game, write_game
from pine_desktop.wording.entries import describe
from tests.games import CANARY, moon_nuns
from tests.ui.games.steps import edited, retype, shelved, turn_to

FIXTURES = Path(__file__).parents[2] / "fixtures"
FIRST = moon_nuns()
SECOND = next_edition(FIRST, FIRST.replace(premise="Theirs.", author="Ann"))


@pytest.fixture
def writing(driver):
    driver.start().click("Make your own game")
    driver.type("Moon Nuns")
    turn_to(driver, "Chapters")
    add_chapter(driver, "The abbey")
    return driver


def add_chapter(app, title):
    app.click("Add a chapter")
    app.type(title)
    app.press("Return")


def texts(app, place=0):
    return [block.text for block in edited(app).chapters[place].blocks]


def open_game(app, game):
    write_game(path := app.folder / "Sent.pinegame", game)
    app.window.open_file(path)
    app.settle()


def test_a_chapter_is_written_in_the_editor_and_saved_on_the_shelf(writing):
    writing.type("# Bells")
    writing.press("Return")
    writing.type("- one")
    writing.press("Ctrl+Shift+L")
    writing.click("Done")
    (chapter,) = shelved(writing)[0].chapters
    assert [(each.style, each.text) for each in chapter.blocks] == [("heading", "Bells"), ("bullet", "one")]
    assert chapter.blocks[1].is_secret


def test_undo_puts_the_caret_back(writing):
    writing.type("Round and white.")
    writing.press("Home", "Right", "Right", "Shift+Right", "Shift+Right", "Delete", "End", "Ctrl+Z")
    writing.type("s")
    assert texts(writing) == ["Rosd and white."]


def test_undo_opens_the_chapter_that_it_changes(writing):
    add_chapter(writing, "The crypt")
    writing.type("Damp.")
    writing.find("Chapters").setCurrentRow(0)
    writing.find("Text").setFocus()
    writing.press("Ctrl+Z")
    writing.type("Dry.")
    assert (texts(writing), texts(writing, 1)) == ([], ["Dry."])


def test_chapters_are_moved_and_deleted(writing):
    add_chapter(writing, "The crypt")
    writing.pick("More for this page", "Move up")
    assert [each.title for each in edited(writing).chapters] == ["The crypt", "The abbey"]
    writing.pick("More for this page", "Delete")
    writing.pick("More for this page", "Delete")
    writing.click("Undo")
    assert writing.find("Chapter title").text() == "The abbey"


def test_a_picture_lives_in_the_game_for_as_long_as_a_chapter_shows_it(writing):
    image = QImage(300, 200, QImage.Format.Format_RGB32)
    image.fill(QColor("teal"))
    image.save(str(path := writing.folder / "map.png"))
    writing.window.open_file(path)
    game = edited(writing)
    assert (game.cover, [each.key for each in game.pictures]) == ("", [game.chapters[0].blocks[0].picture])
    writing.pick("More for this page", "Delete")
    assert edited(writing).pictures == ()
    writing.click("Undo")
    assert edited(writing) == game


def test_a_table_is_placed_after_the_carets_paragraph(app):
    app.menu("Edit", "Edit the game")
    turn_to(app, "Chapters")
    add_chapter(app, "Beasts")
    app.type("Roll:")
    app.pick("More for this page", "Place a table")
    app.type("cryp")
    app.press("Return")
    assert texts(app, -1) == ["Roll:", "{Cryptids}"]


def test_a_card_keeps_the_oracles_words_as_they_were_rolled(app):
    app.menu("Edit", "Edit the game")
    turn_to(app, "Oracle")
    retype(app, "Your words on a 5", "Oui")
    app.script(5)
    app.controller.roll(oracles.ask_oracle, "Vraiment?", Likelihood.EVEN)
    retype(app, "Your words on a 5", "Ja")
    card = app.restart().controller.journal[-1]
    assert (describe(card).headline, card.omen.answer.value) == ("Oui", "Yes")


def test_starting_a_game_offers_its_characters(driver):
    open_game(driver.start(), FIRST)
    driver.click("Start Moon Nuns")
    driver.click("Add to the party")
    assert [each.name for each in (*driver.state.party, driver.state.cast[0])] == [
        "Sister Luna",
        "The Prioress",
    ]


@pytest.mark.parametrize(("answer", "has_secrets"), [("Leave secrets out", False), ("Include secrets", True)])
def test_a_file_from_the_shelf_has_the_secrets_only_if_asked(driver, answer, has_secrets):
    open_game(driver.start(), FIRST)
    driver.pick("More for the game Moon Nuns", "Save as a file")
    driver.will_choose_file(path := driver.folder / "Out.pinegame")
    driver.click(answer)
    assert (CANARY in path.read_text()) == has_secrets
    driver.window.open_file(path)
    assert (QApplication.activeModalWidget(), shelved(driver)) == (None, [FIRST])


def test_the_edition_rises_once_for_each_change_that_others_could_have_missed(driver):
    open_game(driver.start(), FIRST)
    driver.click("Edit Moon Nuns")
    driver.click("Done")
    assert shelved(driver)[0].edition == 1
    driver.click("Edit Moon Nuns")
    driver.type(" II")
    driver.click("Print the book…")
    driver.click("Close")
    assert shelved(driver)[0].edition == 2
    driver.type("I", into="Title")
    driver.click("Done")
    assert [(each.identity, each.edition) for each in shelved(driver)] == [(FIRST.identity, 3)]


@pytest.mark.parametrize(
    ("answer", "premises"),
    [("Update the shelf’s copy", ["Theirs."]), ("Keep both", ["", "Theirs."]), ("Keep only mine", [""])],
)
def test_a_later_edition_asks_before_it_replaces_the_shelfs(driver, answer, premises):
    open_game(driver.start(), FIRST)
    open_game(driver, SECOND)
    assert "This is edition 2, and yours is edition 1." in driver.text()
    driver.click(answer)
    games = shelved(driver)
    assert sorted(each.premise for each in games) == premises
    assert len({each.identity for each in games}) == len(games)


@pytest.mark.parametrize("sent", [FIRST, players_edition(next_edition(SECOND, SECOND))])
def test_enter_never_trades_the_shelfs_game_for_an_older_one_or_one_without_secrets(driver, sent):
    open_game(driver.start(), SECOND)
    open_game(driver, sent)
    driver.press("Return")
    assert shelved(driver) == [SECOND]


def test_a_changed_copy_of_a_built_in_game_updates_no_campaign_of_it(app):
    ours = read_game(default_game_path())
    open_game(app, next_edition(ours, ours.replace(premise="Other.")))
    assert (len(shelved(app)), app.window.screens.shelf.update_for(app.state.game)) == (1, None)


def test_opening_a_later_edition_in_a_campaign_shows_what_changed_and_keeps_the_players_own(driver):
    driver.start_with(new_campaign(FIRST, "Vespers")).menu("Edit", "Edit the game")
    driver.type("Mine.", into="Premise")
    driver.click("Done")
    open_game(driver, SECOND)
    assert [driver.find(f"The {name} has changed").isChecked() for name in ("premise", "author")] == [
        False,
        True,
    ]
    driver.click("Update the game")
    assert (driver.state.game.premise, driver.state.game.author) == ("Mine.", "Ann")
    driver.press("Ctrl+Z")
    assert (driver.state.game.edition, driver.state.game.author) == (1, "")


@pytest.mark.parametrize("takes_it", [True, False])
def test_an_old_campaign_is_told_once_of_our_new_edition(driver, qtbot, takes_it):
    driver.start(Path(shutil.copy(FIXTURES / "version-2.pinecampaign", driver.folder)))
    qtbot.waitUntil(lambda: "There is a new edition" in driver.text())
    if not takes_it:
        driver.click("No, thanks")
        assert "There is a new edition" not in driver.text()
        assert driver.restart().state.game.origin.declined == 3
        driver.menu("Edit", "Update the game")
    else:
        driver.click("See what changed…")
    driver.click("Update the game")
    assert driver.state.game.generator("schemes")
    assert "There is a new edition" not in driver.text()
