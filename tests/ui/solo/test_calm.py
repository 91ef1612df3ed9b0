"""Few buttons, nothing over the prose, and a line that stays where the eye is."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from pine_desktop.journal.place import Place
from pine_desktop.ui.solo.journal.choice_card import ChoiceCard
from pine_desktop.ui.solo.story.recap_card import RecapCard
from pine_desktop.ui.widgets.notices import Toast


@pytest.fixture
def page(driver):
    driver.start().window.screens.open_example()
    driver.settle()
    return driver.window.workspace.tab.page  # the example opens on its story


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def assert_stands_between_entries(page, inset):
    index = page.journal.index_of(inset.entry_id)
    assert page.line_at(page.end_of(index)).bottom() <= inset.y() + 1
    assert inset.geometry().bottom() < page.line_at(Place(index + 1)).top()
    assert page.viewport().rect().contains(inset.geometry())


def test_the_example_shows_at_most_25_buttons(driver, page):
    assert len(driver.visible(QAbstractButton)) <= 25  # counting any that are scrolled out of sight


def test_the_recap_stands_above_the_caret_and_scrolls_with_the_text(driver, page):
    (recap,) = driver.visible(RecapCard)
    assert_stands_between_entries(page, recap)
    driver.type("She lands.")
    driver.press("Return")
    assert_stands_between_entries(page, recap)
    driver.press("Ctrl+Home")
    assert recap.visibleRegion().isEmpty()
    driver.press("Ctrl+End", "Escape")
    assert not driver.visible(RecapCard) and not page.loaded.rooms
    driver.type("/previously")
    driver.press("Return")
    assert_stands_between_entries(page, recap)


@pytest.mark.parametrize("size", [(1280, 720), (911, 512)])
def test_the_choice_stands_under_its_rolls_card(driver, page, size):
    driver.window.resize(*size)
    driver.script(2, 6)
    driver.press("Ctrl+Return", "Ctrl+Return")
    (choice,) = driver.visible(ChoiceCard)
    assert choice.entry_id == driver.state.open_roll.entry
    assert_stands_between_entries(page, choice)
    driver.click("Get it*", within=choice)
    assert not driver.state.open_roll and not page.loaded.rooms and page.hasFocus()
    driver.press("Ctrl+Z", "Ctrl+Shift+Z")
    assert not driver.visible(ChoiceCard)


@pytest.mark.parametrize("size", [(1280, 720), (911, 512)])
@pytest.mark.parametrize("is_bare", [False, True])
@pytest.mark.parametrize("words", [3, 26])
def test_a_toast_never_covers_the_page(driver, page, size, is_bare, words):
    driver.window.resize(*size)
    driver.controller.set_focus_mode(is_bare)
    driver.settle()
    driver.controller.tell("word " * words)
    driver.settle()
    (toast,) = driver.visible(Toast)
    assert not toast.geometry().intersects(in_window(page.viewport()))


def test_the_line_being_written_stays_up_and_with_f11_in_the_middle(driver, page):
    def share():
        return page.cursorRect().center().y() / page.viewport().height()

    for _ in range(8):
        driver.type("On.")
        driver.press("Return")
        assert share() <= 2 / 3
    driver.press("F11")
    for keys in (("Return",), ("Up", "Up", "Up"), ("Ctrl+Home",)):
        driver.press(*keys)
        assert share() == pytest.approx(0.5, abs=0.03)


def test_the_slash_finds_the_menus_commands_that_apply(driver, page):
    titles = [command.title for command in page.prompts.commands("")]
    assert {"Rename the campaign…", "Dark", "Keyboard shortcuts", "Dice", "Outline"} <= set(titles)
    assert not {"Start this story", "Paste"} & set(titles) and titles.count("New scene") == 1
    before = list(driver.controller.journal)
    driver.type("/rename the camp")
    driver.press("Return")
    driver.type("Tide")
    driver.press("Return")
    assert driver.state.title == "Tide" and list(driver.controller.journal)[: len(before)] == before


def test_a_difficulty_ends_with_its_scene_even_over_a_restart(driver, page):
    assert driver.controller.planner.plan.difficulty == "hard"
    driver.script(6)
    driver.press("Ctrl+Shift+Return")
    assert driver.controller.planner.plan.difficulty == "average"
    assert driver.restart().controller.planner.plan.difficulty == "average"
