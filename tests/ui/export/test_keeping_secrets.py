"""Every way out of the window leaves the secrets behind, unless they are asked for."""

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from pine_desktop.moves import secrets
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.entries import CardEntry, ProseEntry, SceneEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.format.campaign_file import write_campaign
from pine_desktop.ui.widgets.sliced_job import SlicedJob
from tests.campaigns import OTTO, Playing, club
from tests.exporting.guided import CANARIES, in_seat, prepared
from tests.exporting.leaks import found_in


@pytest.fixture
def guide(driver):
    return driver.start_with(prepared())


def is_working(app):
    """A job's last slice, which frees its dialog, may come after the file appears."""
    return any(job.findChild(QTimer).isActive() for job in app.window.findChildren(SlicedJob))


def saved(app, button, path):
    app.will_choose_file(path)
    app.click(button)
    while not path.exists() or is_working(app):
        app.settle()
    return found_in(path, CANARIES)


def test_an_export_has_secrets_only_while_the_box_is_ticked(guide, tmp_path):
    for name, wants_secrets in (("a.md", False), ("b.md", True), ("c.md", False)):
        guide.press("Ctrl+E")
        guide.click("Markdown")
        assert not guide.find("Include secrets").isChecked() and "Secrets are being left out." in guide.text()
        if wants_secrets:
            guide.click("Include secrets")
        assert ("Zplot" in guide.find("How it begins").toPlainText()) == wants_secrets
        assert bool(saved(guide, "Save…", tmp_path / name)) == wants_secrets


def test_with_no_secrets_nothing_is_said_to_be_left_out(app):
    for keys in ("Ctrl+E", "Ctrl+P"):
        app.press(keys)
        assert app.find("Include secrets") and "left out" not in app.text()
        app.press("Escape")


def test_secrets_on_the_guides_page_do_not_follow_on_to_the_sheets(guide, tmp_path):
    guide.press("Ctrl+P")
    guide.click("The Guide’s page")
    assert "Secrets are being left out." in guide.text()
    assert not saved(guide, "Save as PDF…", tmp_path / "a.pdf")
    guide.click("Include secrets")
    assert saved(guide, "Save as PDF…", tmp_path / "b.pdf") == {"Zmotive"}
    guide.click("Character sheets")
    assert not saved(guide, "Save as PDF…", tmp_path / "c.pdf")


@pytest.mark.parametrize(
    ("answer", "found"), [("Leave secrets out", set()), ("Include secrets", {"Zmotive"})]
)
@pytest.mark.parametrize("is_in_editor", [False, True])
def test_saving_the_game_asks_who_it_is_for(guide, tmp_path, answer, found, is_in_editor):
    if is_in_editor:
        guide.menu("Edit", "Edit the game")
        guide.click("Save as a file…")
    else:
        guide.menu("File", "Save the game as a file")
    assert saved(guide, answer, tmp_path / "a.pinegame") == found


def test_the_book_from_a_campaigns_game_editor_has_no_motives(guide, tmp_path):
    guide.menu("Edit", "Edit the game")
    guide.click("Print the book…")
    assert not saved(guide, "Save as PDF…", tmp_path / "a.pdf")


def test_a_sheet_sent_to_the_guide_has_no_secret_block(driver, tmp_path):
    app = driver.start_with(in_seat(prepared(), Seat.PLAYER))
    sheet = app.tab("Sheet")
    app.will_choose_file(tmp_path / "a.pdf")
    app.pick(app.find("More", within=sheet), "Send to the Guide")
    assert found_in(tmp_path / "a.pdf", {*CANARIES, "Psheet"}) == {"Psheet"}


def test_a_secret_page_stays_secret_in_another_campaign(guide):
    other = Playing().document
    guide.settings.places.campaigns.mkdir(parents=True, exist_ok=True)
    write_campaign(guide.settings.places.campaigns / "Other.pinecampaign", other)
    sheet = guide.tab("Sheet")
    guide.controller.select(OTTO)
    guide.pick(guide.find("More", within=sheet), "Copy to another campaign")
    guide.click("Open and copy")
    (block,) = guide.controller.document.notebook[Subject("character", guide.state.party[0].id)]
    assert (len(guide.state.party), block.text, block.is_secret) == (1, "Zsheetpage", True)


