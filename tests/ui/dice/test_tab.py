import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from pine_desktop.moves import party
from pine_desktop.moves.text import writing
from pine_desktop.rules.dice.contest import Choice, Difficulty, Tier
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, MABEL, OTTO
from tests.ui.dice.steps import roll_menu


@pytest.fixture
def dice(app):
    return app.tab("Dice")


def step_up(app, name):
    stepper = app.find(name)
    app.click(stepper, QPoint(stepper.width() - 8, 10))


def roll(app, *faces):
    app.script(*faces)
    app.click(app.tab("Dice").controls.roll)


def lit(dice):
    return [tier for tier, line in dice.results.lines.items() if line.outcome is not None]


def set_up_everything(app):
    app.click("Smarts d6")
    step_up(app, "Advantages")
    app.click("Grappling umbrella")
    step_up(app, "Disadvantages")
    app.pick("Against nobody", "Harbourmaster")


def test_odds_and_words_follow_the_set_up(app, dice):
    assert app.find("Average d8").isChecked()
    set_up_everything(app)
    app.controller.do(party.correct, MABEL, "damage", 1)
    assert dice.controls.roll.text() == "Roll 2d8 vs d10 against Harbourmaster"
    assert "Smarts d6, up one for Grappling umbrella, 2 dice for one advantage" in app.text()
    lines = dice.results.lines
    assert [line.text().split(" · ")[-1] for line in lines.values()] == [
        "can’t happen",
        "58.1%",
        "21.9%",
        "20.0%",
    ]
    assert [line.is_crossed_out for line in lines.values()] == [True, False, False, False]


def test_a_lowered_result_shows_what_was_rolled(app, dice):
    app.controller.do(party.correct, MABEL, "damage", 1)
    roll(app, 10, 1)
    assert lit(dice) == [Tier.SUCCESS]
    assert "Rolled Triumph; damage makes it Success" in app.text()


def test_circumstances_reset_but_the_target_stays_until_the_scene_ends(app, dice):
    set_up_everything(app)
    roll(app, 8, 1, 2)
    assert dice.controls.roll.text() == "Roll d6 vs d8 against Harbourmaster"
    assert dice.controls.target.text() == "Against Harbourmaster"
    app.click("Same again")
    assert dice.controls.roll.text() == "Roll 2d8 vs d10 against Harbourmaster"
    app.controller.do(writing.new_scene)
    assert dice.controls.target.text() == "Against nobody"


def test_the_next_character_faces_the_same_challenge_without_the_last_ones_help(app, dice):
    set_up_everything(app)
    roll(app, 8, 1, 2)
    app.click("Same challenge, next character")
    app.script(8, 1)
    app.press("Space")
    setup = app.state.last_roll.setup
    assert (setup.character, setup.ability, setup.disadvantages, setup.target) == (OTTO, 2, 1, HARBOURMASTER)
    assert (setup.advantages, setup.gear) == (0, False)


def test_an_open_choice_survives_a_restart_and_the_next_roll_waits(app, dice):
    app.press("2")
    roll(app, 2, 6)
    app.tab("Sheet")
    app.restart()
    dice = app.tab("Dice")
    assert "Otto Brandt’s Mixed is waiting" in dice.controls.roll.accessibleDescription()
    assert not dice.controls.roll.isEnabled()
    app.click("Get it: +1 stress")
    assert app.state.character(OTTO).stress == 1


def test_wait_that_was_against_the_nemesis(app, dice):
    roll(app, 2, 6)
    app.click("Miss it*")
    app.choose(roll_menu(app, 0), "That roll was against Harbourmaster")
    app.click("Get it: +1 stress, animosity −1")
    assert (app.state.nemeses_in_play[0].animosity, app.state.character(MABEL).stress) == (2, 1)
    assert app.state.last_roll.totals == (2, 6)


def test_the_oracle_chooses_and_the_row_stays_lit(app, dice):
    roll(app, 2, 6)
    app.script(1)
    app.click("Let the oracle choose")
    assert (app.state.last_roll.choice, lit(dice)) == (Choice.MISS, [Tier.MIXED])


def test_someone_who_is_out_is_told_why(app, dice):
    app.controller.do(party.correct, MABEL, "damage", 3)
    assert not dice.controls.roll.isEnabled()
    assert "Mabel Quill is out, at damage 3" in app.text()


def test_real_dice_refuse_impossible_faces_and_are_marked(app, dice):
    said = []

    def act(dialog):
        app.type("11", into="Mabel Quill, d10")
        app.press("Return")
        said.append(app.text())
        app.type("7")
        app.press("Return")

    app.script(3)
    app.when_dialog(act)
    app.click("Type in real dice")
    assert "A d10 has no “11”" in said[0]
    assert "d10 (7, real dice) vs Average d8 (3)" in describe(app.controller.journal[-1]).lead


