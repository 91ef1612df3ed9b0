"""The journal: an immutable list of entries, kept as the lines of the file and read when looked at."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate, chain, compress, count
from operator import is_not, ne
from typing import TypeVar

from pydantic import TypeAdapter

from pine_desktop.rules.entries import ENTRY_CLASSES, BaseEntry, Entry, kinds_of
from pine_desktop.translation import _

# A change copies one chunk and shares the rest, so undo steps and saves can each keep a whole journal.
_CHUNK = 256
_MOST_CACHED = 512
_LONGEST_CACHED = 10_000  # or typing in a vast paragraph would keep hundreds of its versions

_HEAD = re.compile(rb'\n\{"id":(\d{1,18}),"kind":"(\w+)"')
_SECRECY = re.compile(rb'(\{"id":\d+,"kind":"\w+")(,"is_secret":true)?')

T = TypeVar("T")


@cache
def entry_adapter() -> TypeAdapter[Entry]:
    return TypeAdapter(Entry)


def read_line(line: bytes) -> Entry:
    return entry_adapter().validate_json(line)


_cached: dict[bytes, Entry] = {}


def _cache(line: bytes, entry: Entry) -> Entry:
    if len(_cached) >= _MOST_CACHED:
        _cached.clear()
    if len(line) < _LONGEST_CACHED:
        _cached[line] = entry
    return entry


def line_of(entry: Entry) -> bytes:
    """Compact JSON that starts with the id, the kind and, if it is so, that it is secret."""
    fields = entry.model_dump_json(exclude={"id", "kind"}, exclude_defaults=True)
    rest = "}" if fields == "{}" else "," + fields[1:]
    return f'{{"id":{entry.id},"kind":"{entry.kind}"{rest}'.encode()


def id_of(line: bytes) -> int:
    return int(line[len(b'{"id":') : line.index(b",")])


def is_secret_line(line: bytes) -> bool:
    return bool((head := _SECRECY.match(line)) and head[2])


def _head_of(line: bytes) -> list[bytes]:
    """The start of a line, which holds the id and the kind."""
    return line[:60].split(b'"', 6)[:6]


class _Contents:
    """The ids and kinds of a chunk's lines, read when first wanted and shared while only texts change."""

    def __init__(self, lines: tuple[bytes, ...]) -> None:
        heads = _HEAD.findall(b"\n".join((b"", *lines)))
        if len(heads) != len(lines):
            raise ValueError(_("A line does not start with an id and a kind."))
        ids, kinds = zip(*heads, strict=True)
        self.ids = array("q", map(int, ids))
        self.lowest, self.highest = min(self.ids), max(self.ids)
        places: dict[bytes, bytearray] = {kind: bytearray() for kind in set(kinds)}
        for place, kind in enumerate(kinds):
            places[kind].append(place)
        self.places = {kind.decode(): each for kind, each in places.items()}
        self._merged: dict[tuple[str, ...], bytes] = {}

    def places_of(self, kinds: tuple[str, ...]) -> bytes:
        if kinds not in self._merged:
            self._merged[kinds] = bytes(sorted(b"".join(self.places.get(kind, b"") for kind in kinds)))
        return self._merged[kinds]


class Chunk(tuple[bytes, ...]):
    """A run of lines, which is the same object for as long as none of its entries changes."""

    @cached_property
    def contents(self) -> _Contents:
        return _Contents(self)


def _chunked(lines: Sequence[bytes]) -> tuple[Chunk, ...]:
    return tuple(Chunk(lines[start : start + _CHUNK]) for start in range(0, len(lines), _CHUNK))


