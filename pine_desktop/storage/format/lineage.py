"""A campaign's identity and history of saves, which tell a newer copy of its file from a stale one."""

import os
import re
from pathlib import Path
from typing import NamedTuple, Self

_MOST_WRITERS = 50
_HEADER_BYTES = 2000
_IN_HEADER = re.compile(rb'\n  "(identity|lineage)": "([0-9a-f: ]*)"')  # characters have identities too
_WRITER = re.compile(r"([0-9a-f]{8}):(\d{1,9})")
_IDENTITY = re.compile(r"[0-9a-f]{8,32}")


def random_name(length: int) -> str:
    return os.urandom(length // 2).hex()


class Lineage(NamedTuple):
    """Each time the campaign is opened, on any computer, it gets a new writer, whose saves are counted."""

    identity: str = ""  # stays with the campaign when its file is moved
    writers: tuple[tuple[str, int], ...] = ()  # the oldest first, each with its number of saves

    @classmethod
    def new(cls) -> Self:
        return cls(random_name(16))

    @classmethod
    def parse(cls, identity: str, writers: str) -> Self:
        found = _WRITER.findall(writers[-20 * _MOST_WRITERS :])
        return cls(identity if _IDENTITY.fullmatch(identity) else "", tuple((w, int(n)) for w, n in found))

    @classmethod
    def of_file(cls, path: Path) -> Self:
        """Reads only the header of a file that the app wrote."""
        with path.open("rb") as file:
            found = dict(_IN_HEADER.findall(file.read(_HEADER_BYTES)))
        return cls.parse(found.get(b"identity", b"").decode(), found.get(b"lineage", b"").decode())

    @property
    def header(self) -> bytes:
        writers = " ".join(f"{writer}:{saves}" for writer, saves in self.writers)
        return f'  "identity": "{self.identity}",\n  "lineage": "{writers}",\n'.encode()

    @property
    def is_unknown(self) -> bool:
        return not any(saves for _, saves in self.writers)

    def after_a_save(self, writer: str) -> Self:
        saves = dict(self.writers)
        saves[writer] = saves.get(writer, 0) + 1
        return self._replace(writers=tuple(saves.items())[-_MOST_WRITERS:])

    def descends_from(self, other: "Lineage") -> bool:
        if not other.writers or self.writers == other.writers:
            return False
        writer, saves = other.writers[-1]
        return dict(self.writers).get(writer, -1) >= saves
