from importlib import import_module
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def script(root, monkeypatch):
    """Imports a module from packaging/, which is not a package."""
    monkeypatch.syspath_prepend(root / "packaging")
    return import_module
