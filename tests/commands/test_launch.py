import subprocess
import sys

PREPARED = """
import builtins, sys
plain_import = builtins.__import__
from pine_desktop.commands.launch import prepare_process
prepare_process()
import pine_desktop.ui.app
"""


def printed_by(code):
    return subprocess.check_output([sys.executable, "-c", PREPARED + code], text=True)


def test_start_up_leaves_out_what_the_first_frame_does_not_need():
    late = {
        "argparse",
        "logging",
        "importlib.metadata",
        "pine_desktop.ui.actions",
        "bs4",
        "pypdf",
        "miniaudio",
    }
    assert late.isdisjoint(printed_by("print(*sys.modules)").split())


def test_imports_are_plain_afterwards():
    assert printed_by("print(builtins.__import__ is plain_import)") == "True\n"


def test_a_wrong_call_into_qt_is_still_an_exception_and_not_an_abort():
    code = "from PySide6.QtCore import QSize\ntry: QSize('a')\nexcept TypeError as error: print(error)"
    assert "wrong argument types" in printed_by(code)
