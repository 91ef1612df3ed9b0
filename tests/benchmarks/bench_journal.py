"""The journal at scale: python -m tests.benchmarks.bench_journal

The real window, 1280x720, on the Solo tab with instant dice; on the display if there is one, else offscreen.

- Adding: from the Enter key until the window has repainted, the median of 100 lines of prose, taken in turn
  with 500 and with 50,000 entries so that both meet the same noise. Each size has its own window.
- Scrolling: 600 frames of 40 pixels through entries never seen before, then 200 drags of the scroll bar to
  far-apart places, each painted at once. The rate is that of the mean frame.
- Search: from the query being set until the count is final. The stall is the longest turn of the event loop.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import mean, median
from time import perf_counter

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from tests.campaigns import long_campaign
from tests.driving import Driver

SHORT, LONG = 500, 50_000


def timed(act, *args):
    """Milliseconds for the act and all the events that follow from it."""
    start = perf_counter()
    act(*args)
    QApplication.processEvents()
    QApplication.processEvents()
    return (perf_counter() - start) * 1000


def report(what, figure, target):
    print(f"{what:<52}{figure:>12}   target {target}")


def adding(tab, turn):
    box = tab.composer.box
    box.setPlainText(f"The tide is {turn} minutes late, and the gulls have started a queue.")
    QApplication.processEvents()
    return timed(QTest.keyClick, box, Qt.Key.Key_Return)


def scrolling(view):
    bar = view.verticalScrollBar()
    view.go_to(LONG // 2)
    frames = {
        "Scrolling": [timed(view.scroll_by, 40) for _ in range(600)],
        "Dragging the scroll bar": [
            timed(bar.setSliderPosition, bar.maximum() * n // 200) for n in range(200)
        ],
    }
    for what, times in frames.items():
        slow = sorted(times)[len(times) * 99 // 100]
        report(f"{what} (99% of frames within {slow:.1f} ms)", f"{1000 / mean(times):.0f} a second", "60")


def searching(tab):
    tab.begin_search()
    search = tab.page.search
    for what, query, target in (
        ("First search", "whistling badly", 2000),
        ("Later search, many matches", "e", 200),
        ("Later search, three words", "mixed otto’s stress", 200),
    ):
        turns = [timed(search.field.setText, query)]
        while search.is_searching:
            start = perf_counter()
            QApplication.processEvents()
            turns.append((perf_counter() - start) * 1000)
        report(f"{what} (longest stall {max(turns):.0f} ms)", f"{sum(turns):.0f} ms", f"{target} ms")


def main():
    app = QApplication([])
    app.setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as short, tempfile.TemporaryDirectory() as long:
        folders = {SHORT: Path(short), LONG: Path(long)}
        drivers = {size: Driver(folder).start_with(long_campaign(size)) for size, folder in folders.items()}
        tabs = {size: driver.tab("Solo") for size, driver in drivers.items()}
        times = {SHORT: [], LONG: []}
        for turn in range(100):
            size = (SHORT, LONG)[turn // 10 % 2]
            drivers[size].window.raise_()
            drivers[size].settle()
            times[size] += [adding(tabs[size], turn), adding(tabs[size], turn + 100)]
        few, many = median(times[SHORT]), median(times[LONG])
        report(f"Adding an entry to {LONG:,}", f"{many:.1f} ms", "16 ms")
        report(f"The same against {SHORT} ({few:.1f} ms)", f"{many / few:.2f} times", "1.5")
        drivers[SHORT].quit()
        scrolling(tabs[LONG].page.view)
        searching(tabs[LONG])
        drivers[LONG].quit()


if __name__ == "__main__":
    main()
