"""Words a failure to read or write for the player, or logs it if the work can go on."""

import errno
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

from pine_desktop.translation import _

_CAUSES = {
    errno.ENOSPC: _("The disk is full"),
    errno.ENOENT: _("It is no longer there"),
    errno.ENOTDIR: _("Its folder is no longer there"),
    errno.EROFS: _("The disk is read-only"),
}


def cause_of(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    said = error.strerror or _("The system refused")
    if said == os.strerror(errno.EACCES):  # the commonest, which the system words only in English
        said = _("Permission denied")
    return f"{_CAUSES.get(error.errno or 0) or said.rstrip('.')}."


@contextmanager
def logging_failure(task: str, *others: type[Exception]) -> Iterator[None]:
    """Logs and swallows an OSError or one of the others, as "Could not <task>"."""
    expected: tuple[type[Exception], ...] = (OSError, *others)
    try:
        yield
    except expected as error:
        logging.getLogger(__name__).warning("Could not %s: %s", task, error)
