"""`pine-desktop [FILE]`: readies the process for a quick start, and opens the window.

Pydantic and PySide each do work on import that this app never needs, and neither has a switch for it.
If one of them moves the names used here, start-up is merely slower.
"""

import builtins
import gc
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

# PySide's other signature tools must stay: without them a call with wrong arguments aborts the process.
_STUB_FILE_WRITERS = (("enum_sig",), ("pyi_generator",))


def _stand_in_for(name: str) -> ModuleType:
    return sys.modules.setdefault(name, module_from_spec(ModuleSpec(name, None)))


def _skip_pydantic_plugins() -> None:
    """It would look for them through every installed package."""
    vars(_stand_in_for("pydantic.plugin._loader")).setdefault("get_plugins", tuple)


def _import_pyside_lightly() -> None:
    """Without its tools for writing .pyi files, or its hook that reads the source of every later import."""
    plain_import = builtins.__import__

    def light_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        if name == "shibokensupport.signature.lib" and fromlist in _STUB_FILE_WRITERS:
            _stand_in_for(f"{name}.{fromlist[0]}")
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = light_import
    try:
        import_module("PySide6")
    finally:
        builtins.__import__ = plain_import


def prepare_process() -> None:
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")  # threads for the tray's small fills cost frames
    _skip_pydantic_plugins()
    _import_pyside_lightly()


def run(path: Path | None) -> int:
    gc.disable()  # start-up makes little garbage, and looking for it is slow; the app turns this back on
    prepare_process()
    from pine_desktop.ui import app

    return app.run(path)
