from PySide6.QtWidgets import QApplication

from pine_desktop.journal.names import name_index

MORE = "More for this page"


def subject(app, name):
    return name_index(app.state).subject_called(name)


def blocks(app, name):
    return list(app.controller.document.notebook[subject(app, name)])


def page_texts(app, name):
    return [block.text for block in blocks(app, name)]


def prose(app):
    return [entry.text for entry in app.controller.journal if entry.kind == "prose"]


def keyboard():
    return QApplication.focusWidget().accessibleName()


def write(app, *lines):
    for line in lines:
        app.type(line)
        app.press("Return")


def retitle(app, name, field="Title"):
    app.find(field).setFocus()
    app.press("Ctrl+A")
    app.type(name)
