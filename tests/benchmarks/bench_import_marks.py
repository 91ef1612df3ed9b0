"""How quickly the import preview answers a mark.

Run with `python -m tests.benchmarks.bench_import_marks`.

The real window, 1280×720, previews a pasted table of a roll and three columns of results. Each figure is
the window thread's processor time from choosing the mark to the end of the repaint, the median of five.
"""

import os
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.ui.tables.importing.preview import Preview
from tests.benchmarks.bench_tables_tab import cost
from tests.campaigns import club
from tests.driving import Driver


def measure(app, count):
    rows = (f"{n}\tA stall that sells thing {n}\t{n % 40}p\tPage {n % 300}" for n in range(1, count + 1))
    app.paste("Roll\tStall\tPrice\tPage\n" + "\n".join(rows))
    while not isinstance(app.front, Preview):
        app.settle()

    def timed(mark):
        times = []
        for _ in range(5):
            times.append(cost(lambda: (mark(), app.front.repaint())))
            app.press("Ctrl+Z")
        return median(times)

    yield "leave out a column", timed(partial(app.pick, "Column 4*", "Leave out"))
    yield "rolls as weights", timed(partial(app.pick, "Column 1*", "Weight"))
    yield "a table of its own", timed(partial(app.pick, "Column 3*", "A table of its own"))
    app.find("What you gave").setFocus()
    app.press("Down", "Down")
    yield "leave out a line", timed(partial(app.press, "Delete"))
    app.click("Cancel")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    application.setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder)).start_with(club().document)
        app.tab("Tables")
        for count in (500, 5_000):
            for name, milliseconds in measure(app, count):
                print(f"{count:,} rows, {name}: {milliseconds:.0f} ms (target 100)")
        app.quit()


if __name__ == "__main__":
    main()
