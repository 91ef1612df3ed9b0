"""A screen reader works a control through QAccessible's actions, and never by a click."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Chips, Toggle
from tests.campaigns import OTTO

TOGGLE, PRESS = QAccessibleActionInterface.toggleAction(), QAccessibleActionInterface.pressAction()


def role_of(widget):
    return QAccessible.queryAccessibleInterface(widget).role()


@pytest.fixture(params=[TOGGLE, PRESS])
def act(request, qtbot):
    def act(button):
        with qtbot.waitSignal(button.clicked, timeout=60_000):
            QAccessible.queryAccessibleInterface(button).actionInterface().doAction(request.param)

    return act


def test_a_difficulty_changes_the_roll(app, act):
    app.tab("Dice")
    act(app.find("Crushing*", QAbstractButton))
    assert app.controller.planner.plan.difficulty is Difficulty.CRUSHING


def test_the_boon_changes_the_sheet(app, act):
    app.tab("Sheet")
    act(app.find("Boon", Toggle))
    assert app.controller.selected.boon


def test_a_character_is_chosen(app, act):
    act(app.find("Otto Brandt", QAbstractButton))
    assert app.controller.selected.id == OTTO


def test_a_toggle_acts_once_for_the_player_and_never_for_the_program(qapp, act):
    seen = []
    toggle = Toggle("Gear", lambda: seen.append(toggle.isChecked()))
    toggle.setChecked(True)
    act(toggle)
    toggle.click()
    assert seen == [False, True]


def test_chips_are_radio_buttons_of_which_one_stays_checked(qapp, act):
    chips, chosen = Chips("Paper", ["A4", "Letter"]), []
    chips.chosen.connect(chosen.append)
    chips.show_choice(0)
    act(chips.buttons[1])
    act(chips.buttons[1])
    assert chosen == [1]
    assert [(role_of(b), b.isChecked()) for b in chips.buttons] == [
        (QAccessible.Role.RadioButton, False),
        (QAccessible.Role.RadioButton, True),
    ]
    chips.show_choice(-1)
    assert not any(button.isChecked() for button in chips.buttons)


def test_a_group_keeps_its_role_when_its_methods_are_connected_later(qapp):
    class Card(QWidget):
        def redraw(self):
            pass

    card = Card()
    name_group(card, "Card")
    role = role_of(card)
    card.windowTitleChanged.connect(card.redraw)
    card.show()
    assert role_of(card) is role and role in (QAccessible.Role.Grouping, QAccessible.Role.Form)
    card.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
