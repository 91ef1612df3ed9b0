"""What every view and dialog owes a player in each seat: names, roles, reasons, a keyboard route and room."""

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

from pine_desktop.rules.seat import Seat
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.campaign_file import read_campaign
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
        for text in [button.text() for button in app.visible(Button) if button.text().endswith("…")]:
            for button in [b for b in app.visible(Button) if b.text() == text and not b.menu()][:1]:
                if seat is Seat.SOLO and button.isEnabled():
                    button.click()
                    tour.look_and_leave(f"{title}, {text}")
        if app.window.playing:
            app.press("Ctrl+R")
            tour.look(f"{title}, setting up a roll")
    assert not tour.faults, tour.report()


@pytest.mark.parametrize("seat", Seat)
def test_each_dialog_and_page_of_the_menus(driver, seat):
    app = driver.start_with(example(seat), size=SMALLEST)
    tour = Tour(app)
    for menu in app.window.menus.table.menus.values():
        for item in menu:
            if (
                isinstance(item, Action)
                and (item.text.endswith("…") or "About" in item.text)
                and not item.why_not()
            ):
                item.run()
                tour.look_and_leave(item.text.replace("&", ""))
                if not app.window.playing:
                    app.window.open_file(driver.folder / "Club.pinecampaign")
                    app.press("Escape")
                    assert app.window.playing, f"There is no way back from {item.text}"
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
