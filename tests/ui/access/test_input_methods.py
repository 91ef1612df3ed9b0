from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication


def compose(app, unsettled, settled=""):
    event = QInputMethodEvent(unsettled, [])
    event.setCommitString(settled)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    app.settle()


def test_an_input_method_writes_in_the_journal(app):
    page = app.tab("Solo").page
    compose(app, "ni hao")
    app.controller.redraw()
    assert page.textCursor().block().layout().preeditAreaText() == "ni hao"
    compose(app, "", "你好 مرحبا 🦆")
    journal = app.controller.journal
    assert journal[len(journal) - 1].text == "你好 مرحبا 🦆"


def test_an_input_method_writes_in_a_table(app):
    app.tab("Tables")
    app.find("Rows").setFocus()
    compose(app, "ya")
    compose(app, "", "鸭")
    app.press("Return")
    assert app.state.game.tables[0].rows[0].text == "鸭"
