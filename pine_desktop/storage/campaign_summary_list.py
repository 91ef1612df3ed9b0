"""Every campaign that the player has, the last played first."""

import logging
import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.campaign_summary import Summary, summarize, summary_in_header
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX, read_campaign

_log = logging.getLogger(__name__)


class ListedCampaign:
    """A campaign in the list. Its file is read only when its summary is first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.played: float | None = None  # None if the file is missing
        try:
            self.played = path.stat().st_mtime
        except OSError as error:
            _log.info("A listed campaign is missing: %s", error)

    @cached_property
    def summary(self) -> Summary | None:
        """None if the file is missing or cannot be read."""
        try:
            return summary_in_header(self.path) or summarize(read_campaign(self.path))
        except (Refusal, OSError) as error:
            _log.info("A listed campaign cannot be read: %s", error)
            return None

    @property
    def title(self) -> str:
        return self.summary.title if self.summary else self.path.stem


def list_campaigns(folders: Iterable[Path], others: Iterable[str | Path]) -> list[ListedCampaign]:
    """Lists the campaigns in the folders, and the `others` that were opened from elsewhere."""
    paths = [path for folder in folders for path in folder.glob(f"[!.]*{CAMPAIGN_SUFFIX}")]
    by_place = {os.path.realpath(path): path for path in (*paths, *map(Path, others))}
    return sorted(map(ListedCampaign, by_place.values()), key=lambda each: -(each.played or 0))
