"""From a click or key to the repainted window; CPU at rest; memory over 2,000 rolls.

Run under a display (`xvfb-run -a python -m tests.benchmarks.bench_response`), on Linux. The campaign has
50,000 entries and dice are instant. A time runs until the event queue is empty and the frame is flushed.
First visits are each measured in seven fresh processes, 1.5 s after the window appeared.
"""

import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from pine_desktop.commands.launch import prepare_process
from pine_desktop.drawing.fonts import load_fonts

RUNS = 7
TABS = ("Dice", "Solo", "Tables")


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def timed(act, *arguments):
    began = time.perf_counter()
    act(*arguments)
    QApplication.sync()
    return (time.perf_counter() - began) * 1000


def started(folder):
    from tests.driving import Driver

    prepare_process()
    QApplication(["", "-style", "Fusion"])
    load_fonts()
    app = Driver(Path(tempfile.mkdtemp(dir=folder))).start(Path(folder, "Long.pinecampaign"))
    wait(1.5)
    return app


def first_visits(folder):
    app = started(folder)
    print(json.dumps([timed(app.press, f"Ctrl+{number}") for number, _ in enumerate(TABS, 2)]))
    app.quit()


def roll_once(app):
    from pine_desktop.moves import recovery, rolling
    from pine_desktop.ui.rolling import turns

    took = timed(lambda: (turns.throw(app.controller), app.settle()))
    if roll := app.state.open_roll:
        app.controller.do(rolling.choose, roll.choices[-1])
    if app.controller.selected.is_out:
        app.controller.do(recovery.full_rest)
    return took


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def moves(folder):
    from pine_desktop.moves import party

    app = started(folder)
    app.find("Concept").setFocus()
    times = {"a letter typed on the sheet": [timed(app.type, "a") for _ in range(30)]}
    times["a surprise character"] = [
        timed(lambda: (app.controller.roll(party.surprise), app.settle())) for _ in range(6)
    ]
    for tab in ("Dice", "Solo"):
        app.tab(tab)
        times[f"a roll, {tab} tab"] = [roll_once(app) for _ in range(30)]
        times[f"undo, {tab} tab"] = [timed(app.press, "Ctrl+Z") for _ in range(30)]
    for name, taken in times.items():
        print(f"{name:28} median {statistics.median(taken):5.1f} ms, worst {max(taken):5.1f} ms (target 50)")

    app.tab("Dice")
    wait(8)  # until the last notice has gone
    before = time.process_time()
    wait(5)
    print(f"CPU in 5 s at rest: {(time.process_time() - before) * 1000:.1f} ms (target none)")

    for _ in range(600):
        roll_once(app)
    before, objects = resident_megabytes(), len(app.window.findChildren(QObject))
    for _ in range(2000):
        roll_once(app)
    wait(1)
    grown = resident_megabytes() - before
    print(
        f"2,000 rolls: {grown:+.1f} MB, {len(app.window.findChildren(QObject)) - objects:+} Qt objects",
        end="",
    )
    print(
        f"; their journal and undo history alone take "
        f"{history_megabytes(app.controller.campaign.document):.1f} MB"
    )
    app.quit()


def history_megabytes(document):
    import tracemalloc

    from pine_desktop.moves import recovery, rolling
    from tests.campaigns import Playing

    game = Playing(document)
    tracemalloc.start()
    for _ in range(2000):
        if (roll := game.throw()).is_open:
            game.do(rolling.choose, roll.choices[-1])
        if game.mabel.is_out:
            game.do(recovery.full_rest)
    return tracemalloc.get_traced_memory()[0] / 2**20


def main():
    from pine_desktop.storage.format.campaign_file import write_campaign
    from tests.campaigns import long_campaign

    with tempfile.TemporaryDirectory() as folder:
        write_campaign(Path(folder, "Long.pinecampaign"), long_campaign(50_000))
        command = [sys.executable, "-m", __spec__.name, folder]
        rounds = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
        for tab, taken in zip(TABS, zip(*rounds, strict=True), strict=True):
            print(
                f"{'first visit, ' + tab + ' tab':28} median {statistics.median(taken):5.1f} ms (target 50)"
            )
        moves(folder)


if __name__ == "__main__":
    first_visits(sys.argv[1]) if sys.argv[1:] else main()