class Journal:
    """Entries stand in the order of the story. An id names one of them, and says when it was made."""

    __slots__ = ("__weakref__", "_starts", "chunks", "highest_id", "size")

    def __init__(
        self, chunks: tuple[Chunk, ...] = (), size: int = 0, highest_id: int = 0, starts: tuple[int, ...] = ()
    ) -> None:
        self.chunks = chunks
        self.size = size  # of all the lines, in bytes
        self.highest_id = highest_id  # none that it has held is higher
        self._starts = starts or tuple(accumulate(map(len, chunks), initial=0))

    @classmethod
    def of_lines(cls, lines: list[bytes]) -> "Journal":
        """They must be `line_of` valid entries. Raises ValueError if their ids or kinds show otherwise."""
        chunks = _chunked(lines)
        ids = set(chain.from_iterable(chunk.contents.ids for chunk in chunks))
        if len(ids) != len(lines):
            raise ValueError(_("Two entries have the same id."))
        return cls(chunks, sum(map(len, lines)), max(ids, default=0))

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Journal":
        return cls.of_lines([line_of(entry) for entry in entries])

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> Entry:
        line = self.line(index)
        return _cached.get(line) or _cache(line, read_line(line))

    def __iter__(self) -> Iterator[Entry]:
        return map(read_line, self.lines())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Journal) or self.size != other.size:
            return False
        return self.chunks == other.chunks or list(self.lines()) == list(other.lines())

    def line(self, index: int) -> bytes:
        if not 0 <= index < self._starts[-1]:
            index = range(self._starts[-1])[index]  # counts from the end, or raises IndexError
        chunk = bisect_right(self._starts, index) - 1
        return self.chunks[chunk][index - self._starts[chunk]]

    def lines(self) -> Iterator[bytes]:
        return chain.from_iterable(self.chunks)

    def kind(self, index: int) -> type[BaseEntry]:
        """The entry's class, found without reading the entry."""
        return ENTRY_CLASSES[_head_of(self.line(index))[-1].decode()]

    def is_a(self, index: int, *kinds: type[BaseEntry]) -> bool:
        return issubclass(self.kind(index), kinds)

    def latest(self, count: int) -> Iterator[Entry]:
        """The last first, each read only when it is reached."""
        return (self[index] for index in range(len(self))[::-1][:count])

    def extends(self, other: "Journal") -> bool:
        """Whether this is the other journal with more entries after it."""
        return len(self) > len(other) and all(map(bytes.__eq__, self.lines(), other.lines()))

    def _indexes_in(self, chunk: int, kinds: tuple[type[BaseEntry], ...]) -> list[int]:
        start = self._starts[chunk]
        return [start + place for place in self.chunks[chunk].contents.places_of(kinds_of(*kinds))]

    def indexes_of(self, *kinds: type[BaseEntry]) -> list[int]:
        """Where the entries of those kinds are, found without reading any."""
        return list(chain.from_iterable(self._indexes_in(chunk, kinds) for chunk in range(len(self.chunks))))

    def last_of(self, *kinds: type[BaseEntry], before: int | None = None) -> int | None:
        before = len(self) if before is None else min(before, len(self))
        for chunk in reversed(range(bisect_left(self._starts, before))):
            if found := [index for index in self._indexes_in(chunk, kinds) if index < before]:
                return found[-1]
        return None

    def next_of(self, *kinds: type[BaseEntry], after: int) -> int | None:
        for chunk in range(max(0, bisect_right(self._starts, after) - 1), len(self.chunks)):
            if found := [index for index in self._indexes_in(chunk, kinds) if index > after]:
                return found[0]
        return None

    def index_of(self, entry_id: int) -> int | None:
        for chunk in reversed(range(len(self.chunks) if entry_id <= self.highest_id else 0)):
            contents = self.chunks[chunk].contents
            if contents.lowest <= entry_id <= contents.highest and entry_id in contents.ids:
                return self._starts[chunk] + contents.ids.index(entry_id)
        return None

    def difference(self, other: "Journal") -> tuple[int, int, int]:
        """Where the two begin to differ, and where that ends in this one and in the other."""
        shortest = min(len(self), len(other))
        first = _alike(self.chunks, other.chunks, is_not, min(len(self.chunks), len(other.chunks)))
        start = self._starts[first]
        start += _alike(chain(*self.chunks[first:]), chain(*other.chunks[first:]), ne, shortest - start)
        last = _alike(self.chunks[::-1], other.chunks[::-1], is_not, min(len(self.chunks), len(other.chunks)))
        end = len(self) - self._starts[-1 - last]
        rests = (chain.from_iterable(map(reversed, each.chunks[::-1][last:])) for each in (self, other))
        end = min(end + _alike(next(rests), next(rests), ne, shortest - end), shortest - start)
        return start, len(self) - end, len(other) - end

    def put(self, entry: Entry) -> "Journal":
        """With the entry in place of the one that has its id, or else at the end."""
        index = self.index_of(entry.id)
        if index is None:
            return self.spliced(len(self), len(self), (entry,))
        return self.spliced(index, index + 1, (entry,))

    def without(self, entry_id: int) -> "Journal":
        index = self.index_of(entry_id)
        return self if index is None else self.spliced(index, index + 1, ())

    def spliced(self, start: int, stop: int, entries: Sequence[Entry]) -> "Journal":
        """With the entries in place of those from `start` up to `stop`."""
        lines = tuple(map(line_of, entries))
        if len(lines) == stop - start == 1 and _head_of(self.line(start)) == _head_of(lines[0]):
            _cache(lines[0], entries[0])
            return self._rewritten(start, lines[0])
        first = max(0, min(bisect_right(self._starts, start), len(self.chunks)) - 1)
        end = max(first + 1, bisect_left(self._starts, stop))
        old, offset = tuple(chain(*self.chunks[first:end])), self._starts[first]
        removed = old[start - offset : stop - offset]
        if removed == lines:
            return self
        new = _chunked((*old[: start - offset], *lines, *old[stop - offset :]))
        if len(new) > 1 and stop < len(self):  # halves, or each later insertion would shed a chunk of one
            *whole, full, rest = new
            middle = (len(full) + len(rest)) // 2
            new = (*whole, Chunk(full[:middle]), Chunk((*full[middle:], *rest)))
        return Journal(
            (*self.chunks[:first], *new, *self.chunks[end:]),
            self.size + sum(map(len, lines)) - sum(map(len, removed)),
            max([self.highest_id, *(entry.id for entry in entries)]),
        )

    def with_secrecy(self, secrecy: Mapping[int, bool]) -> "Journal":
        """Hides or reveals the entries at those indexes. None is read, as there may be thousands."""
        lines = list(self.lines())
        for index, is_secret in secrecy.items():
            if head := _SECRECY.match(lines[index]):
                lines[index] = head[1] + b',"is_secret":true' * is_secret + lines[index][head.end() :]
        chunks = list(self.chunks)
        for number, old in enumerate(self.chunks):
            if (new := Chunk(lines[self._starts[number] : self._starts[number + 1]])) != old:
                chunks[number], new.contents = new, old.contents
        return Journal(tuple(chunks), sum(map(len, lines)), self.highest_id, self._starts)

    def _rewritten(self, index: int, line: bytes) -> "Journal":
        """Replaces a line with one of the same id and kind, as most keys do, so its chunk's index is kept."""
        number = bisect_right(self._starts, index) - 1
        chunks, place = list(self.chunks), index - self._starts[number]
        lines = list(old := chunks[number])
        if lines[place] == line:
            return self
        lines[place] = line
        chunks[number] = Chunk(lines)
        chunks[number].contents = old.contents
        size = self.size + len(line) - len(old[place])
        return Journal(tuple(chunks), size, self.highest_id, self._starts)


def _alike(ours: Iterable[T], theirs: Iterable[T], differ: Callable[[T, T], bool], most: int) -> int:
    """How many come before the first pair that differs."""
    return next(compress(count(), map(differ, ours, theirs)), most)
