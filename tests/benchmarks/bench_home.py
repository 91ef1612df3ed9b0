"""How quickly the home page lists 200 campaigns.

Run with `python -m tests.benchmarks.bench_home`.

The real window, 1280×720, has a campaign open. Each figure runs from the key to the end of the repaint, with
the files in the system's cache. The first visit also reads the three games and their covers.
"""

import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from tests.driving import Driver

CAMPAIGNS = 200
TARGET_MS = 200
REPEATS = 7
VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1.pinecampaign"


def cost(act):
    began = perf_counter(), process_time()
    act()
    return (perf_counter() - began[0]) * 1000, (process_time() - began[1]) * 1000


def report(what, *costs):
    wall, processor = map(median, zip(*costs, strict=True))
    print(f"  {what:<28}{wall:6.0f} ms  ({processor:.0f} ms of processor time)")


def measure(folder, write):
    app = Driver(folder)
    app.settings.places.campaigns.mkdir()
    for number in range(CAMPAIGNS):
        write(path := app.settings.places.campaigns / f"Campaign {number}.pinecampaign", number)
    app.start(path)

    def visit():
        app.press("Escape")
        return cost(lambda: app.press("Ctrl+Shift+O"))

    report("first visit", visit())
    assert app.find("Campaigns").model().rowCount() == CAMPAIGNS
    report("later visits", *(visit() for _ in range(REPEATS)))
    report("a page further down", *(cost(lambda: app.press("PgDown")) for _ in range(REPEATS)))
    report("first letter of a search", cost(lambda: app.type("c", into="Find a campaign")))
    app.quit()


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    example = read_campaign(example_path())

    def write_example(path, number):
        write_campaign(path, replace(example, state=example.state.replace(title=f"Campaign {number}")))

    for name, write in (
        ("version 2", write_example),
        ("version 1", lambda path, _: shutil.copy(VERSION_1, path)),
    ):
        print(f"{CAMPAIGNS} campaigns of {name} (the target for a visit is {TARGET_MS} ms)")
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), write)


if __name__ == "__main__":
    main()