def test_cancelling_real_dice_keeps_the_set_up(app, dice):
    set_up_everything(app)
    app.when_dialog(lambda dialog: app.press("Escape"))
    app.click("Type in real dice")
    assert (app.state.last_roll, dice.controls.roll.text()) == (None, "Roll 2d8 vs d10 against Harbourmaster")


def test_the_free_roller_and_the_plain_move(app, dice):
    app.script(3, 4)
    app.type("2d6+1", into="Free roll")
    app.press("Return")
    assert app.controller.journal[-1].total == 8
    app.type("x")
    app.press("Return")
    assert "is not dice" in app.toast()
    app.script(3, 4)
    app.pick("Other dice", "The plain 2d6 move")
    assert dice.tray.tray.display.verdict.title == "Success with a complication"


def test_keyboard_alone_sets_up_rolls_and_chooses(app):
    def tab_to(widget):
        for _ in range(60):
            if QApplication.focusWidget() is widget:
                return
            app.press("Tab")
        pytest.fail(f"Tab never reaches {widget}")

    app.press("Ctrl+2")
    tab_to(app.find("Charm d10"))
    app.press("Right")
    tab_to(app.find("Advantages"))
    app.press("Up")
    tab_to(app.find("Average d8"))
    app.press("Right")
    app.script(3, 5, 7)
    app.press("Ctrl+R", "Space", "Tab", "Return")
    made = app.state.last_roll
    assert (made.setup.ability, made.setup.difficulty, made.totals) == (1, Difficulty.HARD, (5, 7))
    assert made.choice is Choice.MISS
    assert QApplication.focusWidget().text() == "Roll d8 vs d10"


def test_a_roll_from_the_party_panel_stays_on_the_sheet(app):
    app.click("Roll Action, d8")
    app.script(2, 6)
    app.click("Roll d8 vs d8")
    app.click("Get it*")
    assert (app.window.workspace.controller.tab, app.find("Stress").value()) == ("sheet", 1)


class TestInFlight:
    @pytest.fixture(autouse=True)
    def thrown(self, app, dice):
        """A Disaster is in the air."""
        app.settings.instant_dice = False
        app.click("Crushing")
        roll(app, 1, 12)
        assert dice.tray.tray.is_moving

    def shown(self, app, dice):
        return lit(dice), app.find("Mabel Quill’s stress").value(), app.controller.journal[-1].kind

    def test_nothing_shows_until_the_dice_stop_though_they_are_saved(self, app, dice, qtbot):
        assert self.shown(app, dice) == ([], 0, "session")
        app.window.files.save_now()
        qtbot.waitUntil(lambda: read_campaign(app.window.files.path).journal[-1].kind == "roll")
        qtbot.waitUntil(lambda: not dice.tray.tray.is_moving)
        assert self.shown(app, dice) == ([Tier.DISASTER], 1, "roll")

    @pytest.mark.parametrize("how", ["click", "Space", "Ctrl+Return", "Ctrl+T", "tab"])
    def test_landing_them_early_makes_no_second_roll(self, app, dice, how):
        if how == "click":
            app.click(dice.controls.roll)
        elif how == "tab":
            app.tab("Sheet")
            app.tab("Dice")
        else:
            app.press(how)
        assert not dice.tray.tray.is_moving
        assert self.shown(app, dice) == ([Tier.DISASTER], 1, "roll")
        assert len(app.controller.campaign.journal) == 2

    def test_the_last_result_is_unlit_while_the_next_dice_fly(self, app, dice):
        app.press("Space")
        size = dice.tray.size()
        assert lit(dice) == [Tier.DISASTER]
        roll(app, 8, 1)
        assert (dice.tray.tray.is_moving, lit(dice), dice.tray.size()) == (True, [], size)
        app.press("Space")
        assert lit(dice) == [Tier.SUCCESS]

    def test_undo_takes_the_roll_and_its_dice_away(self, app, dice):
        app.press("Ctrl+Z")
        assert (self.shown(app, dice), app.controller.dice, dice.tray.tray.is_moving) == (
            ([], 0, "session"),
            None,
            False,
        )
        app.press("Ctrl+Y")
        assert [group.faces for group in app.controller.dice.groups] == [(1,), (12,)]


def test_closing_the_drawer_hands_the_keyboard_back_to_the_tab(app):
    sheet = app.tab("Sheet")
    app.press("Ctrl+R", "Escape")
    assert sheet is QApplication.focusWidget() or sheet.isAncestorOf(QApplication.focusWidget())


def test_the_drawers_tray_is_whole_beside_a_choice(app):
    app.press("Ctrl+R")
    app.script(2, 6)
    app.press("Space")
    tray = app.find("Dice tray")
    assert tray.visibleRegion().boundingRect() == tray.rect()
