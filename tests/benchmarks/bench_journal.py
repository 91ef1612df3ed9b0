"""The journal's page at scale: python -m tests.benchmarks.bench_journal

The real window, 1280x720, with 50,000 entries; on the display if there is one, else offscreen.

- Typing: from a key until the window has repainted, the median of 2,000 letters and of 800 Backspaces. They
  are taken in turns of 50 and 20 with a bare QTextEdit of the page's size and type that holds 300 of its
  paragraphs, so both meet the same noise.
- Jumping: to 40 scenes far apart, each until painted.
- Scrolling: 600 frames of 40 pixels through entries never seen before, then 100 drags of the scroll bar to
  far-apart places, each painted at once. The rate is that of the mean frame.
- Search: from the query being set until the count is final. The stall is the longest turn of the event loop.
- Memory: the process's resident size after all that but the search, with the bare QTextEdit.
- History: what 21,600 keys (an hour at 72 words a minute) leave allocated, by tracemalloc.
"""

import os
import sys
import tempfile
import time
import tracemalloc
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from pine_desktop.drawing.fonts import load_fonts, serif
from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves.text import page_edits
from pine_desktop.rules.entries import ProseEntry, SceneEntry
from pine_desktop.ui.solo.journal.contents import go_to
from tests.campaigns import Playing, long_campaign
from tests.driving import Driver

LONG = 50_000
SENTENCE = "Mabel says that the tide is late, and the gulls have started a queue. "
clock = time.thread_time if os.environ.get("CLOCK") == "processor" else time.perf_counter


def timed(act, *args):
    """Milliseconds for the act and all the events that follow from it."""
    start = clock()
    act(*args)
    QApplication.processEvents()
    QApplication.sync()  # until the display has the frame
    return (clock() - start) * 1000


def report(what, figure, target=""):
    print(f"{what:<64}{figure:>14}   {target and f'target {target}'}", flush=True)


def keys(widget, count):
    widget.window().raise_()
    widget.activateWindow()
    widget.setFocus()
    QTest.qWait(30)
    return [timed(QTest.keyClicks, widget, letter) for letter in islice(cycle(SENTENCE), count)]


def typing(page):
    bare = QTextEdit()
    bare.setFont(serif(page.loaded.formats.size))
    bare.resize(round(page.column.width()), page.height())
    prose = page.journal.indexes_of(ProseEntry)
    bare.setPlainText("\n".join(page.journal[index].text for index in prose[:300]))
    bare.show()
    for where, index, block in (
        ("at the end", prose[-1], 299),
        ("in the middle", prose[len(prose) // 2], 150),
    ):
        page.select(Selection.at(page.end_of(index)))
        bare.setTextCursor(QTextCursor(bare.document().findBlockByNumber(block)))
        bare.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
        letters, backspaces = {page: [], bare: []}, {page: [], bare: []}
        for _ in range(40):
            for widget in (page, bare):
                letters[widget] += keys(widget, 50)
                backspaces[widget] += [timed(QTest.keyClick, widget, Qt.Key.Key_Backspace) for _ in range(20)]
                QTest.keyClick(widget, Qt.Key.Key_Return)
        for key, times in (("A letter", letters), ("Backspace", backspaces)):
            ours, theirs = median(times[page]), median(times[bare])
            report(f"{key} {where} ({theirs:.2f} ms bare)", f"{ours:.2f} ms", "4 ms")
    bare.close()


def scrolling(page):
    scenes = page.journal.indexes_of(SceneEntry)
    jumps = [timed(go_to, page, index) for index in scenes[:: len(scenes) // 40]]
    report(f"A jump to a scene (the worst {max(jumps):.0f} ms)", f"{median(jumps):.0f} ms", "100 ms")
    go_to(page, LONG // 3)
    bar, whole = page.verticalScrollBar(), page.scroll_bar
    frames = {
        "Scrolling": [timed(lambda: bar.setValue(bar.value() + 40)) for _ in range(600)],
        "Dragging the scroll bar": [
            timed(whole.setSliderPosition, whole.maximum() * n // 100) for n in range(100)
        ],
    }
    for what, times in frames.items():
        slow = sorted(times)[len(times) * 99 // 100]
        report(f"{what} (99% of frames within {slow:.1f} ms)", f"{1000 / mean(times):.0f} a second", "60")


def searching(tab):
    tab.begin_search()
    search = tab.journal.search
    for what, query in (("First search", "whistling badly"), ("Later search", "mixed otto’s stress")):
        turns = [timed(search.field.setText, query)]
        while search.is_searching:
            start = clock()
            QApplication.processEvents()
            turns.append((clock() - start) * 1000)
        report(f"{what} (longest stall {max(turns):.0f} ms)", f"{sum(turns):.0f} ms")
    search.dismiss()


def vast_texts(driver, page):
    for what, text in (
        ("5,000 paragraphs", "\n".join([SENTENCE] * 5_000)),
        ("200,000 characters", (SENTENCE * 3_000)[:199_900]),
        ("200,000 characters with no space", "abcdefghij" * 19_990),
    ):
        page.select(Selection.at(Place(len(page.journal))))
        keys(page, 0)  # for the focus
        before, pasting = page.journal, timed(driver.paste, text)
        assert page.journal.size > before.size + len(text) // 2
        report(f"A key after pasting {what} ({pasting:.0f} ms)", f"{median(keys(page, 10)):.0f} ms")
        QTest.keyClick(page, Qt.Key.Key_Return)
        report("A key in the paragraph after that", f"{median(keys(page, 10)):.0f} ms")


def history(document):
    playing, caret = Playing(document), Selection.at(Place(LONG // 2))
    playing.journal.indexes_of(SceneEntry)
    tracemalloc.start()
    for number, letter in enumerate(islice(cycle(SENTENCE), 21_600)):
        typed = [page_edits.paragraph(Run(letter))] if number % 400 else page_edits.PARAGRAPH_BREAK
        caret = playing.do(page_edits.replace_selection, playing.journal, caret, typed).selection
    report("An hour's undo history", f"{tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB", "20 MB")


def main():
    app = QApplication([])
    app.setStyle("Fusion")
    load_fonts()
    parts = sys.argv[1:] or ["typing", "scrolling", "search", "vast", "history"]
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder)).start_with(long_campaign(LONG))
        tab = driver.tab("Solo")
        QTest.qWait(2000)  # the opening backup and the word count
        if "typing" in parts:
            typing(tab.page)
        if "scrolling" in parts:
            scrolling(tab.page)
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        report("Memory", f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB", "160 MB")
        if "search" in parts:
            searching(tab)
        if "vast" in parts:
            vast_texts(driver, tab.page)
        document = driver.controller.campaign.document
        driver.quit()
        if "history" in parts:
            history(document)


if __name__ == "__main__":
    main()
