"""Visits every screen, tab, page and main dialog at 1280×720, and prints what is untranslated or clipped.

PINE_DESKTOP_LANGUAGE=pseudo python -m tests.languages.walk [FOLDER FOR SCREENSHOTS]

In a real language only clipping and mnemonics are checked.
"""

import json
import random
import re
import sys
import tempfile
from collections import Counter
from functools import cache, partial
from pathlib import Path

from PySide6 import QtWidgets as qt
from PySide6.QtCore import QPointF, QTimer, qInstallMessageHandler
from PySide6.QtGui import QPainter
from shiboken6 import isValid

from pine_desktop import APP_NAME
from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.importing.tables import read_text
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.storage.builtin import example_path, game_paths
from pine_desktop.translation import LANGUAGE, PSEUDO_LANGUAGE, in_english, languages
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.dice.result_table import TierLine
from pine_desktop.ui.players_screen.cards import CardView
from pine_desktop.ui.players_screen.window import PlayersWindow
from pine_desktop.ui.tables.importing.preview import Preview
from pine_desktop.ui.widgets.text import ElidedLabel
from pine_desktop.ui.window.app import translate_qt
from tests.driving import Driver

SIZE = (1280, 720)
_NOT_RUN = re.compile(
    "Quit|Close the|Minimise|Show in folder|(Larg|Small)er text|Cut|Paste|Nothing but|real dice"
)
_NOT_WORDS = re.compile(
    r"<[^>]+>|&#?\w+;|\b\d*d[\d%F]+\w*|\b(Ctrl|Shift|Alt|Enter|Esc|Tab|[A-Z]{2}|PDF|A\d)\b|/\S+"
)
found = {}


def texts_in(value):
    if isinstance(value, str):
        yield from (value, *re.split(r"[{}\[\]]|\. ", value))
    elif isinstance(value, list | dict):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value):
            if name not in ("kind", "step", "tier", "difficulty", "seat", "style", "build"):
                yield from texts_in(each)


@cache
def players_words():
    """All that the example and the games say, which is not ours to translate. The longest first."""
    files = [json.loads(path.read_bytes()) for path in (example_path(), *game_paths())]
    texts = {*texts_in(files), APP_NAME, *languages().values()}
    return sorted({text.lower().strip() for text in texts if text[1:]}, key=len, reverse=True)


@cache
def is_untranslated(text):
    if text.endswith("…"):  # perhaps cut short, before its closing brackets or within one of a list's items
        text = re.sub(r"·[^·\[\]]*$", "", text) + "]" * (text.count("[") - text.count("]"))
    while (outside := re.sub(r"\[[^\[\]]*\]", " ", text)) != text:
        text = outside
    rest = _NOT_WORDS.sub(" ", text).lower().replace("&", "").strip(" …")
    for known in players_words() if re.search("[a-z]{2}", rest) else ():
        if len(rest) > 15 and rest in known:
            return False
        if known in rest:
            rest = re.sub(rf"(?<!\w){re.escape(known)}(?!\w)", " ", rest)
    return bool(re.search("[a-z]{2}", rest))


def owner(widget):
    while widget.parent() and not re.match(r"pine_desktop\.ui\.(?!widgets)", type(widget).__module__):
        widget = widget.parent()
    return type(widget).__module__


def check_words(module, *texts):
    for line in (line for text in texts for line in text.splitlines()):
        if LANGUAGE == PSEUDO_LANGUAGE and is_untranslated(line):
            found[module, "untranslated", line[:100]] = None


def check_menu(menu):
    if isinstance(menu, qt.QMenu):
        menu.aboutToShow.emit()
    texts = [action.text() for action in menu.actions()]
    check_words(owner(menu), *texts)
    letters = {text: mark[1].lower() for text in texts if (mark := re.search("&(.)", text.replace("&&", "")))}
    for letter, count in Counter(letters.values()).items():
        if count > 1:
            found[owner(menu), "mnemonic", str([text for text in letters if letters[text] == letter])] = None
    if isinstance(menu, qt.QMenu):
        menu.aboutToHide.emit()


def is_clipped(widget):
    """The players' words may be cut short on purpose, and so may a label or button that has some."""
    text = widget.text().strip()
    if isinstance(widget, CardView | TierLine):  # they paint themselves, and their text is for screen readers
        return False
    if not text or text.lower() in players_words():
        return False
    if (isinstance(widget, ElidedLabel) or getattr(widget, "shrinks", False)) and any(
        len(each) > 7 and each in text.lower() for each in players_words()
    ):
        return False
    if isinstance(widget, qt.QLabel) and widget.wordWrap():
        is_cut = widget.heightForWidth(widget.width()) > widget.height() + 1
    else:
        is_cut = widget.sizeHint().width() > widget.width() + 1 and widget.text()[:1] not in "+−×"
    seen = widget.visibleRegion().boundingRect()
    return is_cut or 0 < seen.width() < widget.width() - 1


