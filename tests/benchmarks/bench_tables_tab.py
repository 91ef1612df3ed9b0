"""How quickly the Tables tab answers, with the built-in game and at the limits.

Run with `python -m tests.benchmarks.bench_tables_tab`.

The real window, 1280×720, is driven by keys. Each figure is the window thread's processor time from the
key to the end of the repaint, the median of seven, in three campaigns: the built-in game, that game with
250 more tables, and that game with one table that brings it to the limit of rows. The first visit is
timed once for each, and includes building the tab.
"""

import gc
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import thread_time

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.rules.tables.table import MOST_ROWS, listed_table
from tests.campaigns import club, default_game
from tests.driving import Driver
from tests.tables import game_with

TARGET_MS = 50
REPEATS = 7
ROOM = MOST_ROWS - sum(len(table.rows) for table in default_game().tables)


def rows(count):
    return [
        f"Row {n}, in which the harbourmaster mislays a {{Creature}}"
        if n % 9 == 0
        else f"Row {n}, a quiet day"
        for n in range(count)
    ]


def cost(act):
    began = thread_time()
    act()
    return (thread_time() - began) * 1000


def measure(app):
    def keys(*pressed, then=()):
        times = []
        for _ in range(REPEATS):
            times.append(cost(lambda: app.press(*pressed)))
            app.press(*then)
        return median(times)

    def visit():
        app.tab("Tables")
        app.window.repaint()

    yield "first visit", cost(visit)
    yield "show a table", keys("End", then=["Home"])
    app.press("End")
    yield "roll", keys("Return")
    app.find("Rows").setFocus()
    yield "page down", keys("PgDown", then=["PgUp"])
    app.press("Up", "Return")
    yield "type a letter", keys("a")
    app.press("Return")
    yield "remove a row", keys("Backspace")
    yield "undo", keys("Ctrl+Z")
    app.press("Ctrl+F")
    yield "search", keys("x", then=["Escape"])


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    application.setStyle("Fusion")
    load_fonts()
    for title, make in (
        ("built-in game", lambda: []),
        ("250 more tables", lambda: [listed_table(f"Table {n}", rows(ROOM // 250)) for n in range(250)]),
        (f"one table of {ROOM:,} rows", lambda: [listed_table("Huge", rows(ROOM))]),
    ):
        print(title)
        document = club().document
        document = replace(document, state=document.state.replace(game=game_with(*make())))
        with tempfile.TemporaryDirectory() as folder:
            app = Driver(Path(folder)).start_with(document)
            gc.collect()
            for name, milliseconds in measure(app):
                print(f"  {name:<14}{milliseconds:6.0f} ms  (target {TARGET_MS})")
            app.quit()


if __name__ == "__main__":
    main()
