"""The journal: an immutable list of entries, kept as the lines of the file and read when looked at."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, chain

from pydantic import TypeAdapter

from pine_desktop.rules.entries import Entry

# A change copies one chunk and shares the rest, so undo steps and saves can each keep a whole journal.
_CHUNK = 256

_Chunks = tuple[tuple[bytes, ...], ...]


@cache
def entry_adapter() -> TypeAdapter[Entry]:
    return TypeAdapter(Entry)


@lru_cache(maxsize=512)
def _read(line: bytes) -> Entry:
    return entry_adapter().validate_json(line)


def line_of(entry: Entry) -> bytes:
    """Compact JSON that starts with the id and the kind."""
    fields = entry.model_dump_json(exclude={"id", "kind"}, exclude_defaults=True)
    rest = "}" if fields == "{}" else "," + fields[1:]
    return f'{{"id":{entry.id},"kind":"{entry.kind}"{rest}'.encode()


def id_of(line: bytes) -> int:
    return int(line[len(b'{"id":') : line.index(b",")])


class Journal:
    __slots__ = ("_chunks", "_starts", "size")

    def __init__(self, chunks: _Chunks = (), size: int = 0, starts: tuple[int, ...] | None = None) -> None:
        self.size = size  # of all the lines, in bytes
        self._chunks = chunks
        self._starts = starts or tuple(accumulate(map(len, chunks[:-1]), initial=0))

    @classmethod
    def of_lines(cls, lines: list[bytes]) -> "Journal":
        """The lines must be `line_of` valid entries, with rising ids."""
        chunks = tuple(tuple(lines[start : start + _CHUNK]) for start in range(0, len(lines), _CHUNK))
        return cls(chunks, sum(map(len, lines)))

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Journal":
        return cls.of_lines([line_of(entry) for entry in entries])

    def __len__(self) -> int:
        return self._starts[-1] + len(self._chunks[-1]) if self._chunks else 0

    def __getitem__(self, index: int) -> Entry:
        return _read(self.line(index))

    def __iter__(self) -> Iterator[Entry]:
        return map(entry_adapter().validate_json, self.lines())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Journal) and list(self.lines()) == list(other.lines())

    def line(self, index: int) -> bytes:
        index = range(len(self))[index]
        chunk = bisect_right(self._starts, index) - 1
        return self._chunks[chunk][index - self._starts[chunk]]

    def latest(self, count: int) -> Iterator[Entry]:
        """Newest first, each read only when it is reached."""
        return (self[index] for index in range(len(self))[::-1][:count])

    def lines(self) -> Iterator[bytes]:
        return chain.from_iterable(self._chunks)

    @property
    def chunks(self) -> _Chunks:
        """Runs of lines. A run is the same object for as long as none of its entries changes."""
        return self._chunks

    @property
    def last_id(self) -> int:
        return id_of(self._chunks[-1][-1]) if self._chunks else 0

    def extends(self, other: "Journal") -> bool:
        """Whether this is the other journal with more entries after it."""
        return len(self) > len(other) and all(map(bytes.__eq__, self.lines(), other.lines()))

    def indexes_of(self, *kinds: str) -> list[int]:
        """Where the entries of those kinds are, found without reading any."""
        tags = tuple(f'"kind":"{kind}"'.encode() for kind in kinds)
        return [n for n, line in enumerate(self.lines()) if line.startswith(tags, line.index(b",") + 1)]

    def index_of(self, entry_id: int) -> int | None:
        index = self._place_of(entry_id)
        return index if index < len(self) and id_of(self.line(index)) == entry_id else None

    def put(self, entry: Entry) -> "Journal":
        """With the entry in its place by id, replacing any that has the same."""
        line, index = line_of(entry), self._place_of(entry.id)
        if index < len(self):
            replaces = id_of(self.line(index)) == entry.id
            return self if self.line(index) == line else self._spliced(index, replaces, (line,))
        size = self.size + len(line)
        if self._chunks and len(self._chunks[-1]) < _CHUNK:
            return Journal((*self._chunks[:-1], (*self._chunks[-1], line)), size, self._starts)
        return Journal((*self._chunks, (line,)), size)

    def without(self, entry_id: int) -> "Journal":
        index = self.index_of(entry_id)
        return self if index is None else self._spliced(index, 1, ())

    def _place_of(self, entry_id: int) -> int:
        if entry_id > self.last_id:
            return len(self)
        return bisect_left(range(len(self)), entry_id, key=lambda index: id_of(self.line(index)))

    def _spliced(self, index: int, removed: int, lines: tuple[bytes, ...]) -> "Journal":
        at = bisect_right(self._starts, index) - 1
        old, within = self._chunks[at], index - self._starts[at]
        new = (*old[:within], *lines, *old[within + removed :])
        size = self.size + sum(map(len, new)) - sum(map(len, old))
        return Journal((*self._chunks[:at], *([new] if new else []), *self._chunks[at + 1 :]), size)
