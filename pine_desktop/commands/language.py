"""Settles the language, before any module with words is imported."""

import builtins
import os
from collections.abc import Sequence

from pine_desktop import LANGUAGE_VARIABLE

_FOR_PROGRAMS = ("odds", "tables")  # other programs read what these print


def _players_wishes() -> str:
    plain_import = builtins.__import__
    from pine_desktop.ui.settings import Places, Settings, system_languages

    # PySide hooks every later import to read the module's source, for a feature that we do not use.
    builtins.__import__ = plain_import
    return f"{Settings(Places.standard()).language}:{system_languages()}"


def settle_language(arguments: Sequence[str]) -> None:
    if arguments and arguments[0] in _FOR_PROGRAMS:
        os.environ[LANGUAGE_VARIABLE] = "en"
    else:
        wishes = _players_wishes()
        os.environ[LANGUAGE_VARIABLE] = os.getenv(LANGUAGE_VARIABLE) or wishes
