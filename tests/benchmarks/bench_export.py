"""How long a story of 100,000 words takes to export: python -m tests.benchmarks.bench_export

The story has 40 chapters, 2,500 paragraphs with emphasis, 20 pictures of 250 kB and a Guide's secret cast of
200. Each format is saved from the real dialog, while a timer notes the longest gap between turns of the event
loop, which is how long a click on Cancel could wait. Times are by the clock, with CPU time in brackets.
"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.drawing.pictures import new_picture
from pine_desktop.play.public_view import public_view
from pine_desktop.rules import entries as e
from pine_desktop.rules.story.cast import CastMember
from tests.benchmarks.bench_pdf import between, now, report, until_saved
from tests.campaigns import long_campaign
from tests.driving import Driver
from tests.exporting.journals import document_of, scene

FORMATS = {"E-book": "epub", "Word": "docx", "Markdown": "md", "PDF": "pdf"}
CAST = [CastMember(id=10 + n, kind="person", name=f"Cousin {n}", is_secret=True) for n in range(200)]


def novel():
    chance, entries, pictures = Random(1), [], {}
    words = ["".join(chance.choices("etaoinshrdlu", k=chance.randint(2, 8))) for _ in range(5000)]
    for n in range(2500):
        entries += [e.PlotEntry(title=f"Part {n}")] * (n % 63 == 0) + [scene(n, f"Day {n}")] * (n % 9 == 0)
        entries.append(e.ProseEntry(text=" ".join(chance.choices(words, k=40)), italic=((0, 9),)))
        if n % 125 == 0:
            noise = chance.randbytes(800 * 600)
            entry, data = new_picture(QImage(noise, 800, 600, QImage.Format.Format_Grayscale8))
            entries.append(entry)
            pictures[entry.picture] = data
    return replace(document_of(*entries, cast=CAST), pictures=pictures)


def export(driver, name, path):
    start = now()
    driver.press("Ctrl+E")
    report("Opening the dialog", between(start, now()))
    driver.click(name)
    driver.will_choose_file(path)
    driver.click("Save…")
    whole, longest = until_saved(driver, path)
    report(f"{name}, {path.stat().st_size / 1e6:.1f} MB", whole)
    report("  Longest pause meanwhile", longest)
    driver.settle()


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder)).start_with(novel())
        for name, suffix in FORMATS.items():
            export(driver, name, driver.folder / f"novel.{suffix}")
        driver.quit()
    document = long_campaign(50_000)
    document = replace(document, state=document.state.replace(cast=CAST))
    start = now()
    public_view(document)
    report("The public view of 50,000 entries, with that cast", between(start, now()))


if __name__ == "__main__":
    main()
