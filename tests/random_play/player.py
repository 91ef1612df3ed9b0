"""One run of random play, in a process of its own. It prints each step before taking it."""

import faulthandler
import logging
import os
import random
import sys
import threading
import traceback
from collections import Counter, deque
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QTextEdit

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.ui.saving.error_handler import run_event_loop
from tests.driving import Driver
from tests.random_play import gestures, guiding
from tests.random_play.canaries import Canaries
from tests.random_play.checks import assert_screen_matches_file
from tests.random_play.sandbox import make_files, shut_in
from tests.scripted import ScriptedRoller

_STEPS_BETWEEN_CHECKS = 20
_SECONDS_FOR_A_HANG = 300
_STEPS_SHOWN = 10


class Player:
    """Each step is taken from the event loop, so play goes on inside a dialog that blocks."""

    def __init__(self, folder, seed, last_step, faults):
        self._faults = faults
        self.chance = random.Random(seed)
        self.files = folder / "files"
        self.steps = 0
        self.next_gesture = None
        self._last_step = last_step
        self._next_check = _STEPS_BETWEEN_CHECKS
        self._unfinished = 0  # steps that are waiting for a blocking dialog or menu
        self._uses = Counter()
        self._front = None
        make_files(self.files)
        self.app = Driver(folder)
        self.app.roller = ScriptedRoller(seed=seed)
        self.canaries = Canaries(self.app)
        self.app.start(self.chance.choice([None, *sorted(self.files.glob("*.pinecampaign"))]))

    def least_used(self, options, name):
        """At random, but mostly what has seldom been chosen, so that play reaches the far corners."""
        (option,) = self.chance.choices(options, [1 / (1 + self._uses[name(each)]) for each in options])
        self._uses[name(option)] += 1
        return option

    def step(self):
        faulthandler.dump_traceback_later(_SECONDS_FOR_A_HANG, exit=True)
        self.steps += 1
        gesture, description = iter(()), "(none)"
        with self._faults.reporting():
            self._prepare()
            gesture = self._choose_gesture()(self)
            description = next(gesture)
        self._faults.latest_steps.append(f"{self.steps} {description}")
        print(self.steps, description, flush=True)
        if self.steps > self._last_step:
            print(len(self.canaries.looked_for), flush=True)
            os._exit(1 if self._faults.places else 0)  # from inside however many event loops
        QTimer.singleShot(0, self.step)
        self._unfinished += 1
        with self._faults.reporting():
            next(gesture, None)
        self._unfinished -= 1

    def _prepare(self):
        app, popup = self.app, QApplication.activePopupWidget()
        is_free = not (popup or self._unfinished or QApplication.activeModalWidget())
        if is_free and not app.window.isVisible():
            app.restart()
        if app.window.isMinimized():
            app.window.showNormal()
        if not popup and not app.front.isActiveWindow():
            app.settle()
        if app.settings.sound:
            app.settings.sound = False
        self.canaries.notice_clipboard()
        if is_free and app.window.workspace and self.steps > min(self._next_check, self._last_step):
            self._next_check = self.steps + _STEPS_BETWEEN_CHECKS
            assert_screen_matches_file(app)
            self.canaries.check_outputs()

    def _choose_gesture(self):
        wanted, self.next_gesture = self.next_gesture, None
        self._front = self.app.front  # the wrappers of a Qt dialog's parts last only as long as its own
        if isinstance(self._front, QFileDialog):
            return gestures.answer_file_dialog
        if QApplication.activePopupWidget():
            return gestures.use_popup
        weights = gestures.IN_A_DIALOG | guiding.ANYWHERE
        if self._front is self.app.window:
            is_writing = isinstance(QApplication.focusWidget(), QTextEdit)
            weights = gestures.IN_A_LONG_TEXT if is_writing else gestures.IN_THE_WINDOW
            if self.app.window.workspace:
                weights = weights | (guiding.IN_A_LONG_TEXT if is_writing else guiding.IN_THE_WINDOW)
        return wanted or self.chance.choices(list(weights), list(weights.values()))[0]


class Faults(logging.Handler):
    """Reports each fault once, with the steps that led to it. Play goes on, as it does for a player."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.latest_steps = deque(maxlen=_STEPS_SHOWN)
        self.places = set()

    def report(self, error):
        place = type(error), str(traceback.extract_tb(error.__traceback__)[-2:])
        if place not in self.places:
            self.places.add(place)
            print(
                *self.latest_steps,
                "".join(traceback.format_exception(error, limit=-8, chain=False)),
                sep="\n",
                file=sys.stderr,
            )

    @contextmanager
    def reporting(self):
        try:
            yield
        except Exception as error:
            self.report(error)

    def emit(self, record):
        self.report(record.exc_info[1] if record.exc_info else AssertionError(record.getMessage()))


def main(folder, seed, steps):
    faulthandler.enable()
    faults = Faults()
    sys.excepthook = lambda _kind, error, _trace: faults.report(error)
    threading.excepthook = sys.unraisablehook = lambda details: faults.report(details.exc_value)
    logging.getLogger("pine_desktop").addHandler(faults)
    application = QApplication([])
    application.setStyle("Fusion")
    application.setQuitOnLastWindowClosed(False)
    load_fonts()
    shut_in(application, folder)
    player = Player(folder, seed, steps, faults)
    QTimer.singleShot(0, player.step)
    run_event_loop()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
