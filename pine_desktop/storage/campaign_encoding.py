"""A campaign as the bytes of its file: a header, the indented state, then one journal entry a line."""

import zlib
from collections.abc import Iterable

from pydantic_core import to_json

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.table import Table
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_format import VERSION, check_size
from pine_desktop.storage.journal import Journal
from pine_desktop.storage.json_reader import MOST_VALUES, extent
from pine_desktop.storage.lineage import Lineage

JOURNAL_OPENS = b"[\n"
BETWEEN_ENTRIES = b",\n"
JOURNAL_CLOSES = b"\n]}\n"

_ROOM_FOR_THE_HEADER = 2000
_STATE_CLOSES = b"\n    }\n  }"


def checksum(parts: Iterable[bytes | memoryview]) -> str:
    crc = 0
    for part in parts:
        crc = zlib.crc32(part, crc)
    return f"{crc:08x}"


def _table_bytes(table: Table) -> bytes:
    # Within a text every quotation mark is escaped, so this matches only the start of a row.
    return b"\n        " + table.model_dump_json().encode().replace(b'{"min":', b'\n          {"min":')


def _size(body: list[bytes], journal: Journal) -> int:
    return _ROOM_FOR_THE_HEADER + sum(map(len, body)) + journal.size + len(BETWEEN_ENTRIES) * len(journal)


class Encoder:
    """Remembers the bytes of each table, which are most of a state and seldom change."""

    def __init__(self) -> None:
        self._tables: dict[int, tuple[Table, bytes]] = {}

    def check_fits(self, document: Document) -> None:
        """Refuses a campaign whose file could not be opened again."""
        self._body(document)

    def size_of(self, document: Document) -> int:
        return _size(self._body(document), document.journal)

    def encode(self, document: Document, lineage: Lineage | None = None) -> list[bytes]:
        """In many small parts, so that a thread that saves never holds up the window's."""
        body, entries = self._body(document), []
        for chunk in document.journal.chunks:
            entries += [BETWEEN_ENTRIES, BETWEEN_ENTRIES.join(chunk)]
        del entries[:1]
        header = (
            f'{{\n  "format": "pinecampaign",\n  "version": {VERSION},\n'
            f'  "lineage": "{lineage or ""}",\n  "checksum": "{checksum(entries)}",\n'
        )
        return [header.encode(), *body, b',\n  "journal": ', JOURNAL_OPENS, *entries, JOURNAL_CLOSES]

    def _body(self, document: Document) -> list[bytes]:
        state = self._state_bytes(document.state)
        body = [b'  "draft": ', to_json(document.draft), b',\n  "state": ', state]
        check_size(_size(body, document.journal), "campaign")
        # Counting every sign, even those within texts, is quick and nearly always settles it.
        if sum(map(state.count, b",[{")) > MOST_VALUES and extent(state, 0, len(state))[1]:
            raise Refusal(f"That would take the campaign past {MOST_VALUES:,} values outside its journal.")
        return body

    def _state_bytes(self, state: State) -> bytes:
        known = self._tables
        self._tables = tables = {
            id(table): known.get(id(table)) or (table, _table_bytes(table)) for table in state.game.tables
        }
        # The game is the state's last field, and the tables are the game's.
        rest = state.model_dump_json(indent=2, exclude={"game": {"tables"}}).encode().replace(b"\n", b"\n  ")
        listed = b",".join(encoded for _, encoded in tables.values())
        return b'%b,\n      "tables": [%b\n      ]%b' % (
            rest.removesuffix(_STATE_CLOSES),
            listed,
            _STATE_CLOSES,
        )
