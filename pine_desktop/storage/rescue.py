"""Rescue copies: where the work goes while its own file cannot take it."""

import json
from contextlib import suppress
from pathlib import Path

from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.campaign_file import CAMPAIGN_SUFFIX, FileRevision, read_revision
from pine_desktop.storage.file_names import key_for, unused_path

_FOLDER = "rescue"


class Rescue:
    """A campaign file, and beside it a note of whose it is."""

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

    def read(self) -> FileRevision | None:
        try:
            return read_revision(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (Refusal, OSError):
            # Out of the way of the next rescue, which would overwrite it.
            with suppress(OSError):
                self.path.rename(
                    unused_path(self.path.parent, f"Unreadable {self.path.stem}", CAMPAIGN_SUFFIX)
                )
            return None

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
            self._note.unlink()


def rescued_campaigns(data_folder: Path) -> list[Path]:
    """The campaigns that have a rescue copy waiting."""
    campaigns = []
    for note in sorted((data_folder / _FOLDER).glob("*.json")):
        with suppress(OSError, ValueError, LookupError, TypeError):
            if note.with_suffix(CAMPAIGN_SUFFIX).exists():
                campaigns.append(Path(json.loads(note.read_bytes())["campaign"]))
    return campaigns
