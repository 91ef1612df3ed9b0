"""The real app in a process of its own, with lines of Python sent in to stand for the player."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]

# It is `run` that starts the app; this only adds a way in once the window is shown.
_LAUNCH = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QSocketNotifier
from pine_desktop.ui import settings
from pine_desktop.ui.window import app
from pine_desktop.ui.window.window import Window

home = Path(sys.argv[1])
settings.Places.standard = lambda: settings.Places(home / "data", home / "campaigns")

class Listening(Window):
    def show(self):
        super().show()
        self.names = {"window": self}
        QSocketNotifier(0, QSocketNotifier.Type.Read, self).activated.connect(self.obey)
        print("shown", flush=True)

    def obey(self):
        answer = None
        try:
            exec("from PySide6.QtTest import QTest; from PySide6.QtWidgets import *", self.names)
            exec("from tests.campaigns import add_prose", self.names)
            answer = eval(os.read(0, 65536).strip() or "window.close()", self.names)
        finally:
            print(ascii(answer), flush=True)

app.Window = Listening
sys.exit(app.run(Path(sys.argv[2]) if sys.argv[2:] else None))
"""


class RunningApp(subprocess.Popen):
    def __init__(self, home, *arguments, wrapper=()):
        super().__init__(
            [*wrapper, sys.executable, "-c", _LAUNCH, home, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        )
        self.is_shown = self.stdout.readline() == "shown\n"

    def ask(self, expression):
        print(expression, file=self.stdin, flush=True)
        return self.stdout.readline().strip()

    def write(self, text):
        self.ask(f"window.workspace.controller.do(add_prose, {text}) and None")

    def dialog_text(self):
        return self.ask("[label.text() for label in QApplication.activeModalWidget().findChildren(QLabel)]")

    def __exit__(self, *details):
        self.kill()
        super().__exit__(*details)
