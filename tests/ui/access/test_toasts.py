import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication

from pine_desktop.ui.widgets.notices import Toast
from tests.campaigns import club

NEWS = "Something has happened that takes a good many words to tell, and so two lines of a toast. " * 2


@pytest.fixture(params=[(1280, 720), (911, 512)], ids=str)
def app(driver, request):
    return driver.start_with(club().document, size=request.param)


def is_covered(app, widget, rect=None):
    (toast,) = app.visible(Toast)
    return toast.geometry().intersects((rect or widget.rect()).translated(widget.mapTo(app.window, QPoint())))


def test_a_toast_leaves_the_tabs_and_the_line_being_typed(app, qtbot):
    app.tab("Solo")
    page = QApplication.focusWidget()
    for _ in range(12):
        app.controller.tell(NEWS)
        app.type("Fog.")
        app.press("Return")
        qtbot.waitUntil(lambda: not is_covered(app, page.viewport(), page.cursorRect()), timeout=60_000)
        assert not is_covered(app, app.find("Tabs"))


@pytest.mark.parametrize("tab", ["Sheet", "Dice"])
def test_a_toast_leaves_a_rolls_choices(app, tab):
    app.tab(tab)
    app.press("Ctrl+R")
    app.script(2, 5)
    app.click("Roll d*")
    app.controller.tell(NEWS)
    app.settle()
    choices = [app.find(name, QAbstractButton) for name in ("Get it*", "Miss it*")]
    assert not any(is_covered(app, widget) for widget in (*choices, app.find("Tabs")))
