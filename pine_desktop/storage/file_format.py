"""What campaign and game files share: the size limit, the version gate, and faults put in plain words."""

import json
import re
import stat
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import ValidationError

from pine_desktop import APP_NAME
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.json_reader import CUT_SHORT, Fault, JsonReader, clipped

VERSION = 1
MEGABYTE = 1024 * 1024
MOST_BYTES = 64 * MEGABYTE

Kind = Literal["campaign", "game"]
T = TypeVar("T")

_FORMAT = re.compile(rb'"format"\s*:\s*"pine(campaign|game)"')
_VERSION = re.compile(rb'"version"\s*:\s*"?(\d{1,9})')
_MOST_ERRORS_LISTED = 20_000


class Damaged(Refusal):
    """A file that is not what it should be, unlike one that is only too large or too new."""


def check_size(size: int, kind: Kind) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"That would take the {kind} past {MOST_BYTES // MEGABYTE} MB, the limit for one file.")


def read_limited(path: Path) -> bytes:
    facts = path.stat()
    if not stat.S_ISREG(facts.st_mode):
        raise Refusal(f"{path.name} is {'a folder, not a' if path.is_dir() else 'not an ordinary'} file.")
    if facts.st_size > MOST_BYTES:
        size = -(-facts.st_size // MEGABYTE)
        raise Refusal(f"{path.name} is {size:,} MB, and the limit is {MOST_BYTES // MEGABYTE} MB.")
    return path.read_bytes()


def as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" or data[:1] == b"\0" else data.decode(encoding, "replace").encode()


@contextmanager
def reading(name: str, data: bytes, kind: Kind) -> Iterator[JsonReader]:
    """Lets in only a file of that kind and of our version, and words any Fault met while reading it."""
    data = as_utf8(data)
    _check_kind(name, data, kind)
    try:
        yield JsonReader(data)
    except Fault as fault:
        cause, position = str(fault), fault.position
        if (zeros := data.find(b"\0")) >= 0:
            cause, position = "Part of it has been overwritten with zeros.", zeros
        elif cause == CUT_SHORT:
            position = len(data.rstrip())
        line, column = data.count(b"\n", 0, position) + 1, position - data.rfind(b"\n", 0, position)
        place = f"line {line:,}" + (f", column {column:,}" if column > 200 else "")
        raise Damaged(f"{name} is damaged at {place}. {cause}") from None


def _check_kind(name: str, data: bytes, kind: Kind) -> None:
    # Looked for wherever they are, since a newer file may be laid out in ways that this version cannot read.
    format_, version = _FORMAT.search(data), _VERSION.search(data)
    if format_ is None:
        if not data or data.isspace():
            raise Damaged(f"{name} is empty.")
        if data.startswith(bytes(min(len(data), 16))):
            raise Damaged(f"{name} is damaged from line 1. It has been overwritten with zeros.")
        raise Damaged(f'{name} is not a Pine {kind}: it has no line “"format": "pine{kind}"”.')
    if format_[1].decode() != kind:
        raise Damaged(f"{name} is not a Pine {kind} but a Pine {format_[1].decode()}.")
    if version and int(version[1]) > VERSION:
        raise Refusal(
            f"{name} was saved by a newer version of {APP_NAME} (file version {int(version[1])}). "
            "Update the app to open it."
        )


def parts_of(reader: JsonReader, required: Collection[str], optional: Collection[str] = ()) -> Iterator[str]:
    """The outer object's names, but for the format and the version. The caller reads each value."""
    seen: set[str] = set()
    for name in reader.members():
        start = reader.position
        if name in seen:
            raise Fault(f"“{name}” is given twice.", start)
        seen.add(name)
        if name == "format":
            reader.value()
        elif name == "version":
            if reader.value() != VERSION:
                raise Fault(f"The version should be {VERSION}.", start)
        elif name in required or name in optional:
            yield name
        else:
            raise Fault(f"“{clipped(name)}” does not belong here.", start)
    for name in ("format", "version", *required):
        if name not in seen:
            raise Fault(f"“{name}” is missing.", reader.position - 1)
    reader.finish()


def read_valid(reader: JsonReader, validate: Callable[[Any], T]) -> T:
    start = reader.position
    try:
        return validate(reader.value())
    except ValidationError as error:
        if error.error_count() > _MOST_ERRORS_LISTED:
            raise Fault(f"What starts here has {error.error_count():,} mistakes.", start) from None
        first = error.errors(include_url=False, include_input=False)[0]
    field = clipped(next((step for step in reversed(first["loc"]) if isinstance(step, str)), "This"))
    message = first["msg"][:1200]
    cause = {
        "value_error": message.removeprefix("Value error, "),
        "missing": f"“{field}” is missing or incomplete.",
        "extra_forbidden": f"“{field}” does not belong here.",
        "union_tag_invalid": "The entry’s kind is not one that the journal has.",
        "union_tag_not_found": "The entry has no kind.",
    }.get(first["type"], f"“{field}” is wrong: {message[:1].lower()}{message[1:]}.")
    raise Fault(cause, JsonReader(reader.data, start).find(first["loc"]))
