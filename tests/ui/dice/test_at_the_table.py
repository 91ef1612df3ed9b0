"""Targets, the lit row, undo, recent rolls and screen readers on the Dice tab."""

import pytest
import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from pine_desktop.moves import nemeses, party
from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.ui.rolling.tray_view import TrayView
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing
from tests.ui.dice.steps import roll_menu


@pytest.fixture
def dice(app):
    return app.tab("Dice")


def roll(app, *faces):
    app.script(*faces)
    app.press("Ctrl+Return")


def lit(dice):
    return {tier: float(line.chance) for tier, line in dice.results.lines.items() if line.outcome is not None}


def test_the_lit_row_has_its_own_rolls_odds_until_the_set_up_is_touched(app, dice):
    app.click("Smarts d6")
    app.click("Grappling umbrella")
    app.click("Easy")
    roll(app, 8, 2)
    assert lit(dice) == {Tier.TRIUMPH: 0.25}
    assert dice.results.explanation.text() == "Smarts d6, up one for Grappling umbrella · Easy d6"
    app.click("Crushing")
    assert lit(dice) == {} and dice.results.lines[Tier.TRIUMPH].chance == 0
    assert dice.results.explanation.text() == "Smarts d6, up one for a boon · Crushing d12"


def test_another_character_starts_with_no_target(app, dice):
    app.pick("Against nobody", "Harbourmaster")
    assert dice.controls.roll.text() == "Roll d10 vs d8 against Harbourmaster"
    app.press("2", "1")
    roll(app, 6, 2)
    assert (app.state.last_roll.setup.target, app.state.standing_of(HARBOURMASTER).animosity) == (None, 3)


def test_the_target_and_who_has_it_survive_a_restart(app, dice):
    app.press("2")
    app.pick("Against nobody", "Harbourmaster")
    app.restart()
    assert app.tab("Dice").controls.roll.text() == "Roll d8 vs d8 against Harbourmaster"


def test_undoing_a_roll_restores_its_whole_set_up(app, dice):
    app.click("Action d8")
    app.click("Grappling umbrella")
    app.click("Hard")
    app.pick("Against nobody", "Harbourmaster")
    for name in ("Advantages", "Disadvantages"):
        app.click(app.find(name), QPoint(app.find(name).width() - 8, 10))
    before = app.controller.planner.setup
    roll(app, 2, 3, 9)
    app.press("Ctrl+T", "Ctrl+Z")
    assert (app.state.last_roll, app.controller.planner.setup) == (None, before)
    assert dice.controls.roll.text() == "Roll 2d10 vs d12 against Harbourmaster"
    app.press("Ctrl+Y")
    assert list(lit(dice)) == [Tier.MIXED] and not app.controller.planner.plan.gear


def test_undo_in_the_drawer_shows_the_set_up_again(app):
    app.press("Ctrl+R")
    app.click("Grappling umbrella")
    roll(app, 6, 2)
    app.press("Ctrl+Z")
    assert app.find("Roll d12 vs d8").isEnabled()


def test_with_no_nemesis_there_is_no_talk_of_targets(app, dice):
    app.controller.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    roll(app, 6, 2)
    assert not [button for button in app.visible(QAbstractButton, dice) if "nobody" in button.text()]


def test_the_felt_follows_the_choice_and_a_restart(app, dice):
    app.controller.do(nemeses.correct_animosity, HARBOURMASTER, 1)
    app.pick("Against nobody", "Harbourmaster")
    roll(app, 2, 6)
    app.press("Ctrl+T")
    app.restart()
    said = app.tab("Dice").tray.tray.accessibleDescription()
    assert said.endswith("MIXED. Mabel Quill gets it, and takes 1 stress. Harbourmaster is beaten!")


def test_the_highest_real_die_settles_a_roll(app, dice):
    def act(dialog):
        app.type("my best is 6", into="Mabel Quill, 2d10")
        app.press("Return")

    app.click(app.find("Advantages"), QPoint(app.find("Advantages").width() - 8, 10))
    app.script(3)
    app.when_dialog(act)
    app.click("Type in real dice")
    app.restart()
    assert "Charm 2d10 (best 6, real dice) vs Average d8 (3)" in describe(app.controller.journal[-1]).lead


def test_recent_rolls_are_copied_by_key_and_menu(app, dice):
    clipboard = QApplication.clipboard()
    roll(app, 6, 2)
    app.press("Ctrl+C")
    first = "🎲 Mabel Quill · Charm d10 (6) vs Average d8 (2) → Success: gets it."
    assert clipboard.text() == first
    app.script(3, 9, 4)
    app.type("/r 3d10kh1", into="Free roll")
    app.press("Return", "Ctrl+C")
    assert clipboard.text() == "🎲 3d10kh1 (3, 9, 4) → 9"
    app.choose(roll_menu(app, 1), "Copy for a chat")
    assert clipboard.text() == first
    app.press("Ctrl+A", "Ctrl+C")
    assert clipboard.text() == "/r 3d10kh1"
    app.press("Ctrl+R", "Ctrl+Z")
    app.menu("Edit", "Copy")
    assert clipboard.text() == first


def test_the_tab_fits_the_smallest_window_with_a_choice_open(app, dice):
    app.window.resize(911, 512)
    app.settle()
    app.pick("Average d8", "Hard")
    roll(app, 6, 2)
    app.settle()
    assert app.find("Recent rolls").visibleRegion().boundingRect().height() >= 35
    roll(app, 2, 6)
    (area,) = app.visible(QScrollArea, dice)
    assert app.window.size().toTuple() == (911, 512) and not area.horizontalScrollBar().maximum()
    for name in ("Get it*", "Miss it*", "Let the oracle choose", "Dice tray"):
        assert app.find(name).visibleRegion().boundingRect() == app.find(name).rect()


def test_a_tray_that_has_gone_with_its_dialog_is_forgotten(app, dice):
    app.settings.instant_dice = False
    shiboken6.delete(TrayView(app.controller))
    app.tab("Sheet")
    app.press("Ctrl+R", "Ctrl+Return", "Escape")
    assert app.state.last_roll


def test_a_screen_reader_can_choose_a_character_roll_and_change_the_choice(app, dice):
    def act(name, action):
        QAccessible.queryAccessibleInterface(app.find(name)).actionInterface().doAction(action)
        app.settle()

    toggle = QAccessibleActionInterface.toggleAction()
    app.controller.do(party.correct, OTTO, "boon", True)
    act("Otto Brandt", toggle)
    act("Hard", toggle)
    assert app.controller.selected.id == OTTO and "Boon" in app.text()
    roll(app, 2, 6)
    app.press("Ctrl+L")
    act("Get it*", toggle)
    assert (app.state.last_roll.choice, app.state.character(OTTO).stress) == (Choice.GET_IT, 1)
    act("Get it*", toggle)
    assert app.find("Get it*").isChecked() and app.state.character(MABEL).stress == 0
    assert QAccessible.queryAccessibleInterface(dice.tray.tray).role() is QAccessible.Role.Graphic


def test_with_nobody_to_roll_the_felt_asks_for_a_character(driver):
    dice = driver.start_with(Playing().document).tab("Dice")
    assert dice.tray.tray.accessibleDescription() == "Make a character, then roll"
