"""How quickly the dice tray appears, starts to move and draws.

Run with a display, such as `xvfb-run -s "-screen 0 1920x1080x24" python -m tests.benchmarks.bench_tray`.

Each pixel ratio runs in a fresh process, with a 900×420 tray in a real window and sound on. A frame
counts when its paint has ended; the rate is taken over each whole throw, and the median of seven is given.
"CPU" is the window thread's processor time a frame, the copy to the screen included, and is the figure
least disturbed by other programs. First movement runs from `throw` to the end of the first frame; the
first throw of all comes 1.2 s after the tray appears. Appearing is the import of the
widget plus its first paint, in a program whose window is already up.
"""

import compileall
import os
import subprocess
import sys
from itertools import pairwise
from statistics import median
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel

import pine_desktop
from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.rules.dice.display import Display, Group

THROWS = 7
TARGETS = {1: {13: 60, 2: 60, 3: 60}, 2: {13: 55, 6: 60, 2: 60, 3: 60}}  # ratio: {dice: frames a second}


def pool(count):
    """Twelve-sided dice, the costliest that a Pine roll uses."""
    player = Group((12,) * (count - 1), tuple(range(1, count)), "Mabel", kept=count - 2, plus=1)
    return Display((player, Group((12,), (7,), "Guide", guide=True)), f"{count} v 7")


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Activity(QObject):
    """Counts the paints and timer ticks of a widget and its children."""

    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        for watched in (widget, *widget.findChildren(QTimer)):
            watched.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() in (QEvent.Type.Paint, QEvent.Type.Timer)
        return False


def measure_throw(tray, display):
    """Milliseconds to the first frame, frames a second, the longest gap, and CPU milliseconds a frame."""
    loop = QEventLoop()
    tray.settled.connect(loop.quit)
    tray.painted.clear()
    began, cpu = perf_counter(), thread_time()
    tray.throw(display)
    loop.exec()
    cpu, frames = thread_time() - cpu, list(tray.painted)
    wait(100)
    rate = (len(frames) - 1) / (frames[-1] - frames[0])
    gap = max(later - earlier for earlier, later in pairwise(frames))
    return (frames[0] - began) * 1000, rate, gap * 1000, cpu / len(frames) * 1000


def measure(ratio):
    application = QApplication([])
    load_fonts()
    window = QLabel("Pine", alignment=Qt.AlignmentFlag.AlignCenter)
    window.resize(900, 420)
    window.show()
    wait(300)

    began = perf_counter()
    from pine_desktop.ui.tray.sound import DiceSound
    from pine_desktop.ui.tray.tray import Tray

    class TimedTray(Tray):
        def paintEvent(self, event):
            super().paintEvent(event)
            self.painted.append(perf_counter())

    imported = perf_counter()
    tray = TimedTray(window)
    tray.painted, tray.sound = [], DiceSound(tray)
    tray.set_hint("Choose a stat and roll")
    tray.resize(window.size())
    tray.show()
    wait(1200)
    print(f"Pixel ratio {ratio}, platform {application.platformName()}")
    print(
        f"  appears in {(tray.painted[0] - began) * 1000:.0f} ms, "
        f"{(imported - began) * 1000:.0f} of them importing (the whole Dice tab has 50)"
    )
    first, rate, gap, _ = measure_throw(tray, pool(13))
    print(
        f"  first throw, 13 dice: moves in {first:.0f} ms (target 50), {rate:.1f} fps, worst gap {gap:.0f} ms"
    )
    for count, target in TARGETS[ratio].items():
        throws = [measure_throw(tray, pool(count)) for _ in range(THROWS)]
        first, rate, gap, cpu = map(median, zip(*throws, strict=True))
        print(
            f"  {count:2} dice: {rate:.1f} fps (target {target}), CPU {cpu:.1f} ms a frame, "
            f"worst gap {gap:.0f} ms, moves in {first:.0f} ms (target 50)"
        )
    activity = Activity(tray)
    wait(1000)
    print(f"  paints and timer ticks in a second at rest: {activity.count} (target 0)")
    tray.sound.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(int(sys.argv[1]))
    else:
        compileall.compile_dir(pine_desktop.__path__[0], quiet=1)  # as an installed copy is
        for each in map(str, TARGETS):
            command = [sys.executable, "-m", "tests.benchmarks.bench_tray", each]
            subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": each}, check=True)
