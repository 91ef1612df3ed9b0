import os
import shutil
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.game.editions import as_new_game, for_campaign
from pine_desktop.rules.seat import Seat
from pine_desktop.storage.builtin import default_game_path
from pine_desktop.storage.campaign_summary import summarize, summary_in_header
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.format.game_file import write_game
from pine_desktop.ui.home.dates import day_words
from tests.campaigns import club, default_game
from tests.ui.games.steps import edited, shelved


def store(driver, name, title, days_ago=0, **changes):
    document = club().document
    line = ProseEntry(id=900, text=f"The end of {title}.")
    state = document.state.replace(title=title, next_id=902, **changes)
    driver.settings.places.campaigns.mkdir(exist_ok=True)
    path = driver.settings.places.campaigns / f"{name}.pinecampaign"
    write_campaign(path, replace(document, state=state, journal=Journal.of([line, ProseEntry(id=901)])))
    os.utime(path, (played := path.stat().st_mtime - days_ago * 86_400, played))
    return path


def rows(app, role=Qt.ItemDataRole.DisplayRole):
    model = app.find("Campaigns").model()
    return [model.index(row).data(role) for row in range(model.rowCount())]


def details(app):
    return rows(app, Qt.ItemDataRole.AccessibleDescriptionRole)


@pytest.fixture
def home(driver):
    store(driver, "Bull Run 3", "Friday one-shot", seat=Seat.GUIDE)
    store(driver, "Older", "<b>Older</b> & wiser", days_ago=1)
    return driver.start()


@pytest.fixture
def trash(monkeypatch, tmp_path):
    """Stands in for the system's, which a test must leave alone."""
    (folder := tmp_path / "trash").mkdir()

    monkeypatch.setattr(
        "pine_desktop.ui.saving.desktop.move_to_trash", lambda path: shutil.move(path, folder)
    )
    return folder


def test_campaigns_are_listed_by_their_titles_the_latest_first(home):
    assert rows(home) == ["Friday one-shot", "<b>Older</b> & wiser"]
    assert details(home)[0].split("\n") == [
        "Guide · The Gullwick Mysteries · session 1 · today",
        "Mabel Quill and Otto Brandt",
        "The end of Friday one-shot.",
    ]
    home.press("Down", "Return")
    assert home.window.playing and home.state.title == "<b>Older</b> & wiser"


def test_the_pointer_picks_a_row_and_a_click_opens_it(home):
    view = home.find("Campaigns")
    place = view.visualRect(view.model().index(1)).center()
    QTest.mouseMove(view.viewport(), place)
    home.click(view.viewport(), place)
    assert home.window.files.path.stem == "Older"


def test_a_double_clicks_second_half_does_not_land_on_the_next_page(driver):
    app = driver.start()

    def double_click(name):
        widget = app.find(name)
        QTest.mouseDClick(
            app.window.windowHandle(),
            Qt.MouseButton.LeftButton,
            pos=widget.mapTo(app.window, widget.rect().center()),
        )
        app.settle()

    double_click("Make your own game")
    app.type("Bull")
    assert edited(app).title == "Bull"
    double_click("Title")
    assert app.find("Title").selectedText() == "Bull"


def test_the_header_says_what_the_whole_file_does(driver):
    path = store(driver, "Long", "Ω" * 1000)
    assert summary_in_header(path) == summarize(read_campaign(path))


def test_a_version_1_campaign_is_listed_and_left_as_it_is(driver):
    old = Path(__file__).parents[2] / "fixtures" / "version-1.pinecampaign"
    driver.settings.places.campaigns.mkdir()
    copy = shutil.copy(old, driver.settings.places.campaigns)
    assert rows(driver.start()) == [read_campaign(old).state.title]
    assert Path(copy).read_bytes() == old.read_bytes()


def test_the_open_campaign_shows_its_latest_title_and_is_carried_on_with_its_undo(app):
    app.menu("File", "Rename the campaign")
    app.type("Geese")
    app.press("Return", "Ctrl+Shift+O")
    assert rows(app) == ["Geese"]
    app.click("Carry on")
    app.press("Ctrl+Z")
    assert app.state.title == "The Low Tide Club"


def test_rename_duplicate_and_trash(home, trash):
    folder = home.settings.places.campaigns
    home.pick("More for the campaign*", "Rename")
    home.type("Saturday")
    home.press("Return")
    assert read_campaign(folder / "Saturday.pinecampaign").state.title == rows(home)[0] == "Saturday"
    home.pick("More for the campaign*", "Duplicate")
    assert len(rows(home)) == len(list(folder.glob("*.pinecampaign"))) == 3
    home.pick("More for the campaign*", "Move to the trash")
    assert (len(rows(home)), len(list(trash.iterdir()))) == (2, 1)


