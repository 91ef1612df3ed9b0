"""Faults that take a real process: signals, a second launch, a full disk, an exception."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from pine_desktop.storage.format.campaign_file import read_campaign
from tests.pages import notes_of
from tests.ui.saving.kill_while_saving import kill_while_saving
from tests.ui.saving.processes import ROOT, RunningApp
from tests.ui.saving.steps import last_words

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")
linux = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux")


def test_killed_while_saving_the_file_is_whole_and_the_lock_clears(tmp_path):
    kill_while_saving(tmp_path, 3)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_with_the_caret_in_a_field_and_a_dialog_open_loses_nothing(tmp_path, path, name):
    with RunningApp(tmp_path, path) as app:
        while app.ask("window.findChild(QTextEdit) is None") == "True":
            time.sleep(0.01)  # it is built after the first frame
        app.ask("(notes := window.findChild(QTextEdit)).setFocus() or window.files.choose_backup()")
        app.ask("QTest.keyClicks(notes, 'Owes Otto')")
        app.send_signal(getattr(signal, name))
        assert app.wait(20) == 0
        assert "Traceback" not in app.stderr.read()
    assert notes_of(read_campaign(path)) == "Owes Otto"
    assert not list((tmp_path / "data" / "locks").iterdir())


def test_logging_out_presses_no_button_of_an_open_dialog(tmp_path, path):
    with RunningApp(tmp_path, path) as app:
        dialogs = "__import__('pine_desktop.ui.widgets.dialogs').ui.widgets.dialogs"
        app.ask(f"{dialogs}.prompt(window, 'Roll', (used := []).append)")
        app.ask("QTest.keyClicks(QApplication.activeModalWidget().field, '2d6')")
        app.ask("QApplication.instance().commitDataRequest.emit(None)")
        assert app.ask("used, QApplication.activeModalWidget().field.text()") == "([], '2d6')"


def test_what_is_logged_and_a_native_crash_reach_the_error_log(tmp_path, path):
    with RunningApp(tmp_path, path) as app:
        for _ in range(2):
            app.ask("__import__('logging').getLogger('pine_desktop.ui.tray').warning('No sound today')")
        app.send_signal(signal.SIGSEGV)
        assert app.wait(20) == -signal.SIGSEGV
    log = (tmp_path / "data" / "errors.log").read_text()
    assert log.count("No sound today") == 1
    assert "Segmentation fault" in log
    assert "app.py" in log


def test_a_second_launch_brings_the_first_window_forward_and_leaves(tmp_path, path):
    with RunningApp(tmp_path, path) as first:
        for arguments in ([path], []):
            first.ask("window.showMinimized()")
            with RunningApp(tmp_path, *arguments) as second:
                assert (second.is_shown, second.wait(20)) == (False, 0)
            assert first.ask("window.isMinimized()") == "False"


def test_logging_out_saves_and_a_file_from_the_finder_opens(tmp_path, path):
    with RunningApp(tmp_path) as app:
        event = f"__import__('PySide6.QtGui').QtGui.QFileOpenEvent({str(path)!r})"
        app.ask(f"QApplication.sendEvent(QApplication.instance(), {event})")
        assert app.ask("window.workspace.controller.state.title") == "'The Low Tide Club'"
        write = "window.workspace.controller.do(add_prose, 'Good night.')"
        app.ask(f"{write} and QApplication.instance().commitDataRequest.emit(None) and None")
        app.kill()
    assert last_words(path) == "Good night."


def test_an_exception_saves_logs_and_says_where(tmp_path, path):
    with RunningApp(tmp_path, path) as app:
        app.ask("window.workspace.controller.do(add_prose, 'Just in time.') and 1 / 0")
        app.ask("QApplication.processEvents()")
        text = app.dialog_text()
        app.kill()
        assert "ZeroDivisionError" in app.stderr.read()
    log = tmp_path / "data" / "errors.log"
    assert "Your work is saved." in text
    assert str(log) in text
    assert "ZeroDivisionError" in log.read_text()
    assert last_words(path) == "Just in time."


def test_an_exception_in_a_nested_event_handler_is_no_crash(tmp_path, path):
    methods = "{'event': lambda self, event: QWidget.event(self, event), 'keyPressEvent': lambda *_: ''[1]}"
    with RunningApp(tmp_path, path) as app:
        app.ask(f"QTest.keyClick(type('Faulty', (QWidget,), {methods})(window), 'a')")
        app.ask("QApplication.processEvents()")
        assert "Your work is saved." in app.dialog_text()
    assert "IndexError" in (tmp_path / "data" / "errors.log").read_text()


@linux
def test_a_full_disk_that_also_holds_the_rescue_copy_loses_nothing(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = 'mount -t tmpfs -o size=16m disk "$0" && exec "$@"'
    wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, disk]
    if subprocess.run(["env", *wrapper, "true"], capture_output=True).returncode:
        pytest.skip("a small private disk cannot be made here")
    with RunningApp(disk, wrapper=wrapper) as app:
        app.ask("window.screens.open_example() or window.files.save_now()")
        filler = str(disk / "filler")
        app.ask(f"__import__('subprocess').call(['dd', 'if=/dev/zero', 'of=' + {filler!r}, 'bs=4k'])")
        app.write("'No room at the inn.'")
        app.ask("window.files.save_now()")
        assert "The disk is full. Your work is safe in a rescue copy." in app.ask("window.files.banner.text")
        assert app.ask("window.files.close()") == "True"
        app.ask("window.files.reopen_last()")
        assert app.ask("window.workspace.controller.journal[-1].text") == "'No room at the inn.'"


@linux
def test_nothing_wakes_the_app_at_rest(tmp_path, path):
    def wakings():
        status = Path(f"/proc/{app.pid}/status").read_text()
        return [line for line in status.splitlines() if line.startswith("voluntary")]

    with RunningApp(tmp_path, path) as app:
        app.write("'Hush.'")
        app.ask("QApplication.setCursorFlashTime(0)")
        for _ in range(10):
            before = wakings()
            time.sleep(1)
            if wakings() == before:
                return
    pytest.fail("The app never came to rest.")


@linux
@pytest.mark.parametrize("given", [{}, {"QT_QPA_PLATFORM": "missing"}], ids=["no display", "no platform"])
def test_with_nowhere_to_open_a_window_it_says_so_in_one_line(tmp_path, given):
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8", **given}
    command = [sys.executable, "-m", "pine_desktop"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, cwd=ROOT)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "window" in result.stderr
