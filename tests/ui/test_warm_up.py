import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.moves import party, plots
from pine_desktop.ui.dice import turns
from pine_desktop.ui.view import Tab
from pine_desktop.ui.warm_up import WarmUp
from pine_desktop.ui.workspace import TABS
from tests.campaigns import Playing


@pytest.mark.parametrize("tab", TABS)
def test_readying_the_other_tabs_disturbs_nothing(driver, qtbot, tab):
    app = driver.start_with(Playing().document)
    app.tab(tab)
    # A first character, a plot and a choice: each takes the keyboard when its own tab shows it.
    app.stage.roll(party.surprise)
    app.stage.roll(plots.roll_plot)
    app.script(1, 2)
    turns.throw(app.stage)
    app.settle()
    before = QApplication.focusWidget(), app.stage.campaign.document

    timer = app.window.findChild(WarmUp).findChild(QTimer)
    timer.start(0)
    qtbot.waitUntil(lambda: not timer.isActive(), timeout=30_000)
    assert len(app.window.findChildren(Tab)) == len(TABS)
    assert (QApplication.focusWidget(), app.stage.campaign.document) == before
    assert app.window.workspace.tab_name == tab
