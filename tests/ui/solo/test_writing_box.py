import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.table import listed_table
from pine_desktop.rules.values import PROSE_LIMIT
from pine_desktop.rules.wording.entries import describe
from pine_desktop.storage.document import Document
from tests.campaigns import HARBOURMASTER, club


def last(app):
    return str(describe(app.controller.journal[-1]))


def test_the_loop_labels_each_step_once_and_forces_no_order(app, say):
    say("Fog.", "More fog.", "", "I row.")
    app.click("Frame")
    say("Later.")
    assert [entry.step for entry in list(app.controller.journal)[1:]] == ["frame", None, "interact", "frame"]


def test_shift_enter_breaks_the_line(app, say):
    app.type("One")
    app.press("Shift+Return")
    say("Two")
    assert app.controller.journal[-1].text == "One\nTwo"


def test_the_draft_survives_a_restart_and_an_undo(app, say):
    say("Fog.")
    app.type("Half a thou")
    app.click("Undo")
    assert app.restart().tab("Solo").composer.box.text() == "Half a thou"
    app.type("ght")
    app.press("Return")
    assert (app.controller.journal[-1].text, app.controller.campaign.document.draft) == ("Half a thought", "")


def test_refused_prose_stays_in_the_box(app, solo):
    app.paste("word " * (PROSE_LIMIT // 5) + "more")
    app.press("Return")
    assert "limit" in app.toast()
    assert (len(app.controller.journal), len(solo.composer.box.text())) == (1, PROSE_LIMIT + 4)


def test_enter_during_composition_does_not_send(app, solo):
    app.type("In the ")
    QApplication.sendEvent(solo.composer.box, QInputMethodEvent("wu", []))
    app.press("Return")
    assert len(app.controller.journal) == 1
    commit = QInputMethodEvent()
    commit.setCommitString("雾")
    QApplication.sendEvent(solo.composer.box, commit)
    app.press("Return")
    assert app.controller.journal[-1].text == "In the 雾"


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
    assert (last(app), solo.composer.box.text()) == (f"Is it locked? · {card}", "")


def test_the_oracles_buttons_take_a_question_from_either_place(app, solo):
    app.type("?From the box")
    app.click("Likely")
    assert last(app).startswith("From the box · likely") and not solo.composer.box.text()
    app.type("From the card", into="Question for the oracle")
    app.click("Unlikely")
    app.click("50/50")
    assert [entry.question for entry in list(app.controller.journal)[2:]] == ["From the card", ""]


@pytest.mark.parametrize("text", ["? she wrote, and no more.", "/spark is a good name"])
def test_prose_may_start_with_either_sign(app, say, text):
    app.type(text[0])
    app.press("Escape")
    say(text[1:], f" {text}")
    assert [entry.text for entry in list(app.controller.journal)[1:]] == [text, text]


def test_a_mistyped_command_is_not_written_unless_asked(app, solo, say):
    say("/sprak")
    assert "Nothing in the menu" in app.toast() and len(app.controller.journal) == 1
    app.press("Down", "Return")
    assert app.controller.journal[-1].text == "/sprak"


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("/sp", "Spark · 4, 3 · 6, 4\nLose Water"),
        ("/2d6+1", "2d6+1 (4, 3)\n8"),
        ("/roll 2D6 + 1", "2d6+1 (4, 3)\n8"),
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
    assert last(app).startswith(card) and not solo.composer.box.text()


@pytest.mark.parametrize(
    ("typed", "why"), [("/dice lots", "not dice"), ("/99d6", "tray holds"), ("/charm x", "trivial")]
)
def test_a_refused_command_stays_to_be_mended(app, solo, say, typed, why):
    say(typed)
    assert why in app.toast() and solo.composer.box.text() == typed


def test_tab_completes_and_a_click_picks(app, solo):
    app.type("/sce")
    app.press("Tab")
    app.type("Pier")
    assert solo.composer.box.text() == "/scene Pier"
    rows = solo.composer.completer.menu.rows
    app.click(rows.viewport(), rows.visualItemRect(rows.item(0)).center())
    assert last(app) == "Scene 1 · Pier" and not rows.isVisible()


def test_every_one_of_250_tables_can_be_reached(driver):
    state = club().state
    more = [listed_table(f"Odds & ends {n}", [f"Result {n}"]) for n in range(250 - len(state.game.tables))]
    driver.start_with(Document(state.replace(game=state.game.replace(tables=(*state.game.tables, *more)))))
    driver.tab("Solo")
    driver.pick("Table", "Odds & ends 200")
    driver.type("/ends 199")
    driver.press("Return")
    assert [entry.text for entry in driver.controller.journal] == ["Result 200", "Result 199"]


def test_real_dice_are_typed_in_and_a_cancelled_question_is_kept(app, solo, say):
    say("/real")
    assert app.find("Real dice").isChecked()
    app.when_dialog(lambda dialog: dialog.reject())
    say("?Is it real")
    assert solo.composer.box.text() == "?Is it real"
    app.when_dialog(lambda dialog: say("6"))
    app.press("Return")
    assert last(app) == "Is it real · 50/50 · 6, real dice\nYes, and…"


def test_an_open_choice_is_in_view_after_a_restart(app, say):
    app.script(2, 5)
    say("/action hard", "")
    solo = app.restart().tab("Solo")
    assert app.find("Get it: +1 stress").hasFocus()
    app.press("Return")
    assert app.state.party[0].stress == 1
    assert solo.composer.box.hasFocus() and not solo.strip.isVisible()
    app.type("/was against harb")
    app.press("Return")
    assert app.state.foe(HARBOURMASTER).animosity == 2


def test_the_journal_waits_for_the_dice_and_hurrying_them_does_nothing_else(app, solo, say):
    app.settings.instant_dice = False
    say("/spark")
    assert app.controller.gate.is_holding and len(solo.page.view.reel.journal) == 1
    app.press("Return")
    assert len(solo.page.view.reel.journal) == 2 and solo.composer.loop.step == "frame"


def test_a_new_step_repaints_the_whole_prompt(app, solo):
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    viewport = solo.composer.box.viewport()
    app.settle()
    viewport.installEventFilter(Watcher(viewport))
    app.press("Return")
    assert viewport.rect() in painted
    assert solo.composer.box.placeholderText() == "What do you do?\nIf it could go wrong, roll for it."
