"""How soon a change is on disk, and how long saving holds up the window, at 50,000 entries.

The real window is open on the campaign. A timer ticks on the window's thread every millisecond, and the stall
is the longest gap between two ticks from just after a change is drawn until it is saved, the opening backup
included. The delay runs from the change to the window's saying "Saved", which it does after the fsync. The
same gap with nothing to save shows how much of a stall is the machine's own. Steady typing, a key every
100 ms, then shows how often the file is written.
"""

import os
import statistics
import tempfile
import time
import timeit
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_encoding import Encoder
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.campaigns import add_prose, long_campaign
from tests.driving import Driver

ENTRIES = 50_000
SAVES = 10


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


def gaps_between_writes(app, seconds):
    """In milliseconds, while typing steadily."""
    loop, path, written = QEventLoop(), app.window.files.path, set()
    keys = QTimer(loop, interval=100)
    keys.timeout.connect(lambda: (app.type("z"), written.add(path.stat().st_mtime_ns)))
    keys.start()
    QTimer.singleShot(1000 * seconds, loop.quit)
    loop.exec()
    keys.stop()
    return [(later - sooner) / 1e6 for sooner, later in pairwise(sorted(written)[1:])]


def size_checks():
    """What `check_fits` adds to a key, with 2,000 cast and 19,000 table rows, beside encoding it all."""
    cast = tuple(CastMember(id=10**6 + n, kind="person", name=f"Extra {n}") for n in range(2000))
    tables = [listed_table(f"List {n}", [f"Row {row} of a list" for row in range(76)]) for n in range(250)]
    document, encoder = long_campaign(1000), Encoder()
    game = document.state.game.replace(tables=(*document.state.game.tables, *tables))
    state = document.state.replace(next_id=10**7, cast=cast, game=game)
    titles = (state.replace(cast=(cast[0].replace(name="z" * n), *cast[1:])) for n in range(100))
    for name, states in (("in the journal", [state] * 100), ("in a page’s title", list(titles))):
        encoder.check_fits(Document(state, document.journal))
        start = time.process_time()
        for each in states:
            encoder.check_fits(Document(each, document.journal))
        print(f"checking the size for a key {name}: {10 * (time.process_time() - start):.3f} ms")
    whole = min(timeit.repeat(lambda: state.model_dump_json(indent=2), number=1))
    print(f"encoding the whole state in one call: {1000 * whole:.1f} ms")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder)).start_with(long_campaign(ENTRIES))
        path = app.window.files.path
        app.tab("Solo")
        print(f"{ENTRIES:,} entries, {path.stat().st_size / 2**20:.1f} MB, {SAVES} saves of each kind")
        for name, change, target in (
            ("a move", lambda: app.controller.do(add_prose, "Fog."), 1000),
            ("typing", lambda: app.type("z"), 2000),
        ):
            delays, stalls = zip(*(timed_save(app, change) for _ in range(SAVES)), strict=True)
            for what, figures, most in (("on disk after", delays, target), ("stall", stalls, 16)):
                median, worst = statistics.median(figures), max(figures)
                print(f"{name}, {what}: median {median:.1f} ms, worst {worst:.1f} ms (target {most} ms)")
        gaps = [timed_save(app, app.settle, 0.25)[1] for _ in range(SAVES)]
        print(f"nothing to save, stall: median {statistics.median(gaps):.1f} ms, worst {max(gaps):.1f} ms")
        gaps = gaps_between_writes(app, 15)
        print(
            f"steady typing, between writes: {min(gaps):.0f} to {max(gaps):.0f} ms (target 1500 to 2000 ms)"
        )
        app.window.files.save_now()
        assert read_campaign(path) == app.controller.campaign.document
        app.quit()
    size_checks()


if __name__ == "__main__":
    main()
