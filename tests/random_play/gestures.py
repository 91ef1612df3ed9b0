"""What a careless player does. Each yields its description and then acts, and none knows a view by name."""

from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QImage, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMenu,
    QScrollArea,
    QTabBar,
    QWidget,
)

from pine_desktop.ui.controller.keys import FIND_PAGE_KEY
from tests.random_play.sandbox import TABLE

_KEYS = (
    *("Return", "Backspace", "Tab", "Up", "Down", "Ctrl+Z") * 3,
    *("Escape", "Space", "Delete", "Shift+Tab", "Left", "Right", "Home", "End", "PgUp", "PgDown", "F2"),
    *("Shift+Left", "Shift+Up", "Shift+Down", "Shift+Return", "Ctrl+Return", "Ctrl+Home", "Ctrl+End"),
    *("Alt+Up", "Alt+Down", "Ctrl+Backspace", "Ctrl+Shift+Z", "Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V"),
    *("Ctrl+B", "Ctrl+I", "Alt+1", "Alt+2", "Alt+Left", "Alt+Right"),
)
_WORDS = (
    *(
        "Fog ",
        "Mabel Quill’s ",
        "Otto ",
        "*so* ",
        "**no** ",
        "> ",
        "- ",
        "1. ",
        "# ",
        '"Hi" ',
        "and/or ",
        " /",
        "@",
        "@Ida",
        "/",
    ),
    *(
        "1",
        "6",
        "3 4",
        "-1",
        "99999999999",
        "2d6",
        "{Names}",
        "{",
        "<b>&amp;",
        "é🦆",
        "שלום ",
        " ",
        "Dr. Who",
    ),
)
_LINES = (
    *(
        "?Is it locked",
        "?likely Is he in",
        "/scene The pier",
        "/spark",
        "/twist",
        "/plot",
        "/end",
        "/r 3d10kh1",
    ),
    *(
        "/clue A whistle",
        "/thread Crabs",
        "/clock",
        "/roll",
        "/npc",
        "/session",
        "/2d6+1",
        "/nonsense",
        "Rain.",
    ),
)
_PASTES = (
    TABLE,
    "One.\n\nTwo.\r\nThree\u2028\t\0",
    "1. Moth\n2. Button\n3. {Names}",
    "x" * 1001,
    "🦆" * 40,
    "",
)
_HTML = "<p>An <i>odd <b>sort</b></i> of</p><table><tr><td>1<td>Fog<tr><td>2<td>Rain</table>"
_LEFT, _NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def _name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} {(widget.accessibleName() or text)[:40]!r}"


def _keyboard(player):
    return QApplication.activePopupWidget() or QApplication.focusWidget() or player.app.front


def _press(player, keys):
    combination = QKeySequence(keys)[0]
    QTest.keyClick(_keyboard(player), combination.key(), combination.keyboardModifiers())


def press(player, keys=None):
    keys = keys or player.chance.choice(_KEYS)
    yield f"press {keys} in {_name(_keyboard(player))}"
    _press(player, keys)


def shortcut(player):
    actions = player.app.window.findChildren(QAction)
    every = sorted({keys.toString() for action in actions for keys in action.shortcuts()})
    yield from press(player, player.least_used(every, str))


def type_text(player, text=None):
    text = text or player.chance.choice(_WORDS)
    yield f"type {text!r} in {_name(_keyboard(player))}"
    step = player.steps
    for character in text:
        if player.steps != step:  # a key opened a blocking dialog, and play went on inside it
            return
        if character.isascii():
            QTest.keyClicks(_keyboard(player), character)
        else:
            QApplication.sendEvent(_keyboard(player), QKeyEvent(QEvent.Type.KeyPress, 0, _NO_KEYS, character))


def type_line(player):
    player.next_gesture = partial(press, keys="Return")
    yield from type_text(player, player.chance.choice(_LINES))


def paste(player):
    data = QMimeData()
    data.setText(player.chance.choice(_PASTES))
    if player.chance.random() < 0.2:
        data.setHtml(_HTML)
    QApplication.clipboard().setMimeData(data)
    yield f"paste {data.text()[:20]!r}, {data.formats()}, in {_name(_keyboard(player))}"
    _press(player, "Ctrl+V")


def paste_picture(player):
    image = QImage(*player.chance.choice(((1, 1), (600, 300), (20, 900))), QImage.Format.Format_RGB32)
    image.fill(player.chance.randrange(2**24))
    QApplication.clipboard().setImage(image)
    yield f"paste a picture in {_name(_keyboard(player))}"
    _press(player, "Ctrl+V")


def find_page(player):
    """Opens one, or makes it."""

    def name_it(player):
        player.next_gesture = partial(press, keys="Return")
        yield from type_text(player, player.chance.choice(("Mabel", "Ida", "Plans", "Fog", "The pier")))

    player.next_gesture = name_it
    yield from press(player, FIND_PAGE_KEY)


def _is_control(widget):
    takes_clicks = (
        isinstance(widget, QAbstractButton | QTabBar) or widget.focusPolicy() != Qt.FocusPolicy.NoFocus
    )
    return widget.isEnabled() and (takes_clicks or widget.accessibleName())


