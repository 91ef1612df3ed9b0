"""How long printing takes in the running app: python -m tests.benchmarks.bench_pdf

A sheet is timed from the request to the file on disk: the first, imports included, and the median of 20 more.
The journal is saved from the real preview while a timer notes the longest gap between turns of the event
loop, which is how long a click on Cancel could wait. Times are by the clock, with CPU time in brackets.
"""

import os
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from tests.campaigns import MABEL, long_campaign
from tests.driving import Driver

ENTRIES = 17_000


def now():
    return perf_counter(), process_time()


def between(start, end):
    return [1000 * (b - a) for a, b in zip(start, end, strict=True)]


def report(what, times, target=""):
    print(f"{what}: {times[0]:,.0f} ms ({times[1]:,.0f} ms){f', target {target}' if target else ''}")


def one_sheet(driver, path):
    start = now()
    from pine_desktop.printing.compose import Request, What, compose
    from pine_desktop.printing.layout.paper import Paper
    from pine_desktop.printing.pdf.output import write_pdf

    write_pdf(path, compose(driver.controller.campaign.document, Request(What.SHEETS, Paper.A4, MABEL)))
    return between(start, now())


def one_book(game, path):
    from pine_desktop.printing.book.book import game_printout
    from pine_desktop.printing.layout.paper import Paper
    from pine_desktop.printing.pdf.output import write_pdf

    for what in ("A game's book, laid out", "The same again, as the editor's preview does"):
        start = now()
        pages = list(game_printout(game, Paper.A4).pages)
        report(f"{what}, {len(pages)} pages", between(start, now()))
    start = now()
    write_pdf(path, game_printout(game, Paper.A4))
    report(f"The same as a PDF of {path.stat().st_size / 1000:.0f} kB", between(start, now()))


def whole_journal(driver, path):
    from pine_desktop.ui.printing.preview import open_preview
    from tests.printing.pages import Pdf

    open_preview(driver.controller, "journal")
    driver.will_choose_file(path)
    driver.click("Save as PDF…")
    whole, longest = until_saved(driver, path)
    size = f"{len(Pdf(path).pages):,} pages, {path.stat().st_size / 1e6:.1f} MB"
    report(f"Journal of {ENTRIES:,} entries, {size}", whole)
    report("Longest pause meanwhile", longest)


def until_saved(driver, path):
    """How long it takes, and the longest gap between turns of the event loop."""
    turns = [now()]
    timer = QTimer(driver.window, interval=0)
    timer.timeout.connect(lambda: turns.append(now()))
    timer.start()
    while not path.exists():
        QApplication.processEvents()
    timer.stop()
    turns.append(now())
    return between(turns[0], turns[-1]), list(map(max, *(between(*pair) for pair in pairwise(turns))))


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as name:
        driver = Driver(Path(name)).start_with(long_campaign(ENTRIES))
        sheet = driver.folder / "sheet.pdf"
        first, *later = (one_sheet(driver, sheet) for _ in range(21))
        report("First sheet", first, "200 ms")
        report("Later sheets", [median(times) for times in zip(*later, strict=True)], "200 ms")
        print(f"A sheet's size: {sheet.stat().st_size / 1000:.0f} kB, target 150 kB")
        one_book(driver.state.game, driver.folder / "book.pdf")
        whole_journal(driver, driver.folder / "journal.pdf")
        driver.quit()


if __name__ == "__main__":
    main()
