"""How soon a change is on disk, and how long saving holds up the window, at 50,000 entries.

The real window is open on the campaign. A timer ticks on the window's thread every millisecond, and the stall
is the longest gap between two ticks from just after a change is drawn until it is saved, the opening backup
included. The delay runs from the change to the window's saying "Saved", which it does after the fsync. The
same gap with nothing to save shows how much of a stall is the machine's own.
"""

import os
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.rules.moves import writing
from pine_desktop.storage.campaign_file import read_campaign
from pine_desktop.ui import warm_up
from tests.campaigns import long_campaign
from tests.driving import Driver

ENTRIES = 50_000
SAVES = 20


def timed_save(app, change, at_least=0):
    """The delay and the stall, in milliseconds."""
    start = time.perf_counter()
    change()
    app.settle()
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if app.window.files.status == "Saved" and ticks[-1] - start > at_least:
            loop.quit()

    timer = QTimer(loop, interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * (ticks[-1] - start), 1000 * max(later - sooner for sooner, later in pairwise(ticks))


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    warm_up.BEGIN_AFTER_MS = 3_600_000  # readying the other tabs is not saving
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder)).start_with(long_campaign(ENTRIES))
        path = app.window.files.path
        print(f"{ENTRIES:,} entries, {path.stat().st_size / 2**20:.1f} MB, {SAVES} saves of each kind")
        for name, change, target in (
            ("a move", lambda: app.controller.do(writing.add_prose, "Fog."), 1000),
            ("typing", lambda: app.type("z", into="Notes"), 2000),
        ):
            delays, stalls = zip(*(timed_save(app, change) for _ in range(SAVES)), strict=True)
            for what, figures, most in (("on disk after", delays, target), ("stall", stalls, 16)):
                median, worst = statistics.median(figures), max(figures)
                print(f"{name}, {what}: median {median:.1f} ms, worst {worst:.1f} ms (target {most} ms)")
        gaps = [timed_save(app, app.settle, 0.25)[1] for _ in range(SAVES)]
        print(f"nothing to save, stall: median {statistics.median(gaps):.1f} ms, worst {max(gaps):.1f} ms")
        assert read_campaign(path) == app.controller.campaign.document
        app.quit()


if __name__ == "__main__":
    main()
