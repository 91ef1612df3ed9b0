"""On the Solo tab, what is typed as text never works a roll or a choice."""

import pytest
from PySide6.QtWidgets import QApplication

from pine_desktop.moves.story import plots
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.ui.rolling.strip import RollStrip
from pine_desktop.ui.widgets.text import key_text
from tests.campaigns import MABEL


def is_in_strip():
    widget = QApplication.focusWidget()
    while widget and not isinstance(widget, RollStrip):
        widget = widget.parentWidget()
    return widget is not None


def prose(app):
    return [entry.text for entry in app.controller.journal if entry.kind == "prose" and entry.text]


@pytest.fixture
def mixed(app, solo):
    app.script(2, 6)
    app.press("Ctrl+Return")
    assert app.state.last_roll is None  # the first press only shows the set-up
    app.press("Ctrl+Return")
    assert app.state.open_roll


def test_typing_goes_on_while_a_choice_waits(app, mixed):
    app.type("Miss Thistle listens 2")
    app.press("Backspace", "Return")
    assert [text.strip() for text in prose(app)] == ["Miss Thistle listens"]
    assert app.state.open_roll and app.controller.selected.id == MABEL


@pytest.mark.parametrize(
    ("keys", "button", "choice"),
    [
        ("Ctrl+T", "Get it*", Choice.GET_IT),
        ("Ctrl+L", "Miss it*", Choice.MISS),
        ("Ctrl+D", "Let the*", Choice.GET_IT),
    ],
)
def test_each_choice_has_a_key_that_its_button_shows(app, mixed, keys, button, choice):
    assert app.find(button).keys == key_text(keys)
    app.script(6)
    app.press(keys)
    assert app.state.last_roll.choice is choice and not is_in_strip()
    app.press("Ctrl+L", "Ctrl+T")
    assert app.state.last_roll.choice is choice and app.toast() == "No choice is waiting."


@pytest.mark.parametrize("key", ["Space", "Return", "Enter", "Backspace", "M", "2"])
def test_not_even_with_the_keyboard_on_its_button(app, mixed, key):
    app.press("Ctrl+R")
    assert QApplication.focusWidget() is app.find("Get it*")
    app.press(key)
    assert app.state.open_roll and app.controller.selected.id == MABEL


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_nor_does_it_roll(app, solo, key):
    app.press("Ctrl+R", "Right")
    assert is_in_strip() and app.controller.planner.plan.ability == 1
    app.press(key)
    app.find("Roll d8*").setFocus()
    app.press(key)
    assert app.state.last_roll is None


def test_text_typed_into_the_strip_reaches_the_page(app, solo):
    app.press("Ctrl+R")
    app.type("2 gulls land")
    app.press("Return")
    assert prose(app) == ["2 gulls land"]


def test_the_strip_gives_the_keyboard_back(app, solo):
    app.press("Ctrl+R", "Escape")
    assert not app.visible(RollStrip) and solo.isAncestorOf(QApplication.focusWidget())
    app.script(2, 6)
    app.press("Ctrl+R", "Ctrl+Return")
    assert app.state.open_roll and not is_in_strip() and solo.isAncestorOf(QApplication.focusWidget())


def test_a_waiting_plot_has_the_key_unless_a_roll_is_being_set_up(app, solo):
    app.controller.roll(plots.roll_plot)
    app.script(6, 2)
    app.press("Ctrl+R", "Ctrl+Return")
    assert app.state.last_roll and app.state.plot
    app.press("Ctrl+Return")
    assert app.state.plot is None
