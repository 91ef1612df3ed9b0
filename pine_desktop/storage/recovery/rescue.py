"""Rescue copies, which hold the player's work while the campaign's own file cannot be written."""

import json
from pathlib import Path

from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.file_names import key_for, unused_path
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX
from pine_desktop.storage.format.lineage import Lineage
from pine_desktop.storage.io_errors import logging_failure

_FOLDER = "rescue"


class Rescue:
    """A copy of the campaign in the data folder, with a note of the original's path."""

    def __init__(self, data_folder: Path, campaign: Path) -> None:
        self.path = data_folder / _FOLDER / f"{key_for(campaign)}{CAMPAIGN_SUFFIX}"
        self._note = self.path.with_suffix(".json")
        self._campaign = campaign

    def write(self, parts: list[bytes]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._note.exists():
            note = {"format": "pinerescue", "version": 1, "campaign": str(self._campaign)}
            write_atomically(self._note, [json.dumps(note).encode()])
        write_atomically(self.path, parts)

    def take_over(self, old: "Rescue", identity: str) -> None:
        """Moves here the rescue copy that was kept for the campaign's old path."""
        if old.path.exists() and not self.path.exists() and Lineage.of_file(old.path).identity == identity:
            self.write([old.path.read_bytes()])
            old.discard()

    def put_aside(self, prefix: str) -> Path:
        """Renames the copy so that the next rescue does not overwrite it, and returns its new path."""
        aside = unused_path(self.path.parent, f"{prefix} {self.path.stem}", CAMPAIGN_SUFFIX)
        with logging_failure("put a rescue copy aside"):
            return self.path.rename(aside)
        return self.path

    def discard(self) -> None:
        with logging_failure("remove a rescue copy"):
            self.path.unlink(missing_ok=True)
            self._note.unlink(missing_ok=True)


def rescued_campaigns(data_folder: Path) -> list[Path]:
    """The campaigns that have a rescue copy waiting."""
    campaigns = []
    for note in sorted((data_folder / _FOLDER).glob("*.json")):
        with logging_failure(f"read {note}", ValueError, LookupError, TypeError):
            if note.with_suffix(CAMPAIGN_SUFFIX).exists():
                campaigns.append(Path(json.loads(note.read_bytes())["campaign"]))
    return campaigns
