"""What has been pasted or typed for an import, kept on disk until it is imported."""

import logging
import time
from pathlib import Path

from pydantic import ValidationError

from pine_desktop.rules.tables.table import Table
from pine_desktop.rules.values import Value, storable
from pine_desktop.text import cut_short

MOST_KEPT = 5

_log = logging.getLogger(__name__)


class _Content(Value):
    text: str = ""
    tables: tuple[Table, ...] = ()  # once they have been edited in the preview


class UnfinishedImport:
    """Written at each change, so that neither Escape, logging out nor a crash has anything to lose."""

    def __init__(self, path: Path, content: _Content) -> None:
        self._path = path
        self.content = content

    @classmethod
    def begin(cls, data: Path) -> "UnfinishedImport":
        return cls(data / "imports" / f"{time.time_ns():020}.json", _Content())

    @classmethod
    def all_in(cls, data: Path) -> list["UnfinishedImport"]:
        """The latest first."""
        kept = []
        for path in sorted(data.glob("imports/*.json"), reverse=True):
            try:
                kept.append(cls(path, _Content.model_validate_json(path.read_bytes())))
            except (OSError, ValidationError):
                _log.exception("Could not read the unfinished import %s", path)
        return kept

    @property
    def title(self) -> str:
        tables, text = self.content.tables, self.content.text
        return cut_short(tables[0].name if tables else " ".join(text[:200].split()), 32)

    @property
    def is_empty(self) -> bool:
        return not self.content.tables and not self.content.text.strip()

    def keep(self, text: str, tables: tuple[Table, ...] = ()) -> bool:
        """False if the disk would not take it. With nothing to keep, the file goes."""
        self.content = _Content(text=storable(text), tables=tables)
        try:
            if self.is_empty:
                self._path.unlink(missing_ok=True)
                return True
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # Not flushed to the disk, which would hold up typing: the rename is enough to outlive a crash.
            partial = self._path.with_suffix(".part")
            partial.write_text(self.content.model_dump_json(), "utf-8")
            partial.replace(self._path)
            others = sorted(set(self._path.parent.glob("*.json")) - {self._path}, reverse=True)
            for path in others[MOST_KEPT - 1 :]:
                path.unlink(missing_ok=True)
        except OSError:
            _log.exception("Could not keep the unfinished import %s", self._path)
            return False
        return True
