import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.tables.table import listed_table
from pine_desktop.storage.document import Document
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, club
from tests.ui.solo.page import texts


def last(app):
    return str(describe(app.controller.journal[-1]))


def test_the_loop_labels_each_step_once_and_forces_no_order(app, solo, say):
    say("Fog.", "More fog.", "", "I row.", "")
    app.click(solo.page.viewport(), solo.page.cursorRect().center() - QPoint(40, 0))  # the margin's label
    app.choose(QApplication.activePopupWidget(), "Frame")
    say("Later.")
    assert [entry.step for entry in list(app.controller.journal)[1:]] == ["frame", None, "interact", "frame"]


@pytest.mark.parametrize(
    ("keys", "card"),
    [((), "50/50 · 2\nNo"), (("Up", "Up"), "likely · 2, 5\nYes"), (("Down",), "unlikely · 2, 5\nNo")],
)
def test_a_question_mark_asks_the_oracle(app, solo, keys, card):
    app.script(2, 5)
    app.type("?Is it")
    app.press(*keys)
    app.type(" locked?")
    app.press("Return")
    assert (last(app), texts(app)) == (f"Is it locked? · {card}", ["<oracle>"])


@pytest.mark.parametrize("odds", ["likely", "Unlikely"])
def test_a_word_after_the_question_mark_sets_the_odds(app, say, odds):
    say(f"?{odds} Is it locked?")
    entry = app.controller.journal[-1]
    assert (entry.question, entry.omen.likelihood) == ("Is it locked?", odds.lower())


def test_the_oracles_buttons_take_the_question_being_typed(app, solo):
    app.type("?From the page")
    app.click("Likely")
    app.click("50/50")
    assert [entry.question for entry in list(app.controller.journal)[1:]] == ["From the page", ""]


def test_one_undo_takes_back_a_card_and_brings_back_its_question(app, say):
    say("?Is it")
    app.press("Ctrl+Z")
    assert texts(app) == ["?Is it"] and "Undone: asking the oracle" in app.toast()
    say(" locked")
    assert app.controller.journal[-1].question == "Is it locked"


def test_cards_go_after_the_paragraph_with_the_caret_in_the_order_made(app, say):
    say("One.", "Two.")
    app.press("Up", "Up", "End")
    app.script(6, 2)
    app.press("Ctrl+R", "Ctrl+Return")
    app.script(7, 2)
    app.press("Ctrl+R", "Ctrl+Return")
    app.type(" More.")
    app.press("Return")
    say("/2d6")
    assert texts(app) == ["One. More.", "<dice>", "", "<roll>", "<roll>", "Two."]
    assert [entry.player.faces for entry in app.controller.journal if entry.kind == "roll"] == [(6,), (7,)]


def test_a_roll_from_another_tab_goes_at_the_end(app, say):
    say("One.", "Two.")
    app.press("Up", "Up")
    app.tab("Dice")
    app.script(8, 1)
    app.click("Roll d*")
    assert texts(app) == ["One.", "Two.", "<roll>"]


def test_a_table_is_rolled_into_the_sentence(app, say):
    app.script(4, 3, 6, 4)
    say("They /spa")
    app.type(" daily, and/or 3 / 4 of /nothing")
    app.press("Return")
    assert texts(app) == ["They lose water daily, and/or 3 / 4 of /nothing"]


def test_an_at_sign_completes_a_name_or_makes_one(app, say):
    say("I call @otto b")
    say(" and @Ida Pruitt")
    say(" at ida@pier")
    assert texts(app) == ["I call Otto Brandt and Ida Pruitt at ida@pier"]
    assert [member.name for member in app.state.cast] == ["Ida Pruitt"]


@pytest.mark.parametrize("text", ["? she wrote, and no more.", "/spark is a good name"])
def test_prose_may_start_with_either_sign(app, say, text):
    app.type(text[0])
    app.press("Escape")
    say(text[1:], f" {text}")
    assert texts(app) == [text, f" {text}"]


def test_a_half_typed_question_survives_a_restart(app, say):
    app.type("?Is it")
    app.restart().tab("Solo")
    say(" locked")
    assert app.controller.journal[-1].question == "Is it locked"


