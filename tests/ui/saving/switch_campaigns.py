"""Opens two campaigns in turn, visiting each tab: `python -m tests.ui.saving.switch_campaigns [TIMES]`.

It reports the memory, the widgets and the Python objects as it goes, which must all stay flat.
"""

import gc
import os
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication, QTabBar, QWidget

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from tests.driving import Driver


class Counts(NamedTuple):
    switches: int
    widgets: int


def switch_campaigns(app, times):
    paths = [app.folder / f"{name}.pinecampaign" for name in "AB"]
    for path in paths:
        write_campaign(path, read_campaign(example_path()))
    app.start()
    for switch in range(times):
        app.window.open_file(paths[switch % 2])
        app.settle()
        bar = app.find("Tabs", QTabBar)
        for index in range(bar.count()):
            app.click(bar, bar.tabRect(index).center())
            app.press("Tab", "Shift+Tab")
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        yield Counts(switch + 1, len(app.window.findChildren(QWidget)))


def main(times):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder))
        for switches, widgets in switch_campaigns(app, times):
            if switches % max(2, times // 10) == 0:
                gc.collect()
                megabytes = (
                    int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
                )
                objects = len(gc.get_objects())
                print(
                    f"{switches} switches: {megabytes:.0f} MB, {widgets} widgets, {objects:,} objects",
                    flush=True,
                )
        app.quit()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
