"""A campaign as the bytes of its file: a header, the indented state, then a line for each picture, page
and journal entry."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from pine_desktop.rules.game.game import Game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.tables.table import Table
from pine_desktop.rules.values import Value
from pine_desktop.storage.campaign_summary import summarize
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.file_format import CAMPAIGN, MOST_BYTES, MOST_BYTES_READ, MOST_VALUES
from pine_desktop.storage.format.json_text import MEGABYTE, count_values
from pine_desktop.storage.format.lineage import Lineage
from pine_desktop.translation import _, number

PICTURES_OPEN = b',\n  "pictures": {\n'
PAGES_OPEN = b'\n},\n  "pages": [\n'
JOURNAL_OPENS = b'\n],\n  "journal": [\n'
BETWEEN_ENTRIES = b",\n"
JOURNAL_CLOSES = b"\n]}\n"

MOST_PICTURE_BYTES = 16 * MEGABYTE

_ROOM_FOR_A_KEY = 48  # what a picture's or a page's line has besides its content
_INDENT = b"  "
_ROOM_FOR_THE_HEADER = 8000
_FULL = _(
    "That was not added: it would take the campaign past 64 MB, the limit for one file. "
    "Delete something, or carry on in a new campaign."
)


def checksum(parts: Iterable[bytes | memoryview]) -> str:
    crc = 0
    for part in parts:
        crc = zlib.crc32(part, crc)
    return f"{crc:08x}"


def _separated(items: Iterable[Iterable[bytes]]) -> list[bytes]:
    return [part for item in items for part in (BETWEEN_ENTRIES, *item)][1:]


def _body(document: Document) -> list[bytes]:
    """The pictures, pages and journal, which the checksum covers."""
    pictures, pages = document.pictures_in_use().items(), document.notebook.pages.items()
    return [
        *_separated((b'"%b": "' % key.encode(), data, b'"') for key, data in pictures),
        PAGES_OPEN,
        *_separated(
            (b'{"page":"%b %d","blocks":[%b]}' % (subject.kind.encode(), subject.id, page.data),)
            for subject, page in pages
        ),
        JOURNAL_OPENS,
        *_separated((BETWEEN_ENTRIES.join(chunk),) for chunk in document.journal.chunks),
    ]


def _picture_bytes(document: Document) -> int:
    """As files, which are three quarters the size of their base64."""
    return sum(map(len, document.pictures_in_use().values())) * 3 // 4


class _Json(NamedTuple):
    """One piece of the state as JSON: `opening`, then the members separated by commas, then `closing`."""

    source: object
    opening: bytes
    members: Sequence["_Json"]
    closing: bytes
    size: int
    values: int

    def parts(self) -> Iterator[bytes]:
        yield self.opening
        for index, member in enumerate(self.members):
            if index:
                yield b","
            yield from member.parts()
        yield self.closing


def _json(source: object, opening: bytes, members: Sequence[_Json] = (), closing: bytes = b"") -> _Json:
    commas = max(0, len(members) - 1)
    size = len(opening) + sum(map(attrgetter("size"), members)) + commas + len(closing)
    values = count_values(opening) + sum(map(attrgetter("values"), members)) + commas
    return _Json(source, opening, members, closing, size, values)


def _object(value: Value, opening: bytes, margin: bytes, previous: _Json | None) -> _Json:
    """Encodes the state, its game or one of that game's pages, reusing the unchanged fields of `previous`."""
    names = type(value).model_fields
    earlier = previous.members if previous else [None] * len(names)
    fields = [_field(value, name, margin, each) for name, each in zip(names, earlier, strict=True)]
    return _json(value, opening + b"{", fields, margin + b"}")


