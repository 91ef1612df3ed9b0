"""The outline with 2,000 scenes and 50,000 entries.

python -m tests.benchmarks.bench_outline
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import thread_time

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import PlotEntry, ProseEntry, SceneEntry, SessionEntry
from pine_desktop.storage.document import Document
from pine_desktop.ui.outline.view import Outline
from tests.campaigns import club
from tests.driving import Driver

SCENES, PARAGRAPHS = 2_000, 24


def campaign(scenes_in_a_story):
    entries = [SessionEntry(number=1)]
    for n in range(SCENES):
        if not (number := n % scenes_in_a_story):
            entries.append(PlotEntry(title=f"Story {n}"))
        synopsis = "Mabel goes in by the roof, and finds the sea." * (n % 2)
        entries.append(SceneEntry(session=1, number=number + 1, title=f"Visit {n}", synopsis=synopsis))
        entries += [ProseEntry(text=f"Fog {n} sits on the slipway, and somebody whistles. " * 4)] * PARAGRAPHS
    journal = Journal.of(entry.model_copy(update={"id": 10 + n}) for n, entry in enumerate(entries))
    return Document(club().state.replace(next_id=10 + len(entries), scene=SCENES), journal)


def cost(act, times=1):
    def once():
        start = thread_time()
        act()
        return (thread_time() - start) * 1000

    return median(once() for _ in range(times))


def figures(app):
    outline = app.find("Outline", Outline)
    while not outline.rows.is_counted:
        app.settle()

    def redraw():
        outline._drawn = ()
        outline.redraw()
        outline.repaint()

    yield "Redrawing it, as after any move", cost(redraw, 11)
    app.press("Ctrl+Shift+T")
    yield "A page up", cost(lambda: app.press("PgUp"), 5)
    app.press("End", "Up")
    yield "Moving a scene by one", cost(lambda: app.press("Alt+Up"), 5)
    yield "Undoing that", cost(lambda: app.press("Ctrl+Z"), 5)
    app.press("Home", "Down", "Right", "Down")
    yield "Going to the first scene", cost(lambda: app.press("Return"))
    yield "A new scene there, which renumbers its story", cost(lambda: app.press("Ctrl+Shift+Return"))


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication(sys.argv).setStyle("Fusion")
    load_fonts()
    for size in (20, SCENES):
        with tempfile.TemporaryDirectory() as folder:
            app = Driver(Path(folder)).start_with(campaign(size))
            app.tab("Solo")
            print(f"{SCENES:,} scenes, {size:,} to a story")
            for label, ms in figures(app):
                print(f"  {label:<48}{ms:7.1f} ms")
            app.quit()


if __name__ == "__main__":
    main()
