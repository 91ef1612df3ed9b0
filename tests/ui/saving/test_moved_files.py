"""A campaign keeps its identity, and so its backups, wherever its file goes."""

import shutil
import sys

import pytest

from pine_desktop.moves import party
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.format.lineage import Lineage
from tests.campaigns import club
from tests.ui.saving.steps import backed_up, banner, status, words, write, write_and_save


def names_in(folder):
    return sorted(path.stem for path in folder.iterdir())


@pytest.fixture
def far_away(tmp_path):
    (folder := tmp_path / "far" / "far" / "away").mkdir(parents=True)
    return folder / "Moved.pinecampaign"


@pytest.fixture
def own(driver):
    """The club is open, in the app's own folder."""
    driver.start().window.files.create(club().document)
    write_and_save(driver, "Fog.")
    return driver.window.files.path


@pytest.mark.parametrize("has_saved", [False, True])
def test_backups_follow_a_file_moved_while_closed(app, path, far_away, has_saved):
    if has_saved:
        write(app, "Fog.")
    app.quit()
    before = backed_up(app, path)
    app.start(path.rename(far_away)).quit()
    assert (backed_up(app, far_away), backed_up(app, path)) == (before, [])


def test_backups_follow_even_when_another_campaign_has_taken_the_name(driver, own, far_away):
    driver.quit()
    own.rename(far_away)
    driver.start().press("Escape")
    driver.window.files.create(club().document)
    write(driver, "The second.")
    driver.window.files.open(far_away)
    assert (backed_up(driver, far_away), backed_up(driver, own)) == ([["Fog."], []], [["The second."], []])


def test_a_copy_made_in_a_file_manager_goes_its_own_way(app, path, far_away):
    write(app, "Both.")
    app.quit()
    app.start(shutil.copyfile(path, far_away))
    write(app, "Only the copy.")
    app.quit()
    assert backed_up(app, far_away) == [["Both.", "Only the copy."], ["Both."]]
    assert backed_up(app, path) == [["Both."], []]
    assert Lineage.of_file(path).identity != Lineage.of_file(far_away).identity


@pytest.mark.parametrize("moved", ["the file", "its folder"])
def test_renamed_while_open_it_is_followed_and_never_splits(app, path, moved):
    write_and_save(app, "One.")
    shutil.copyfile(path, path.with_stem("A copy"))
    if moved == "the file":
        new = path.rename(path.with_stem("Renamed"))
    elif sys.platform == "win32":
        pytest.skip("Windows keeps a watched folder")
    else:
        new = path.parent.rename(path.parent.with_name("renamed")) / path.name
    write_and_save(app, "Two.")
    assert (status(app), app.window.files.path, path.exists()) == ("Saved", new, False)
    assert f"saved as {new.name}" in banner(app)
    assert words(read_campaign(new).journal) == ["One.", "Two."]
    assert (app.restart().window.files.path, banner(app)) == (new, "")
    assert backed_up(app, new) == [["One.", "Two."], []]


def test_moved_out_of_sight_it_is_not_saved_until_it_is_found(app, path, far_away):
    write_and_save(app, "One.")
    path.rename(far_away)
    write_and_save(app, "Two.")
    assert (status(app), path.exists()) == ("Not saved", False)
    app.restart()
    assert (status(app), path.exists()) == ("Not saved", False)
    app.will_choose_file(far_away)
    app.click("Find it…")
    app.click("Keep the rescued work")
    assert (status(app), words(read_campaign(far_away).journal)) == ("Saved", ["One.", "Two."])


def test_rescued_work_follows_a_moved_file(app, path, far_away):
    write_and_save(app, "One.")
    path.rename(far_away)
    write(app, "Two.")
    app.quit()
    assert words(app.start(far_away).controller.journal) == ["One.", "Two."]


def test_a_file_in_our_own_folder_follows_its_title_there_and_back(driver, own):
    driver.controller.do(party.rename_campaign, "Dr. Who?")
    driver.press("Ctrl+S")
    assert names_in(own.parent) == ["Dr. Who"]
    assert backed_up(driver, driver.window.files.path) == [[]]
    driver.press("Ctrl+Z", "Ctrl+S")
    assert (names_in(own.parent), driver.restart().window.files.path) == ([own.stem], own)


def test_a_file_kept_elsewhere_keeps_its_name(app, path):
    app.controller.do(party.rename_campaign, "Moon Nuns")
    assert app.restart().window.files.path == path


def test_a_closed_campaign_is_renamed_with_its_backups(driver, own, path):
    driver.window.files.open(path)
    driver.window.files.rename(own, "Moon Nuns")
    new = own.with_stem("Moon Nuns")
    assert (names_in(own.parent), read_campaign(new).state.title) == (["Moon Nuns"], "Moon Nuns")
    assert backed_up(driver, new)[-1] == []
    assert driver.settings.recent == [str(path), str(new)]


def test_a_rename_that_cannot_be_saved_says_so_and_leaves_nothing_behind(driver, own, path):
    driver.window.files.open(path)
    own.chmod(0o444)
    driver.window.files.rename(own, "Moon Nuns")
    driver.settle()
    assert "cannot be saved" in driver.text()
    assert (names_in(own.parent), names_in(driver.folder / "data" / "rescue")) == ([own.stem], [])


def test_a_duplicate_has_the_latest_work_and_an_identity_of_its_own(driver, own):
    write(driver, "Unsaved.")
    driver.window.files.duplicate(own)
    copy = own.with_stem("The Low Tide Club (copy)")
    assert words(read_campaign(copy).journal) == ["Fog.", "Unsaved."]
    assert Lineage.of_file(copy).identity not in ("", Lineage.of_file(own).identity)


def test_the_open_campaign_is_saved_and_closed_before_it_goes_to_the_trash(
    driver, own, far_away, monkeypatch
):
    monkeypatch.setattr("pine_desktop.ui.saving.desktop.move_to_trash", lambda path: path.rename(far_away))
    write(driver, "Last words.")
    driver.window.files.trash(own)
    assert (driver.window.files.path, driver.settings.recent, names_in(own.parent)) == (None, [], [])
    assert words(read_campaign(far_away).journal) == ["Fog.", "Last words."]
