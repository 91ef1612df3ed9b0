"""What every view and dialog owes a player in each seat: names, roles, reasons, a keyboard route and room."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QFileDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QTabBar,
    QTextEdit,
)
from shiboken6 import isValid

from pine_desktop.rules.seat import Seat
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.widgets.buttons import Button, Picker
from pine_desktop.ui.widgets.tab_order import tab_stops
from tests.campaigns import Playing

SMALLEST = (911, 512)  # a screen of 1366×768 at 150%
CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QTextEdit,
)
Role = QAccessible.Role


def said(widget, part=QAccessible.Text.Name):
    return QAccessible.queryAccessibleInterface(widget).text(part)


def role_of(widget):
    return QAccessible.queryAccessibleInterface(widget).role()


def ancestors(widget):
    while not widget.isWindow():
        widget = widget.parentWidget()
        yield widget


def is_cut_off(widget):
    place = QRect(QPoint(), widget.size())
    for parent in ancestors(widget):
        if isinstance(parent.parentWidget(), QAbstractScrollArea):
            return False
        if not parent.rect().contains(place.translated(widget.mapTo(parent, QPoint()))):
            return True
    return False


def is_reached_by_keys(control, stops):
    if control in stops or any(map(control.isAncestorOf, stops)):
        return True
    if isinstance(control, QAbstractItemView):  # a list of matches is worked from the field being typed in
        return isinstance(QApplication.focusWidget(), QLineEdit | QTextEdit)
    # The arrow keys reach the rest of a row, and choosing a character opens up their card.
    return role_of(control) is Role.RadioButton or "’s " in said(control)


def hides_its_choice(control):
    if not (isinstance(control, Picker) and control.shrinks and control.isEnabled()):
        return False
    spoken = said(control) + said(control, QAccessible.Text.Description)
    return control.label.lower() not in spoken.lower() and not spoken.startswith("Jump to")


def is_squeezed(control):
    if type(control).sizeHint is not Button.sizeHint:
        return False
    is_narrow = not control.shrinks and control.width() < control.sizeHint().width()
    return is_narrow or control.height() < control.fontMetrics().height()


def faults_of_control(control, stops):
    if not said(control):
        yield "has no name"
    if is_cut_off(control):
        yield "is cut off"
    if not control.isEnabled() and not any(widget.toolTip() for widget in (control, *ancestors(control))):
        yield "is disabled and does not say why"
    if control.isEnabled() and not is_reached_by_keys(control, stops):
        yield "cannot be reached by Tab"
    if hides_its_choice(control):
        yield "has a name that hides what is chosen"
    if is_squeezed(control):
        yield "is squeezed"
    if isinstance(control, QAbstractButton) and control.isCheckable() and not isinstance(control, Button):
        yield "is checkable but no Button, so Toggle would not click it"


def faults_in_front(app):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.settle()
    front, faults = app.front, []
    if front is not app.window:
        front.resize(front.size().boundedTo(QSize(*SMALLEST)))
        app.settle()
    needs = front.minimumSizeHint().expandedTo(front.size())
    if needs.width() > SMALLEST[0] or needs.height() > SMALLEST[1]:
        faults.append(f"needs {needs.width()}×{needs.height()}")
    stops = list(tab_stops(front))
    for widget in app.visible():
        if widget.window() is not front or widget.objectName().startswith("qt_"):
            continue
        found = []
        if isinstance(widget, CONTROLS) and not isinstance(widget, QHeaderView):
            found += faults_of_control(widget, stops)
        elif widget.accessibleName() and role_of(widget) in (Role.Client, Role.Border):
            found.append("has a name but no role: use name_group or name_picture")
        elif isinstance(widget, QLabel) and widget.text() and is_cut_off(widget):
            found.append("is cut off")
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            found.append(f"is too narrow for its contents by {widget.horizontalScrollBar().maximum()}")
        faults += [f"{type(widget).__name__} {said(widget)[:40]!r} {fault}" for fault in found]
    return faults


class Tour:
    """Gathers the faults of each place that it is taken to, so that one run names them all."""

    def __init__(self, app):
        self.app = app
        self.faults = {}
        self._opened = set()

    def look(self, place):
        for fault in faults_in_front(self.app):
            self.faults.setdefault(fault, place)

    def look_and_leave(self, place):
        """With every page of it, if it has tabs of its own."""
        self.look(place)
        for bar in self.app.visible(QTabBar):
            if bar.accessibleName() != "Tabs":
                for index in range(1, bar.count()):
                    bar.setCurrentIndex(index)
                    self.look(f"{place}, {bar.tabText(index)}")
        while dialog := QApplication.activeModalWidget():
            dialog.reject()
        self.app.settle()
        if not self.app.window.playing:
            self.app.press("Escape")
            assert self.app.window.playing, f"Esc does not leave {place}"

    def open_each(self, place):
        """Whatever the buttons in view lead to, and the items of their menus."""
        for text in [button.text() for button in self.app.visible(Button) if button.isEnabled()]:
            button = next((button for button in self.app.visible(Button) if button.text() == text), None)
            if button and button.menu():
                button.menu().aboutToShow.emit()
                for item in [item for item in button.menu().actions() if self._is_new(item.text())]:
                    if isValid(item) and item.isEnabled():
                        item.trigger()
                        self.look_and_leave(f"{place}, {text}, {item.text() if isValid(item) else ''}")
            elif button and self._is_new(text):
                button.click()
                self.look_and_leave(f"{place}, {text}")

    def _is_new(self, text):
        is_new = text.endswith("…") and text not in self._opened
        self._opened.add(text)
        return is_new

    def report(self):
        return "\n".join(f"{place}: {fault}" for fault, place in self.faults.items())


@pytest.fixture(autouse=True)
def _cancel_file_dialogs(monkeypatch):
    monkeypatch.setattr(QFileDialog, "exec", lambda _dialog: 0)


def example(seat):
    document = read_campaign(example_path())
    return replace(document, state=document.state.replace(seat=seat))


def tab_titles(app):
    bar = app.find("Tabs")
    return [bar.tabText(index) for index in range(bar.count()) if bar.isTabVisible(index)]


@pytest.mark.parametrize("seat", [*Seat, None], ids=lambda seat: seat or "empty")
def test_each_tab(driver, seat):
    app = driver.start_with(example(seat) if seat else Playing().document, size=SMALLEST)
    tour = Tour(app)
    for title in tab_titles(app):
        app.tab(title)
        tour.look(title)
        if seat is Seat.SOLO:
            tour.open_each(title)
            app.tab(title)
        app.press("Ctrl+R")
        tour.look(f"{title}, setting up a roll")
    assert not tour.faults, tour.report()


def test_each_dialog_and_page_of_the_menus(driver):
    app = driver.start_with(example(Seat.GUIDE), size=SMALLEST)
    tour = Tour(app)
    items = (item for menu in app.window.menus.table.menus.values() for item in menu)
    for action in (item for item in items if isinstance(item, Action)):
        if re.search("…$|About|Home page", action.text.replace("&", "")) and not action.why_not():
            action.run()
            tour.look_and_leave(action.text.replace("&", ""))
    assert not tour.faults, tour.report()


@pytest.mark.parametrize(
    ("seat", "tab", "steps"),
    [
        (Seat.SOLO, "Solo", ("Ctrl+End", "/", "plot", "Return")),
        (Seat.SOLO, "Solo", ("Ctrl+End", "/cast", "Return", "Return")),
        (Seat.SOLO, "Solo", ("Ctrl+F", "the")),
        (Seat.GUIDE, "Dice", ("Ctrl+Shift+G",)),
        (Seat.PLAYER, "Dice", ("Ctrl+Return",)),
        (Seat.GUIDE, "Tables", ("Ctrl+V",)),
    ],
    ids=["plot", "cast", "search", "notes", "own dice", "import"],
)
def test_what_keys_bring_up(driver, seat, tab, steps):
    app = driver.start_with(example(seat), size=SMALLEST)
    QApplication.clipboard().setText("1-2 Rain\n2-3 Fog\n5-6 Frogs")
    app.tab(tab)
    tour = Tour(app)
    for step in steps:
        if step[0].isupper():
            app.press(step)
        else:
            app.type(step)
        tour.look(step)
    assert not tour.faults, tour.report()


def test_the_first_start(driver):
    assert faults_in_front(driver.start(size=SMALLEST)) == []


def test_the_longest_names_do_not_stretch_the_window(driver):
    document, long = example(Seat.SOLO), "W" * 1000
    state = document.state
    game = state.game.replace(
        abilities=[ability.replace(name=long, hint=long) for ability in state.game.abilities],
        nemeses=[nemesis.replace(name=long, motive=long) for nemesis in state.game.nemeses],
    )
    party = [c.replace(name=long, concept=long, equipment=long) for c in state.party]
    clocks = [clock.replace(title=long) for clock in state.clocks]
    state = state.replace(title=long, game=game, party=party, clocks=clocks)
    app = driver.start_with(replace(document, state=state), size=SMALLEST)
    for title in tab_titles(app):
        app.tab(title)
        app.press("Ctrl+R")
        assert app.window.minimumSizeHint().width() <= SMALLEST[0], title
        assert not any(area.horizontalScrollBar().maximum() for area in app.visible(QScrollArea)), title