def test_a_secret_roll_is_not_copied_for_a_chat(driver):
    playing = club()
    playing.throw(8, 1)
    playing.do(secrets.set_entries_secret, playing.journal, range(len(playing.journal))[-1:], True)
    app = driver.start_with(playing.document)
    QApplication.clipboard().setText("before")
    app.tab("Dice")
    app.press("Ctrl+C")
    assert QApplication.clipboard().text() == "before" and "That roll is secret" in app.toast()


@pytest.mark.parametrize(
    ("keys", "is_secret"), [((), False), (("Ctrl+Shift+L",), True), (("Ctrl+Shift+G",), True)]
)
def test_a_name_given_in_a_secret_text_is_secret_in_any_seat(driver, keys, is_secret):
    app = driver.start_with(club().document)
    app.tab("Solo")
    app.press(*keys)
    app.type("It was @Ida Zebra")
    app.press("Return")
    assert (app.state.cast[-1].name, app.state.cast[-1].is_secret) == ("Ida Zebra", is_secret)


def is_public(app, word):
    view = public_view(app.controller.document)
    return word in view.state.model_dump_json() or any(word.encode() in line for line in view.journal.lines())


@pytest.fixture(params=[False, True], ids=["public", "secret"])
def is_secret(request):
    return request.param


@pytest.fixture
def solo(driver, is_secret):
    """Playing alone, with the caret in a new paragraph that may be secret."""
    app = driver.start_with(club().document)
    app.tab("Solo")
    app.press(*["Ctrl+Shift+L"] * is_secret)
    return app


@pytest.mark.parametrize(
    ("typed", "dialogs"),
    [
        ("?Is it the Zebra", 0),
        ("Is it the Zebra? /ask", 0),
        ("/thread Zebra", 0),
        ("/person Zebra", 0),
        ("/clue Zebra", 0),
        ("/scene Zebra", 0),
        ("/clock Zebra", 1),
        ("/mystery Zebra", 1),
        ("/story Zebra", 1),
    ],
)
def test_what_is_made_from_a_paragraph_is_as_secret_as_it_is(solo, is_secret, typed, dialogs):
    solo.type(typed)
    solo.press("Return")
    for _ in range(dialogs):
        solo.click("Start it")
    made = [entry for entry in solo.controller.journal if not isinstance(entry, ProseEntry)]
    assert "Zebra" in f"{made} {solo.state}"
    assert is_public(solo, "Zebra") != is_secret


def test_a_question_that_ends_a_paragraph_is_as_secret_as_it_is(solo, is_secret):
    solo.type("We wait. Is it the Zebra?")
    solo.click("Likely")
    assert solo.controller.journal[len(solo.controller.journal) - 1].question == "Is it the Zebra?"
    assert is_public(solo, "Zebra") != is_secret


def test_a_scene_begun_above_a_paragraph_is_as_secret_as_it_is(solo, is_secret):
    solo.type("We wait.")
    solo.press("Home")
    solo.type("/scene Zebra")
    solo.press("Return")
    assert [entry.title for entry in solo.controller.journal if isinstance(entry, SceneEntry)] == ["Zebra"]
    assert is_public(solo, "Zebra") != is_secret


def test_a_roll_from_a_secret_paragraph_is_public(solo):
    solo.type("/dice 2d6")
    solo.press("Return")
    (card,) = (entry for entry in solo.controller.journal if isinstance(entry, CardEntry))
    assert not card.is_secret


def test_what_is_kept_from_a_card_is_as_secret_as_it_is(solo, is_secret):
    solo.type("/table Names")
    solo.press("Return")
    solo.press("Up")
    name = solo.controller.writer.caret_entry.text
    for item in ("Add as a person", "Keep as a thread"):
        QApplication.sendEvent(
            solo.controller.writer, QContextMenuEvent(QContextMenuEvent.Keyboard, QPoint(), QPoint())
        )
        solo.choose(QApplication.activePopupWidget(), item)
    person, thread = solo.state.cast[-1], solo.state.threads[-1]
    assert (person.name, person.is_secret) == (thread.text, thread.is_secret) == (name, is_secret)
