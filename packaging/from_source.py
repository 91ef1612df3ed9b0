"""What `run` and `run.cmd` do: set up .venv if need be, then start the app or one of its tasks."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from system_packages import provide

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
# For the tests that print Chinese, and those that check spelling in other languages.
TEST_PACKAGES = ("fonts-droid-fallback", "hunspell-en-gb", "hunspell-es", "hunspell-fr-classical")


def _program(name: str) -> str | None:
    return shutil.which(name, path=PROGRAMS)


def _set_up(extra: str) -> None:
    """Touches the network only when the project has moved or its dependencies have changed."""
    packages = list(TEST_PACKAGES) if extra == "test" else []
    if not find_spec("ensurepip"):  # Debian packages this part of Python apart
        packages.append(f"python3.{sys.version_info.minor}-venv")
    provide(packages)
    sources = (bytes(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / "constraints.txt").read_bytes())
    wanted = hashlib.sha256(b"".join(sources)).hexdigest()
    stamp = VENV / f"ready-for-{extra or 'app'}"
    if not (_program("python") and _program("pip")):
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing Python packages into {VENV}. This is done once.", file=sys.stderr)
    project = f".[{extra}]" if extra else "."
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt", "-e", project]
    subprocess.run([PROGRAMS / "python", "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr, check=True)
    for each in (stamp, VENV / "ready-for-app"):
        each.write_text(wanted)


def _in_project(*command: str | Path) -> int:
    return subprocess.run(command, cwd=ROOT, check=False).returncode


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments and arguments[0] in ("test", "lint", "pictures") else ""
    try:
        _set_up(task)
    except subprocess.CalledProcessError:
        print("Set-up failed, for the reason above. The first run needs the network.", file=sys.stderr)
        return 1
    if task == "test":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        if os.name == "nt":  # where that platform does not find the system's fonts by itself
            os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
        return _in_project(PROGRAMS / "python", "-m", "pytest", "-n", "auto", *arguments[1:])
    if task == "pictures":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        return _in_project(PROGRAMS / "python", "-m", "docs.pictures.make")
    if task == "lint":
        return max(_in_project(PROGRAMS / name, *options) for name, *options in LINTERS)
    command = [str(PROGRAMS / "pine-desktop"), *arguments]
    if os.name == "nt":  # where exec would hand the prompt back before the command has finished
        return subprocess.run(command, check=False).returncode
    return os.execv(command[0], command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
