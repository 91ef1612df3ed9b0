"""The table of actions against the keys that macOS, AltGr and input methods keep, and other keyboards."""

import re
import sys
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

import pine_desktop
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.widgets.standard_keys import is_function_key
from tests.campaigns import OTTO

# Qt's Ctrl is the Mac's Command.
TAKEN = {
    *("Ctrl+H", "Ctrl+,", "Ctrl+`", "Ctrl+.", "Ctrl+Space", "Ctrl+Tab", "Ctrl+?", "Ctrl+Shift+/"),  # macOS
    *("Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Shift+6", "Ctrl+Shift+Q", "Ctrl+F5"),
    *("Ctrl+Shift+U", "Ctrl+;"),  # IBus
}
MEANT_EVERYWHERE = {
    "Ctrl+A": "Select All",
    "Ctrl+C": "Copy",
    "Ctrl+M": "Minimise",
    "Ctrl+Q": "Quit",
    "Ctrl+V": "Paste",
    "Ctrl+W": "Close the window",
    "Ctrl+X": "Cut",
    "Ctrl+Z": "Undo",
}


@pytest.fixture
def actions(app):
    table = app.window.menus.table
    items = (
        *(item for menu in table.menus.values() for item in menu),
        *table.in_no_menu,
        *table.character_keys,
    )
    return [item for item in items if isinstance(item, Action)]


def title(action):
    return action.text.replace("&", "")


def test_every_shortcut_can_be_typed_on_every_computer(actions):
    for action in actions:
        for keys in action.keys:
            assert QKeySequence(keys).toString() == keys and keys not in TAKEN, keys
            assert "Ctrl+Alt" not in keys and "Meta" not in keys, f"{keys} is AltGr, or the system's"
            assert not re.fullmatch(r"Alt\+(Shift\+)?.", keys), f"{keys} types a sign on a Mac"
            assert keys[-1] not in "[]{}\\|@#~^€", f"{keys} needs AltGr on some keyboards"
            assert MEANT_EVERYWHERE.get(keys, title(action)) == title(action)
        awkward = [keys for keys in action.keys if is_function_key(keys) or keys.endswith(("Ins", "Del"))]
        assert not awkward or len(awkward) < len(action.keys), f"{title(action)} needs {awkward}"


def test_no_two_actions_share_a_shortcut(actions):
    uses = Counter(keys for action in actions for keys in action.keys)
    assert [keys for keys, count in uses.items() if count > 1] == []
    assert set(MEANT_EVERYWHERE) <= set(uses)


def test_no_two_items_of_a_menu_share_a_letter(app):
    for name, items in app.window.menus.table.menus.items():
        texts = [item.text if isinstance(item, Action) else item.title() for item in items if item]
        letters = [(re.search("&(.)", text)[1].lower(), text) for text in texts if "&" in text]
        uses = Counter(letter for letter, _ in letters)
        assert [text for letter, text in letters if uses[letter] > 1] == [], name


def test_macos_moves_only_about_and_quit_to_its_own_menu(actions):
    moved = re.compile("about|config|preference|options|setting|setup|quit|exit", re.IGNORECASE)
    assert [title(action) for action in actions if moved.match(title(action))] == [
        "Quit",
        "About Pine Desktop",
    ]


def test_no_text_writes_out_ctrl():
    """A string is a shortcut and nothing more, which `key_text` words for the system."""
    sentence = re.compile(r'"[^"\n]*(?:\w Ctrl\+|Ctrl\+\S+ \w)[^"\n]*"')
    for source in Path(pine_desktop.__file__).parent.rglob("*.py"):
        code = re.sub(r'""".*?"""|#.*?\n', "", source.read_text(encoding="utf-8"), flags=re.DOTALL)
        assert not [line for line in code.splitlines() if sentence.search(line) and "key_text" not in line], (
            source
        )


def test_the_edit_menu_works_on_the_field_that_has_the_focus(app):
    app.tab("Sheet")
    app.find("Name").setFocus()
    app.menu("Edit", "Select All")
    app.menu("Edit", "Cut")
    assert (app.controller.selected.name, QApplication.clipboard().text()) == ("", "Mabel Quill")
    app.menu("Edit", "Paste")
    app.press("Ctrl+V")
    assert app.controller.selected.name == "Mabel QuillMabel Quill"


def test_the_edit_menu_works_in_the_journal(app):
    app.tab("Solo")
    QApplication.clipboard().setText("Gulls gather.")
    app.menu("Edit", "Paste")
    QApplication.clipboard().clear()
    app.menu("Edit", "Select All")
    app.menu("Edit", "Copy")
    assert "Gulls gather." in QApplication.clipboard().text()


def test_a_clipboard_key_that_nothing_wants_does_nothing(app):
    app.find("Tabs").setFocus()
    before = app.state
    app.press("Ctrl+X", "Ctrl+A")
    assert app.state is before


def test_close_takes_the_window_in_front(app):
    app.menu("File", "Rename")
    app.press("Ctrl+W")
    assert app.front is app.window and app.window.isVisible()
    app.press("Ctrl+W")
    assert not app.window.isVisible()


def press_azerty_two(app, modifiers=Qt.KeyboardModifier.NoModifier):
    scan_code = 3 if sys.platform == "win32" else 11
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Eacute, modifiers, scan_code, 19, 0, "é")
    QApplication.sendEvent(QApplication.focusWidget(), event)
    app.settle()


def test_the_digit_row_needs_no_shift_on_azerty(app):
    app.tab("Sheet")
    app.find("Name").setFocus()
    press_azerty_two(app)
    assert "é" in app.controller.selected.name and app.controller.selected.id != OTTO
    press_azerty_two(app, Qt.KeyboardModifier.ControlModifier)
    assert app.controller.tab is TabKey.DICE
    press_azerty_two(app)
    assert app.controller.selected.id == OTTO


def test_every_menu_fits_a_laptops_screen(app):
    heights = {action.text(): action.menu().sizeHint().height() for action in app.window.menuBar().actions()}
    assert {title: height for title, height in heights.items() if height > 680} == {}
