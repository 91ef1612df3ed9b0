"""Four dice thrown on the Dice tab at 1280×720 and on the players' screen at 1920×1080, at once.

Run with a display: `xvfb-run -s "-screen 0 3200x1080x24" python -m tests.benchmarks.bench_players_screen`.

Both are the app's real windows, with five characters and sound on. A frame counts when its paint begins, the
rate is taken over each whole throw and each whole verdict, and the median of eight is given. "CPU" is the
window thread's processor time for one frame of both windows, the copy to the screen included: 55 frames a
second need it under 18 ms. First movement runs from the click to the first frame of the slower window.
"""

import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.moves import recovery, rolling
from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.ui.players_screen.screen import PlayersScreen
from pine_desktop.ui.tray.effects import EFFECT_SECONDS
from tests.benchmarks.bench_tray import wait
from tests.driving import Driver
from tests.ui.players_screen.full_table import full_table

# Three of the player's dice and the Guide's, for each tier.
ROLLS = (
    (Difficulty.EASY, (4, 9, 2, 3)),
    (Difficulty.CRUSHING, (4, 9, 2, 3)),
    (Difficulty.CRUSHING, (4, 5, 2, 7)),
    (Difficulty.CRUSHING, (1, 5, 2, 12)),
)


class Paints(QObject):
    def __init__(self, *widgets):
        super().__init__(widgets[0])
        self.times = []
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(perf_counter())
        return False


def measured(paints, run):
    """Frames a second in each window, CPU milliseconds a frame, the longest gap, and the first frame."""
    for each in paints:
        each.times.clear()
    began, cpu = perf_counter(), thread_time()
    run()
    cpu, frames = thread_time() - cpu, [each.times for each in paints]
    rates = [(len(times) - 1) / (times[-1] - times[0]) for times in frames]
    gap = max(later - earlier for times in frames for earlier, later in pairwise(times))
    first = max(times[0] for times in frames) - began
    return *rates, cpu / len(frames[1]) * 1000, gap * 1000, first * 1000


def report(what, runs):
    tab, screen, cpu, gap, first = map(median, zip(*runs, strict=True))
    print(
        f"  {what}: {tab:.1f} and {screen:.1f} fps, CPU {cpu:.1f} ms a frame, "
        f"worst gap {gap:.0f} ms, first frame in {first:.0f} ms"
    )


def main(folder):
    application = QApplication([])
    application.setStyle("Fusion")
    load_fonts()
    app = Driver(folder)
    app.settings.instant_dice, app.settings.sound = False, True
    app.start_with(full_table().document)
    tab, controller, screen = app.tab("Dice"), app.controller, app.window.findChild(PlayersScreen)
    app.window.move(0, 0)
    screen.open()
    screen.window.setGeometry(1280, 0, 1920, 1080)
    paints = Paints(tab.tray.tray), Paints(screen.window.tray)
    wait(1500)

    def throw():
        loop = QEventLoop()
        controller.gate.opened.connect(loop.quit)
        tab.controls.roll.click()
        loop.exec()

    throws, verdicts = [], []
    for difficulty, faces in ROLLS * 2:
        controller.planner.set_plan(controller.planner.plan._replace(difficulty=difficulty, advantages=2))
        app.script(*faces)
        wait(200)
        throws.append(measured(paints, throw))
        verdicts.append(measured(paints, lambda: wait(round(EFFECT_SECONDS * 1000))))
        if roll := app.state.open_roll:
            controller.do(rolling.choose, roll.choices[-1])
        if len(throws) < 2 * len(ROLLS):
            controller.do(recovery.full_rest)
    print(f"Dice tab and players' screen, platform {application.platformName()} (target 55 fps in both)")
    report("first throw", throws[:1])
    report("throws", throws)
    report("verdicts", verdicts)
    wait(2500)  # until the last save is reported
    windows = app.window, screen.window
    everything = Paints(*windows, *(child for window in windows for child in window.findChildren(QWidget)))
    wait(2000)
    print(f"  paints in both windows in two seconds at rest: {len(everything.times)} (target 0)")
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
