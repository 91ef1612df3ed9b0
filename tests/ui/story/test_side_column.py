import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QMenu, QScrollArea

from pine_desktop.moves import seat
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import clocks, plots
from pine_desktop.rules.entries import ENTRY_CLASSES, TableEntry
from pine_desktop.rules.game.game import empty_game
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.rules.story.clock import ClockKind, Ending
from pine_desktop.rules.story.plot import Term
from pine_desktop.storage.document import Document
from pine_desktop.ui.solo.clocks.dial import Dial
from pine_desktop.ui.solo.clocks.scheme_fields import SchemeFields
from pine_desktop.ui.solo.story.commands import story_commands
from pine_desktop.ui.solo.story.plot_card import PlotCard


def last(app, kind):
    journal = app.controller.journal
    return journal[journal.last_of(ENTRY_CLASSES[kind])]


def button_texts(app):
    return {button.text() for button in app.visible(QAbstractButton)}


def stuck_items(app):
    menu = app.find("Stuck?").menu()
    menu.aboutToShow.emit()
    return [action.text() for action in menu.actions() if action.text()]


def test_a_threads_menu_comes_with_the_keyboard(app, say):
    say("/thread Pay Edna")
    assert "More about Pay Edna" not in {button.accessibleName() for button in app.visible(QAbstractButton)}
    app.find("Pay Edna", QAbstractButton).setFocus()
    app.settle()
    app.press("Tab")
    assert app.find("More about Pay Edna").hasFocus()
    app.pick("More about Pay Edna", "Make secret")
    assert app.state.threads[0].is_secret and "SECRET" in app.text()


def test_a_clock_from_start_to_archive_and_back(app, solo, say):
    app.pick("Add", "A story of my own")
    say("Bay & <b>")
    assert "4 more before it can end" in app.text()
    assert "Fill 4 more" in app.find("Roll to end Bay & <b>").accessibleDescription()
    app.click(app.find("Bay & <b>", Dial), QPoint(44, 60))  # the fourth segment
    assert "58% to succeed now" in app.text() and "Complication" not in app.text()
    app.pick("More about Bay*", "Show all the odds")
    assert "Now\n42%\n42%\n17%\n5 of 8\n28%\n44%\n28%" in app.text()
    app.click("A step forward")
    say("A ledger")
    assert (last(app, "clock").note, app.state.clocks[0].filled) == ("A ledger", 5)
    app.pick("More about Bay*", "Rename")
    say("Bay")
    assert last(app, "plot").title == "Bay"
    app.script(4, 5)
    app.click("Roll to end Bay")
    assert app.state.clocks[0].ending is Ending.SUCCESS and "No story is running" in app.text()
    app.pick("Add", "Show ended clocks (1)")
    assert "Success · 5 of 8" in app.text()
    app.pick("More about Bay*", "Reopen")
    assert "72% to succeed now" in app.text()


def test_the_arrow_keys_choose_which_clock_is_filled(app, say):
    for title in ("First", "Second"):
        app.controller.do(clocks.add_clock, ClockKind.PROGRESS, title, 4)
    app.type("/fill")
    app.press("Down")
    say(" A rope")
    assert [clock.filled for clock in app.state.clocks] == [1, 0]
    assert last(app, "clock").note == "A rope"


@pytest.mark.parametrize("command", ["/end", "/resolve"])
def test_a_clock_is_ended_from_the_menu(app, say, command):
    app.controller.do(clocks.add_clock, ClockKind.TRACK, "Tunnel", 10)
    say(command)
    assert app.state.clocks[0].ending is Ending.MISS


def test_a_clue_never_joins_an_earlier_storys_mystery(app, say):
    say("/mystery Who?", "")
    app.pick("More about Who?", "Add a clue")
    say("A boot", "/clue A hat")
    assert "2 clues · 8% to succeed, 17% with 3" in app.text()
    say("/story The next thing", "", "/clue A sock")
    assert [bool(clue.mystery) for clue in app.state.cast] == [True, True, False]


