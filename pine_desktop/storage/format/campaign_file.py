"""Reading and writing the .pinecampaign file."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple, cast

from pydantic import Field

from pine_desktop.journal.journal import Journal, entry_adapter, line_of
from pine_desktop.journal.notebook import Notebook, Page
from pine_desktop.rules.entries import Block, NemesisEntry, RollEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject, SubjectKind
from pine_desktop.rules.values import Pictures, Value
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_encoding import (
    BETWEEN_ENTRIES,
    JOURNAL_CLOSES,
    JOURNAL_OPENS,
    PAGES_OPEN,
    PICTURES_OPEN,
    Encoder,
    checksum,
)
from pine_desktop.storage.format.file_format import (
    CAMPAIGN,
    MOST_BYTES,
    MOST_BYTES_READ,
    check_parsable,
    read_limited,
    validated,
    version_of,
)
from pine_desktop.storage.format.json_text import MEGABYTE, JsonError
from pine_desktop.storage.format.lineage import Lineage
from pine_desktop.translation import _

CAMPAIGN_SUFFIX = ".pinecampaign"

_CHECKSUM = re.compile(rb'"checksum": "([0-9a-f]{8})"')
PAGE_KEY = r"(character|member|nemesis) (\d{1,10})"

_PAGE_OPENS = re.compile(rb'\{"page":"%b","blocks":\[' % PAGE_KEY.encode())
_PICTURE_OPENS = re.compile(rb'"([0-9a-f]{32})": "')
_SHORTEST_ENTRY = len(b'{"id":1,"kind":"rest"}')


class PageFields(Value):
    page: Annotated[str, Field(pattern=rf"^{PAGE_KEY}$")]
    blocks: tuple[Block, ...]


class _Body(NamedTuple):
    journal: Journal
    notebook: Notebook
    pictures: dict[str, bytes]


class _CampaignFile(Value):
    identity: str = ""
    lineage: str = ""
    checksum: str = ""
    summary: Any = None  # only for listing campaigns, and made afresh by each save
    state: State
    pictures: Pictures = Field(default_factory=dict)
    pages: list[Any] = Field(default_factory=list)
    journal: list[Any]


class FileRevision(NamedTuple):
    """A campaign as one particular file holds it."""

    document: Document
    lineage: Lineage
    fingerprint: str
    is_outdated: bool = False  # the file is of an earlier version

    def carries_on_from(self, ours: "FileRevision") -> bool:
        if self.lineage.is_unknown or self.lineage.writers == ours.lineage.writers:
            # Another program changed the file and not its lineage, so compare the journals.
            return self.document.journal.extends(ours.document.journal)
        return self.lineage.descends_from(ours.lineage)


def write_campaign(path: Path, document: Document, lineage: Lineage | None = None) -> None:
    write_atomically(path, Encoder().encode(document, lineage))


def read_campaign(path: Path) -> Document:
    return read_revision(path).document


def fingerprint_of(path: Path) -> str | None:
    """The checksum of a whole file, or None if there is no file."""
    try:
        size = path.stat().st_size
        if size > MOST_BYTES_READ or not path.is_file():
            return f"{size} bytes"
        with path.open("rb") as file:
            return checksum(iter(partial(file.read, MEGABYTE), b""))
    except (FileNotFoundError, NotADirectoryError):
        return None


def read_revision(path: Path) -> FileRevision:
    original = read_limited(path)
    with CAMPAIGN.reading(path.name, original) as data:
        rest, untouched = _without_untouched_body(data)
        check_parsable(path.name, rest)
        file = validated(_CampaignFile.model_validate, CAMPAIGN.parse(rest))
        journal, notebook, pictures = untouched or _validated_body(file)
        if not last_roll_fits(file.state, journal):
            cause = _("The last roll names a journal entry that is not its own.")
            raise JsonError(cause, ["state", "last_roll", "entry"])
        state = validated(partial(_with_fresh_ids, journal), file.state, ["state"])
    document = Document(state, journal, notebook, pictures)
    if len(data) > MOST_BYTES // 4 and Encoder().size_of(document) > MOST_BYTES_READ:
        raise Refusal(_("{name} would be over the limit of 64 MB once saved.", name=path.name))
    # A file with no identity or lineage uses its checksum, which is the same on every computer.
    fingerprint, (identity, writers) = checksum([original]), Lineage.parse(file.identity, file.lineage)
    lineage = Lineage(identity or fingerprint, writers or ((fingerprint, 0),))
    return FileRevision(document, lineage, fingerprint, version_of(data) != CAMPAIGN.version)


def _without_untouched_body(data: bytes) -> tuple[bytes, _Body | None]:
    """Takes out the pictures, pages and journal, unparsed, if they are exactly as this version saved them."""
    is_laid_out = data.startswith(CAMPAIGN.opening) and data.endswith(JOURNAL_CLOSES)
    if not is_laid_out or not (expected := _CHECKSUM.search(data)):
        return data, None
    start, end = data.find(PICTURES_OPEN) + len(PICTURES_OPEN), len(data) - len(JOURNAL_CLOSES)
    if checksum([memoryview(data)[start:end]]) != expected[1].decode():
        return data, None
    try:
        pages = data.index(PAGES_OPEN, start)
        entries = data.index(JOURNAL_OPENS, pages) + len(JOURNAL_OPENS)
        lines = (
            data[entries:end].split(BETWEEN_ENTRIES, (end - entries) // _SHORTEST_ENTRY)
            if entries < end
            else []
        )
        page_lines = _lines(data, pages + len(PAGES_OPEN), entries - len(JOURNAL_OPENS), _PAGE_OPENS, b"]}")
        body = _Body(
            Journal.of_lines(lines),
            Notebook(
                {
                    subject_of(f"{key[1].decode()} {key[2].decode()}"): Page(blocks)
                    for key, blocks in page_lines
                }
            ),
            {key[1].decode(): picture for key, picture in _lines(data, start, pages, _PICTURE_OPENS, b'"')},
        )
    except ValueError:
        return data, None
    return data[:start] + PAGES_OPEN + JOURNAL_OPENS + JOURNAL_CLOSES, body


def _lines(
    data: bytes, start: int, end: int, opens: re.Pattern[bytes], closes: bytes
) -> Iterator[tuple[re.Match[bytes], bytes]]:
    """Each line's opening, and what stands between that and its closing."""
    while start < end:
        if not (opening := opens.match(data, start)):
            raise ValueError(_("A line does not start as it should."))
        stop = found if (found := data.find(BETWEEN_ENTRIES, start, end)) >= 0 else end
        yield opening, data[opening.end() : stop - len(closes)]
        start = stop + len(BETWEEN_ENTRIES)


