"""Words a failure to read or write for the player, or logs it if the work can go on."""

import errno
import logging
from collections.abc import Iterator
from contextlib import contextmanager

_CAUSES = {
    errno.ENOSPC: "The disk is full",
    errno.ENOENT: "It is no longer there",
    errno.ENOTDIR: "Its folder is no longer there",
    errno.EROFS: "The disk is read-only",
}


def cause_of(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    return f"{_CAUSES.get(error.errno or 0) or (error.strerror or 'The system refused').rstrip('.')}."


@contextmanager
def logging_failure(task: str, *others: type[Exception]) -> Iterator[None]:
    """Logs and swallows an OSError or one of the others, as "Could not <task>"."""
    expected: tuple[type[Exception], ...] = (OSError, *others)
    try:
        yield
    except expected as error:
        logging.getLogger(__name__).warning("Could not %s: %s", task, error)
