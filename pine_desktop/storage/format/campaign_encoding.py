"""A campaign as the bytes of its file: a header, the indented state, then one journal entry a line."""

import zlib
from collections.abc import Iterable

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.tables.table import Table
from pine_desktop.rules.values import Value
from pine_desktop.storage.campaign_summary import summarize
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.file_format import CAMPAIGN, MOST_BYTES, MOST_BYTES_READ, MOST_VALUES
from pine_desktop.storage.format.json_text import has_more_values
from pine_desktop.storage.format.lineage import Lineage

JOURNAL_OPENS = b',\n  "journal": [\n'
BETWEEN_ENTRIES = b",\n"
JOURNAL_CLOSES = b"\n]}\n"

_ROOM_FOR_THE_HEADER = 8000
_FULL = (
    "That was not added: it would take the campaign past 64 MB, the limit for one file. "
    "Delete something, or carry on in a new campaign."
)


def checksum(parts: Iterable[bytes | memoryview]) -> str:
    crc = 0
    for part in parts:
        crc = zlib.crc32(part, crc)
    return f"{crc:08x}"


def _object(value: Value, depth: int, encoded: dict[str, bytes]) -> bytes:
    """Indented, with those of its fields that are already encoded put in their places."""
    margin = b"\n" + b"  " * depth
    members = (
        b'%b  "%b": %b' % (margin, name.encode(), encoded[name])
        if name in encoded
        else value.model_dump_json(indent=2, include={name})[1:-2].encode().replace(b"\n", margin)
        for name in type(value).model_fields
    )
    return b"{%b%b}" % (b",".join(members), margin)


def _item(value: Value) -> bytes:
    if isinstance(value, Table):
        # Within a text every quotation mark is escaped, so this matches only the start of a row.
        return b"\n        " + value.model_dump_json().encode().replace(b'{"min":', b'\n          {"min":')
    return b"\n      " + value.model_dump_json(indent=2).encode().replace(b"\n", b"\n      ")


class Encoder:
    """Remembers the bytes of the last state, and of each item in its long lists, since few change at once."""

    def __init__(self) -> None:
        self._state: State | None = None
        self._state_bytes = b""
        self._lists: dict[str, tuple[tuple[Value, ...], bytes]] = {}
        self._items: dict[str, dict[int, bytes]] = {}  # by id(), which holds while `_lists` has the items

    def check_fits(self, document: Document, before: Document | None = None) -> None:
        """Refuses a campaign past the limits, unless it is no larger than it was before."""
        size = self.size_of(document)
        if size > MOST_BYTES and (before is None or size > self.size_of(before)):
            raise Refusal(_FULL)

    def size_of(self, document: Document) -> int:
        journal = document.journal
        entries = journal.size + len(BETWEEN_ENTRIES) * len(journal)
        return _ROOM_FOR_THE_HEADER + len(self._encoded(document.state)) + entries

    def encode(self, document: Document, lineage: Lineage | None = None) -> list[bytes]:
        """In many small parts, so that a thread that saves never holds up the window's."""
        if self.size_of(document) > MOST_BYTES_READ:
            raise Refusal(_FULL)
        entries = []
        for chunk in document.journal.chunks:
            entries += [BETWEEN_ENTRIES, BETWEEN_ENTRIES.join(chunk)]
        del entries[:1]
        return [
            CAMPAIGN.opening,
            (lineage or Lineage()).header,
            f'  "checksum": "{checksum(entries)}",\n'.encode(),
            b'  "summary": %b,\n' % summarize(document).model_dump_json().encode(),
            b'  "state": ',
            self._encoded(document.state),
            JOURNAL_OPENS,
            *entries,
            JOURNAL_CLOSES,
        ]

    def _encoded(self, state: State) -> bytes:
        if state is not self._state:
            lists = {name: self._list(name, getattr(state, name), 2) for name in ("party", "clocks", "cast")}
            game = _object(state.game, 2, {"tables": self._list("tables", state.game.tables, 3)})
            data = _object(state, 1, {**lists, "game": game})
            if has_more_values(data, MOST_VALUES):
                raise Refusal(
                    f"That would take the campaign past {MOST_VALUES:,} values outside its journal."
                )
            self._state, self._state_bytes = state, data
        return self._state_bytes

    def _list(self, name: str, items: tuple[Value, ...], depth: int) -> bytes:
        if name not in self._lists or self._lists[name][0] != items:
            known = self._items.get(name, {})
            encoded = [known.get(id(item)) or _item(item) for item in items]
            self._items[name] = dict(zip(map(id, items), encoded, strict=True))
            self._lists[name] = items, b"[%b\n%b]" % (b",".join(encoded), b"  " * depth) if items else b"[]"
        return self._lists[name][1]