def test_threads_are_added_ticked_in_place_and_picked(app, say):
    say("/thread Find the key", "/thread Pay Edna")
    tick = app.find("Pay Edna", QAbstractButton)
    place = tick.mapTo(app.window, QPoint())
    app.click(tick)
    assert tick.isChecked() and tick.mapTo(app.window, QPoint()) == place
    app.pick("Stuck?", "Pick a thread")
    assert (last(app, "thread").event, last(app, "thread").text) == ("picked", "Find the key")
    app.restart().tab("Solo")
    app.pick("Add", "Show tied-up threads (1)")
    app.click("Pay Edna")
    assert len(app.state.open_threads) == 2


def test_a_result_is_rerolled_and_then_picked_by_hand(app, say):
    app.script(1, 1, 1, 2)
    say("/npcs", "/reroll")
    assert last(app, "table").text.startswith("Mr Osei")
    say("/pick by hand", "zelda fortune")
    assert (last(app, "table").text[:12], last(app, "table").chosen_by) == ("Madame Zelda", "hand")
    assert len(app.controller.journal.indexes_of(TableEntry)) == 1
    app.click("Add to the cast")
    assert app.state.cast[0].name == "Madame Zelda"


def test_a_plot_is_changed_kept_over_a_restart_and_accepted(app, solo):
    app.script(*(1,) * 7, 1, 3, 1, 2)
    app.click("Roll a plot")
    app.click("Reroll Landmark")
    app.pick("Nemesis", "Harbourmaster")
    app.find("Danger").setFocus()
    app.press("Ctrl+A")
    app.type("custard")
    app.type("Just Desserts", into="The story’s title")
    app.click("Short*")
    app.restart().tab("Solo")
    assert "Harbourmaster is threatening to unleash custard on the pier." in app.text()
    app.press("Ctrl+Return")
    assert [member.name for member in app.state.cast] == ["The pier"]
    assert (app.state.clocks[0].size, app.state.clocks[0].title) == (6, "Just Desserts")
    assert app.text().count("Harbourmaster is threatening to unleash custard on the pier.") == 1
    app.press("Ctrl+Z")
    assert app.find("The story’s title").text() == "Just Desserts" and not app.state.clocks


def test_four_clocks_fit_on_a_laptop(app, solo):
    app.window.resize(1366, 700)  # what is left of 768 by a task bar and a title bar
    app.script(5, 1, 1, 1, 1)
    app.click("Roll a plot")
    app.click("With a scheme")
    app.click("Start this story")
    for kind, size in ((ClockKind.PROGRESS, 4), (ClockKind.MYSTERY, 4), (ClockKind.TRACK, 10)):
        app.controller.do(clocks.add_clock, kind, "Win over the gulls", size)
    app.settle()
    assert [dial.visibleRegion().boundingRect() == dial.rect() for dial in app.visible(Dial)] == [True] * 4


def test_two_running_stories_stand_above_the_other_clocks(app, solo):
    for _ in range(2):
        app.pick("Add", "Roll a plot")
        app.click("Start this story")
        if not app.state.clocks[1:]:
            first = last(app, "plot")
            app.controller.do(clocks.add_clock, ClockKind.PROGRESS, "Gulls", 4)
    second = last(app, "plot")
    dials = sorted(app.visible(Dial), key=lambda dial: dial.mapToGlobal(QPoint()).y())
    assert [dial.accessibleName() for dial in dials] == [second.title, "The scheme", first.title, "Gulls"]
    assert second.text[:60] in app.text()


def test_a_long_list_of_clocks_is_built_a_few_at_a_time(app, solo):
    with app.controller.campaign.one_step():
        for number in range(20):
            app.controller.do(clocks.add_clock, ClockKind.PROGRESS, f"Goal {number}", 4)
    app.settle()
    assert len(app.visible(Dial)) == 12
    app.click("8 more…")
    assert len(app.visible(Dial)) == 20


