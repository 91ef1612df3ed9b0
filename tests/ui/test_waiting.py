from threading import Event

import pytest
from PySide6.QtCore import QTimer

from pine_desktop.rules.refusal import Refusal
from pine_desktop.ui.widgets.waiting import WaitNotice, waiting_for
from tests.campaigns import club


def test_long_work_shows_a_notice_and_lets_nothing_else_happen(driver, monkeypatch):
    app, painted, happened = driver.start_with(club().document), Event(), []
    paint = WaitNotice.paintEvent

    def noting(notice, event):
        paint(notice, event)
        painted.set()

    monkeypatch.setattr(WaitNotice, "paintEvent", noting)
    QTimer.singleShot(0, lambda: happened.append(True))
    assert waiting_for(painted.wait, 60) is True
    assert not happened
    assert not any(each.isVisible() for each in app.window.findChildren(WaitNotice))


def test_a_refusal_reaches_the_caller(qapp):
    def refuse():
        raise Refusal("No.")

    with pytest.raises(Refusal):
        waiting_for(refuse)
