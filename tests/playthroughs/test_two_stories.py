"""Two stories in one campaign, by keyboard, with a restart between them."""

from pine_desktop.rules.entries import PlotEntry, TableEntry
from pine_desktop.rules.story.clock import Ending
from pine_desktop.ui.solo.story.recap_card import RecapCard


def test_the_second_story_remembers_the_first(app, qtbot):
    def say(*lines):
        for line in lines:
            app.type(line)
            app.press("Return")

    app.tab("Solo")
    app.script(2, 1, 4, 1, 4, 1, 3)
    say("/")
    app.click("Short*")
    app.press("Ctrl+Return")
    say("/", "Pitch nineteen")
    app.type("/")
    app.controller.redraw()  # as in a pause in the typing
    app.press("Return")
    assert app.controller.journal[app.controller.journal.last_of(TableEntry)].table == "Hooks"
    say("The yeti is minded by @Doreen Platt", ", who owes us a lolly.", "/thread Collect the lolly")
    say("/mystery Who is inside?", "", "/clue A zip", "/fill Footprints", "/fill Fur", "/fill A confession")
    app.script(6, 6)
    say("/end the")
    assert app.state.story_clock.ending is Ending.SUCCESS

    app.restart().tab("Solo")
    assert "· SUCCESS" in app.text() and "A confession · Fur · Footprints" in app.text()
    say("/story The Lolly Affair", "")
    assert not app.visible(RecapCard)
    say("/scene The kiosk", "/clue A stick")
    assert [member.name for member in app.state.cast if member.mystery] == ["A zip"]
    app.type("Somebody ducks. It is Doreen")
    app.press("Ctrl+K")
    qtbot.waitUntil(lambda: "NAMED IN · 2" in app.text())
    assert app.find("Named in").item(0).text() == "Pitch nineteen"
    app.press("Tab", "Home", "Return")
    assert "who owes us a lolly" in app.window.workspace.tab.page.textCursor().block().text()

    journal = app.controller.journal
    titles = [journal[index].title for index in journal.indexes_of(PlotEntry)]
    assert titles[0].endswith("the Sobbing Yeti") and titles[1:] == ["The Lolly Affair"]
