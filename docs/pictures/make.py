"""Remakes the README's pictures from the running app and the example campaign: `./run pictures`."""

import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pypdfium2
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.printing.output import write_pdf
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.printout import Request, What, compose
from tests.driving import Driver

HERE = Path(__file__).parent
FRAME_SECONDS = 0.03


def picture(grabbed: QImage) -> Image.Image:
    rgb = grabbed.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes(
        "RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine()
    )


def screenshot(app: Driver, name: str) -> None:
    app.settle()
    picture(app.window.grab().toImage()).save(HERE / f"{name}.png", optimize=True)


def film_a_roll(app: Driver) -> None:
    dice = app.tab("Dice")
    app.click("Smarts d8")
    app.click("Grappling umbrella")
    app.click("Hard")
    advantages = app.find("Advantages")
    for _ in range(2):
        app.click(advantages, QPoint(advantages.width() - 8, 10))
    app.pick("Against nobody", "Harbourmaster")
    app.settings.instant_dice = False
    app.script(3, 6, 4, 9)
    app.click(dice.controls.roll)
    shots = []
    while dice.tray.tray.is_moving:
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


def print_a_sheet(app: Driver) -> None:
    path = app.folder / "sheets.pdf"
    write_pdf(path, compose(app.controller.campaign.document, Request(What.SHEETS, Paper.A4)))
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        pdf[0].render(scale=1.4).to_pil().save(HERE / "printed-sheet.png", optimize=True)


def main() -> None:
    QApplication.setStyle("Fusion")
    QApplication([])
    load_fonts()
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder)).start()
        app.click("Open the example")
        screenshot(app, "sheet")
        print_a_sheet(app)
        app.tab("Solo")
        screenshot(app, "solo")
        app.menu("View", "Dark")
        film_a_roll(app)
        app.quit()


if __name__ == "__main__":
    main()