def test_a_mistyped_command_is_not_written_unless_asked(app, solo, say):
    say("/sprak")
    assert "Nothing in the menu" in app.toast() and solo.page.prompts.menu.isVisible()
    app.press("Down", "Return")
    assert texts(app) == ["/sprak"] and not solo.page.prompts.menu.isVisible()


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("/sp", "Spark · 4, 3 · 6, 4\nLose Water"),
        ("/2d6+1", "2d6+1 (4, 3)\n8"),
        ("/roll 2D6 + 1", "2d6+1 (4, 3)\n8"),
        ("/r 2d6", "2d6 (4, 3)\n7"),
        ("/dice d66", "d66 (4, 3)\n43"),
        ("/move -1", "2d6-1 (4, 3)\n6: failure."),
        ("/table action", "Action · 4, 3\nLose"),
        ("/subject", "Subject · 4, 3\n"),
        ("/clues", "Clues · 4, 3\n"),
        ("/difficulty", "Difficulty · 4\nAverage"),
        ("/scene The Pier", "Scene 1 · The Pier"),
        ("/new scene The Pier", "Scene 1 · The Pier"),
    ],
)
def test_commands(app, solo, say, typed, card):
    app.script(4, 3, 6, 4)
    say(typed)
    assert last(app).startswith(card) and len(texts(app)) == 1


@pytest.mark.parametrize(
    ("typed", "why"), [("/dice lots", "not dice"), ("/99d6", "tray holds"), ("/charm x", "trivial")]
)
def test_a_refused_command_stays_to_be_mended(app, solo, say, typed, why):
    say(typed)
    assert why in app.toast() and texts(app) == [typed]


def test_tab_completes_and_a_click_picks(app, solo):
    app.type("/sce")
    app.press("Tab")
    app.type("Pier")
    assert texts(app) == ["/scene Pier"]
    rows = solo.page.prompts.menu.rows
    app.click(rows.viewport(), rows.visualItemRect(rows.item(0)).center())
    assert last(app) == "Scene 1 · Pier" and not rows.isVisible()


def test_every_one_of_250_tables_can_be_reached(driver):
    state = club().state
    more = [listed_table(f"Odds & ends {n}", [f"Result {n}"]) for n in range(250 - len(state.game.tables))]
    driver.start_with(Document(state.replace(game=state.game.replace(tables=(*state.game.tables, *more)))))
    driver.tab("Solo")
    driver.pick("Stuck?", "Odds & ends 200")
    driver.type("/ends 199")
    driver.press("Return")
    assert [entry.text for entry in driver.controller.journal] == ["Result 200", "Result 199"]


def test_real_dice_are_typed_in_and_a_cancelled_question_is_kept(app, solo, say):
    say("/real")
    assert app.settings.real_dice
    app.when_dialog(lambda dialog: dialog.reject())
    say("?Is it real")
    assert texts(app) == ["?Is it real"]
    app.when_dialog(lambda dialog: say("6"))
    app.press("Return")
    assert last(app) == "Is it real · 50/50 · 6, real dice\nYes, and…"


def test_with_a_choice_waiting_every_letter_and_space_goes_to_the_prose(app, say):
    app.script(2, 5)
    say("/action hard")
    app.press("Ctrl+Return")
    solo = app.restart().tab("Solo")
    app.find("Get it: +1 stress*").setFocus()
    say(" Miss Thistle listens")
    assert texts(app) == ["<roll>", " Miss Thistle listens"] and app.state.open_roll
    app.press("Ctrl+T")
    assert app.state.party[0].stress == 1
    assert solo.page.hasFocus() and not solo.choice.isVisible()
    say("/was against harb")
    assert app.state.standing_of(HARBOURMASTER).animosity == 2


@pytest.mark.parametrize("left_in", ["Tabs", "Likely", "Mabel Quill", "Outline"])
def test_wherever_the_keyboard_was_left_typing_goes_to_the_prose(app, solo, left_in):
    app.type("Fog!")
    app.find(left_in).setFocus()
    app.press("Backspace")
    app.find(left_in).setFocus()
    app.type(" and rain")
    assert texts(app) == ["Fog and rain"]


def test_the_page_waits_for_the_dice_and_a_key_that_lands_them_is_typed(app, solo, say):
    app.settings.instant_dice = False
    say("/spark")
    assert app.controller.gate.is_holding and len(solo.page.journal) == 1
    app.type("So")
    assert texts(app) == ["<spark>", "So"]
