"""Held keys, undo, and rolling with the focus somewhere else."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from pine_desktop.moves import party
from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.ui.controller.roll_display import latest_made
from tests.campaigns import MABEL
from tests.pages import private_notes


@pytest.fixture
def dice(app):
    return app.tab("Dice")


def repeat(keys):
    """What the system sends while they stay down."""
    combination = QKeySequence(keys)[0]
    for _ in range(3):
        QTest.simulateEvent(
            QApplication.focusWidget(), True, combination.key(), combination.keyboardModifiers(), "", True
        )


def rolls(app):
    return sum(
        entry.kind in ("roll", "dice") for entry in latest_made(app.controller.campaign.document.journal)
    )


@pytest.mark.parametrize("keys", ["Ctrl+Return", "Return"])
def test_a_held_key_rolls_once(app, dice, keys):
    app.script(6, 2)
    app.press(keys)
    repeat(keys)
    assert rolls(app) == 1


def test_the_key_that_threw_the_dice_does_not_land_them_by_being_held(app, dice):
    app.settings.instant_dice = False
    dice.controls.roll.click()
    repeat("Ctrl+Return")
    assert app.controller.gate.is_holding


def test_a_held_enter_rolls_once_in_the_drawer(app):
    app.press("Ctrl+R")
    repeat("Return")
    assert rolls(app) == 0


def test_enter_in_the_free_roller_throws_the_dice_and_a_second_only_lands_them(app, dice):
    app.type("2d6", into="Free roll")
    app.settings.instant_dice = False
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)  # no pause, in which they could land
    assert app.controller.gate.is_holding
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    repeat("Return")
    assert rolls(app) == 1 and not app.controller.gate.is_holding


def test_a_guide_who_rolls_while_writing_notes_goes_on_writing(app, dice):
    app.menu("Play", "As the Guide")
    app.press("Ctrl+Shift+G")
    app.script(3, 4)
    app.press("Ctrl+Return")
    app.type("2 gulls")
    assert private_notes(app) == "2 gulls" and app.state.open_roll


@pytest.mark.parametrize("tab", ["Dice", "Sheet"])
def test_the_guides_answer_can_be_typed_again_after_undo_and_redo(app, tab):
    app.menu("Play", "As a player")
    app.tab(tab)
    app.script(7)
    app.press("Ctrl+R", "Ctrl+Return", "Ctrl+Z", "Ctrl+Y", "8", "Return", "Ctrl+Z", "2", "Return")
    assert (app.state.last_roll.totals, app.controller.selected.id) == ((7, 2), MABEL)


def test_a_number_that_was_not_used_is_gone_by_the_next_roll(app, dice):
    app.menu("Play", "As a player")
    app.press("Ctrl+Return", "5")
    app.click("Success")
    app.press("Ctrl+Return")
    assert app.find("The Guide’s roll").text() == ""


def test_a_waiting_roll_survives_a_change_of_seat_and_damage_caps_the_given_tier(app, dice):
    app.controller.do(party.correct, MABEL, "damage", 2)
    app.menu("Play", "As a player")
    app.press("Ctrl+Return")
    app.menu("Play", "On my own")
    app.click("Triumph")
    app.press("Ctrl+T")
    roll, mabel = app.state.last_roll, app.state.character(MABEL)
    assert (roll.tier, roll.choice, mabel.stress, mabel.boon) == (Tier.MIXED, Choice.GET_IT, 1, False)


@pytest.mark.parametrize("seat", ["On my own", "As the Guide", "As a player"])
def test_only_a_solo_player_is_offered_the_oracles_help(app, seat):
    app.menu("Play", seat)
    app.press("Ctrl+Shift+H")
    offered = [button.text() for button in app.visible(QAbstractButton)]
    assert ("Ask the oracle" in offered) == (seat == "On my own")


def test_the_tray_keeps_its_size_through_a_roll_and_its_choice(app, dice):
    resizes = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Resize:
                resizes.append(event.size())
            return False

    dice.tray.installEventFilter(Watcher(dice))
    app.script(3, 4, 6, 2)
    app.press("Ctrl+Return", "Ctrl+T", "Ctrl+Return", "2")
    assert resizes == []


def test_a_choice_brings_its_roll_back_to_the_tray(app, dice):
    app.script(3, 4)
    app.press("Ctrl+Return")
    app.pick("Other dice", "d20")
    app.press("Ctrl+L")
    assert "misses" in dice.tray.tray.accessibleDescription()
    assert dice.results.lines[Tier.MIXED].outcome
