"""A key repaints as little as it can. What is on the screen must still be right."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from pine_desktop.moves.story import oracles
from pine_desktop.ui.editor.painting.marks import Marks
from tests.ui.solo.page import click_at


def on_screen(page):
    viewport, window = page.viewport(), page.window()
    corner = viewport.mapTo(window, viewport.rect().topLeft())
    shown = window.screen().grabWindow(window.winId(), corner.x(), corner.y(), *viewport.size().toTuple())
    return shown.toImage().convertToFormat(QImage.Format.Format_RGB32)


def painted_afresh(page):
    """With nothing remembered from earlier keys."""
    marks, page.decorations.marks = page.decorations.marks, Marks(page)
    page.decorations.marks.names = marks.names
    picture, page.decorations.marks = page.viewport().grab(), marks
    return picture.toImage().convertToFormat(QImage.Format.Format_RGB32)


def is_caret_lit(page):
    caret, picture = page.cursorRect(), painted_afresh(page)
    return any(picture.pixelColor(caret.left() + x, caret.top() + 2).lightness() < 100 for x in (0, 1))


@pytest.fixture
def steady_caret(qapp):
    before = qapp.cursorFlashTime()
    qapp.setCursorFlashTime(0)
    yield
    qapp.setCursorFlashTime(before)


@pytest.mark.parametrize(
    "words",
    [
        "Mabel waves, and Mabelle does not. " * 4,
        "שלום Mabel עולם ועוד Mabel ",
        "> *Jiffy*, says Mabel. ",
    ],
)
def test_the_screen_is_right_after_every_key(app, solo, steady_caret, words):
    page = solo.page
    app.type("Mabel looks up.")
    app.controller.roll(oracles.spark)
    click_at(page, 1, 0)
    for letter in words:
        page.type_text(letter)
        app.settle()
        assert on_screen(page) == painted_afresh(page), letter
    for key in [Qt.Key.Key_Backspace] * (len(words) // 2) + [Qt.Key.Key_Home] + [Qt.Key.Key_Delete] * 8:
        QTest.keyClick(page, key)
        app.settle()
        assert on_screen(page) == painted_afresh(page), page.caret_entry.text


@pytest.mark.parametrize("key", [".", "\b"])
def test_a_key_lights_a_caret_that_has_blinked_off(app, solo, qtbot, key):
    app.type("Fog...")
    qtbot.waitUntil(lambda: not is_caret_lit(solo.page), timeout=60_000)
    QTest.keyClick(solo.page, key)
    assert is_caret_lit(solo.page)
