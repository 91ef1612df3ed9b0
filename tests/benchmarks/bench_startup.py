"""Process start to first paint, beside a bare PySide6 window.

Run under a display (`xvfb-run -a python -m tests.benchmarks.bench_startup`), on Linux. Bytecode is compiled
first. Each child runs the real entry point and reports the clock once its window's first frame has been
painted and flushed. A first round measures memory: the peak resident size 3 s later, when the opening
backup has been made. Then the cases are timed in shuffled turns, and the median counts. "Libraries alone"
is the bare window with what no version of the app could do without: pydantic, Qt's constants and the fonts.
"""

import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pine_desktop
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import write_campaign
from pine_desktop.ui.settings import Places, Settings
from tests.campaigns import long_campaign

RUNS = int(os.environ.get("RUNS", 7))  # more, on a machine whose speed wanders
LINGER_MS = 3000

PROBE = """
import os, sys, time

def probed():
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QMainWindow

    def painted():
        now = time.time()
        QTimer.singleShot(int(os.environ["LINGER_MS"]), lambda: report(now))

    def report(now):
        peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
        print(now, int(peak.split()[1]) / 1024, flush=True)
        os._exit(0)

    class Probed(QMainWindow):
        seen = False
        def paintEvent(self, event):
            if not self.seen:
                self.seen = True
                QTimer.singleShot(0, painted)

    return Probed
"""
BARE = f"""{PROBE}
from PySide6.QtWidgets import QApplication
app = QApplication([])
window = probed()()
window.resize(1280, 720)
window.show()
app.exec()
"""
LIBRARIES = f"""{PROBE}
import gc
gc.disable()
from pydantic import BaseModel

class Smallest(BaseModel):
    number: int

Smallest(number=1)
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication
from pine_desktop.drawing.fonts import load_fonts
app = QApplication([])
load_fonts()
window = probed()()
window.resize(1280, 720)
window.show()
app.exec()
"""
# The probe goes in as the window's module is loaded, so that the app's own order of imports stands.
APP = f"""{PROBE}
class Hook:
    def find_spec(self, name, *rest):
        if name == "pine_desktop.ui.window.window":
            import PySide6.QtWidgets
            PySide6.QtWidgets.QMainWindow = probed()

sys.meta_path.insert(0, Hook())
from pine_desktop.__main__ import main
main(sys.argv[1:])
"""


def start(home, code, *arguments, linger_ms=0):
    environment = {**os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home), "QT_QPA_PLATFORM": "xcb"}
    environment["LINGER_MS"] = str(linger_ms)
    began = time.time()
    command = [sys.executable, "-c", code, *map(str, arguments)]
    ended, megabytes = subprocess.check_output(command, env=environment, timeout=60).split()
    return (float(ended) - began) * 1000, float(megabytes)


def main():
    compileall.compile_dir(Path(pine_desktop.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        example, long = home / "Example.pinecampaign", home / "Long.pinecampaign"
        example.write_bytes(example_path().read_bytes())
        write_campaign(long, long_campaign(50_000))
        cases = {"bare window": (home, BARE), "libraries alone": (home, LIBRARIES)}
        for tab in ("Sheet", "Dice", "Solo", "Tables"):
            Settings(Places(home / tab / pine_desktop.APP_NAME, home)).tab = tab.lower()
            cases[f"example, {tab} tab"] = (home / tab, APP, example)
            cases[f"50,000 entries, {tab} tab"] = (home / tab, APP, long)
        peaks = {name: start(*case, linger_ms=LINGER_MS)[1] for name, case in cases.items()}
        orders = [random.sample(list(cases), len(cases)) for _ in range(RUNS)]
        rounds = [{name: start(*cases[name]) for name in order} for order in orders]
    ms = {name: statistics.median(each[name][0] for each in rounds) for name in cases}
    for name in cases:
        line = f"{name:28} {ms[name]:4.0f} ms {peaks[name]:4.0f} MB"
        if name.startswith("example"):
            line += f"   {ms[name] / ms['bare window']:.2f} × bare (targets: 3.5 on Solo, 130 MB)"
        elif name.startswith("libraries"):
            line += f"   {ms[name] / ms['bare window']:.2f} × bare"
        elif name.startswith("50"):
            ratio = ms[name] / ms[name.replace("50,000 entries", "example")]
            line += f"   {ratio:.2f} × example (target 1.3)"
        print(line)


if __name__ == "__main__":
    main()