def subject_of(page_key: str) -> Subject:
    kind, number = page_key.split()
    return Subject(cast(SubjectKind, kind), int(number))


def _validated_body(file: _CampaignFile) -> _Body:
    texts: dict[Subject, Journal] = {}
    for index, fields in enumerate(file.pages):
        page = validated(PageFields.model_validate, fields, ("pages", index))
        if (subject := subject_of(page.page)) in texts or len(
            {block.id for block in page.blocks} - {0}
        ) < len(page.blocks):
            raise JsonError(
                _("Each page stands once, and each of its blocks needs an id of its own."), ("pages", index)
            )
        texts[subject] = Journal.of(page.blocks)
    pictures = {key: text.encode() for key, text in file.pictures.items()}
    return _Body(Journal.of_lines(_validated_lines(file.journal)), Notebook.of(texts), pictures)


def _validated_lines(entries: list[Any]) -> list[bytes]:
    lines, ids = [], set()
    for index, fields in enumerate(entries):
        entry = validated(entry_adapter().validate_python, fields, ("journal", index))
        if entry.id in ids:
            raise JsonError(_("Two entries have the id {id}.", id=entry.id), ("journal", index))
        lines.append(line_of(entry))
        ids.add(entry.id)
    return lines


def last_roll_fits(state: State, journal: Journal) -> bool:
    """Whether the two entries that a change to the last roll would rewrite are of the right kinds."""
    if state.last_roll is None:
        return True
    places = (journal.index_of(state.last_roll.entry + n) for n in range(2))
    pairs = zip(places, (RollEntry, NemesisEntry), strict=True)
    return all(index is None or journal.kind(index) is kind for index, kind in pairs)


def _with_fresh_ids(journal: Journal, state: State) -> State:
    """Raises `next_id` past every id in use, or a new entry would replace an old one."""
    highest = max(journal.highest_id, state.last_roll.entry + 1 if state.last_roll else 0)
    return state if state.next_id > highest else state.replace(next_id=highest + 1)
