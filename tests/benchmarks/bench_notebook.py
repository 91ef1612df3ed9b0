"""The notebook in a very long campaign: 50,000 entries, 2,000 pages and 60 pictures.

Run with `python -m tests.benchmarks.bench_notebook`, and under `xvfb-run -a` with `--start-up` for the
start-up time and memory too (Linux). Other figures are the window thread's processor time, up to the
painted frame; those that repeat are medians. A save's stall is the longest gap between two ticks of a timer.
"""

import os
import random
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

import pine_desktop
from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.drawing.pictures import new_picture
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Notebook
from pine_desktop.moves import seat
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import write_campaign
from pine_desktop.ui.settings import Places, Settings
from tests.benchmarks.bench_saving import timed_save
from tests.benchmarks.bench_startup import APP, LINGER_MS, start
from tests.benchmarks.bench_story import CAST, ENTRIES, NAMES, cost, with_cast
from tests.campaigns import MABEL, long_campaign
from tests.driving import Driver

PICTURES = 60


def with_pages(document):
    """Each page has five paragraphs that name others, and the first sixty have a picture of about 200 kB."""
    noise = QImage(random.Random(0).randbytes(3 * 200 * 150), 200, 150, QImage.Format.Format_RGB888)
    picture, data = new_picture(noise.scaled(1600, 1200))
    texts, pictures = {}, {}
    for number, member in enumerate(document.state.cast):
        others = (NAMES[(number * 11 + n) % CAST] for n in range(1, 6))
        words = (
            f"Owes {other} a bicycle, and has been avoiding the pier since the regatta." for other in others
        )
        blocks = [ProseEntry(id=n, text=text) for n, text in enumerate(words, 1)]
        if number < PICTURES:
            pictures[key := f"{number:032x}"] = data + b"AAAA" * number
            blocks.insert(0, picture.replace(id=6, picture=key))
        texts[member.subject] = Journal.of(blocks)
    return replace(document, notebook=Notebook.of(texts), pictures=pictures)


def opening(app):
    cast = app.state.cast
    for label, subjects in (
        ("The first page", [cast[100].subject]),
        ("A page", [each.subject for each in cast[101:106]]),
        ("A page with a picture", [each.subject for each in cast[:5]]),
        ("The page of the hero, named everywhere", [Subject("character", MABEL)]),
    ):
        runs = []
        for subject in subjects:
            stalls = [cost(lambda subject=subject: (app.controller.open_page(subject), app.window.repaint()))]
            while not app.window.workspace.notebook.pane.named_in.rows.count():
                stalls.append(cost(QApplication.processEvents))
            runs.append((stalls[0], sum(stalls[1:]), max(stalls[1:], default=0)))
        opened, filled, stall = map(median, zip(*runs, strict=True))
        yield f"{label} opens", opened, 50
        yield "  its Named in fills", filled, 200
        yield "  longest stall meanwhile", stall, 50


def writing(app):
    app.controller.open_page(app.state.cast[200].subject)
    app.type("Well")
    yield "A key on a page", cost(lambda: app.type("a"), 41), 4
    yield "The pause after typing", cost(lambda: (app.controller.redraw(), app.settle()), 5), 50
    paragraphs = [(app.press("Return"), cost(lambda: app.type("a")))[1] for _ in range(5)]
    yield "The first key of a paragraph", median(paragraphs), 4
    stalls = [timed_save(app, lambda: app.type("a"))[1] for _ in range(5)]
    yield "A save’s stall", median(stalls), 16
    app.find("Title").setFocus()
    app.press("End")
    yield "A key in a title", cost(lambda: app.type("a"), 9), 4
    yield "Leaving the title", cost(lambda: app.press("Escape")), 50
    app.press("Ctrl+End")
    paragraphs = [(app.press("Return"), cost(lambda: app.type("a")))[1] for _ in range(5)]
    yield "The same first key in the journal", median(paragraphs), 4
    app.press("Ctrl+Shift+J")
    yield "A key in the field that finds pages", cost(lambda: app.type("b"), 5), 16
    yield "Making a page", cost(lambda: app.press("Return")), 50


def guiding(app):
    yield "The public view, with no secrets", cost(lambda: public_view(app.controller.document)), None
    yield (
        "Taking the Guide’s seat",
        cost(lambda: (app.controller.do(seat.change_seat, Seat.GUIDE), app.settle())),
        50,
    )
    yield "The Guide’s public view", cost(lambda: public_view(app.controller.document)), None


def starting(home, document):
    paths = home / "Example.pinecampaign", home / "Long.pinecampaign"
    paths[0].write_bytes(example_path().read_bytes())
    write_campaign(paths[1], document)
    Settings(Places(home / pine_desktop.APP_NAME, home)).tab = "solo"
    yield "Memory, in MB", start(home, APP, paths[1], linger_ms=LINGER_MS)[1], 200
    rounds = [[start(home, APP, path)[0] for path in paths] for _ in range(5)]
    example, long = map(median, zip(*rounds, strict=True))
    yield "Start-up, as a multiple of the example’s", long / example, 1.3


def figures(folder):
    document = with_pages(with_cast(long_campaign(ENTRIES)))
    if "--start-up" in sys.argv:
        yield from starting(folder, document)
    app = Driver(folder / "driven").start_with(document)
    app.tab("Solo")
    for part in (opening, writing, guiding):
        yield from part(app)
    app.quit()


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "driven").mkdir()
        for label, figure, target in figures(Path(folder)):
            verdict = "" if target is None else f"target {target}{'' if figure <= target else '   MISSED'}"
            print(f"{label:48}{figure:9.2f}   {verdict}", flush=True)


if __name__ == "__main__":
    main()
