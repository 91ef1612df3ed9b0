"""Typing in a game's chapter. Run with `python -m tests.benchmarks.bench_game`.

Figures are the window thread's processor time from a key to its painting.
"""

import os
import tempfile
from pathlib import Path
from statistics import median
from time import thread_time
from timeit import repeat

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.rules.game.pages import Chapter, GamePicture
from pine_desktop.storage.format.game_file import game_bytes
from tests.campaigns import default_game
from tests.driving import Driver
from tests.games import blocks, shown
from tests.ui.games.steps import turn_to

WORDS = "The tide came in over the allotments again. "


def game_with(paragraphs, picture_count):
    pictures = [GamePicture(key=f"{n:032x}", data="A" * 330_000) for n in range(picture_count)]
    pages = [
        Chapter(key="words", title="Words", blocks=blocks(*[WORDS * 6] * paragraphs)),
        Chapter(key="pictures", blocks=blocks(*(shown(each, "") for each in pictures))),
    ]
    return default_game().replace(pages=pages, pictures=pictures)


def milliseconds(run):
    started = thread_time()
    run()
    QApplication.processEvents()
    return (thread_time() - started) * 1000


def measure(folder, paragraphs, picture_count):
    game, app = game_with(paragraphs, picture_count), Driver(folder).start()
    app.window.screens.editor_screen.make_game(game)
    turn_to(app, "Chapters")
    editor = QApplication.focusWidget()
    keys = [milliseconds(lambda key=key: QTest.keyClicks(editor, key)) for key in WORDS * 3]
    encoding = min(repeat(lambda: game_bytes(game), timer=thread_time, number=1)) * 1000
    print(
        f"{paragraphs} paragraphs, {picture_count} pictures: a key takes {median(keys):.1f} ms, "
        f"and encoding the shelf's file {encoding:.0f} ms"
    )
    app.quit()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    load_fonts()
    for size in ((30, 0), (1_000, 60)):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), *size)
