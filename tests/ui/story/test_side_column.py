import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QMenu, QScrollArea

from pine_desktop.rules.clock import ClockKind, Ending
from pine_desktop.rules.moves import clocks, plots
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.plot import Term
from pine_desktop.ui.solo.clocks.dial import Dial


def test_a_clock_from_start_to_archive_and_back(app, solo, say):
    app.click("Add a clock")
    say("Bay & <b>")
    assert "0 of 8 · 4 more to resolve" in app.text()
    assert "Fill 4 more" in app.find("Resolve Bay & <b>*").accessibleDescription()
    app.click(app.find("Bay & <b>", Dial), QPoint(48, 66))  # the fourth segment
    assert "Now (+0)\n41.7%\n41.7%\n16.7%\nAt 5 (+1)\n27.8%\n44.4%\n27.8%" in app.text()
    app.click("Fill a segment of*")
    say("A ledger")
    assert (app.controller.journal[-1].note, app.state.clocks[0].filled) == ("A ledger", 5)
    app.script(4, 5)
    app.click("Resolve Bay*")
    assert app.state.clocks[0].ending is Ending.SUCCESS and "No clock is running" in app.text()
    app.click("Archive (1)")
    assert "Success · 5 of 8" in app.text()
    app.pick("More about Bay*", "Reopen")
    assert "5 of 8 · rolls 2d6+1" in app.text()


def test_the_arrow_keys_choose_which_clock_is_filled(app, say):
    for title in ("First", "Second"):
        app.controller.do(clocks.add_clock, ClockKind.PROGRESS, title, 4)
    app.type("/fill")
    app.press("Down")
    say(" A rope")
    assert [clock.filled for clock in app.state.clocks] == [0, 1]
    assert app.controller.journal[-1].note == "A rope"


def test_a_mystery_counts_its_clues(app, say):
    app.type("/clock Who?")
    app.press("Return")
    app.press("Tab", "Right", "Right", "Tab", "Left", "Left", "Return")
    app.click("Add a clue to Who?")
    say("A boot", "/clue A hat")
    assert "2 clues, complexity 4 · rolls 2d6−2" in app.text()
    app.click("Clues")
    app.find("Clues", kind=type(app.tab("Solo").composer.completer.menu.rows)).setFocus()
    app.press("Home", "Return")
    app.pick("Tied to*", "No mystery")
    app.click("Save")
    assert app.state.progress(app.state.clocks[0]) == 1


def test_the_cast_is_added_to_picked_from_and_thinned(app, say):
    app.click("Cast")
    assert "Nobody yet" in app.text() and not app.find("Random person").isEnabled()
    app.script(1, 2)
    say("/npcs")
    app.click("Add to the cast")
    app.click("Random person")
    assert app.controller.journal[-1].text == "Mr Osei"
    app.find("Random person").setFocus()
    app.press("Shift+Tab", "Home", "Delete")
    assert not app.state.cast and "Deleted “Mr Osei”. Undo brings it back." in app.text()


def test_a_plot_is_changed_kept_over_a_restart_and_accepted(app, solo):
    app.script(*(1,) * 7, 1, 2)
    app.click("New plot")
    app.click("Reroll Landmark")
    app.pick("Nemesis", "Harbourmaster")
    app.find("Danger").setFocus()
    app.press("Ctrl+A")
    app.type("custard")
    app.restart().tab("Solo")
    assert "Harbourmaster is threatening to unleash custard on the pier." in app.text()
    app.click("Short*")
    app.click("Start this story")
    assert [member.name for member in app.state.cast] == ["Harbourmaster", "The pier"]
    assert app.state.clocks[0].size == 6 and app.find("Writing box").hasFocus()
    app.press("Ctrl+Z")
    assert app.find("Start this story").hasFocus() and not app.state.clocks


@pytest.mark.parametrize("row", range(1, 6))
def test_a_single_plot_needs_no_scrolling_in_a_small_window(app, solo, row):
    app.window.resize(1024, 600)
    app.script(row, 1, 2, 1, 2, 1, 2)
    app.click("New plot")
    app.settle()
    assert not solo.plot.findChild(QScrollArea).verticalScrollBar().maximum()


def test_an_offer_can_be_declined(app, solo):
    app.click("Not now")
    assert "Where does it begin?" in app.text()
    app.click("Not now")
    app.click("Spark")
    assert not solo.page.offers.isVisible()


@pytest.fixture
def set_text_size(app):
    def set_size(percent):
        app.settings.text_size = percent
        app.window.appearance.apply()
        app.settle()

    yield set_size
    set_size(100)


@pytest.mark.parametrize("text_size", [100, 115, 150])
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
    app.click("Oracle and clocks")
    assert not solo.page.isVisible()
    app.click("Likely")
    assert solo.page.isVisible() and app.controller.journal[-1].kind == "oracle"


def test_only_a_promising_ending_is_urged(app, solo):
    app.controller.do(clocks.add_clock, ClockKind.TRACK, "Tunnel", 10)
    app.settle()
    button = app.find("Resolve Tunnel*")
    assert button.isEnabled() and not button.property("role")
    app.controller.do(clocks.fill, app.state.clocks[0].id, 4)
    assert button.property("role") == "primary"


def test_a_long_name_for_a_term_is_shown_whole(app, solo):
    app.controller.roll(plots.roll_plot)
    plot = app.state.plot.replace(terms=(Term(table="Accomplishment", text="fencing"),))
    app.controller.do(lambda state: Outcome(state.replace(plot=plot), "a plot"))
    app.settle()
    (name,) = (label for label in app.visible(QLabel, solo.plot) if label.text() == "Accomplishment")
    assert name.width() >= name.fontMetrics().horizontalAdvance("Accomplishment")
    assert name.geometry().right() < app.find("Accomplishment", QLineEdit).x()


def test_tables_for_play_come_first_and_the_rest_fold_away(app, solo):
    menu = app.find("Table").menu()
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()][:-1] == ["Hooks", "NPCs", "Cryptids", "Clues"]
    app.choose(menu.findChild(QMenu), "Villain")
    assert app.controller.journal[-1].table == "Villain"


def test_after_a_question_at_the_side_the_writing_goes_on(app, say):
    app.find("Question for the oracle").setFocus()
    say("Is it locked?", "It is, twice.")
    assert [entry.kind for entry in app.controller.journal][-2:] == ["oracle", "prose"]
