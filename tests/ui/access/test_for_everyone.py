"""What every view owes every player: contrast, names, reasons, a keyboard route and room."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QAccessible, QColor, QInputMethodEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QTextEdit,
)

from pine_desktop.ui.theme import DARK, LIGHT
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker
from pine_desktop.ui.window.workspace import TAB_TITLES
from tests.campaigns import Playing
from tests.example_story import play_example

CONTROLS = (QAbstractButton, QAbstractItemView, QLineEdit, QPlainTextEdit, QSlider, QTextEdit)
DIALOGS = [
    ("File", "Rename"),
    ("File", "Restore a backup"),
    ("File", "Print"),
    ("File", "Export"),
    ("Edit", "Edit the game"),
    ("Play", "Get help"),
    ("Play", "Start the next session"),
    ("Help", "About"),
]


def luminance(color):
    linear = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(color).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("c", [LIGHT, DARK], ids=["light", "dark"])
def test_every_ink_reads_on_every_ground(c):
    grounds = (c.page, c.card, c.lit, c.soft, c.blush)
    pairs = [(ink, ground) for ink in (c.ink, c.dim, c.accent, c.amber, c.red) for ground in grounds]
    for pair in [*pairs, (c.on_accent, c.accent)]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def controls(app):
    found = (widget for kind in CONTROLS for widget in app.visible(kind))
    return [w for w in found if not isinstance(w, QHeaderView) and not w.objectName().startswith("qt_")]


def described(widget):
    return f"{type(widget).__name__} {widget.accessibleName() or getattr(widget, 'label', '')!r}"


def check_view(app):
    app.settle()
    assert app.front.minimumSizeHint().width() <= 1024 and app.front.minimumSizeHint().height() <= 600
    for area in app.visible(QScrollArea):
        assert area.horizontalScrollBar().maximum() == 0, "Something is too wide for the window"

    reached = set()
    for _ in range(3 * len(controls(app))):
        app.press("Tab")
        reached.add(QApplication.focusWidget())
    for control in controls(app):
        assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), described(control)
        if isinstance(control, Picker) and control.shrinks and control.isEnabled():
            # Such a button shows what has been chosen, which its name alone would hide.
            spoken = QAccessible.queryAccessibleInterface(control)
            said = spoken.text(QAccessible.Text.Name) + spoken.text(QAccessible.Text.Description)
            assert control.label.lower() in said.lower() or said.startswith("Jump to"), described(control)
        in_row = isinstance(control.parent(), Chips)
        if not control.isEnabled():
            assert (control.parent() if in_row else control).toolTip(), (
                f"{described(control)} does not say why"
            )
        elif control not in reached and control.isVisible():
            # The arrow keys reach the rest of a row, and choosing a character opens up their card.
            assert in_row or control.accessibleName().startswith("Otto Brandt’s"), described(control)
        if isinstance(control, Button) and not control.shrinks and type(control).sizeHint is Button.sizeHint:
            assert control.width() >= control.sizeHint().width(), f"{described(control)} is squeezed"


@pytest.mark.parametrize("tab", TAB_TITLES.values())
@pytest.mark.parametrize("document", [play_example, lambda: Playing().document], ids=["example", "empty"])
def test_each_tab(driver, document, tab):
    app = driver.start_with(document(), size=(1024, 600))
    app.tab(tab)
    check_view(app)


@pytest.mark.parametrize(("menu", "item"), DIALOGS)
def test_each_dialog(driver, menu, item):
    app = driver.start_with(play_example(), size=(1024, 600))
    app.menu(menu, item)
    assert app.front is not app.window
    check_view(app)


def test_the_welcome_page(driver):
    check_view(driver.start(size=(1024, 600)))


@pytest.mark.parametrize("tab", TAB_TITLES.values())
def test_the_longest_names_do_not_stretch_the_window(driver, tab):
    document, long = play_example(), "W" * 1000
    state = document.state
    game = state.game.replace(
        abilities=[ability.replace(name=long, hint=long) for ability in state.game.abilities],
        nemeses=[nemesis.replace(name=long, motive=long) for nemesis in state.game.nemeses],
    )
    party = [c.replace(name=long, concept=long, equipment=long) for c in state.party]
    clocks = [clock.replace(title=long) for clock in state.clocks]
    state = state.replace(title=long, game=game, party=party, clocks=clocks)
    app = driver.start_with(replace(document, state=state), size=(1024, 600))
    app.tab(tab)
    app.press("Ctrl+R")
    assert app.window.minimumSizeHint().width() <= 1024
    assert not any(area.horizontalScrollBar().maximum() for area in app.visible(QScrollArea))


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