def _field(owner: Value, name: str, margin: bytes, previous: _Json | None) -> _Json:
    value = getattr(owner, name)
    if previous and (previous.source is value or previous.source == value):
        return previous
    inner = margin + _INDENT
    opening = b'%b"%b": ' % (inner, name.encode())
    if isinstance(value, Game):
        return _object(value, opening, inner, previous)
    if isinstance(value, tuple) and value and isinstance(value[0], Value):
        known = {id(member.source): member for member in previous.members} if previous else {}
        if name == "pages":  # a key changes one block of a chapter, so the others are reused too
            was = {getattr(member.source, "key", ""): member for member in known.values()}
            deep = inner + _INDENT
            items = [
                known.get(id(page)) or _object(page, deep, deep, _alike(was.get(page.key), page))
                for page in value
            ]
        else:
            items = [known.get(id(item)) or _item(item, inner + _INDENT) for item in value]
        return _json(value, opening + b"[", items, inner + b"]")
    without_braces = owner.model_dump_json(indent=2, include={name})[1:-2]
    return _json(value, without_braces.encode().replace(b"\n", margin))


def _alike(previous: _Json | None, value: Value) -> _Json | None:
    return previous if previous and type(previous.source) is type(value) else None


def _item(item: Value, margin: bytes) -> _Json:
    if isinstance(item, Table):
        # One row a line. Quotation marks in a text are escaped, so this matches only the start of a row.
        data = item.model_dump_json().encode().replace(b'{"min":', margin + _INDENT + b'{"min":')
    else:
        data = item.model_dump_json(indent=2).encode().replace(b"\n", margin)
    return _json(item, margin + data)


class Encoder:
    """Encodes only the fields and list items that have changed since the last call.

    Every move and key checks the file's size, and a large state takes too long to encode whole each time.
    """

    def __init__(self) -> None:
        self._state: _Json | None = None

    def check_fits(self, document: Document, before: Document | None = None) -> None:
        """Refuses a campaign past the limits, unless it is no larger than it was before."""
        if (
            before
            and document.pictures is not before.pictures
            and _picture_bytes(document) > MOST_PICTURE_BYTES
        ):
            raise Refusal(
                _("That picture was not added: a campaign holds up to 16 MB of them. Delete one first.")
            )
        if self._size_with(document, document.pictures) > MOST_BYTES:  # quick, but it counts unused pictures
            size = self.size_of(document)
            if size > MOST_BYTES and (before is None or size > self.size_of(before)):
                raise Refusal(_FULL)

    def size_of(self, document: Document) -> int:
        return self._size_with(document, document.pictures_in_use())

    def _size_with(self, document: Document, pictures: Mapping[str, bytes]) -> int:
        journal, notebook = document.journal, document.notebook
        entries = journal.size + len(BETWEEN_ENTRIES) * len(journal)
        others = (
            notebook.size
            + sum(map(len, pictures.values()))
            + _ROOM_FOR_A_KEY * (len(notebook.pages) + len(pictures))
        )
        return _ROOM_FOR_THE_HEADER + self._encoded(document.state).size + entries + others

    def encode(self, document: Document, lineage: Lineage | None = None) -> list[bytes]:
        """The file in small parts. Joining them would hold the interpreter's lock, and stall the window."""
        if self.size_of(document) > MOST_BYTES_READ:
            raise Refusal(_FULL)
        body = _body(document)
        return [
            CAMPAIGN.opening,
            (lineage or Lineage()).header,
            f'  "checksum": "{checksum(body)}",\n'.encode(),
            b'  "summary": %b,\n' % summarize(document).model_dump_json().encode(),
            *self._encoded(document.state).parts(),
            PICTURES_OPEN,
            *body,
            JOURNAL_CLOSES,
        ]

    def _encoded(self, state: State) -> _Json:
        if self._state is None or self._state.source is not state:
            encoded = _object(state, b'  "state": ', b"\n" + _INDENT, self._state)
            if encoded.values > MOST_VALUES:
                raise Refusal(
                    _(
                        "That would take the campaign past {most} values outside its journal.",
                        most=number(MOST_VALUES),
                    )
                )
            self._state = encoded
        return self._state
