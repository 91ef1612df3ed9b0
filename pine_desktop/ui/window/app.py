"""Starts the application."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    QtMsgType,
    QTranslator,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QDialog

from pine_desktop import APP_NAME, __version__
from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.builtin import resource
from pine_desktop.translation import LANGUAGE, SOURCE_LANGUAGE, _
from pine_desktop.ui.saving.error_handler import ErrorHandler, run_event_loop
from pine_desktop.ui.saving.shutdown import ShutdownHandler
from pine_desktop.ui.settings import Places, Settings
from pine_desktop.ui.window.language_menu import start_again
from pine_desktop.ui.window.linux_desktop import PORTAL_THEME, input_method_chosen
from pine_desktop.ui.window.window import Window


class Application(QApplication):
    file_wanted = Signal(Path)

    def event(self, event: QEvent) -> bool:
        # macOS hands over a double-clicked file this way, and not as an argument.
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_wanted.emit(Path(event.file()))
            return True
        return super().event(event)


def translate_qt(app: QApplication) -> None:
    """Qt's own words: file dialogs, fields' menus and the names of keys."""
    if LANGUAGE != SOURCE_LANGUAGE:
        translator = QTranslator(app)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{LANGUAGE}", folder):
            app.installTranslator(translator)


def _application() -> Application:
    if sys.platform == "linux" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Refusal(_("There is no display to open a window on. See --help for what works without one."))
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        complaints.append(" ".join(text.split()))
        if kind is QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, so no exception can carry the news.
            print(f"pine-desktop: No window can be opened: {complaints[0]}", file=sys.stderr, flush=True)
            os._exit(1)

    arguments = [*sys.argv[:1], "-style", "Fusion"]
    if sys.platform == "linux":
        qInstallMessageHandler(listen)
        arguments += PORTAL_THEME
    with input_method_chosen():
        app = Application(arguments)
    qInstallMessageHandler(None)
    translate_qt(app)
    app.setWindowIcon(QIcon(str(resource("icons", "pine-desktop.png"))))
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("pine-desktop")
    return app


def run(path: Path | None) -> int:
    app = _application()
    gc.freeze()  # or each full collection would stall typing while it looks through every module
    load_fonts()
    settings = Settings(Places.standard())
    window = Window(settings, Roller())
    files = window.files
    sys.excepthook = ErrorHandler(window, files.save_now, settings.places.data).hook
    ShutdownHandler(app, window, files)
    app.file_wanted.connect(window.open_file)
    _start(window, path)
    if files.held_elsewhere and not window.findChild(QDialog):
        if files.held_elsewhere.wait_for_reply():
            return 0
        _start(window, path)
    window.show()
    gc.enable()
    status = run_event_loop()
    files.close()
    if window.is_restarting:
        start_again(window.campaign_to_reopen)
    return status


def _start(window: Window, path: Path | None) -> None:
    """Opens the first campaign. If that fails unexpectedly, reports it and shows the home page."""
    try:
        window.start(path)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        window.screens.show_home()
