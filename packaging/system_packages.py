"""Installs what Linux lacks, saying so first: Qt's libraries, and any Debian packages named as arguments."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

# What Qt's wheels leave to the system, with the Debian package that has each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libcups.so.2": "libcups2",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def _is_installed(package: str) -> bool:
    return "ok installed" in _output("dpkg-query", "--show", "--showformat=${Status}", package)


def _missing_qt_libraries() -> list[str]:
    ldconfig = shutil.which("ldconfig", path=f"{os.environ['PATH']}:/sbin:/usr/sbin")
    if not ldconfig:
        return []
    known = set(_output(ldconfig, "-p").split())
    return [library for library in QT_LIBRARIES if library not in known]


def provide(packages: Sequence[str] = ()) -> None:
    """A failure is only reported: what is missing may be something this run never uses."""
    if sys.platform != "linux":
        return
    libraries = _missing_qt_libraries()
    if not shutil.which("apt-get"):
        if libraries:
            print(f"If the app does not start, install these: {' '.join(libraries)}", file=sys.stderr)
        return
    missing = [QT_LIBRARIES[library] for library in libraries]
    missing += [package for package in packages if not _is_installed(package)]
    if not missing:
        return
    print(f"Installing missing system packages with apt-get: {' '.join(missing)}", file=sys.stderr)
    sudo = ["sudo"] if os.geteuid() else []
    if sudo and not shutil.which("sudo"):
        print("There is no sudo here: ask an administrator to install them.", file=sys.stderr)
        return
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    # One broken source fails the update, and the others may still have all that is needed.
    subprocess.run([*apt, "update"], stdout=sys.stderr, check=False)
    install = [*apt, "install", "--yes", "--no-install-recommends", *missing]
    if subprocess.run(install, stdout=sys.stderr, check=False).returncode:
        print("They could not be installed. Carrying on without them.", file=sys.stderr)


if __name__ == "__main__":
    provide(sys.argv[1:])
