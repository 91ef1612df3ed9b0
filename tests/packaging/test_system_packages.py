import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has packages to install")


@pytest.fixture
def provide(root, script, tmp_path):
    """Runs the script on a pretend system, whose apt-get only says what it was asked."""

    def program(name, body):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)

    def provide(*packages, lacking=(), apt_status=0):
        present = set(script("system_packages").QT_LIBRARIES) - set(lacking)
        program("ldconfig", f"echo {' '.join(present)}")
        program("dpkg-query", '[ "$3" = present ] && echo install ok installed')
        program("sudo", 'exec "$@"')
        program("apt-get", f'echo "apt-get $*"; exit {apt_status}')
        command = [sys.executable, root / "packaging" / "system_packages.py", *packages]
        path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        done = subprocess.run(command, env=os.environ | path, capture_output=True, text=True, check=True)
        assert done.stdout == ""
        return done.stderr.splitlines()

    return provide


def test_nothing_is_said_or_installed_when_nothing_is_missing(provide):
    assert provide("present") == []


def test_only_what_is_missing_is_installed_and_it_is_announced_first(provide):
    said = provide("present", "absent", lacking=["libxcb-cursor.so.0"])
    assert said[0] == "Installing missing system packages with apt-get: libxcb-cursor0 absent"
    assert said[-1].endswith("install --yes --no-install-recommends libxcb-cursor0 absent")


def test_a_failed_installation_is_reported_and_stops_nothing(provide):
    assert "could not be installed" in provide("absent", apt_status=100)[-1]
