import shutil
import sys

import pytest

from pine_desktop.moves import party
from pine_desktop.storage.format.campaign_encoding import Encoder
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.recovery.backups import Backups, Reason
from pine_desktop.storage.recovery.rescue import Rescue
from pine_desktop.ui.widgets.dialogs import Dialog
from tests.campaigns import club
from tests.fixtures import VERSION_1
from tests.pages import notes_of
from tests.ui.saving.steps import backed_up, banner, last_words, status, words, write, write_and_save
from tests.ui.solo.page import assert_page_agrees


def test_a_move_saves_by_itself_and_the_window_says_so(app, path, qtbot):
    assert status(app) == "Saved"
    write(app, "Fog.")
    assert status(app) == "Saving…"
    qtbot.waitUntil(lambda: status(app) == "Saved")
    assert last_words(path) == "Fog."


def test_typing_that_never_pauses_is_saved_all_the_same(app, path, qtbot):
    def type_on():
        app.type("z", into="Notes")
        assert notes_of(read_campaign(path))

    qtbot.waitUntil(type_on)


def test_closing_with_the_caret_in_a_field_loses_nothing(app):
    app.type("Owes Otto", into="Notes")
    app.restart()
    assert notes_of(app) == "Owes Otto"


def test_opening_and_closing_backs_up_once_and_rewrites_nothing(driver, path):
    path.write_bytes(data := path.read_bytes().replace(b"\n", b"\r\n"))
    driver.start(path).restart().quit()
    assert [each.read_bytes() for each in path.parent.iterdir()] == [data]
    assert backed_up(driver, path) == [[]]


def test_a_long_evening_is_backed_up_as_it_goes(app, path, monkeypatch):
    write_and_save(app, "One.")
    assert backed_up(app, path) == [[]]
    monkeypatch.setattr("pine_desktop.play.campaign_store.SECONDS_BETWEEN_BACKUPS", -1)
    write_and_save(app, "Two.")
    assert backed_up(app, path)[0] == ["One.", "Two."]


def test_a_restore_first_backs_up_the_present(app, path):
    write(app, "A mistake.")
    app.menu("File", "Restore a backup")
    row = app.find("Backups").topLevelItem(0)
    assert [row.text(n).split(",")[0] for n in range(4)] == ["Today", "1", "1", "On opening"]
    app.press("Return")
    assert words(app.controller.journal) == []
    assert "Backup restored: session 1, 1 entry." in banner(app)
    app.press("Ctrl+S")
    assert words(read_campaign(path).journal) == []
    app.click("Backups…")
    app.click("Restore")
    assert words(app.controller.journal) == ["A mistake."]


def test_a_backup_opened_as_a_file_is_copied_first(app):
    app.restart()
    (backup,) = (app.folder / "data" / "backups").glob("*/*")
    app.window.open_file(backup)
    assert app.window.files.path == app.folder / "campaigns" / "The Low Tide Club (restored).pinecampaign"


def test_a_copy_has_its_own_lock_and_backups(app, path):
    write(app, "Both.")
    app.will_choose_file(copy := app.folder / path.name)
    app.menu("File", "Save a copy")
    write(app, "Only the original.")
    app.window.open_file(copy)
    app.quit()
    assert backed_up(app, copy) == [["Both."]]
    assert backed_up(app, path) == [["Both.", "Only the original."], []]


def test_a_new_campaign_does_not_inherit_the_backups_of_a_deleted_one(driver):
    driver.start().window.files.create(club().document)
    write(driver, "The first.")
    path = driver.window.files.path
    driver.quit()
    path.unlink()
    driver.start().press("Escape")
    driver.window.files.create(club().document)
    driver.quit()
    assert backed_up(driver, path) == [[]]
    assert len(list((driver.folder / "data" / "backups").iterdir())) == 2


@pytest.mark.parametrize("title", ['/ : ? "', "CON", "<b>🦆 & \ud800\u2028", ""], ids=range(4))
def test_any_title_makes_a_campaign_that_reopens(driver, title):
    playing = club()
    playing.do(party.rename_campaign, title)
    driver.start().window.files.create(playing.document)
    assert driver.restart().state.title == title.replace("\ud800", "\ufffd")


