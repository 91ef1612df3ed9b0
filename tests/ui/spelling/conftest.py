import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from pine_desktop.journal.place import Place
from pine_desktop.moves.language import set_language
from pine_desktop.ui.spelling.speller import Speller
from pine_desktop.ui.theme import colors


class Writer:
    """Reads and writes in whichever editor has the keyboard."""

    def __init__(self, app):
        self.app = app

    @property
    def page(self):
        return self.app.controller.writer

    @property
    def text(self):
        return self.page.caret_entry.text

    def language(self, tag):
        self.app.controller.do(set_language, tag)

    def marked(self):
        """The words of the caret's paragraph that have red pixels under their middle."""
        page, red, found = self.page, QColor(colors().red), []
        picture, index, start = page.viewport().grab().toImage(), page.selection.caret.entry, 0
        for word in self.text.split(" "):
            line = page.line_at(Place(index, start + len(word) // 2)).toRect()
            under = (
                picture.pixelColor(line.left() + x, line.bottom() - y) for x in range(-4, 5) for y in range(4)
            )
            if word and sum(each.red() - each.green() > (red.red() - red.green()) / 3 for each in under) >= 8:
                found.append(word)
            start += len(word) + 1
        return found

    def items(self):
        return [action.text() for action in QApplication.activePopupWidget().actions() if action.text()]

    def choose(self, item):
        self.app.choose(QApplication.activePopupWidget(), item)


@pytest.fixture
def writer(app, qtbot):
    app.settings.spelling = True
    app.tab("Solo")
    qtbot.waitUntil(lambda: Speller.of(app.controller).checker is not None, timeout=60_000)
    return Writer(app)
