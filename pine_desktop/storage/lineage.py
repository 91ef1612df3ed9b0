"""Which saves led to a campaign file, so that a later copy can be told from a stale or a diverged one."""

import os
import re
from pathlib import Path
from typing import NamedTuple, Self

MOST_SITTINGS = 50

_IN_HEADER = re.compile(rb'"lineage": "([0-9a-f: ]*)"')
_SITTING = re.compile(r"([0-9a-f]{8}):(\d{1,9})")


def new_sitting() -> str:
    return os.urandom(4).hex()


class Lineage(NamedTuple):
    """Each sitting, oldest first, with the number of saves that it had made."""

    sittings: tuple[tuple[str, int], ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(tuple((name, int(saves)) for name, saves in _SITTING.findall(text[-20 * MOST_SITTINGS :])))

    @classmethod
    def of_file(cls, path: Path) -> Self:
        """Reads only the header of a file that the app wrote."""
        with path.open("rb") as file:
            found = _IN_HEADER.search(file.read(40 * MOST_SITTINGS))
        return cls.parse(found[1].decode() if found else "")

    def __str__(self) -> str:
        return " ".join(f"{name}:{saves}" for name, saves in self.sittings)

    @property
    def is_unknown(self) -> bool:
        return not any(saves for _, saves in self.sittings)

    def after_a_save(self, sitting: str) -> "Lineage":
        saves = dict(self.sittings)
        saves[sitting] = saves.get(sitting, 0) + 1
        return Lineage(tuple(saves.items())[-MOST_SITTINGS:])

    def descends_from(self, other: "Lineage") -> bool:
        if not other.sittings or self == other:
            return False
        sitting, saves = other.sittings[-1]
        return dict(self.sittings).get(sitting, -1) >= saves
