"""Writing a file so that it is always the old one or the new one, whole."""

import errno
import os
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

# On Windows a sync client or a virus scanner holds a file for a moment after every change.
_PAUSES_BETWEEN_REPLACES = (0.01, 0.03, 0.1, 0.3)
_ANYONE_MAY_WRITE = 0o222


def write_atomically(
    path: Path, parts: Iterable[bytes], last_check: Callable[[], None] = lambda: None
) -> None:
    """`last_check` runs just before the old file is replaced, and may raise to keep it."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f"{_temporary_prefix(target)}{os.urandom(4).hex()}.tmp"
    try:
        mode = _mode_to_keep(target)
        remove_leftovers(target)
        with temporary.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # memory sticks and some shares have no permissions
                    temporary.chmod(mode)
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, target, last_check)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            temporary.unlink()
    _flush_folder(target.parent)


def remove_leftovers(path: Path) -> None:
    """Clears away what a process that was killed while writing this file left beside it."""
    target = Path(os.path.realpath(path))
    with suppress(OSError):
        for leftover in target.parent.glob(f"{_temporary_prefix(target)}*.tmp"):
            leftover.unlink()


def _temporary_prefix(target: Path) -> str:
    # Dropbox, OneDrive and Nextcloud leave names like this one alone.
    return f".~pine-{zlib.crc32(os.fsencode(target.name)):08x}-"


def _mode_to_keep(target: Path) -> int | None:
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else errno.EINVAL, "That is not an ordinary file")
    # A replace asks only the folder's leave, so it would go straight through a read-only file.
    if not (mode & _ANYONE_MAY_WRITE and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "The file is read-only")
    return stat.S_IMODE(mode)


def _replace(temporary: Path, target: Path, last_check: Callable[[], None]) -> None:
    for pause in _PAUSES_BETWEEN_REPLACES:
        with suppress(PermissionError):
            last_check()
            temporary.replace(target)
            return
        time.sleep(pause)
    last_check()
    temporary.replace(target)


def _flush_folder(folder: Path) -> None:
    """Makes the replace outlast a power cut, where the system has a way to ask."""
    if sys.platform != "win32":
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
