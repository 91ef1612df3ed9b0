import os
import subprocess
import sys

import pytest

from pine_desktop import __version__


def pine(*arguments):
    environment = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    command = [sys.executable, "-m", "pine_desktop", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)


def test_version_and_help():
    assert pine("--version").stdout == f"pine-desktop {__version__}\n"
    assert all(word in pine("--help").stdout for word in ("FILE", "export", "odds", "tables"))


def test_odds_best_first():
    assert pine("odds", "--ability", "8", "--difficulty", "hard").stdout.splitlines() == [
        "triumph 0 0.0%",
        "success 9/20 45.0%",
        "mixed 7/20 35.0%",
        "disaster 1/5 20.0%",
    ]


def test_odds_take_every_circumstance():
    options = "--ability d6 --difficulty Average --advantages 1 --gear --disadvantages 1 --damage 1"
    assert pine("odds", *options.split()).stdout.splitlines()[1] == "success 93/160 58.1%"
    assert pine("odds", "--ability", "10", "--difficulty", "crushing", "--gear", "--boon").stdout.startswith(
        "triumph 1/12 8.3%"
    )


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("odds --ability 7 --difficulty hard", "--ability"),
        ("odds --ability 8 --difficulty tricky", "tricky"),
        ("odds --ability 8 --difficulty hard --damage 3", "--damage"),
        ("odds --ability 8 --difficulty hard --advantages -1", "--advantages"),
        ("odds", "required"),
        ("export nowhere.pinecampaign out.pdf", "nowhere.pinecampaign"),
        ("tables nowhere.csv", "nowhere.csv"),
        ("--frobnicate", "--frobnicate"),
    ],
)
def test_bad_input_gets_one_line(arguments, why):
    result = pine(*arguments.split())
    assert result.returncode != 0 and result.stdout == ""
    (line,) = result.stderr.splitlines()
    assert line.startswith("pine-desktop: ") and why in line