def test_an_unwritable_documents_folder_is_no_obstacle(driver):
    driver.settings.places.campaigns.write_text("in the way")
    driver.start().click("Open the example")
    assert "Nothing can be saved in your Documents folder." in banner(driver)
    write(driver, "Fog.")
    assert words(driver.restart().controller.journal)[-1] == "Fog."


def test_a_failed_save_is_retried_until_it_is_mended(app, path, qtbot):
    path.chmod(0o444)
    write(app, "Fog.")
    qtbot.waitUntil(lambda: "read-only. Your work is safe in a rescue copy." in banner(app))
    assert status(app) == "Not saved"
    (rescue,) = (app.folder / "data" / "rescue").glob("*.pinecampaign")
    assert last_words(rescue) == "Fog."
    path.chmod(0o644)
    qtbot.waitUntil(lambda: status(app) == "Saved")
    assert (banner(app), last_words(path), list(rescue.parent.iterdir())) == ("", "Fog.", [])


def test_a_refused_replace_goes_to_the_rescue_copy(app, path, monkeypatch):
    replace = type(path).replace

    def held_by_a_sync_client(source, target):
        if target.name == path.name:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(type(path), "replace", held_by_a_sync_client)
    write_and_save(app, "Fog.")
    assert "Access is denied. Your work is safe in a rescue copy." in banner(app)
    app.quit()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a watched folder")
def test_with_the_folder_gone_another_place_is_offered(app, path):
    shutil.rmtree(path.parent)
    write_and_save(app, "Fog.")
    assert "has been moved or deleted" in banner(app)
    app.restart()
    assert words(app.controller.journal) == ["Fog."]
    app.will_choose_file(new := app.folder / "New.pinecampaign")
    app.click("Save somewhere else…")
    write(app, "Rain.")
    app.restart()
    assert (app.window.files.path, banner(app)) == (new, "")
    assert words(app.controller.journal) == ["Fog.", "Rain."]


def test_a_deleted_file_is_noticed_and_can_be_put_back(app, path, qtbot):
    path.unlink()
    qtbot.waitUntil(lambda: "has been moved or deleted" in banner(app))
    app.click("Save it there again")
    assert (read_campaign(path), banner(app)) == (club().document, "")


@pytest.mark.parametrize(("choice", "kept"), [("Keep the rescued work", ["Fog."]), ("Use the file’s", [])])
def test_the_next_start_offers_the_rescue_copy_until_the_player_chooses(app, path, choice, kept):
    path.chmod(0o444)
    write(app, "Fog.")
    app.quit()
    path.chmod(0o644)
    app.start().restart()
    assert "On screen: session 1, 2 entries. In the file: session 1, 1 entry." in banner(app)
    app.click(choice)
    app.restart()
    assert (words(read_campaign(path).journal), banner(app)) == (kept, "")
    assert ["Fog."] in backed_up(app, path)


def test_a_rescue_copy_of_another_campaign_is_offered_too(app, path):
    write_campaign(other := app.folder / "Other.pinecampaign", club().document)
    path.chmod(0o444)
    write(app, "Fog.")
    app.window.open_file(other)
    app.restart().click("Open it")
    assert words(app.controller.journal) == ["Fog."]


def test_quitting_asks_first_when_the_work_can_be_kept_nowhere(app, path):
    (app.folder / "data" / "rescue").write_text("in the way")
    path.chmod(0o444)
    write(app, "Fog.")
    app.menu("File", "Quit")
    assert "Your latest work is not saved" in app.text()
    app.click("Stay")
    assert app.window.isVisible()
    assert "No rescue copy could be made either" in banner(app)
    app.menu("File", "Quit")
    app.will_choose_file(stick := app.folder / "Stick.pinecampaign")
    app.press("Return")
    assert app.window.close()
    assert last_words(stick) == "Fog."


def test_a_copy_never_replaces_the_open_campaign_and_backs_up_any_other(app, path, monkeypatch):
    write_campaign(other := app.folder / "Other.pinecampaign", club().document)
    write(app, "Fog.")
    for chosen in (other, path):
        monkeypatch.setattr(
            "pine_desktop.ui.saving.campaign_files.ask_save", lambda *_, chosen=chosen: chosen
        )
        app.menu("File", "Save a copy")
    assert "is open just now" in app.text()
    assert (last_words(other), backed_up(app, other)) == ("Fog.", [[]])


