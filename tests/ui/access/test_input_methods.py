from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication


def compose(app, unsettled, settled=""):
    event = QInputMethodEvent(unsettled, [])
    event.setCommitString(settled)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    app.settle()


def test_an_input_method_writes_in_the_journal(app):
    app.tab("Solo")
    length = len(app.controller.journal)
    compose(app, "ni hao")
    app.press("Return")  # picks the characters
    app.controller.changed.emit()
    assert app.find("Writing box").textCursor().block().layout().preeditAreaText() == "ni hao"
    compose(app, "", "你好 مرحبا 🦆")
    app.press("Return")
    assert [app.controller.journal[n].text for n in range(length, len(app.controller.journal))] == [
        "你好 مرحبا 🦆"
    ]


def test_an_input_method_writes_in_a_table(app):
    app.tab("Tables")
    app.find("Rows").setFocus()
    compose(app, "ya")
    compose(app, "", "鸭")
    app.press("Return")
    assert app.state.game.tables[0].rows[0].text == "鸭"