def look(window):
    qt.QApplication.processEvents()
    picture = window.grab()
    for folder in sys.argv[1:]:
        picture.save(f"{folder}/{len(list(Path(folder).iterdir())):03}-{type(window).__name__}.png")
    if not isinstance(window, PlayersWindow) and (window.width() > SIZE[0] or window.height() > SIZE[1]):
        found[owner(window), "too large", f"{window.width()}×{window.height()}"] = None
    check_words(owner(window), window.windowTitle())
    for widget in filter(qt.QWidget.isVisible, window.findChildren(qt.QWidget)):
        texts = [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        if isinstance(widget, qt.QLabel | qt.QAbstractButton):
            texts.append(widget.text())
            if is_clipped(widget):
                found[owner(widget), "clipped", widget.text()[:100]] = None
        if isinstance(widget, qt.QLineEdit | qt.QTextEdit | qt.QPlainTextEdit):
            texts.append(widget.placeholderText())
        if isinstance(widget, qt.QTabBar):
            texts += map(widget.tabText, range(widget.count()))
        if isinstance(widget, qt.QPushButton) and widget.menu() and widget.isEnabled():
            check_menu(widget.menu())
        check_words(owner(widget), *texts)


def close_dialog():
    if dialog := qt.QApplication.activeModalWidget():
        if not isinstance(dialog, qt.QFileDialog):
            look(dialog)
        dialog.reject()


def visit(driver, act):
    timer = QTimer(interval=200, timeout=close_dialog)  # for a dialog that blocks
    timer.start()
    act()
    timer.stop()
    driver.settle()
    if not qt.QApplication.activeModalWidget():
        for window in filter(qt.QWidget.isVisible, qt.QApplication.topLevelWidgets()):
            look(window)
    close_dialog()
    while popup := qt.QApplication.activePopupWidget():
        popup.close()


def visit_dialogs(driver, within):
    for button in driver.visible(qt.QPushButton, within):
        if isValid(button) and "…" in button.text() and button.isEnabled() and not button.menu():
            visit(driver, button.click)


def spy_on_painting():
    draw = QPainter.drawText

    def spy(painter, *arguments):
        frame = sys._getframe(1)
        while frame.f_back and ".widgets." in frame.f_globals["__name__"]:
            frame = frame.f_back
        if frame.f_globals["__name__"].startswith("pine_desktop.ui"):
            check_words(frame.f_globals["__name__"], *(each for each in arguments if isinstance(each, str)))
        if isinstance(arguments[0], QPointF) and arguments[0].x() < 0 and painter.transform().isIdentity():
            found[frame.f_globals["__name__"], "clipped", str(arguments[-1])] = None
        return draw(painter, *arguments)

    QPainter.drawText = spy


def walk(driver):
    window = driver.start(size=SIZE).window
    look(window)
    visit(driver, window.screens.open_example)
    for key in TabKey:
        visit(driver, partial(driver.controller.show_tab, key))
        visit_dialogs(driver, window.workspace)
    for menu in (window.menuBar(), *(action.menu() for action in window.menuBar().actions())):
        check_menu(menu)
    for action in (item for items in window.menus.table.menus.values() for item in items):
        text = action.text.replace("&", "") if isinstance(action, Action) else ""
        if text and not _NOT_RUN.search(" ".join((text, *in_english(text)))):
            window.screens.show_workspace()
            driver.controller.show_tab(TabKey.JOURNAL)
            if not action.why_not():
                visit(driver, action.run)
            for other in filter(qt.QWidget.isVisible, qt.QApplication.topLevelWidgets()):
                if other is not window:
                    other.close()
    window.screens.show_workspace()
    tables = read_text("d6 Hooks\n1 1\n2-3 2\n5-6 3\n\nd4 Costs\n1 A\n2 B\n3 C\n4 D\n")
    preview = Preview(driver.controller, window, tables)
    visit(driver, preview.show)
    visit(driver, window.screens.edit_campaigns_game)
    pages = driver.visible(qt.QTabBar, window.screens.editor)[0]
    for index in range(pages.count()):
        visit(driver, partial(pages.setCurrentIndex, index))
    visit(driver, window.screens.show_home)


def main():
    app = qt.QApplication(
        ["walk", "-style", "Fusion", "-platform", "offscreen:configfile=tests/languages/screen.json"]
    )
    qInstallMessageHandler(lambda *_: None)
    translate_qt(app)
    load_fonts()
    spy_on_painting()
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        driver.roller = Roller(random.Random(1))
        try:
            walk(driver)
        finally:
            for line in sorted(found):
                print(*line, sep=": ")
        driver.quit()


if __name__ == "__main__":
    main()