def test_trying_again_says_when_it_has_not_helped(app, path):
    path.chmod(0o444)
    write(app, "Fog.")
    app.window.files.save_now()
    app.settle()
    app.click("Try again")
    assert app.toast() == "It still cannot be saved."


def test_a_start_with_rescued_work_says_aloud_how_it_differs(app, path, qtbot, monkeypatch):
    said = []
    monkeypatch.setattr(
        "pine_desktop.ui.saving.banner.announce",
        lambda window, text: said.append((window.isVisible(), text)),
    )
    path.chmod(0o444)
    app.press("Ctrl+Shift+N")
    app.quit()
    path.chmod(0o644)
    said.clear()
    app.start()
    qtbot.waitUntil(lambda: bool(said))
    assert said == [(True, banner(app))]
    assert "Both have session 1, 1 entry, but they differ in the characters." in banner(app)


def test_typing_is_written_at_intervals_and_any_other_move_at_once(app, path, qtbot, monkeypatch):
    monkeypatch.setattr("pine_desktop.ui.saving.save_manager.MS_BETWEEN_TYPING_SAVES", 3_600_000)
    write_and_save(app, "Fog.")
    app.type("Owes", into="Notes")
    qtbot.wait(600)
    assert (status(app), notes_of(read_campaign(path))) == ("Saving…", "")
    write(app, "Rain.")
    qtbot.waitUntil(lambda: status(app) == "Saved")
    assert notes_of(read_campaign(path)) == "Owes"


def test_an_old_file_is_not_rewritten_until_it_changes_and_then_is_kept_as_it_was(driver, path):
    path.write_bytes(old := VERSION_1.read_bytes())
    driver.start(path).restart().press("Ctrl+S")
    assert (path.read_bytes(), banner(driver)) == (old, "")
    for text in ("Fog.", "Rain."):
        write_and_save(driver, text)
    backups = Backups(driver.settings.places.data, path).listed()
    assert [each.path.read_bytes() for each in backups if each.reason is Reason.UPGRADING] == [old]
    assert words(read_campaign(path).journal)[-3:] == ["Otto reaches for the", "Fog.", "Rain."]


def test_a_rescue_copy_left_by_release_1_opens(driver, path):
    Rescue(driver.settings.places.data, path).write([VERSION_1.read_bytes()])
    driver.start(path).click("Keep the rescued work")
    assert read_campaign(path) == read_campaign(VERSION_1)


@pytest.mark.parametrize(
    ("typed", "stem"), [("Dr. Who", "Dr. Who"), ("Vol. 2", "Vol. 2"), ("A.pinecampaign", "A")]
)
def test_a_name_with_a_dot_keeps_its_extension(app, typed, stem):
    app.will_choose_file(app.folder / typed)
    app.menu("File", "Save a copy")
    assert read_campaign(app.folder / f"{stem}.pinecampaign") == club().document


@pytest.mark.parametrize("answer", ["Replace", "Cancel"])
def test_a_file_that_the_added_extension_runs_into_is_asked_about(app, answer):
    (taken := app.folder / "Dr. Who.pinecampaign").write_bytes(b"precious")
    app.will_choose_file(app.folder / "Dr. Who")
    app.when_dialog(lambda _: app.click(answer), Dialog)
    app.menu("File", "Save a copy")
    assert (taken.read_bytes() == b"precious") == (answer == "Cancel")


def test_at_the_size_limit_a_refused_key_is_told_and_is_not_on_the_page(app, path, monkeypatch):
    page = app.tab("Solo").page
    app.type("Fog")
    size = Encoder().size_of(app.controller.campaign.document)
    monkeypatch.setattr("pine_desktop.storage.format.campaign_encoding.MOST_BYTES", size - 10)
    app.type("gy")
    assert "not added: it would take the campaign past 64 MB" in app.toast()
    app.press("Backspace", "Ctrl+S")
    assert (status(app), last_words(path)) == ("Saved", "Fo")
    assert_page_agrees(page, app.controller.journal)
