import pytest
from PySide6.QtWidgets import QDialog

from pine_desktop.moves import game, nemeses, party
from pine_desktop.moves.story import clocks, plots
from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.rules.entries import RollEntry, SchemeEntry
from pine_desktop.rules.state import State
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.game_file import read_game
from pine_desktop.ui.solo.journal.editor import JournalEditor
from pine_desktop.ui.tray.tray import Tray
from tests.campaigns import HARBOURMASTER, Playing, add_prose
from tests.moves.test_schemes import scheming


def opened(driver, playing):
    app = driver.start_with(playing.document)
    app.tab("Solo")
    app.visible(JournalEditor)[0].setFocus()
    app.press("Ctrl+End")
    return app


def new_scene(app, *faces):
    app.script(*faces)
    app.press("Ctrl+Shift+Return")


def make_roll(app, *faces):
    app.script(*faces)
    app.controller.set_up_roll(0)
    app.settle()
    app.click("Roll d*")


def test_a_plots_scheme_is_rerolled_picked_and_typed_over(app, solo):
    app.click("Roll a plot")
    app.script(1, 3)
    app.click("Reroll the scheme’s aim")
    assert app.find("The scheme’s aim").text() == "To have your clubhouse condemned"
    app.click("Reroll the scheme’s owner")
    assert app.find("The scheme’s owner").text() != "Harbourmaster"
    app.pick("Pick the scheme’s owner", "Big Gull")
    app.find("The scheme’s aim").setFocus()
    app.press("Ctrl+A")
    app.type("To get the chip back")
    app.restart().tab("Solo")
    app.click("Start this story")
    assert (app.state.scheme.owner, app.state.scheme.aim) == (6, "To get the chip back")
    assert "0 in 6 to interrupt" in app.text() and "To get the chip back" in app.text()


def test_a_running_story_adds_sets_and_drops_a_scheme(app, solo):
    app.controller.do(plots.begin_own_story, "The bay", 6)
    app.pick("Add", "A scheme")
    app.find("The scheme’s aim").setFocus()
    app.press("Ctrl+A", "Backspace", "Return")
    assert "The scheme needs an aim" in app.text()
    app.type("To win")
    app.press("Return")
    app.find("The scheme").setFocus()
    app.press("Right", "Right")
    assert (app.state.scheme.owner, app.state.scheme.filled) == (HARBOURMASTER, 2)
    app.pick("More about the scheme", "Drop")
    assert app.state.scheme is None and "to interrupt" not in app.text()


def test_a_story_of_ones_own_has_a_scheme_too(app, solo):
    app.pick("Add", "A story of my own")
    app.click("Start it")
    assert app.state.running_scheme.aim.startswith("To ")


def test_an_interruption_leaves_the_caret_in_the_title_and_then_below_the_card(driver):
    app = opened(driver, scheming(3))
    new_scene(app, 2, 1, 1)
    app.type("The boathouse")
    app.press("Return")
    app.type("Oh no")
    prose, card, heading = app.controller.journal.latest(3)
    assert (heading.title, card.event, prose.text) == ("The boathouse", "interrupts", "Oh no")
    assert app.controller.planner.setup.target == HARBOURMASTER


def test_a_scene_begun_in_the_middle_rolls_nothing(driver):
    app = opened(driver, scheming())
    app.type("One")
    app.press("Return")
    app.type("Two")
    app.press("Up", "End")
    new_scene(app)
    assert (app.state.scene, app.state.scheme.filled) == (2, 0)


def test_real_dice_are_asked_for_and_cancelling_begins_no_scene(driver):
    app = opened(driver, scheming(3))
    app.controller.switch_real_dice()
    app.when_dialog(QDialog.reject)
    new_scene(app)
    assert app.state.scene == 1
    app.when_dialog(lambda dialog: (app.type("5"), app.press("Return")))
    new_scene(app)
    assert (app.state.scene, app.state.scheme.filled) == (2, 4)


def test_the_recap_tells_how_the_scheme_stands(driver):
    playing = scheming(3)
    playing.do(add_prose, "Fog sits on the slipway.")
    text = opened(driver, playing).text()
    assert "Harbourmaster’s scheme: To sell the sea by the pint · 3 of 6 · 3 in 6 to interrupt" in text


def test_a_cost_is_offered_after_stress_and_not_after_a_miss(driver):
    app = opened(driver, scheming())
    make_roll(app, 1, 4)
    app.click("Miss it*")
    assert "What does it look like?" not in app.text()
    make_roll(app, 1, 4)
    app.click("Get it*")
    app.script(3, 1)
    app.click("Roll a cost")
    assert app.controller.journal[-1].text == "Nettles. All the way up."
    assert "What does it look like?" not in app.text()


def test_a_story_from_before_schemes_is_offered_one_once(app, solo):
    app.controller.begin_scene()
    app.controller.do(clocks.add_clock, ClockKind.STORY, "An old story", 8)
    app.settle()
    app.click("No, thanks")
    app.restart().tab("Solo")
    assert "can have a scheme" not in app.text() and app.state.scheme is None


def test_another_owner_is_asked_for_when_the_schemes_own_leaves_the_game(driver):
    app = opened(driver, scheming(3))
    app.controller.do(game.remove_nemesis, HARBOURMASTER)
    app.settle()
    app.click("Pick another owner…")
    app.pick("Pick the scheme’s owner", "Miss Thistle")
    app.click("Change it")
    assert (app.state.active_owner, app.state.scheme.filled) == (3, 3)


@pytest.mark.parametrize("path", game_paths(), ids=lambda path: path.stem)
def test_a_story_is_played_to_a_showdown(driver, path):
    playing = Playing(Document(State(title="Alone", game=read_game(path))))
    playing.roll(party.surprise)
    playing.roll(nemeses.start_session)
    app = opened(driver, playing)
    app.click("Roll a plot")
    app.click("Start this story")
    while not app.state.is_showdown_due:
        new_scene(app)
        app.press("Return")
        app.type("Things get worse.")
        if not app.state.is_showdown_due:
            make_roll(app, 1, 4)
            app.click("Miss it*")
    assert app.visible(Tray)[0].display.verdict.title == "SHOWDOWN"
    app.click("A step forward*")
    if isinstance(app.front, QDialog):
        app.press("Return")
    make_roll(app, 1, 4)
    app.click("Miss it: lose the showdown, story clock −1")
    journal = app.controller.journal
    assert journal[journal.last_of(RollEntry)].difficulty is Difficulty.HARD
    assert journal[journal.last_of(SchemeEntry)].event == "showdown"
    assert (app.state.scheme.filled, app.state.story_clock.filled) == (0, 0)
