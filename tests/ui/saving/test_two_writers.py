import shutil

import pytest

from pine_desktop.moves.text import writing
from pine_desktop.play.campaign_store import CampaignStore
from pine_desktop.storage.file_names import key_for
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.campaigns import MABEL, Playing, add_prose
from tests.driving import Driver
from tests.pages import notes_of, write_page
from tests.ui.saving.steps import backed_up, banner, status, words, write, write_and_save


@pytest.fixture
def other_laptop(path, tmp_path):
    """Plays on a copy of the file as it is now, and gives back the bytes that would be synced."""

    def play(act):
        (home := tmp_path / "laptop").mkdir()
        laptop = Driver(home).start(copy := shutil.copyfile(path, home / path.name))
        act(laptop)
        laptop.quit()
        return copy.read_bytes()

    return play


def sync(path, data):
    (arriving := path.with_name("arriving")).write_bytes(data)
    arriving.replace(path)


@pytest.mark.parametrize("has_saved", [False, True])
def test_a_file_that_carries_on_from_ours_is_reloaded(app, path, other_laptop, qtbot, has_saved):
    if has_saved:
        write_and_save(app, "Ours.")
    sync(
        path,
        data := other_laptop(lambda laptop: laptop.controller.do(write_page, MABEL, "Theirs.")),
    )
    qtbot.waitUntil(lambda: "Reloaded with changes made somewhere else" in banner(app))
    assert notes_of(app) == "Theirs."
    assert backed_up(app, path)[0] == (["Ours."] if has_saved else [])
    app.quit()
    assert path.read_bytes() == data


def test_a_stale_file_is_not_reloaded_even_when_the_journals_match(app, path, qtbot):
    app.controller.do(write_page, MABEL, "Old.")
    app.press("Ctrl+S")
    stale = path.read_bytes()
    app.controller.do(write_page, MABEL, "New.")
    app.press("Ctrl+S")
    path.write_bytes(stale)
    qtbot.waitUntil(lambda: "Which version do you want?" in banner(app))
    assert notes_of(app.restart()) == "New."
    assert path.read_bytes() == stale


def test_a_longer_journal_is_not_reloaded_if_it_branched_off_before_our_last_save(app, path, other_laptop):
    theirs = other_laptop(lambda laptop: write(laptop, "Theirs."))
    app.controller.do(write_page, MABEL, "Ours.")
    app.window.files.save_now()
    sync(path, theirs)
    app.window.files.save_now()
    app.settle()
    assert "Which version" in banner(app)
    assert notes_of(app) == "Ours."


@pytest.mark.parametrize(
    ("choice", "on_screen", "in_the_file"),
    [
        ("Keep this one", "Ours.", "Ours."),
        ("Use the file’s", "Theirs.", "Theirs."),
        ("Keep both", "Ours.", "Theirs."),
    ],
)
def test_changes_on_both_sides_are_both_kept_and_the_player_chooses(
    app, path, other_laptop, choice, on_screen, in_the_file
):
    sync(path, theirs := other_laptop(lambda laptop: write(laptop, "Theirs.")))
    write(app, "Ours.")
    app.window.files.save_now()
    app.settle()
    assert (path.read_bytes(), status(app)) == (theirs, "Not saved")
    assert backed_up(app, path) == [["Theirs."], ["Ours."], []]
    app.click(choice)
    app.restart()
    assert (words(app.controller.journal), banner(app)) == ([on_screen], "")
    assert words(read_campaign(path).journal) == [in_the_file]


def test_a_file_that_arrives_during_a_save_is_not_overwritten(app, path, other_laptop, monkeypatch):
    theirs = other_laptop(lambda laptop: write(laptop, "Theirs."))
    app.window.files.save_now()
    write(app, "Ours.")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", lambda handle: sync(path, theirs))
        app.window.files.save_now()
    app.quit()
    assert path.read_bytes() == theirs


def test_a_half_synced_file_is_left_alone_until_the_rest_arrives(app, path, other_laptop, qtbot):
    theirs = other_laptop(lambda laptop: write(laptop, "Theirs."))
    path.write_bytes(theirs[:5000])
    qtbot.waitUntil(lambda: "It stops short" in banner(app))
    path.write_bytes(theirs)
    qtbot.waitUntil(lambda: "Reloaded" in banner(app))
    assert words(app.restart().controller.journal) == ["Theirs."]
    assert banner(app) == ""


def test_a_file_damaged_while_open_is_never_overwritten(app, path):
    path.write_bytes(b"")
    write_and_save(app, "Ours.")
    app.restart().click("Save as a new file")
    assert path.read_bytes() == b""
    assert words(read_campaign(path.with_stem("Club é (this computer)")).journal) == ["Ours."]


def test_the_same_campaign_saved_again_by_an_editor_is_no_conflict(app, path):
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_and_save(app, "Ours.")
    assert (banner(app), words(read_campaign(path).journal)) == ("", ["Ours."])


def test_opening_the_open_campaign_keeps_its_undo_history(app, path):
    write(app, "Ours.")
    app.window.open_file(path.parent / ".." / "synced" / path.name)
    assert app.controller.campaign.undo_label == "writing"


def test_a_second_window_is_turned_away(app, path):
    second = Driver(app.folder).start(path)
    assert (second.window.workspace, second.toast()) == (
        None,
        f"{path.name} is already open in another window.",
    )
    second.quit()


@pytest.mark.parametrize("left", [b"", b"1\ninit\nanother-computer\n"], ids=["empty", "from elsewhere"])
def test_a_lock_that_nobody_holds_clears_itself(driver, path, left):
    (lock := driver.folder / "data" / "locks" / f"{key_for(path)}.lock").parent.mkdir(parents=True)
    lock.write_bytes(left)
    assert driver.start(path).state.title == "The Low Tide Club"


def test_a_stale_file_that_arrived_while_the_app_was_closed_is_pointed_out_once(app, path, qtbot):
    write_and_save(app, "Old.")
    stale = path.read_bytes()
    app.controller.do(write_page, MABEL, "New.")
    app.quit()
    sync(path, stale)
    app.start()
    qtbot.waitUntil(lambda: "lacks some of what you last saved" in banner(app))
    app.restart().press("Ctrl+S")
    assert banner(app) == ""
    app.menu("File", "Restore a backup")
    app.press("Down", "Return")
    assert notes_of(app) == "New."


def test_a_later_file_that_arrived_while_the_app_was_closed_just_opens(app, path, other_laptop):
    write(app, "Ours.")
    app.quit()
    sync(
        path,
        other_laptop(
            lambda laptop: laptop.controller.do(writing.delete_entry, laptop.controller.journal[-1])
        ),
    )
    app.start().press("Ctrl+S")
    assert (banner(app), words(app.controller.journal)) == ("", [])


@pytest.mark.parametrize("has_own_work", [False, True])
def test_left_open_while_another_computer_saves_the_backups_stay_few(app, path, tmp_path, has_own_work):
    laptop = CampaignStore(shutil.copyfile(path, tmp_path / path.name), tmp_path / "laptop")
    playing = Playing(laptop.document)
    if has_own_work:
        write_and_save(app, "Ours.")
    for n in range(16):
        playing.do(add_prose, f"Theirs {n}.")
        laptop.save(playing.document)
        sync(path, laptop.path.read_bytes())
        app.window.files.save_now()
        app.settle()
    backups = backed_up(app, path)
    if has_own_work:
        assert backups == [words(playing.journal), ["Ours."], []]
    else:
        assert words(app.controller.journal) == words(playing.journal)
        assert len(backups) in (10, 11)  # the hour may have turned
