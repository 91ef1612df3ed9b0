"""Remakes the README's and the manual's pictures from the running app: `./run pictures`."""

import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pypdfium2
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from docs.pictures.opening_pages import play_a_first_story, run_a_first_evening
from docs.pictures.shots import picture, screenshot
from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.moves import nemeses
from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.ui.players_screen.screen import PlayersScreen
from tests.driving import Driver
from tests.ui.players_screen.full_table import full_table

HERE = Path(__file__).parent
FRAME_SECONDS = 0.03


def film_a_roll(app: Driver) -> None:
    dice = app.tab("Dice")
    app.click("Smarts d8")
    app.click("Grappling umbrella")
    app.click("Hard*")
    advantages = app.find("Advantages")
    for _ in range(2):
        app.click(advantages, QPoint(advantages.width() - 8, 10))
    app.pick("Against nobody", "Harbourmaster")
    app.settings.instant_dice = False
    app.script(3, 6, 4, 9)
    app.click(dice.controls.roll)
    shots = []
    while dice.tray.tray.is_moving or dice.tray.tray.is_playing_effect:
        shots.append((time.monotonic(), app.window.grab().toImage()))
        while time.monotonic() < shots[-1][0] + FRAME_SECONDS:
            QApplication.processEvents()
    app.settle()
    shots.append((time.monotonic(), app.window.grab().toImage()))
    frames = [picture(grabbed) for _, grabbed in shots]
    durations = [round((later - earlier) * 1000) for (earlier, _), (later, _) in pairwise(shots)]
    # The result comes first, for viewers that show one frame.
    frames[-1].save(
        HERE / "roll.webp",
        quality=88,
        save_all=True,
        append_images=frames[:-1],
        duration=[3000, *durations],
        loop=0,
    )


def print_a_book(app: Driver) -> None:
    path = app.folder / "book.pdf"
    write_pdf(path, compose(app.controller.campaign.document, Request(What.GAME, Paper.A4)))
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        pages = [pdf[number].render(scale=1.5).to_pil() for number in (0, 3)]
    spread = Image.new("RGB", (2 * pages[0].width, pages[0].height))
    for place, page in enumerate(pages):
        spread.paste(page, (place * page.width, 0))
    spread.save(HERE / "book.webp", quality=92)


def show_the_players(app: Driver) -> None:
    app.start_with(full_table().document).tab("Dice")
    app.settings.instant_dice = True
    app.press("Ctrl+Shift+P")
    window, planner = app.window.findChild(PlayersScreen).window, app.controller.planner
    window.resize(1600, 900)
    app.controller.do(nemeses.correct_animosity, 3, 1)
    planner.aim(3)
    planner.set_plan(planner.plan._replace(difficulty=Difficulty.EASY, advantages=1))
    app.script(4, 9, 3)
    app.press("Ctrl+Return")
    screenshot(app, window, HERE / "players-screen.webp")


def tour_the_example(app: Driver) -> None:
    app.start(size=(1400, 840))
    app.click("Open the example")
    print_a_book(app)
    app.press("Escape")  # puts the recap away
    bar = app.controller.writer.verticalScrollBar()
    bar.setValue(bar.value() - 188)  # to the scene's heading
    screenshot(app, app.window, HERE / "desk.webp")
    app.window.resize(1280, 720)
    app.menu("View", "Dark")
    film_a_roll(app)
    app.quit()
    show_the_players(app)


def main() -> None:
    QApplication.setStyle("Fusion")
    QApplication([])
    load_fonts()
    for play in (play_a_first_story, run_a_first_evening, tour_the_example):
        with tempfile.TemporaryDirectory() as folder:
            app = Driver(Path(folder))
            play(app)
            app.quit()


if __name__ == "__main__":
    main()
