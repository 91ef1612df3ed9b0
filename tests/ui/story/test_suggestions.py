from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from pine_desktop.moves import nemeses, rolling
from pine_desktop.moves.story import clocks, plots
from pine_desktop.ui.solo.story.offer_bar import OfferBar
from pine_desktop.ui.solo.story.recap_card import RecapCard
from tests.campaigns import OTTO, Playing, club
from tests.example_story import play_example


def test_an_offer_can_be_declined(app, solo):
    app.click("Not now")
    assert "Where does it begin?" in app.text()
    app.click("Not now")
    app.pick("Stuck?", "Spark")
    assert not app.visible(OfferBar)


def test_the_buttons_stay_put_as_they_are_taken(app, solo):
    app.controller.do(plots.begin_own_story, "The bay", 6)
    app.controller.do(clocks.fill, app.state.clocks[0].id, 3)
    app.settle()
    app.script(1, 1)
    app.click("Roll to end The bay")

    def places():
        buttons = app.visible(QAbstractButton, solo.findChild(OfferBar))
        return [(button.text(), button.mapTo(app.window, QPoint())) for button in buttons]

    before = places()
    for text in ("Roll a spark", "Take a full rest", "Write an epilogue"):
        app.click(text)
        assert places() == before and not app.find(text).isEnabled()


def test_a_double_click_does_not_also_take_the_next_suggestion(app, solo):
    button = app.find("Not now")
    QTest.mouseDClick(
        app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=button.mapTo(app.window, QPoint(9, 9))
    )
    assert "Where does it begin?" in app.text() and app.visible(OfferBar)


def test_the_recap_comes_on_opening_and_with_each_session(driver):
    app = driver.start_with(document := play_example())
    app.tab("Solo")
    assert "being stocktaken · A key, traded" in app.text()
    QApplication.sendEvent(app.visible(RecapCard)[0], QEnterEvent(QPointF(), QPointF(), QPointF()))
    app.click("Dismiss the recap")
    assert not app.visible(RecapCard) and app.controller.journal == document.journal
    app.controller.roll(nemeses.start_session)
    assert app.visible(RecapCard) and "Return Mrs Grimble’s stepladder" in app.text()


def test_a_campaign_with_nothing_written_has_no_recap(driver):
    driver.start_with(club().document).tab("Solo")
    assert not driver.visible(RecapCard)


def test_the_recap_waits_for_a_choice_that_was_left_open(driver):
    playing = Playing(play_example())
    playing.throw(2, 5, character=OTTO)
    driver.start_with(playing.document, size=(911, 512)).tab("Solo")
    assert not driver.visible(RecapCard)
    driver.controller.do(rolling.choose, driver.state.open_roll.choices[0])
    driver.settle()  # the page has room for it once the roll’s strip has gone
    assert driver.visible(RecapCard)
