"""What goes through a whole story, at two sizes: 5,000 entries and 200 pages, and ten times that.

Run with `python -m tests.benchmarks.bench_long_work`. Each figure is processor time until the window has
settled: all of it, and in brackets the window thread's share. The rest passes under "One moment…".
"""

import gc
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from time import process_time, thread_time

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.journal.notebook import Notebook
from pine_desktop.rules.story.cast import Subject
from pine_desktop.ui.dice.luck_chart import show_luck
from pine_desktop.ui.notebook.import_preview import import_journal
from pine_desktop.ui.solo.journal.search_panel import SearchPanel
from tests.benchmarks.bench_notebook import with_pages
from tests.benchmarks.bench_story import with_cast
from tests.campaigns import MABEL, long_campaign
from tests.driving import Driver

MARKDOWN = "The *ferry* was **late** again, and [[Mabel]] counted the gulls on the rail, twice over. " * 3


def campaign(entries):
    document = with_pages(with_cast(long_campaign(entries)))
    cast = document.state.cast[: entries // 25]
    notebook = Notebook.of({each.subject: document.notebook[each.subject] for each in cast})
    return replace(document, state=document.state.replace(cast=cast), notebook=notebook)


def replacing(app):
    app.press("Ctrl+F")
    app.paste("slipway")
    while app.window.findChild(SearchPanel).is_searching:
        app.settle()
    app.click("Replace…")
    app.paste("jetty")
    yield "Replace all, until its preview", lambda: app.click("Replace all")
    yield "  changing every place", lambda: app.press("Return")
    app.press("Escape")
    yield "  undoing that", app.controller.undo
    app.controller.open_page(Subject("character", MABEL))
    app.find("Title").setFocus()
    app.press("Ctrl+A")
    app.type("Edith Crane")
    yield "Renaming the hero, until its preview", lambda: app.press("Return")
    yield "  changing every place", lambda: app.press("Return")
    app.window.workspace.notebook.close_page()


def reading(app, folder, entries):
    text = "".join(f"## Day {n}\n\n" * (n % 20 == 0) + f"{MARKDOWN}\n\n" for n in range(entries // 14))
    app.press("Ctrl+End")
    yield "Pasting Markdown: 0.1 and 1 MB", lambda: app.paste(text)
    (path := folder / "Diary.md").write_text(text, encoding="utf-8")
    yield "Importing it", lambda: import_journal(app.controller, path)
    yield "Are the dice fair?", lambda: show_luck(app.controller)
    app.press("Escape")


def guiding(app):
    yield "Taking the Guide’s seat", lambda: app.menu("Play", "As the Guide")
    yield "The print preview of a sheet", lambda: (app.tab("Sheet"), app.press("Ctrl+P"))
    app.press("Escape")
    yield "A Guide’s export dialog", lambda: app.press("Ctrl+E")
    app.press("Escape")


def figures(folder, entries):
    app = Driver(folder).start_with(campaign(entries))
    app.tab("Solo")
    for part in (replacing(app), reading(app, folder, entries), guiding(app)):
        for label, act in part:
            for _ in range(300):  # counting words and the like, which are not being measured
                QApplication.processEvents()
            began = process_time(), thread_time()
            act()
            app.settle()
            yield (
                label,
                f"{(process_time() - began[0]) * 1000:7.0f} ({(thread_time() - began[1]) * 1000:4.0f}) ms",
            )
    app.quit()


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    gc.freeze()
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        small = list(figures(Path(one), 5_000))
        for (label, first), (_, second) in zip(small, figures(Path(other), 50_000), strict=True):
            print(f"{label:40}{first}{second}", flush=True)


if __name__ == "__main__":
    main()
