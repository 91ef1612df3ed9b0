"""Names and clocks in a very long campaign.

Run with `python -m tests.benchmarks.bench_story`.

The journal has 50,000 entries and the cast 2,000 members. Each paragraph names the hero and two of the cast.
Figures are the window thread's processor time; those that repeat are medians.
"""

import os
import sys
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import median
from time import thread_time

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import name_index
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.rules.story.clock import Clock, ClockKind
from pine_desktop.ui.notebook.page_list import PageList
from pine_desktop.ui.solo.clocks.clock_list import ClockList
from pine_desktop.ui.solo.story.offer_bar import OfferBar
from pine_desktop.ui.solo.story.thread_list import ThreadList
from tests.campaigns import club, long_campaign
from tests.driving import Driver

ENTRIES, CAST, CLOCKS = 50_000, 2_000, 500
SYLLABLES = ("ba", "del", "fin", "gor", "hup", "jo", "kel", "lum", "mor", "nip", "pod", "ros", "tib")
NAMES = [
    f"{''.join(parts).title()} {''.join(parts[::-1]).title()}by" for parts in product(SYLLABLES, repeat=3)
][:CAST]


def with_cast(document):
    first = document.state.next_id
    cast = [CastMember(id=first + n, kind="person", name=name) for n, name in enumerate(NAMES)]

    def naming(entry):
        if entry.kind != "prose":
            return entry
        one, other = NAMES[entry.id % CAST], NAMES[entry.id * 7 % CAST].split()[0]
        return entry.model_copy(
            update={"text": f"{entry.text}“Hush,” says Mabel to {one}, in {other}’s shed."}
        )

    state = document.state.replace(cast=tuple(cast), next_id=first + CAST)
    return replace(document, state=state, journal=Journal.of(map(naming, document.journal)))


def with_clocks(document):
    first = document.state.next_id
    clocks = [
        Clock(id=first + n, kind=ClockKind.STORY, title=f"Goal {n}", size=8, filled=5) for n in range(CLOCKS)
    ]
    return replace(document, state=document.state.replace(clocks=tuple(clocks), next_id=first + CLOCKS))


def cost(act, repeats=1):
    times = []
    for _ in range(repeats):
        began = thread_time()
        act()
        times.append((thread_time() - began) * 1000)
    return median(times)


def marking(document):
    yield "Index 2,000 names", cost(lambda: name_index(document.state)), 100
    index = name_index(document.state)
    paragraph = document.journal[document.journal.last_of(ProseEntry)].text
    yield "Mark a paragraph", cost(lambda: list(name_index(document.state).find(paragraph)), 51), 1
    longest = (paragraph * 2_000)[:200_000]
    yield "Mark 200,000 characters", cost(lambda: list(index.find(longest)), 3), 100
    index.completions("b")
    yield "Complete a name", cost(lambda: index.completions("ba"), 11), 16


def typing(app):
    """Each key, and the redraw that follows in a pause."""
    app.press("Ctrl+End")
    keys = [cost(lambda key=key: app.type(key)) for key in f"Mabel waves to {NAMES[5]}, who waves back. " * 3]
    yield "A key, until it is painted", median(keys), 16
    yield "The pause after it", cost(lambda: (app.controller.redraw(), app.settle()), 7), 50


def moving(app):
    app.press("Ctrl+Shift+J", "Escape")  # which builds the list of pages
    """What the cast, the clocks, the threads and the suggestion add to every move."""
    views = [app.window.findChild(kind) for kind in (PageList, ClockList, ThreadList, OfferBar)]
    yield "The story’s views, after a move", cost(lambda: [view.redraw() for view in views], 11), 10


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    load_fonts()
    document = with_cast(long_campaign(ENTRIES))
    figures = list(marking(document))
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        app = Driver(Path(first)).start_with(document)
        app.tab("Solo")
        figures += typing(app)
        figures += moving(app)
        app.quit()
        app = Driver(Path(second)).start_with(with_clocks(club().document))
        figures.append(("Open the Solo tab with 500 clocks", cost(lambda: app.tab("Solo")), 500))
        app.quit()
    for label, figure, target in figures:
        print(f"{label:36}{figure:9.2f} ms   target {target:>5,}{'' if figure <= target else '   MISSED'}")
    return any(figure > target for _, figure, target in figures)


if __name__ == "__main__":
    sys.exit(main())
