import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from pine_desktop.drawing.pictures import new_picture
from pine_desktop.moves import secrets
from pine_desktop.moves.story import oracles
from pine_desktop.moves.text.imports import ImportedPage, add_pages
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.story.cast import Subject
from tests.pages import write_page
from tests.ui.players_screen.full_table import full_table
from tests.ui.players_screen.test_screen import all_words, players_window


def picture(color, **fields):
    image = QImage(600, 300, QImage.Format.Format_RGB32)
    image.fill(color)
    entry, data = new_picture(image)
    return entry.replace(**fields), {entry.picture: data}


def has_red(image):
    points = ((x, y) for x in range(0, image.width(), 20) for y in range(0, image.height(), 20))
    return any(color.red() > 240 and color.green() < 20 for color in (image.pixelColor(*at) for at in points))


@pytest.fixture
def app(driver):
    playing = full_table()
    plan, blue = picture(Qt.GlobalColor.blue, caption="The slipway")
    hidden, red = picture(Qt.GlobalColor.red, caption="CANARY tunnel", is_secret=True)
    blocks = (
        plan,
        ProseEntry(text="Locked since spring."),
        ProseEntry(text="CANARY sea", is_secret=True),
        hidden,
    )
    pages = [ImportedPage("CANARY plan"), ImportedPage("The boathouse", "place", blocks, ("CANARY shed",))]
    playing.do(add_pages, playing.document.notebook, pages, blue | red)
    app = driver.start_with(playing.document)
    app.page = app.state.cast[-1].subject
    app.controller.open_page(app.page)
    app.settle()
    return app


def every_word():
    screen = players_window()
    labels = (each.text() + each.toolTip() for each in screen.findChildren(QLabel))
    return "\n".join([all_words(screen), screen.windowTitle(), *labels])


def test_showing_a_secret_page_reveals_it_but_not_its_secret_blocks(app):
    app.click("Show the players this page")
    assert "The boathouse\nThe slipway\nLocked since spring." in every_word()
    assert "CANARY" not in every_word() and not has_red(players_window().grab().toImage())
    assert not app.state.is_secret(app.page)
    app.press("Ctrl+Z")
    assert app.state.is_secret(app.page) and "boathouse" not in every_word()
    assert app.find("Show the players this page")


@pytest.mark.parametrize("button", ["Stop showing this page", "Take down"])
def test_it_stays_through_secret_dice_until_it_is_taken_down(app, button):
    app.click("Show the players this page")
    app.controller.roll(oracles.roll_on_table, "Hooks")
    app.settle()
    assert "boathouse" in every_word()
    app.click(button)
    assert "boathouse" not in every_word() and not app.state.is_secret(app.page)


@pytest.mark.parametrize("is_instant", [True, False])
def test_dice_that_the_players_see_take_it_down(app, is_instant):
    app.tab("Dice")
    app.click("Show the players this page")
    app.settings.instant_dice = is_instant
    app.script(6, 2)
    app.click(app.window.workspace.tab.controls.roll)
    assert "boathouse" not in every_word() and players_window().tray.display
    app.controller.gate.skip()


def show_picture(app, block_id):
    app.controller.open_page(app.page, block_id)
    app.window.workspace.notebook.pane.page.editor.entry_menu.open_at_caret()
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    app.choose(menu, "Show the players")


def test_a_picture_is_shown_without_giving_away_its_secret_page(app):
    for _ in range(2):
        show_picture(app, 1)
    assert "The slipway" in every_word() and "Locked" not in every_word() and "boathouse" not in every_word()
    public = public_view(app.controller.document)
    assert app.state.is_secret(app.page) and not public.notebook.pages
    assert [each.caption for each in public.journal if each.kind == "picture"] == ["The slipway"]
    app.press("Ctrl+Z")
    assert "slipway" not in every_word()


def test_showing_a_secret_picture_reveals_that_block_alone(app):
    app.controller.do(secrets.set_page_secret, app.page, False)
    show_picture(app, 4)
    assert has_red(players_window().grab().toImage())
    assert [each.is_secret for each in app.controller.document.notebook[app.page]] == [
        False,
        False,
        True,
        False,
    ]


def test_a_long_page_keeps_its_type_large_and_goes_on_to_further_screens(app):
    app.controller.do(write_page, app.page, "\n".join(f"Line {n} of the letter." for n in range(50)))
    app.click("Show the players this page")
    first, seen = players_window().grab().toImage(), 1
    app.click("Show more")
    while players_window().grab().toImage() != first:
        seen += 1
        app.click("Show more")
    assert seen == 3


def test_a_nemesis_is_shown_with_the_motive_that_showing_reveals(app):
    app.controller.open_page(Subject("nemesis", 1))
    app.settle()
    app.click("Show the players this page")
    assert app.state.game.nemesis(1).motive in every_word()


def test_a_page_is_copied_and_printed_without_its_secret_blocks(app):
    app.pick("More for this page", "Copy as a picture")
    image = QApplication.clipboard().image()
    assert image.width() > 1000 and not has_red(image) and "without its secret" in app.toast()
    app.pick("More for this page", "Print…")
    app.will_choose_file(path := app.folder / "Handout.pdf")
    app.click("Save as PDF…")
    (page,) = PdfReader(path).pages
    words = " ".join(page.extract_text().split())
    assert "Locked since spring." in words and "CANARY" not in words and len(page.images) == 1
    assert app.state.is_secret(app.page)