def test_the_guide_has_no_oracle_and_can_show_a_clock(app, solo):
    app.controller.do(clocks.add_clock, ClockKind.PROGRESS, "Doom", 4)
    app.settle()
    with pytest.raises(AssertionError, match="No 'Show on"):
        app.pick("More about Doom", "Show on the players")
    app.controller.do(seat.change_seat, Seat.GUIDE)
    app.pick("More about Doom", "Show on the players")
    assert app.state.clocks[0].is_shown
    assert {"Likely", "Stuck?", "Not now"} & button_texts(app) == {"Stuck?"}


def test_what_a_game_leaves_out_is_not_offered(driver):
    app = driver.start_with(Document(State(title="Bare", game=empty_game())))
    solo = app.tab("Solo")
    assert stuck_items(app)[0] == "A random difficulty"
    titles = {command.title for command in story_commands(app.controller, solo)}
    assert {"Spark", "Twist", "Hook", "New plot", "New thread"} & titles == {"New thread"}


@pytest.mark.parametrize("row", [1, 4])
def test_a_single_plot_needs_scrolling_only_for_its_scheme_in_a_small_window(app, solo, row):
    app.window.resize(1024, 600)
    app.script(row, 1, 2, 1, 2, 1, 2)
    app.click("Roll a plot")
    app.settle()
    hidden = solo.findChild(PlotCard).findChild(QScrollArea).verticalScrollBar().maximum()
    assert hidden <= solo.findChild(SchemeFields).height() + 6


@pytest.fixture
def set_text_size(app):
    def set_size(percent):
        app.settings.text_size = percent
        app.window.appearance.apply()
        app.settle()

    yield set_size
    set_size(100)


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("command", ["/spark", "/plot", "/charm"])
def test_nothing_is_squeezed_in_a_small_window(app, solo, say, set_text_size, text_size, command):
    set_text_size(text_size)
    app.window.resize(1024, 600)
    app.script(6, 1, 4)
    say(command)
    app.settle()
    assert (app.window.width(), app.window.height()) == (1024, 600)
    scrolling = {b for area in app.visible(QScrollArea, solo) for b in app.visible(QAbstractButton, area)}
    for button in set(app.visible(QAbstractButton, solo)) - scrolling:
        assert solo.rect().contains(QRect(button.mapTo(solo, QPoint()), button.size())), button.text()
        assert button.visibleRegion().boundingRect() == button.rect(), button.text()
        assert button.width() >= button.minimumSizeHint().width(), button.text()


def test_with_large_text_the_side_takes_turns_with_the_story(app, solo, set_text_size):
    set_text_size(150)
    app.click("Dice and clocks")
    app.click("Likely")
    assert "Dice and clocks" in button_texts(app) and last(app, "oracle").omen.likelihood == "likely"


def test_only_a_promising_ending_is_urged(app, solo):
    app.controller.do(plots.begin_own_story, "Tunnel", 8)
    app.settle()
    button = app.find("Roll to end Tunnel")
    assert not button.property("role")
    app.controller.do(clocks.fill, app.state.clocks[0].id, 4)
    assert button.property("role") == "primary"


def test_a_long_name_for_a_term_is_shown_whole(app, solo):
    app.controller.roll(plots.roll_plot)
    plot = app.state.plot.replace(terms=(Term(table="Accomplishment", text="fencing"),))
    app.controller.do(lambda state: Outcome(state.replace(plot=plot), "a plot"))
    app.settle()
    (name,) = (
        label for label in app.visible(QLabel, solo.findChild(PlotCard)) if label.text() == "Accomplishment"
    )
    assert name.width() >= name.fontMetrics().horizontalAdvance("Accomplishment")
    assert name.geometry().right() < app.find("Accomplishment", QLineEdit).x()


def test_tables_for_play_come_first_and_the_rest_fold_away(app, solo):
    assert stuck_items(app)[2:7] == ["Hooks", "NPCs", "Cryptids", "Clues", "More tables"]
    app.choose(app.find("Stuck?").menu().findChildren(QMenu)[-1], "Villain")
    assert last(app, "table").table == "Villain"
