"""Correcting a roll, sheets that disagree, the chart of luck and a held key, by clicks and keys."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from pine_desktop.moves import party, seat
from pine_desktop.rules.entries import RollEntry
from pine_desktop.rules.seat import Seat
from tests.campaigns import MABEL, OTTO, club
from tests.moves.test_shared_rolls import ask, seated
from tests.ui.dice.steps import roll_menu


@pytest.fixture
def dice(app):
    app.controller.do(seat.change_seat, Seat.GUIDE)
    return app.tab("Dice")


def test_an_earlier_roll_is_corrected_with_a_preview_as_one_step(app, dice):
    app.script(2, 6, 6, 2)
    app.press("Ctrl+Return", "Ctrl+T", "Ctrl+Return")
    before = app.controller.campaign.document
    app.choose(roll_menu(app, 1), "Correct or strike out")
    assert not app.find("Correct the roll").isEnabled()
    app.pick("Rolled by", "Otto")
    app.pick("Against", "Harbourmaster")
    for line in ("Mabel Quill: stress 1 → 0", "Otto Brandt: stress 0 → 1", "Harbourmaster: animosity 3 → 2"):
        assert line in app.text()
    assert app.controller.campaign.document is before
    app.click("Correct the roll")
    assert [app.state.character(who).stress for who in (MABEL, OTTO)] == [0, 1]
    app.press("Ctrl+Z")
    assert app.controller.campaign.document == before


def test_the_dice_tab_has_one_picker_for_the_target(app, dice):
    app.script(2, 6)
    app.press("Ctrl+Return")
    assert sum(button.text().startswith("Against") for button in app.visible(type(dice.controls.target))) == 1
    app.pick("Against nobody", "Harbourmaster")
    assert app.find("Get it: +1 stress, animosity −1")


def test_sheets_that_disagree_are_shown_side_by_side(app, dice):
    app.controller.do(party.correct, MABEL, "stress", 2)
    line, before = ask(seated(Seat.PLAYER), 6), app.state
    app.paste(line, into="Free roll")
    assert "Stress\n2\n0" in app.text()
    app.press("Esc")
    assert app.state == before
    app.paste(line)
    app.click("Take the player’s")
    assert app.state.character(MABEL).stress == 0 and app.find("Roll the Guide’s d8*").isEnabled()


def test_the_chart_sets_results_beside_the_odds(driver):
    playing = club()
    for _ in range(20):
        playing.throw(6, 2, character=OTTO)
    driver.start_with(playing.document).tab("Dice")
    driver.pick("Other dice", "Are the dice fair?")
    assert "20 of 20 rolls matched or beat the Guide’s die, where the odds predicted 11:" in driver.text()
    assert "Mixed: 0 rolled, 8.8 expected." in driver.text()


def test_a_repeat_that_is_reported_as_a_new_press_rolls_nothing(app, dice):
    def send(kind, at):
        event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
        event.setTimestamp(at)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    app.script(6, 2, 6, 2)
    app.press("Ctrl+Return")
    for released, pressed, rolls in ((1500, 1500, 1), (1533, 1533, 1), (1560, 1700, 2)):
        send(QEvent.Type.KeyRelease, released)
        send(QEvent.Type.KeyPress, pressed)
        assert len(app.controller.journal.indexes_of(RollEntry)) == rolls
