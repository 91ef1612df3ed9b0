import pytest

from pine_desktop.ui.games import shelf_saver
from tests.ui.games.steps import retype, shelved


@pytest.fixture
def app(driver):
    """On the home page, with one game of the player's on the shelf."""
    driver.start().menu("File", "Make your own game")
    driver.type("Bull Run")
    driver.click("Done")
    return driver


def reasons(app, title):
    shelf = app.window.screens.shelf
    return [backup.reason.value for backup in shelf.backups_of(shelf.folder / f"{title}.pinegame").listed()]


def test_an_earlier_version_is_restored_after_a_rename_and_the_restore_can_be_taken_back(app):
    app.click("Edit*")
    retype(app, "Title", "Ruined")
    app.click("Done")
    app.pick("More*", "Restore a backup")
    app.press("Down", "Return")
    assert [game.title for game in shelved(app)] == ["Bull Run"]
    app.pick("More*", "Restore a backup")
    app.press("Return")
    assert [game.title for game in shelved(app)] == ["Ruined"]


def test_a_damaged_game_is_restored_and_its_bytes_are_kept(app):
    shelf = app.window.screens.shelf
    (path := shelf.folder / "Bull Run.pinegame").write_bytes(b"scrambled")
    app.restart().pick("More*", "Restore a backup")
    app.press("Return")
    assert [game.title for game in shelved(app)] == ["Bull Run"]
    assert shelf.backups_of(path).listed()[0].path.read_bytes() == b"scrambled"


def test_a_long_spell_of_editing_is_backed_up_along_the_way(app, monkeypatch, qtbot):
    monkeypatch.setattr(shelf_saver, "SECONDS_BETWEEN_BACKUPS", -1)
    app.click("Edit*")
    app.type("!")
    qtbot.waitUntil(lambda: reasons(app, "Bull Run") == ["playing", "closing"], timeout=20_000)


def test_a_new_game_does_not_inherit_the_backups_of_a_namesake_that_is_gone(app):
    (app.window.screens.shelf.folder / "Bull Run.pinegame").unlink()
    app.menu("File", "Make your own game")
    app.type("Bull Run ")
    app.click("Done")
    assert reasons(app, "Bull Run") == ["closing"]


def test_the_player_is_told_when_no_backup_can_be_made(driver):
    driver.start().menu("File", "Make your own game")
    driver.type("Bull Run")
    driver.settings.places.data.mkdir(exist_ok=True)
    (driver.settings.places.data / "backups").write_text("not a folder")
    driver.click("Done")
    assert "No backup of this game can be made" in driver.toast()
    assert [game.title for game in shelved(driver)] == ["Bull Run"]
