"""What campaign and game files share: their limits, their versions, and errors put in plain words."""

import json
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from pine_desktop import APP_NAME
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.json_text import (
    MEGABYTE,
    REPEATED,
    JsonError,
    Location,
    has_more_values,
    parse,
    position_of,
)
from pine_desktop.storage.format.migrations import CAMPAIGN_STEPS, GAME_STEPS, Steps
from pine_desktop.storage.format.migrations.fields import Fields
from pine_desktop.text import cut_short

MOST_BYTES = 64 * MEGABYTE
MOST_BYTES_READ = MOST_BYTES + MEGABYTE  # a full file grows a little when it moves to a later version
MOST_VALUES = 300_000  # in all that is not the journal

T = TypeVar("T")

_MOST_VALUES_PARSED = 10_000_000
_MOST_ERRORS_LISTED = 20_000
_FORMAT = re.compile(rb'"format"\s*:\s*"pine(campaign|game)"')
_VERSION = re.compile(rb'"version"\s*:\s*"?(\d{1,9})')


class Damaged(Refusal):
    """The file is malformed. One that is only too large or too new raises a plain Refusal."""


class FileFormat(NamedTuple):
    kind: str
    steps: Steps

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    @property
    def opening(self) -> bytes:
        return f'{{\n  "format": "pine{self.kind}",\n  "version": {self.version},\n'.encode()

    def migrated(self, fields: Fields, version: int) -> Fields:
        for step in self.steps[version - 1 :]:
            fields = step(fields)
        return fields

    def parse(self, data: bytes) -> Fields:
        """Returns the file's fields, migrated to the present version, without `format` and `version`."""
        fields = parse(data)
        if not isinstance(fields, dict) or fields.pop("format", None) is None:
            raise JsonError("“format” should be in the outermost brackets.", 0)
        version = fields.pop("version", None)
        if version not in range(1, self.version + 1):
            raise JsonError(f"The version should be a number from 1 to {self.version}.", ["version"])
        others = {name: value for name, value in fields.items() if name not in ("journal", "pages")}
        if len(data) > MOST_VALUES and has_more_values(json.dumps(others).encode(), MOST_VALUES + 100):
            raise JsonError(f"It has too many values outside a journal: the limit is {MOST_VALUES:,}.")
        return self.migrated(fields, int(version))

    @contextmanager
    def reading(self, name: str, data: bytes) -> Iterator[bytes]:
        """Checks the format and yields the data as UTF-8. A JsonError in the block becomes Damaged."""
        data = as_utf8(data)
        self._check_kind(name, data)
        try:
            yield data
        except JsonError as error:
            raise Damaged(f"{name} is damaged{_explained(error, data.decode(errors='replace'))}") from None

    def _check_kind(self, name: str, data: bytes) -> None:
        # Search the raw bytes for the format and version, since we may be unable to parse a newer file.
        found, kind = _FORMAT.search(data), self.kind
        if found is None:
            if not data or data.isspace():
                raise Damaged(f"{name} is empty.")
            if data.startswith(bytes(min(len(data), 16))):
                raise Damaged(f"{name} is damaged from line 1. It has been overwritten with zeros.")
            raise Damaged(f'{name} is not a Pine {kind}: it has no line “"format": "pine{kind}"”.')
        if found[1].decode() != kind:
            raise Damaged(f"{name} is not a Pine {kind} but a Pine {found[1].decode()}.")
        if (version := version_of(data) or 0) > self.version:
            raise Refusal(
                f"{name} was saved by a newer version of {APP_NAME} (file version {version}). "
                "Update the app to open it."
            )


CAMPAIGN = FileFormat("campaign", CAMPAIGN_STEPS)
GAME = FileFormat("game", GAME_STEPS)


def version_of(data: bytes) -> int | None:
    found = _VERSION.search(data)
    return int(found[1]) if found else None


def read_limited(path: Path) -> bytes:
    facts = path.stat()
    if not stat.S_ISREG(facts.st_mode):
        raise Refusal(f"{path.name} is {'a folder, not a' if path.is_dir() else 'not an ordinary'} file.")
    if facts.st_size > MOST_BYTES_READ:
        size = -(-facts.st_size // MEGABYTE)
        raise Refusal(f"{path.name} is {size:,} MB, and the limit is {MOST_BYTES // MEGABYTE} MB.")
    return path.read_bytes()


def check_parsable(name: str, data: bytes) -> None:
    """Refuses what would take too much memory to parse."""
    if has_more_values(data, _MOST_VALUES_PARSED):
        raise Refusal(f"{name} has too many values to read: the limit is {_MOST_VALUES_PARSED:,}.")


def as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" or data[:1] == b"\0" else data.decode(encoding, "replace").encode()


def _explained(error: JsonError, text: str) -> str:
    cause, place = str(error), error.place
    if (zeros := text.find("\0")) >= 0:
        cause, place = "Part of it has been overwritten with zeros.", zeros
    if place is None:
        return f". {cause}"
    position = place if isinstance(place, int) else position_of(place, text)
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return f" at line {line:,}, column {column:,}. {cause}" if column > 200 else f" at line {line:,}. {cause}"


def validated(validate: Callable[[Any], T], value: Any, location: Location = ()) -> T:
    """`location` is where the value is in its file."""
    try:
        return validate(value)
    except ValidationError as error:
        if error.error_count() > _MOST_ERRORS_LISTED:
            raise JsonError(f"What starts here has {error.error_count():,} mistakes.", location) from None
        first = error.errors(include_url=False, include_input=False)[0]
    name = next((step for step in reversed(first["loc"]) if isinstance(step, str)), "This")
    field, message = repr(cut_short(name.removeprefix(REPEATED), 40))[1:-1], first["msg"][:1200]
    surplus = "is given twice" if name.startswith(REPEATED) else "does not belong here"
    cause = {
        "value_error": message.removeprefix("Value error, "),
        "missing": f"“{field}” is missing or incomplete.",
        "extra_forbidden": f"“{field}” {surplus}.",
        "string_type": f"“{field}” should be a text in quotation marks.",
        "union_tag_invalid": "The entry’s kind is not one that the journal has.",
        "union_tag_not_found": "The entry has no kind.",
    }.get(first["type"], f"“{field}” is wrong: {message[:1].lower()}{message[1:]}.")
    raise JsonError(cause, [*location, *first["loc"]])