def _aim(player):
    """Scrolls to a control, and gives whatever a pointer at some point of it would be over."""
    front = player.app.front
    controls = [each for each in player.app.visible(QWidget) if each.window() is front and _is_control(each)]
    parent = control = player.least_used(controls or [front], lambda each: _name(each)[:24])
    while parent := parent.parentWidget():
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(control)
    area = control.viewport() if isinstance(control, QAbstractScrollArea) else control
    point = area.mapTo(front, _somewhere_in(player, area))
    target = front.childAt(point) or front
    return target, target.mapFrom(front, point), _name(control)


def _somewhere_in(player, widget):
    return QPoint(*(player.chance.randrange(max(1, size)) for size in widget.size().toTuple()))


def click(player):
    target, point, name = _aim(player)
    held = player.chance.choices((_NO_KEYS, Qt.KeyboardModifier.ControlModifier), (12, 1))[0]
    if not isinstance(target, QAbstractButton) and player.chance.random() < 0.15:
        player.next_gesture = partial(_double_click, place=target.mapToGlobal(point))
    yield f"click {name} at {point.toTuple()}" + ("" if held == _NO_KEYS else " with Ctrl")
    QTest.mouseClick(target, _LEFT, held, point)


def _double_click(player, place):
    front = player.app.front
    target = front.childAt(front.mapFromGlobal(place)) or front
    yield f"double-click {_name(target)}"
    QTest.mouseDClick(target, _LEFT, _NO_KEYS, target.mapFromGlobal(place))


def drag(player):
    target, start, name = _aim(player)
    end = _somewhere_in(player, target)
    yield f"drag in {name} from {start.toTuple()} to {end.toTuple()}"
    if not isinstance(target, QAbstractButton):
        QTest.mousePress(target, _LEFT, _NO_KEYS, start)
        QTest.mouseMove(target, end)
        QTest.mouseRelease(target, _LEFT, _NO_KEYS, end)


def right_click(player):
    target, point, name = _aim(player)
    yield f"right-click {name} at {point.toTuple()}"
    QApplication.sendEvent(
        target, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, target.mapToGlobal(point))
    )


def scroll(player):
    target, point, name = _aim(player)
    turn = QPoint(0, player.chance.choice((-6000, -120, 120, 6000)))
    yield f"scroll {name} by {turn.y()}"
    places = QPointF(point), QPointF(target.mapToGlobal(point))
    rest = Qt.MouseButton.NoButton, _NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(target, QWheelEvent(*places, QPoint(), turn, *rest))


def choose_tab(player):
    bars = [bar for bar in player.app.visible(QTabBar) if bar.count()]
    if not bars:
        yield from click(player)
        return
    bar = player.chance.choice(bars)
    index = player.chance.randrange(bar.count())
    yield f"click the tab {bar.tabText(index)!r}"
    QTest.mouseClick(bar, _LEFT, _NO_KEYS, bar.tabRect(index).center())


def open_menu(player):
    bar = player.app.window.menuBar()
    menus = bar.window().findChildren(QMenu)
    menu = player.chance.choice([menu for menu in menus if menu.menuAction() in bar.actions()])
    yield f"open the menu {menu.title()!r}"
    menu.popup(bar.mapToGlobal(QPoint(20, 20)))


def use_popup(player):
    popup = QApplication.activePopupWidget()
    items = [each for each in popup.actions() if each.isEnabled() and each.isVisible() and each.text()]
    if not isinstance(popup, QMenu) or not items or player.chance.random() < 0.1:
        yield from press(player, player.chance.choice(("Down", "Return", "Escape")))
        return
    item = player.least_used(items, lambda each: each.text()[:12])
    yield f"choose {item.text()[:40]!r}"
    popup.setActiveAction(item)
    if QApplication.activePopupWidget() is popup:  # or else it has opened a menu of its own
        _press(player, "Return")


def answer_file_dialog(player):
    """Stray keys here could reach any folder, so it gets none."""
    dialog = player.app.front
    is_saving = dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave
    files = sorted(player.files.glob("[!.]*"))
    fitting = [path for path in files if f"*{path.suffix}" in dialog.nameFilters()[0]]
    path = player.files / f"Vol. {player.steps}" if is_saving else player.chance.choice(fitting * 9 + files)
    is_cancelled = player.chance.random() < 0.1
    yield "cancel the file dialog" if is_cancelled else f"choose the file {path.name}"
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.reject() if is_cancelled else dialog.accept()


def open_file(player):
    path = player.least_used(sorted(player.files.glob("[!.]*")), lambda each: each.name)
    yield f"drop {path.name}"
    player.app.window.open_file(path)


def resize(player):
    size = player.chance.choice(((911, 512), (1000, 600), (1280, 720)))
    yield f"resize to {size}"
    player.app.window.resize(*size)


def close_window(player):
    yield f"close {type(player.app.front).__name__}"
    player.app.front.close()


IN_A_DIALOG = {
    click: 40,
    press: 15,
    type_text: 15,
    paste: 4,
    drag: 2,
    right_click: 2,
    scroll: 2,
    close_window: 8,
}
IN_THE_WINDOW = IN_A_DIALOG | {press: 25, close_window: 0.2, type_line: 8, shortcut: 6, choose_tab: 5}
IN_THE_WINDOW |= {open_menu: 5, find_page: 3, paste_picture: 1, open_file: 1.5, resize: 0.3}
IN_A_LONG_TEXT = IN_THE_WINDOW | {press: 150, type_text: 60, type_line: 25, paste: 12}
