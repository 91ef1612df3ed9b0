from threading import Event

import pytest
from PySide6.QtCore import QTimer

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.document import Document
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


def test_a_very_long_selection_is_cut_and_pasted_whole(driver):
    entries = [ProseEntry(id=100 + n, text=f"Line {n}.") for n in range(600)]
    state = club().state.replace(next_id=1000)
    app = driver.start_with(Document(state, Journal.of(entries)))
    app.tab("Solo")
    app.press("Ctrl+End", "Ctrl+Shift+Home", "Ctrl+X")
    assert not any(each.text for each in app.controller.journal)
    app.press("Ctrl+V")
    assert [each.text for each in app.controller.journal if each.text] == [each.text for each in entries]
