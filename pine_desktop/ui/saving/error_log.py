"""Sends everything that is logged, and the traceback of a native crash, to errors.log."""

import faulthandler
import logging
import sys
from pathlib import Path

from pine_desktop import __version__
from pine_desktop.storage.io_errors import logging_failure

_MOST_BYTES = 1_000_000


class _WithoutRepeats(logging.Filter):
    """A failure that is tried again every few seconds is logged once."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[int] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        key = hash((record.getMessage(), record.exc_info))
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new


def start_error_log(data_folder: Path) -> Path | None:
    """Starts logging, and returns the log's path, or None if it cannot be written."""
    if sys.stderr:  # a packaged app may have none
        terminal = logging.StreamHandler()
        terminal.setLevel(logging.ERROR)
        logging.getLogger().addHandler(terminal)
    path = data_folder / "errors.log"
    with logging_failure("open the error log"):
        data_folder.mkdir(parents=True, exist_ok=True)
        # Only now, since faulthandler keeps writing to the file that it was given.
        with logging_failure("start a fresh error log"):
            if path.exists() and path.stat().st_size > _MOST_BYTES:
                path.replace(path.with_suffix(".old.log"))
        handler = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
        handler.addFilter(_WithoutRepeats())
        layout = f"%(asctime)s {__version__} {sys.platform} %(name)s: %(message)s"
        handler.setFormatter(logging.Formatter(layout))
        logging.getLogger().addHandler(handler)
        logging.getLogger("pine_desktop").setLevel(logging.INFO)
        if handler.stream:
            faulthandler.enable(handler.stream)
        return path
    return None
