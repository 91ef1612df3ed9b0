"""Disk space held back, to be given up when a full disk leaves no room even for a rescue copy."""

import os
import shutil
from pathlib import Path

from pine_desktop.storage.format.json_text import MEGABYTE
from pine_desktop.storage.io_errors import logging_failure

_PLENTY = 4  # times the reserve must be free before it is taken


class Reserve:
    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / "reserved space"

    def hold(self, campaign_size: int) -> None:
        """Reserves space for a rescue copy, its replacement, and an evening's growth."""
        wanted = 2 * campaign_size + MEGABYTE
        with logging_failure("reserve room for a rescue copy"):
            lacking = wanted - (self._path.stat().st_size if self._path.exists() else 0)
            if lacking > 0 and shutil.disk_usage(self._path.parent).free > _PLENTY * lacking:
                with self._path.open("ab") as file:
                    for _ in range(-(-lacking // MEGABYTE)):
                        file.write(os.urandom(MEGABYTE))  # zeros take no room on a compressing disk

    def release(self) -> bool:
        """Frees the space, and returns whether any was reserved."""
        try:
            self._path.unlink()
        except OSError:
            return False
        return True
