"""Reading and writing the .pinecampaign file."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.values import storable
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.campaign_encoding import (
    BETWEEN_ENTRIES,
    JOURNAL_CLOSES,
    JOURNAL_OPENS,
    Encoder,
    checksum,
)
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_format import MEGABYTE, MOST_BYTES, parts_of, read_limited, read_valid, reading
from pine_desktop.storage.journal import Journal, entry_adapter, id_of, line_of
from pine_desktop.storage.json_reader import Fault, JsonReader
from pine_desktop.storage.lineage import Lineage

CAMPAIGN_SUFFIX = ".pinecampaign"


class FileRevision(NamedTuple):
    """A campaign as one particular file holds it."""

    document: Document
    lineage: Lineage
    fingerprint: str

    def carries_on_from(self, ours: "FileRevision") -> bool:
        if self.lineage.is_unknown or self.lineage == ours.lineage:
            # Changed by some other program, so only the journal can tell.
            return self.document.journal.extends(ours.document.journal)
        return self.lineage.descends_from(ours.lineage)


def write_campaign(path: Path, document: Document) -> None:
    write_atomically(path, Encoder().encode(document))


def read_campaign(path: Path) -> Document:
    return read_revision(path).document


def fingerprint_of(path: Path) -> str | None:
    """The checksum of a whole file, or None if there is no file."""
    try:
        size = path.stat().st_size
        if size > MOST_BYTES or not path.is_file():
            return f"{size} bytes"
        with path.open("rb") as file:
            return checksum(iter(partial(file.read, MEGABYTE), b""))
    except FileNotFoundError:
        return None


def read_revision(path: Path) -> FileRevision:
    data = read_limited(path)
    texts = {"lineage": "", "checksum": "", "draft": ""}
    with reading(path.name, data, "campaign") as reader:
        for name in parts_of(reader, ("state", "journal"), texts):
            start = reader.position
            if name == "state":
                state_start, state = start, read_valid(reader, State.model_validate)
            elif name == "journal":
                lines = _untouched_lines(reader, texts["checksum"]) or _validated_lines(reader)
            elif isinstance(text := reader.value(), str):
                texts[name] = storable(text)
            else:
                raise Fault(f"“{name}” should be a text in quotation marks.", start)
        journal = Journal.of_lines(lines)
        if not last_roll_fits(state, journal):
            position = JsonReader(reader.data, state_start).find(("last_roll", "entry"))
            raise Fault("The last roll names a journal entry that is not its own.", position)
    document = Document(_with_fresh_ids(state, journal), journal, texts["draft"])
    if len(data) > MOST_BYTES // 4:
        try:
            Encoder().check_fits(document)
        except Refusal:
            raise Refusal(f"{path.name} would be over the limit of 64 MB once saved.") from None
    fingerprint, lineage = checksum([data]), Lineage.parse(texts["lineage"])
    return FileRevision(document, lineage if lineage.sittings else Lineage(((fingerprint, 0),)), fingerprint)


def _untouched_lines(reader: JsonReader, expected: str) -> list[bytes]:
    """The journal's lines, unread, if they are byte for byte what was saved. Otherwise none."""
    data, start = reader.data, reader.position + len(JOURNAL_OPENS)
    end = len(data) - len(JOURNAL_CLOSES)
    is_laid_out = data.startswith(JOURNAL_OPENS, reader.position) and data.endswith(JOURNAL_CLOSES)
    if not is_laid_out or checksum([memoryview(data)[start:end]]) != expected:
        return []
    lines = data[start:end].split(BETWEEN_ENTRIES, (end - start) // len(b'{"id":1,"kind":"rest"}'))
    try:
        ids = list(map(id_of, lines))
    except ValueError:
        return []
    if len(set(ids)) < len(ids):
        return []
    reader.position = end + len(b"\n]")
    return lines


def _validated_lines(reader: JsonReader) -> list[bytes]:
    lines, ids = [], set()
    for _ in reader.items():
        start = reader.position
        entry = read_valid(reader, entry_adapter().validate_python)
        if entry.id in ids:
            raise Fault(f"Two entries have the id {entry.id}.", start)
        lines.append(line_of(entry))
        ids.add(entry.id)
    return lines


def last_roll_fits(state: State, journal: Journal) -> bool:
    """Changing the last roll rewrites two entries, which must not be anything else."""
    if state.last_roll is None:
        return True
    places = (journal.index_of(state.last_roll.entry + n) for n in range(2))
    tags = (b',"kind":"roll"', b',"kind":"nemesis"')
    return all(at is None or tag in journal.line(at) for at, tag in zip(places, tags, strict=True))


def _with_fresh_ids(state: State, journal: Journal) -> State:
    """A new entry with the id of an old one would take its place."""
    highest = max(journal.highest_id, state.last_roll.entry + 1 if state.last_roll else 0)
    return state if state.next_id > highest else state.replace(next_id=highest + 1)
