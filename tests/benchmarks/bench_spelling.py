"""Spelling and counting words: python -m tests.benchmarks.bench_spelling

The real window, 1280x720, with 50,000 entries. A key is timed until the window has repainted: the median and
the 99th in a hundred of 1,200 keys, in paragraphs of 600, taken in turns with the check off.
"""

import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.drawing.languages import count_words
from pine_desktop.journal.word_count import WordCounter
from pine_desktop.moves.language import set_language
from pine_desktop.ui.spelling.speller import Speller
from tests.benchmarks.bench_journal import LONG, report, timed
from tests.campaigns import long_campaign
from tests.driving import Driver

ENGLISH = "Nobody had told the harbormaster about the dipstik, so she measured the bay with an umbrela. "
FRENCH = "Personne ne savait pourquoi la mer avait disparu, mais chacun soupconnait son voisin. "


def typing(driver, page, what, text):
    times = {True: [], False: []}
    for is_on in (True, False, True, False):
        driver.settings.spelling = is_on
        driver.controller.redraw()
        driver.press("Return")
        times[is_on] += [timed(QTest.keyClicks, page, letter) for letter in islice(cycle(text), 600)]
    on, off = sorted(times[True]), median(times[False])
    slow = on[len(on) * 99 // 100]
    report(f"A key, {what} ({off:.1f} ms off; 99% within {slow:.1f})", f"{median(on):.1f} ms", "4 ms")
    driver.settings.spelling = True
    driver.controller.redraw()


def main():
    app = QApplication([])
    app.setStyle("Fusion")
    load_fonts()
    document = long_campaign(LONG)
    for what, count in (("by Unicode", count_words), ("by spaces", lambda text: len(text.split()))):
        report(
            f"Counting every word {what}", f"{timed(sum, WordCounter(count).counts(document.journal)):.0f} ms"
        )
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder)).start_with(document)
        driver.tab("Solo")
        QTest.qWait(2_000)
        page, driver.settings.spelling = driver.controller.writer, True
        report("Loading English", f"{timed(Speller.of(driver.controller).start):.0f} ms")
        typing(driver, page, "one word in eight wrong", ENGLISH)
        typing(driver, page, "nearly every word wrong", FRENCH)
        report("Loading French", f"{timed(driver.controller.do, set_language, 'fr-FR'):.0f} ms")
        typing(driver, page, "in French", FRENCH)
        driver.quit()


if __name__ == "__main__":
    main()
