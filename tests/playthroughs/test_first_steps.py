"""From a clean profile to the first segment filled, led by the page alone."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.ui.solo.story.first_steps_bar import FirstStepsBar
from tests.campaigns import default_game


@pytest.fixture
def newcomer(driver):
    driver.settings.shows_first_steps = True
    return driver.start_with(Document(State(title="Alone", game=default_game())))


def step(app):
    return next((bar.step.key for bar in app.visible(FirstStepsBar)), None)


@pytest.mark.parametrize("dice", [(1, 2), (4, 4), (1, 8)])
def test_ten_clicks_on_whatever_stands_out_fill_the_first_segment(driver, dice):
    driver.settings.shows_first_steps = True
    app, steps = driver.start(), []
    app.click("Start The Gullwick Mysteries")
    for _ in range(9):
        if any(clock.filled for clock in app.state.clocks):
            break
        steps.append(step(app))
        app.script(*dice if step(app) == "roll" else ())
        buttons = app.visible(QAbstractButton)
        app.click(next(each for each in buttons if each.property("role") in ("primary", "big")))
    assert app.state.story_clock.filled == 1 and step(app) is None
    assert list(filter(None, steps)) == ["hero", "nemesis", "plot", "frame", "question", "roll", "fill"]


def test_writing_on_skips_one_step_and_a_slash_takes_one(newcomer):
    for _ in range(3):
        newcomer.type("/")
        newcomer.press("Return")
    newcomer.press("Ctrl+Return")
    newcomer.type("Fog on the pier.")
    newcomer.controller.redraw()
    assert step(newcomer) == "frame"
    newcomer.press("Return")
    assert step(newcomer) == "question"
    newcomer.type("?Is it late")
    newcomer.press("Return")
    assert step(newcomer) == "roll"
    newcomer.type("She knocks.")
    newcomer.press("Return")
    assert step(newcomer) == "fill"


def test_the_steps_are_dismissed_for_good_and_the_menu_brings_them_back(newcomer):
    newcomer.click("No more hints")
    assert "needs somebody" not in newcomer.text()
    newcomer.restart().tab("Solo")
    assert "needs somebody" not in newcomer.text()
    newcomer.menu("View", "Hints for")
    assert step(newcomer) == "hero"


def test_writing_up_the_opening_does_not_skip_the_oracle(newcomer):
    for name in (
        "Roll up a hero",
        "Draw a nemesis",
        "Roll a plot",
        "Start this story*",
        "Give me an opening",
    ):
        newcomer.click(name)
    for words, then in (("Fog on the pier.", "question"), ("More fog.", "roll")):
        newcomer.type(words)
        newcomer.press("Return")
        assert step(newcomer) == then
