"""Pydantic imports its parts by name. The stock hook also takes all of version 1, which nothing uses."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("pydantic", lambda name: name.split(".")[1:2] not in (["v1"], ["mypy"]))
