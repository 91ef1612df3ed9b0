"""Follows the manual's two opening pages step by step, and takes their pictures on the way."""

from PySide6.QtWidgets import QApplication, QWidget

from docs.pictures.shots import screenshot
from pine_desktop.ui.help.manual_pages import FOLDER
from pine_desktop.ui.players_screen.screen import PlayersScreen
from tests.driving import Driver
from tests.example_map import boathouse_map
from tests.pages import open_page

SIZE = (1180, 660)
QUALITY = 80  # these go into the installers


def _shoot(app: Driver, name: str, window: QWidget | None = None) -> None:
    screenshot(app, window or app.front, FOLDER / f"{name}.webp", QUALITY)


def _write(app: Driver, *paragraphs: str) -> None:
    for paragraph in paragraphs:
        app.type(paragraph)
        app.press("Return")


def _make_page(app: Driver, title: str, kind: str) -> None:
    app.press("Ctrl+Shift+J")
    app.type(title)
    app.press(*["Down"] * ("note", "person", "place", "clue").index(kind), "Return")


def play_a_first_story(app: Driver) -> None:
    app.settings.shows_first_steps = True
    app.start(size=SIZE)
    _shoot(app, "first-story-home")
    for button in ("Start this game", "Roll up a hero", "Draw a nemesis"):
        app.click(button)
    app.script(2)
    app.click("Roll a plot")
    app.click("Short*")
    _shoot(app, "first-story-plot")
    app.press("Ctrl+Return")
    app.script(4, 4)
    app.click("Give me an opening")
    hero = app.state.party[0].name.split()[0]
    _write(app, f"{hero} gets there at dusk. @Old Tom is asleep against the trunk.")
    app.script(3)
    _write(app, "?Is the door locked?")
    app.press("Return")
    app.type(f"It is only stuck. {hero} heaves at it.")
    app.click("Roll Action*")
    _shoot(app, "first-story-roll")
    app.script(6, 3)
    app.press("Ctrl+Return")
    _write(app, "Inside are stairs, going down, and a very wet footprint.", "/fill A way in")
    _shoot(app, "first-story-clock")


def run_a_first_evening(app: Driver) -> None:
    app.start(size=SIZE)
    app.click("As the Guide")
    app.type("Tuesday Club", into="Campaign name*")
    app.click("Start this game")
    app.press("Ctrl+Shift+M", "Ctrl+Shift+M", "Ctrl+Shift+M", "Ctrl+Shift+E")
    app.click("Start session 1")
    for title, kind, text in (
        ("The chapel", "place", "Its bell is gone. Edna sweeps here."),
        ("A greasy rope", "clue", "It hangs in the chapel, and smells of chips."),
        ("Mr Pike", "person", "He hid the bell in the boathouse."),
        ("Edna Sprocket", "person", "She mends bicycles in Eel Lane."),
        ("Eel Lane", "place", "It runs from the chapel to the boathouse."),
        ("The boathouse", "place", "A shed in Eel Lane. Edna has the key."),
    ):
        _make_page(app, title, kind)
        app.type(text)
    app.press("Return")
    QApplication.clipboard().setImage(boathouse_map())
    app.press("Ctrl+V")
    _write(app, "Plan of the boathouse")
    app.type("Mr Pike's bell is under the dinghy.")
    app.press("Ctrl+Shift+L")
    app.tab("Journal")
    _write(
        app, "/scene No bell for evensong", "The children meet Edna outside the chapel. Mr Pike is watching."
    )
    _shoot(app, "first-evening-page")
    app.click("Close the page")
    app.tab("Dice")
    app.click("Hard*")
    app.pick("Against nobody", "Harbourmaster")
    app.script(7, 4)
    app.press("Ctrl+Return")
    _shoot(app, "first-evening-roll")
    open_page(app, "The boathouse")
    app.click("Show*")
    screen = app.window.findChild(PlayersScreen).window
    screen.resize(960, 540)
    _shoot(app, "first-evening-handout", screen)
    app.press("Ctrl+E")
    app.click("The notebook too")
    _shoot(app, "first-evening-export")
