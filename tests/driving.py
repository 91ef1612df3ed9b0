"""Drives the real window by clicks and keys."""

import gc

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit, QWidget

from pine_desktop.storage.format.campaign_file import write_campaign
from pine_desktop.ui.settings import Places, Settings
from pine_desktop.ui.widgets.notices import Toast
from pine_desktop.ui.window.window import Window
from tests.scripted import ScriptedRoller


class Driver:
    """One installation of the app, in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.settings = Settings(Places(folder / "data", folder / "campaigns"))
        self.settings.instant_dice = True
        self.settings.sound = False
        self.settings.shows_first_steps = False
        self.settings.spelling = False  # or a timer would change what the editor shows and says
        self.roller = ScriptedRoller()
        self.window = None

    def start(self, path=None, size=(1280, 720)):
        self.window = Window(self.settings, self.roller)
        self.window.start(path)
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(*size)
        self.window.show()
        self.settle()
        return self

    def start_with(self, document, **options):
        path = self.folder / "Club.pinecampaign"
        write_campaign(path, document)
        return self.start(path, **options)

    def quit(self):
        if self.window:
            while dialog := QApplication.activeModalWidget():
                dialog.reject()
            self.window.close()
            self.window.deleteLater()
            self.window = None
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            gc.collect(1)

    def restart(self):
        self.quit()
        return self.start()

    @property
    def controller(self):
        return self.window.workspace.controller

    @property
    def state(self):
        return self.controller.state

    @property
    def front(self):
        """The dialog that is open, or else the window."""
        return QApplication.activeModalWidget() or self.window

    def settle(self):
        QApplication.processEvents()
        if self.window and not QApplication.activePopupWidget() and not self.front.isActiveWindow():
            self.front.activateWindow()  # there is no window manager to do it
        QApplication.processEvents()

    def script(self, *faces):
        self.roller.queued.extend(faces)

    def visible(self, kind=QWidget, within=None):
        return [widget for widget in (within or self.front).findChildren(kind) if widget.isVisible()]

    def find(self, name, kind=QWidget, within=None):
        """The visible control with that accessible name or text; "Roll 2d8*" matches a beginning."""

        def names(widget):
            shown = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
            return filter(None, (widget.accessibleName(), shown))

        def matches(text):
            return text.startswith(name[:-1]) if name.endswith("*") else text == name

        widgets = self.visible(kind, within)
        found = [widget for widget in widgets if any(map(matches, names(widget)))]
        assert found, f"No {name!r} among {sorted({text for widget in widgets for text in names(widget)})}"
        return found[0]

    def click(self, target, at=None, within=None):
        widget = self.find(target, QAbstractButton, within) if isinstance(target, str) else target
        assert widget.isEnabled(), f"{target} is disabled: {widget.accessibleDescription()}"
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or QPoint())
        self.settle()

    def pick(self, picker, item):
        """Opens a button's menu and clicks the item that starts so."""
        button = self.find(picker, QAbstractButton) if isinstance(picker, str) else picker
        assert button.isEnabled(), f"{picker} is disabled: {button.accessibleDescription()}"
        self.choose(button.menu(), item)

    def menu(self, title, item):
        (menu,) = (a.menu() for a in self.window.menuBar().actions() if a.text().replace("&", "") == title)
        for submenu in filter(None, (action.menu() for action in menu.actions())):
            is_there = any(a.text().replace("&", "").startswith(item) for a in submenu.actions())
            if is_there and not any(a.text().replace("&", "").startswith(item) for a in menu.actions()):
                menu.popup(self.front.mapToGlobal(QPoint(20, 20)))
                try:
                    return self.choose(submenu, item)
                finally:
                    menu.close()
                    self.settle()
        return self.choose(menu, item)

    def choose(self, menu, item):
        menu.popup(self.front.mapToGlobal(QPoint(20, 20)))
        texts = {a.text().replace("&&", "\0").replace("&", "").replace("\0", "&"): a for a in menu.actions()}
        action = next((action for text, action in texts.items() if text.startswith(item)), None)
        if action is None or not action.isEnabled():
            why = (
                f"{item!r} is disabled: {action.toolTip()}" if action else f"No {item!r} among {list(texts)}"
            )
            menu.close()
            raise AssertionError(why)
        menu.setActiveAction(action)
        QTest.keyClick(menu, Qt.Key.Key_Return)
        self.settle()

    def press(self, *keys):
        """Keys such as "Ctrl+Z" or "Tab", to whatever has the focus."""
        if self.window and not QApplication.activePopupWidget() and not self.front.isActiveWindow():
            self.settle()  # a dialog has only just closed, and shortcuts need an active window
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.front
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text, into=None):
        """Types ASCII, into the named field or wherever the focus is."""
        if into:
            self.find(into).setFocus()
        for character in text:
            QTest.keyClicks(QApplication.focusWidget(), character)
        self.settle()

    def paste(self, text, into=None):
        if into:
            self.find(into).setFocus()
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def tab(self, name):
        bar = self.find("Tabs")
        (index,) = (index for index in range(bar.count()) if bar.tabText(index) == name)
        self.click(bar, bar.tabRect(index).center())
        return self.window.workspace.tab

    def text(self):
        """All that the visible labels say."""
        return "\n".join(label.text() for label in self.visible(QLabel))

    def toast(self):
        return "\n".join(toast.text() for toast in self.visible(Toast))

    def when_dialog(self, act, kind=QWidget):
        """Runs `act(dialog)` once a blocking dialog has opened."""

        def look():
            dialog = QApplication.activeModalWidget()
            if not isinstance(dialog, kind):
                QTimer.singleShot(5, self.window, look)
                return
            try:
                self.settle()
                act(dialog)
            except BaseException:
                dialog.reject()
                raise

        QTimer.singleShot(0, self.window, look)

    def will_choose_file(self, path):
        """Types the path into the next file dialog."""

        def act(dialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        self.when_dialog(act, QFileDialog)
