import pytest

from pine_desktop.storage.format.campaign_file import read_campaign
from tests.ui.saving.steps import banner, status, words, write, write_and_save

DAMAGE = {
    "is empty": lambda data: b"",
    "It stops short": lambda data: data[:-12],
    "overwritten with zeros": lambda data: bytes(len(data)),
    "Mabel Quill has 9 stress": lambda data: data.replace(b'"stress": 0', b'"stress": 9', 1),
    "is not a Pine campaign": lambda data: b"\x89PNG\r\n",
    "newer version": lambda data: data.replace(b'"version": 3', b'"version": 4'),
}


def damage(app, path, cause):
    write(app, "Fog on the slipway.")
    app.quit()
    path.write_bytes(data := DAMAGE[cause](path.read_bytes()))
    app.start()
    return data


@pytest.mark.parametrize("cause", DAMAGE)
def test_the_app_starts_names_the_cause_and_offers_the_newest_backup(app, path, cause):
    data = damage(app, path, cause)
    assert app.window.isVisible()
    assert cause in app.text()
    app.press("Return")
    write(app, "On we go.")
    app.restart()
    assert words(app.controller.journal) == ["Fog on the slipway.", "On we go."]
    assert app.window.files.path == path.with_stem("Club é (restored)")
    assert path.read_bytes() == data


def test_the_dialog_is_up_before_any_key_can_reach_the_open_campaign(app, path, tmp_path):
    damaged = tmp_path / "Cut short.pinecampaign"
    damaged.write_bytes(path.read_bytes()[:-40])
    app.window.open_file(damaged)
    assert app.front.windowTitle() == "That campaign cannot be opened"


def test_a_salvaged_copy_has_what_was_legible(app, path):
    data = damage(app, path, "It stops short")
    assert "Session 1, 2 entries, 2 characters." in app.text()
    app.click("Open a salvaged copy")
    assert words(app.controller.journal) == ["Fog on the sl"]
    assert path.read_bytes() == data


def test_a_newer_file_is_not_salvaged(app, path):
    damage(app, path, "newer version")
    assert "salvage" not in app.text()


def test_an_older_backup_can_be_chosen_instead(app, path):
    damage(app, path, "is empty")
    app.click("All backups…")
    app.press("Down", "Return")
    assert (app.front, words(app.controller.journal)) == (app.window, [])


def test_declining_leaves_the_welcome_page(app, path):
    damage(app, path, "is empty")
    app.click("Not now")
    app.click("Open the example")
    assert app.state.party


def test_a_lost_file_comes_back_under_its_own_name(app, path):
    write(app, "Fog.")
    app.quit()
    path.unlink()
    app.start().click("Open the backup")
    assert (app.window.files.path, words(app.controller.journal)) == (path, ["Fog."])


def test_a_damaged_file_does_not_disturb_the_open_campaign(app, path):
    (bad := path.with_stem("<b>Bad&" if path.anchor == "/" else "Bad&")).write_bytes(b"")
    app.window.open_file(bad)
    app.settle()
    assert f"{bad.name} is empty." in app.text()
    app.click("OK")
    write(app, "Fog.")
    assert words(app.restart().controller.journal) == ["Fog."]


def test_a_damaged_rescue_copy_is_put_aside(app, path):
    path.chmod(0o444)
    write(app, "Fog.")
    app.quit()
    (rescue,) = (app.folder / "data" / "rescue").glob("*.pinecampaign")
    rescue.write_bytes(b"{")
    assert words(app.start().controller.journal) == []
    assert rescue.with_stem(f"Unreadable {rescue.stem}").read_bytes() == b"{"
    app.press("Ctrl+S")
    assert "Your version is among the backups" in banner(app)
    app.click("OK")
    assert "None of it could be read" in banner(app)


def test_a_rescue_copy_cut_short_is_salvaged_and_the_player_is_told(app, path):
    path.chmod(0o444)
    for n in range(20):
        write(app, f"Line {n}.")
    app.quit()
    path.chmod(0o644)
    (rescue,) = (app.folder / "data" / "rescue").glob("*.pinecampaign")
    rescue.write_bytes(rescue.read_bytes()[:-5])
    app.start()
    assert (len(words(app.controller.journal)), status(app)) == (20, "Not saved")
    assert "rescue copy of your unsaved work is damaged" in banner(app)
    app.restart().click("Keep the rescued work")
    assert words(read_campaign(path).journal)[-1] == "Line 19."


def test_a_failing_backup_folder_is_told_once_and_saving_goes_on(driver, path, caplog):
    (driver.folder / "data" / "backups").write_text("in the way")
    write_and_save(driver.start(path), "Fog.")
    assert (status(driver), words(read_campaign(path).journal)) == ("Saved", ["Fog."])
    assert "No backups are being made." in banner(driver)
    assert "Could not make a backup" in caplog.text
    driver.click("OK")
    write_and_save(driver, "Rain.")
    assert banner(driver) == ""
