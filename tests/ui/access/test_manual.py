import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from pine_desktop.ui.help.manual import ManualWindow
from pine_desktop.ui.help.manual_pages import page_titles, read_page
from pine_desktop.ui.theme import colors


@pytest.fixture
def manual(driver):
    driver.start().menu("Help", "Manual")
    return driver.window.findChild(ManualWindow)


def line_at_caret(manual):
    return manual.page.textCursor().block().text()


def click_on(manual, words):
    found = manual.page.document().find(words)
    found.setPosition(found.selectionStart() + 2)
    manual.page.setTextCursor(found)
    at = manual.page.cursorRect().center() + QPoint(1, 0)
    QTest.mouseClick(manual.page.viewport(), Qt.MouseButton.LeftButton, pos=at)


def test_every_page_shows_with_its_pictures_and_fits_a_small_window(driver, manual):
    manual.resize(890, 470)
    pictures = 0
    for row, (page, title) in enumerate(page_titles().items()):
        manual.contents.setCurrentRow(row)
        driver.settle()
        document = manual.page.document()
        assert line_at_caret(manual) == title
        assert manual.page.horizontalScrollBar().maximum() == 0, page
        names = {each.toImageFormat().name() for each in document.allFormats() if each.isImageFormat()}
        assert len(names) == read_page(page).count(".webp)")
        assert all(document.resource(QTextDocument.ResourceType.ImageResource, name) for name in names)
        pictures += len(names)
    assert pictures >= 8


def test_a_link_goes_to_its_heading_and_back_returns(driver, manual):
    click_on(manual, "A Guide’s first evening")
    click_on(manual, "fill in a PDF")
    assert line_at_caret(manual) == "Sheets to fill in" and manual.page.cursorRect().top() < 30
    assert manual.contents.currentItem().text() == "Printing and PDFs"
    driver.click("Back", within=manual)
    assert manual.page_name == "first-evening.md" and manual.page.verticalScrollBar().value() > 0


def test_a_link_can_be_followed_by_keys(manual):
    manual.page.setFocus()
    QTest.keyClick(manual.page, Qt.Key.Key_Tab)
    QTest.keyClick(manual.page, Qt.Key.Key_Return)
    assert line_at_caret(manual) == "Your first story"


def test_the_search_finds_sections_on_any_page(driver, manual):
    field = driver.find("Search the manual", within=manual)
    QTest.keyClicks(field, "PORTRAIT add")
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert line_at_caret(manual) == "Adding a portrait"
    assert "portrait" in {mark.cursor.selectedText() for mark in manual.page.extraSelections()}
    QTest.keyClicks(field, "zzz")
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert manual.contents.count() == 0 and manual.isVisible()


def test_the_open_page_follows_the_theme(driver, manual):
    for theme in ("Dark", "Light"):
        driver.menu("View", theme)
        link = manual.page.document().find("Your first story")
        assert link.charFormat().foreground().color().name() == colors().accent.lower()


def test_the_home_page_offers_a_newcomer_the_manual(driver):
    driver.start().click("Read the manual")
    assert driver.window.findChild(ManualWindow).isVisible()
