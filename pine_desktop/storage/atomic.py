"""Writes a file atomically: after a crash it holds either all of the old bytes or all of the new."""

import ctypes
import errno
import os
import shutil
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from pine_desktop.storage.io_errors import logging_failure
from pine_desktop.translation import _

if sys.platform == "darwin":
    import fcntl

# On Windows a sync client or a virus scanner holds a file for a moment after every change.
_PAUSES_BETWEEN_REPLACES = (0.01, 0.03, 0.1, 0.3)
_ANYONE_MAY_WRITE = 0o222
_COPYFILE_XATTR = 1 << 2
_BLOCKED = _(
    "The system keeps the app from writing in that folder. "
    "On Windows, allow it under Controlled folder access, in Windows Security"
)


def write_atomically(
    path: Path, parts: Iterable[bytes], last_check: Callable[[], None] = lambda: None
) -> None:
    """`last_check` runs just before the old file is replaced, and may raise to keep it."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f"{_temporary_prefix(target)}{os.urandom(4).hex()}.tmp"
    try:
        is_replacing = _is_replaceable(target)
        remove_leftovers(target)
        with temporary.open("xb") as file:
            if is_replacing:
                _copy_attributes(target, temporary)
            file.writelines(parts)
            file.flush()
            _flush(file.fileno())
        _replace(temporary, target, last_check)
    except FileNotFoundError:
        if target.parent.is_dir():  # this is how Windows' Controlled Folder Access refuses
            raise OSError(errno.EACCES, _BLOCKED, str(path)) from None
        raise OSError(errno.ENOTDIR, _("Its folder is no longer there"), str(path)) from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with logging_failure("remove a temporary file"):
            if os.path.lexists(temporary):
                temporary.unlink()
    _flush_folder(target.parent)


def remove_leftovers(path: Path) -> None:
    """Deletes the temporary files that a process left beside this file when it was killed."""
    target = Path(os.path.realpath(path))
    with logging_failure("remove a temporary file"):
        for leftover in target.parent.glob(f"{_temporary_prefix(target)}*.tmp"):
            leftover.unlink()


def _temporary_prefix(target: Path) -> str:
    # Dropbox, OneDrive and Nextcloud do not sync files with names like this one.
    return f".~pine-{zlib.crc32(os.fsencode(target.name)):08x}-"


def _is_replaceable(target: Path) -> bool:
    """Returns False if no file is there. Raises OSError if one is there that must not be replaced."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return False
    if not stat.S_ISREG(mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else errno.EINVAL, _("That is not an ordinary file"))
    # Replacing needs write access only to the folder, so it would overwrite a read-only file.
    if not (mode & _ANYONE_MAY_WRITE and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, _("The file is read-only"))
    return True


def _copy_attributes(source: Path, target: Path) -> None:
    """Copies the permissions, and the extended attributes that hold tags and comments."""
    with logging_failure("keep a file's attributes"):  # memory sticks and some shares have none
        shutil.copystat(source, target)
        if sys.platform == "darwin":  # where Python cannot reach extended attributes
            system = ctypes.CDLL(None, use_errno=True)
            if system.copyfile(os.fsencode(source), os.fsencode(target), None, _COPYFILE_XATTR):
                raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _flush(handle: int) -> None:
    if sys.platform == "darwin":  # whose fsync stops at the drive's cache
        with logging_failure("flush the drive's cache"):  # some shares cannot
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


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
    """Flushes the folder, on systems that can, so that the new file survives a power cut."""
    if sys.platform != "win32":
        with logging_failure("flush a folder"):
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
