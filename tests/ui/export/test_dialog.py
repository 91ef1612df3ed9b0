import pytest
from PySide6.QtGui import QImage

from tests.campaigns import Playing, club, long_campaign
from tests.exporting.illustrated import illustrated
from tests.exporting.journals import two_stories
from tests.exporting.leaks import found_in
from tests.printing.pages import Pdf


@pytest.fixture
def exporting(driver):
    app = driver.start_with(two_stories())
    app.press("Ctrl+E")
    return app


def wait(app):
    while "Saving " in app.text():
        app.settle()


def save(app, path):
    app.will_choose_file(path)
    app.click("Save…")
    wait(app)


def sample(app):
    return app.find("How it begins").toPlainText()


def test_enter_saves_the_whole_story_as_a_pdf(exporting, tmp_path):
    exporting.will_choose_file(tmp_path / "Dr. Quill")
    exporting.press("Return")
    wait(exporting)
    text = Pdf(tmp_path / "Dr. Quill.pdf").text
    assert "Monday" in text and "Wednesday" in text and "goats" not in text and "crabs" not in text
    assert exporting.toast() == "Saved Dr. Quill.pdf."


def test_one_story_with_its_dice_and_cast_as_a_web_page(exporting, tmp_path):
    exporting.pick("Which part", "Story 1 · The Dry Bay")
    assert "goats" not in sample(exporting)
    for button in ("The story with its dice", "A cast list at the end", "Web page"):
        exporting.click(button)
    assert "goats" in sample(exporting)
    save(exporting, tmp_path / "out")
    text = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert "goats" in text and "Owes us crabs" in text and "Wednesday" not in text


def test_lonelog_always_has_the_dice_and_the_format_is_remembered(exporting, tmp_path):
    exporting.pick("Which part", "Session 2 · Mud")
    exporting.click("Lonelog")
    assert not exporting.find("The story").isEnabled()
    save(exporting, tmp_path / "out")
    text = (tmp_path / "out.md").read_text(encoding="utf-8")
    assert "(note: a full rest)" in text and "Monday" not in text
    exporting.press("Ctrl+E")
    assert exporting.find("Lonelog").isChecked()
    exporting.click("Markdown")
    assert exporting.find("The story").isChecked()


def test_a_journal_with_no_prose_starts_with_its_dice(driver):
    app = driver.start_with(club().document)
    app.press("Ctrl+E")
    assert app.find("The story with its dice").isChecked()
    app.click("The story")
    assert not app.find("Save…").isEnabled() and "no prose" in app.text()


def test_an_empty_journal_says_so(driver):
    app = driver.start_with(Playing().document)
    app.press("Ctrl+E")
    assert app.front is app.window and "nothing to export" in app.toast()


def test_a_long_export_leaves_the_window_alive_and_can_be_cancelled(driver, tmp_path):
    app = driver.start_with(long_campaign(8_000))
    app.press("Ctrl+E")
    app.will_choose_file(tmp_path / "long.pdf")
    app.click("Save…")
    assert "Saving long.pdf" in app.text()
    app.press("Esc")
    assert "Cancelled" in app.text() and app.find("Save…").hasFocus()
    app.press("Esc")
    assert app.front is app.window and not (tmp_path / "long.pdf").exists()


def test_a_failed_export_says_why_and_stays_open(driver, tmp_path):
    app = driver.start_with(long_campaign(5_000))
    (stick := tmp_path / "stick").mkdir()
    app.press("Ctrl+E")
    for button in ("Markdown", "The story with its dice"):
        app.click(button)
    app.will_choose_file(stick / "out.md")
    app.click("Save…")
    stick.rmdir()
    wait(app)
    assert "out.md could not be written" in app.text() and app.find("Save…").isEnabled()


@pytest.mark.parametrize(("name", "suffix"), [("E-book", "epub"), ("Word", "docx")])
def test_the_notebook_follows_the_story_in_a_book(driver, tmp_path, name, suffix):
    app = driver.start_with(illustrated())
    app.press("Ctrl+E")
    for button in (name, "The notebook too"):
        app.click(button)
    assert app.find("A cast list at the end").isChecked()
    save(app, tmp_path / "out")
    assert found_in(tmp_path / f"out.{suffix}", {"a lantern", "High water", "goats"}) == {
        "a lantern",
        "High water",
    }


def test_the_author_blurb_and_cover_are_kept_and_undo_as_one(exporting, tmp_path):
    image = QImage(300, 200, QImage.Format.Format_RGB32)
    image.fill(0)
    image.save(str(tmp_path / "cover.png"))
    (tmp_path / "words.png").write_text("no picture")
    exporting.click("Author and cover…")
    exporting.type("Ann Onymous")
    exporting.paste("x" * 1001, into="Blurb")
    assert not exporting.find("OK").isEnabled() and "up to 1,000 characters" in exporting.text()
    exporting.press("Ctrl+A")
    exporting.type("Mud.")
    for name in ("words.png", "cover.png"):
        exporting.will_choose_file(tmp_path / name)
        exporting.click("Choose a cover picture…")
        assert ("not a picture" in exporting.text()) == (name == "words.png")
    exporting.click("OK")
    assert "Ann Onymous" in sample(exporting) and "Mud." in sample(exporting)
    exporting.press("Escape", "Ctrl+Z")
    assert (exporting.state.author, exporting.state.cover) == ("", None)
    exporting.press("Ctrl+Shift+Z")
    exporting.restart()
    assert (
        exporting.state.blurb == "Mud."
        and exporting.state.cover.picture in exporting.controller.document.pictures
    )
