import re
import tomllib
from importlib.metadata import distributions

import pytest


@pytest.fixture
def project(root):
    return tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))


def name_in(requirement):
    return re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")


def test_the_build_finds_every_package(root):
    folders = {source.parent for source in (root / "pine_desktop").rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []


def test_the_wheel_takes_every_resource(root, project):
    resources = root / "pine_desktop" / "resources"
    patterns = project["tool"]["setuptools"]["package-data"]["pine_desktop"]
    taken = {path for pattern in patterns for path in resources.parent.glob(pattern) if path.is_file()}
    files = {path for path in resources.rglob("[!.]*") if path.is_file()}
    assert {path for path in files if path.suffix not in (".py", ".pyc")} == taken


def test_every_dependency_is_pinned_without_an_address(root, project):
    pins = (root / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+(  # .*)?", pin) for pin in pins)
    groups = [project["project"]["dependencies"], *project["project"]["optional-dependencies"].values()]
    needed = [name_in(requirement) for group in groups for requirement in group]
    for name in needed:  # grows as it goes, to take in what those need in turn
        for package in distributions(name=name):
            needed += {name_in(each) for each in package.requires or () if ";" not in each} - set(needed)
    assert set(needed) <= set(map(name_in, pins))