def test_trashing_the_open_campaign_closes_it(app, trash):
    app.press("Ctrl+Shift+O")
    app.pick("More for the campaign*", "Move to the trash")
    assert (app.window.workspace, app.window.windowTitle()) == (None, "Pine Desktop")
    app.restart()
    assert app.front is app.window and "New to Pine?" in app.text()


def test_trashing_says_what_went(home, trash):
    home.pick("More for the campaign*", "Move to the trash")
    assert "Friday one-shot" in home.toast() and "is in the trash" in home.toast()


def test_a_refused_title_stays_to_be_mended(app):
    app.press("Ctrl+Shift+O")
    app.pick("More for the campaign*", "Rename")
    app.paste("x" * 1200)
    app.press("Return")
    assert "limit" in app.toast() and len(app.find("Rename the campaign", QLineEdit).text()) == 1200


def test_a_damaged_or_missing_file_is_one_marked_row(driver, tmp_path):
    good, cut = store(driver, "Good", "Good", days_ago=1), store(driver, "Cut", "Cut short")
    cut.write_bytes(cut.read_bytes()[:-40])
    driver.settings.recent = [str(good), str(tmp_path / "stick" / "Gone.pinecampaign")]
    app = driver.start()
    app.press("Ctrl+Shift+O")
    assert rows(app) == ["Cut", "Good", "Gone"]
    assert [text.split()[0] for text in details(app)] == ["Cannot", "Solo", "Missing:"]
    app.press("End")
    app.pick("More for the campaign Gone", "Take off the list")
    assert rows(app) == ["Cut", "Good"]
    app.click("Restore…")
    assert "That campaign cannot be opened" in app.text()


def test_many_campaigns_can_be_searched(driver):
    for number in range(7):
        store(driver, f"File {number}", "Café Noir" if number == 3 else f"Other {number}")
    app = driver.start()
    app.type("cafe mabel", into="Find a campaign")
    assert rows(app) == ["Café Noir"]
    app.type("z")
    assert "No campaign matches" in app.text()


def test_a_campaign_starts_in_the_chosen_seat(driver):
    app = driver.start()
    app.click("As the Guide")
    app.click("Start Mostly Airtight")
    assert (app.state.seat, app.state.title) == (Seat.GUIDE, "Mostly Airtight")


def test_a_game_file_is_shelved_once_and_offered_under_the_typed_name(driver, tmp_path):
    game = as_new_game(default_game().replace(title="Bull Run"), "b" * 12)
    write_game(tmp_path / "b.pinegame", game)
    app = driver.start()
    app.type("Friday", into="Campaign name")
    for path in (tmp_path / "b.pinegame", default_game_path(), tmp_path / "b.pinegame"):
        app.window.open_file(path)
    assert (shelved(app), app.window.workspace) == ([game], None)
    app.press("Return")
    assert (app.state.title, app.state.game) == ("Friday", for_campaign(game))


def test_enter_after_a_name_starts_the_offered_game_and_never_guesses_one(driver, tmp_path):
    app = driver.start()
    app.type("Friday", into="Campaign name")
    app.press("Return")
    assert app.window.playing is None and app.find("Start The Gullwick Mysteries").hasFocus()
    write_game(path := tmp_path / "moon.pinegame", default_game().replace(title="Moon Nuns"))
    app.window.open_file(path)
    app.type(" night", into="Campaign name")
    app.press("Return")
    assert (app.state.title, app.state.game.title) == ("Friday night", "Moon Nuns")


def test_a_copy_of_ours_is_changed_and_trashed_and_ours_stays(driver, trash):
    app = driver.start()
    app.pick("More for the game Mostly Airtight", "Make a copy")
    app.type("!")
    copy = edited(app)
    assert (copy.title, copy.author) == ("Mostly Airtight (copy)!", "") and "Mostly Airtight" in copy.licence
    app.click("Done")
    app.pick("More for the game Mostly Airtight (copy)!", "Move to the trash")
    assert (shelved(app), len(list(trash.iterdir()))) == ([], 1)
    assert app.find("Start Mostly Airtight").isEnabled()


def test_a_damaged_game_is_one_marked_card(driver):
    (folder := driver.settings.places.data / "games").mkdir(parents=True, exist_ok=True)
    (folder / "Torn.pinegame").write_text("")
    app = driver.start()
    assert "Torn.pinegame is empty." in app.text()
    app.click("Start this game")
    assert app.state.game == for_campaign(default_game())


@pytest.mark.parametrize(
    ("day", "words"),
    [("2026-03-10", "today"), ("2026-03-09", "yesterday"), ("2026-03-04", "last Wednesday"),
     ("2026-03-03", "3 March"), ("2025-12-12", "12 December 2025"), ("2026-03-12", "12 March")],
)  # fmt: skip
def test_days_in_words(day, words):
    assert day_words(datetime.fromisoformat(f"{day}T12:00").timestamp(), date(2026, 3, 10)) == words
