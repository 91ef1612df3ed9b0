"""`pine-desktop [FILE]`: readies the process for a quick start, and opens the window."""

import gc
import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType


def _skip_needless_searches() -> None:
    """Neither library has a switch for this. If one moves these names, start-up is merely slower."""
    # Pydantic would look through every installed package for plugins.
    no_plugins = ModuleType("pydantic.plugin._loader")
    vars(no_plugins)["get_plugins"] = tuple
    sys.modules.setdefault(no_plugins.__name__, no_plugins)
    # PySide would read the source of every later import, in case it asks for snake_case names.
    import_module("PySide6")
    if features := sys.modules.get("shibokensupport.feature"):
        vars(features)["_mod_uses_pyside"] = lambda module: False


def prepare_process() -> None:
    os.environ.setdefault(
        "QT_NO_GUI_THREADPOOL", "1"
    )  # handing the tray's small fills to threads costs frames
    _skip_needless_searches()


def run(path: Path | None) -> int:
    gc.disable()  # start-up makes little garbage, and looking for it is slow; the app turns this back on
    prepare_process()
    from pine_desktop.ui import app

    return app.run(path)
